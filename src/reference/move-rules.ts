import { type Cell, NO_CELL } from "../core/cells.js";
import { geometryOf } from "../core/grid/base.js";
import type { Lattice } from "../core/grid/steps.js";
import type { Grid } from "../core/grid/types.js";

/** The rules of movement over a mover's walls and costs. */
export class MoveRules {
  readonly grid: Grid;
  readonly blocked: Uint8Array;
  readonly costs: Uint8Array;
  /** How many of the directions cross an edge of the cell. The rest are diagonals. */
  readonly sides: number;
  /** The length of a step in each direction. */
  readonly #lengths: Float64Array;
  readonly #lattice: Lattice;
  readonly #towers: Uint8Array | undefined;
  /** After `lookAround`: the cell that a step in each direction leads to, or NO_CELL if it is not allowed. */
  readonly around: Int32Array;

  /** `towers` can be entered, but a diagonal step must keep off them. */
  constructor(
    grid: Grid,
    blocked: Uint8Array,
    costs: Uint8Array = new Uint8Array(grid.size).fill(1),
    towers?: Uint8Array,
  ) {
    this.#towers = towers;
    this.grid = grid;
    this.blocked = blocked;
    this.costs = costs;
    this.#lattice = geometryOf(grid).lattice;
    this.sides = this.#lattice.sides;
    this.around = new Int32Array(grid.directions.length);
    this.#lengths = new Float64Array(8).fill(1);
    if (grid.kind === "square") this.#lengths.fill(grid.diagonalCost, this.sides);
  }

  /** Fills `around` for the first `directions` directions, and returns it. */
  lookAround(cell: Cell, directions: number = this.around.length): Int32Array {
    const { blocked, around, sides } = this;
    const { width, height } = this.grid;
    const y = (cell / width) | 0;
    const x = cell - y * width;
    const steps = this.#lattice.stepsAt(x, y);
    for (let direction = 0; direction < directions; direction++) {
      const { dx, dy } = steps[direction];
      const target = cell + dy * width + dx;
      const free = x + dx >= 0 && x + dx < width && y + dy >= 0 && y + dy < height && blocked[target] === 0;
      around[direction] = free && (direction < sides || this.#hasRoomForDiagonal(cell, target, dx)) ? target : NO_CELL;
    }
    return around;
  }

  stepCost(direction: number, entered: Cell): number {
    return this.#lengths[direction] * this.costs[entered];
  }

  #hasRoomForDiagonal(cell: Cell, target: Cell, dx: number): boolean {
    const towers = this.#towers;
    if ((this.blocked[cell + dx] | this.blocked[target - dx]) !== 0) return false;
    return !towers || (towers[cell] | towers[cell + dx] | towers[target - dx] | towers[target]) === 0;
  }
}
