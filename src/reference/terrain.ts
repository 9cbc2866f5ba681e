import { type Cell, NO_CELL } from "../cells.js";
import { internal } from "../grid/base.js";
import type { Grid } from "../grid/types.js";

/** The rules of movement over a grid's walls and costs. */
export class Terrain {
  readonly grid: Grid;
  readonly blocked: Uint8Array;
  readonly costs: Uint8Array;
  /** How many directions there are. */
  readonly directions: number;
  /** The length of a step in each direction. */
  readonly lengths: Float64Array;
  /** After `lookAround`: the cell that a step in each direction leads to, or NO_CELL if it is not allowed. */
  readonly around: Int32Array;

  constructor(grid: Grid, blocked: Uint8Array, costs: Uint8Array = new Uint8Array(grid.size).fill(1)) {
    this.grid = grid;
    this.blocked = blocked;
    this.costs = costs;
    this.directions = grid.directions.length;
    this.lengths = new Float64Array(this.directions).fill(1);
    if (grid.kind === "square") this.lengths.fill(grid.diagonalCost, 4);
    this.around = new Int32Array(this.directions);
  }

  /** Fills `around` for the first `directions` directions, and returns it. */
  lookAround(cell: Cell, directions: number = this.directions): Int32Array {
    const { blocked, around } = this;
    const { width, height, lattice } = internal(this.grid);
    const y = (cell / width) | 0;
    const x = cell - y * width;
    const steps = lattice.stepsAt(x, y);
    for (let direction = 0; direction < directions; direction++) {
      const { dx, dy } = steps[direction];
      const target = cell + dy * width + dx;
      const free = x + dx >= 0 && x + dx < width && y + dy >= 0 && y + dy < height && blocked[target] === 0;
      const cutsCorner = free && direction >= lattice.sides && (blocked[cell + dx] | blocked[target - dx]) !== 0;
      around[direction] = free && !cutsCorner ? target : NO_CELL;
    }
    return around;
  }

  stepCost(direction: number, entered: Cell): number {
    return this.lengths[direction] * this.costs[entered];
  }

  /** A copy with more walls. */
  withWalls(cells: readonly Cell[]): Terrain {
    const blocked = this.blocked.slice();
    for (const cell of cells) blocked[cell] = 1;
    return new Terrain(this.grid, blocked, this.costs);
  }
}
