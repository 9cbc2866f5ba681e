import { type Cell, NO_CELL } from "../core/cells.js";
import type { Geometry } from "../core/geometry.js";
import { geometryOf } from "../core/grid/base.js";
import type { Grid } from "../core/grid/types.js";
import type { OneWayPortal } from "../core/portals.js";
import type { Links } from "../kernel/links.js";

const NONE: readonly OneWayPortal[] = [];

/** The rules of movement over a mover's walls, costs and links. */
export class MoveRules {
  readonly grid: Grid;
  readonly blocked: Uint8Array;
  readonly costs: Uint8Array;
  /** How many of the directions cross an edge of the cell. The rest are diagonals. */
  readonly sides: number;
  readonly links: Links | undefined;
  /** By the cell of the body, a bit for each side through which a fence forbids a step. Undefined with no fences. */
  closedSides: Uint8Array | undefined;
  /** `lookAround` and `lookBack` reuse this array for the cell in each direction, or NO_CELL where no step is allowed. */
  readonly around: Int32Array;
  /** The length of a step in each direction. */
  readonly #lengths: Float64Array;
  readonly #geometry: Geometry;
  readonly #towers: Uint8Array | undefined;

  /** `towers` can be entered, but a diagonal step must keep off them. */
  constructor(
    grid: Grid,
    blocked: Uint8Array,
    costs: Uint8Array = new Uint8Array(grid.size).fill(1),
    towers?: Uint8Array,
    links?: Links,
  ) {
    this.#towers = towers;
    this.grid = grid;
    this.blocked = blocked;
    this.costs = costs;
    this.links = links;
    this.#geometry = geometryOf(grid);
    this.sides = this.#geometry.sides;
    this.around = new Int32Array(grid.directions.length);
    this.#lengths = new Float64Array(8).fill(1);
    if (grid.kind === "square") this.#lengths.fill(grid.diagonalCost, this.sides);
  }

  /** Fills `around` with where the ordinary steps from a cell lead, for the first `directions` directions. */
  lookAround(cell: Cell, directions: number = this.around.length): Int32Array {
    const around = this.#lookPastWalls(cell, directions);
    for (let direction = 0; this.closedSides && direction < directions; direction++) {
      if (around[direction] !== NO_CELL && this.#crossesFence(cell, direction)) around[direction] = NO_CELL;
    }
    return around;
  }

  /** Fills `around` with where the ordinary steps into a cell come from. */
  lookBack(cell: Cell, directions: number = this.around.length): Int32Array {
    const around = this.#lookPastWalls(cell, directions);
    for (let direction = 0; this.closedSides && direction < directions; direction++) {
      const from = around[direction];
      if (from !== NO_CELL && this.#crossesFence(from, this.#geometry.opposite(direction))) around[direction] = NO_CELL;
    }
    return around;
  }

  /** The open portals from a free cell, in the order of ties. */
  portalsFrom(cell: Cell): readonly OneWayPortal[] {
    return this.links?.hasPortalFrom(cell) ? this.links.portals.from(cell).filter(({ to }) => !this.blocked[to]) : NONE;
  }

  portalsInto(cell: Cell): readonly OneWayPortal[] {
    return this.links?.hasPortalInto(cell)
      ? this.links.portals.into(cell).filter(({ from }) => !this.blocked[from])
      : NONE;
  }

  stepCost(direction: number, entered: Cell): number {
    return this.#lengths[direction] * this.costs[entered];
  }

  portalCost({ to, length }: OneWayPortal): number {
    return length * this.costs[to];
  }

  /** The neighbours that walls and towers leave joined to a cell, which is the same both ways. */
  #lookPastWalls(cell: Cell, directions: number): Int32Array {
    const { blocked, around, sides } = this;
    const { width, height } = this.grid;
    const y = (cell / width) | 0;
    const x = cell - y * width;
    const steps = this.#geometry.lattice.stepsAt(x, y);
    for (let direction = 0; direction < directions; direction++) {
      const { dx, dy } = steps[direction];
      const target = cell + dy * width + dx;
      const free = x + dx >= 0 && x + dx < width && y + dy >= 0 && y + dy < height && blocked[target] === 0;
      around[direction] = free && (direction < sides || this.#allowsDiagonal(cell, target, dx)) ? target : NO_CELL;
    }
    return around;
  }

  #allowsDiagonal(cell: Cell, target: Cell, dx: number): boolean {
    const towers = this.#towers;
    if ((this.blocked[cell + dx] | this.blocked[target - dx]) !== 0) return false;
    return !towers || (towers[cell] | towers[cell + dx] | towers[target - dx] | towers[target]) === 0;
  }

  /** A diagonal step needs both of the ways round by two straight steps. */
  #crossesFence(from: Cell, direction: number): boolean {
    if (direction < this.sides) return (((this.closedSides as Uint8Array)[from] >> direction) & 1) === 1;
    const isClosedVia = (first: number, second: number): boolean =>
      this.#crossesFence(from, first) || this.#crossesFence(this.#geometry.neighborOf(from, first), second);
    // Each diagonal lies between the side of its own number and the next one clockwise.
    const side = direction - this.sides;
    const nextSide = (side + 1) % this.sides;
    return isClosedVia(side, nextSide) || isClosedVia(nextSide, side);
  }
}
