import { lowestBit } from "../core/bits.js";
import type { Cell } from "../core/cells.js";
import { geometryOf } from "../core/grid/base.js";
import type { Lattice } from "../core/grid/steps.js";
import type { Grid } from "../core/grid/types.js";
import { scramble } from "../core/scramble.js";
import { bodyFits } from "../kernel/crossing.js";
import type { FieldKernel } from "../kernel/layers.js";
import { lengthInDirection } from "../kernel/steps.js";

/** A choice is a direction or, from this on, one of the cell's cheapest portals. */
export const FIRST_PORTAL = 8;
const DIRECTION_BITS = (1 << FIRST_PORTAL) - 1;

/** The steps from each cell that tie for the cheapest, which the walkers of a route with `spread` share out. */
export class TiedSteps {
  readonly #grid: Grid;
  readonly #lattice: Lattice;
  readonly #lengths: readonly number[];
  readonly #field: FieldKernel;
  /** For each cell, a bit for each direction that ties, below the number of ties, portals included. 0 is not known yet. */
  readonly #ties: Int32Array;
  readonly #cachedCells: Cell[] = [];

  constructor(grid: Grid, field: FieldKernel) {
    this.#grid = grid;
    this.#lattice = geometryOf(grid).lattice;
    this.#lengths = grid.directions.map((_, direction) => lengthInDirection(grid, direction));
    this.#field = field;
    this.#ties = new Int32Array(grid.size);
  }

  /** Returns a walker's choice on a cell that has a step. It keeps no state, so saves and predictions agree with play. */
  choose(cell: Cell, id: number): number {
    const ties = this.#ties[cell] || this.#cacheTies(cell);
    let skipped = ((scramble(scramble(id) + cell) >>> 16) * (ties >> FIRST_PORTAL)) >>> 16;
    let directions = ties & DIRECTION_BITS;
    for (; skipped > 0 && directions !== 0; skipped--) directions &= directions - 1;
    return directions === 0 ? FIRST_PORTAL + skipped : lowestBit(directions);
  }

  /** Returns the cell that a choice leads to. */
  cellAfter(cell: Cell, choice: number): Cell {
    if (choice < FIRST_PORTAL) return geometryOf(this.#grid).neighborOf(cell, choice);
    return this.#portalExits(cell)[choice - FIRST_PORTAL];
  }

  /** Says whether the ordinary step from a cell that has a step to a neighbour is among the cheapest. */
  leadsTo(cell: Cell, neighbor: Cell): boolean {
    const ties = this.#ties[cell] || this.#cacheTies(cell);
    return this.#grid.directions.some(
      (_, direction) => (ties >> direction) & 1 && this.cellAfter(cell, direction) === neighbor,
    );
  }

  clear(): void {
    for (const cell of this.#cachedCells) this.#ties[cell] = 0;
    this.#cachedCells.length = 0;
  }

  #cacheTies(cell: Cell): number {
    const moves = this.#field.mover.movesFrom(cell);
    const { width } = this.#grid;
    const steps = this.#lattice.stepsAt(cell % width, (cell / width) | 0);
    let directions = 0;
    let count = this.#field.mover.links.hasPortalFrom(cell) ? this.#portalExits(cell).length : 0;
    for (let direction = 0; moves >> direction !== 0; direction++) {
      if (((moves >> direction) & 1) === 0) continue;
      const neighbor = cell + steps[direction].dy * width + steps[direction].dx;
      if (!this.#isCheapest(cell, neighbor, this.#lengths[direction])) continue;
      directions |= 1 << direction;
      count++;
    }
    this.#cachedCells.push(cell);
    return (this.#ties[cell] = directions | (count << FIRST_PORTAL));
  }

  #portalExits(cell: Cell): Cell[] {
    const { mover } = this.#field;
    const portals = mover.links.portals.from(cell);
    return portals
      .filter(({ to, length }) => bodyFits(mover, to) && this.#isCheapest(cell, to, length))
      .map(({ to }) => to);
  }

  /** Sums of costs are exact, so ties are ties. */
  #isCheapest(from: Cell, to: Cell, length: number): boolean {
    const { distances, mover } = this.#field;
    return distances[to] + length * mover.costs[to] === distances[from];
  }
}
