import { type CellSet, contains } from "../../core/cell-set.js";
import type { Cell } from "../../core/cells.js";
import type { Grid } from "../../core/grid/types.js";
import type { EnemySlots } from "../../crowd/slots.js";
import { type Walker, walkersOn } from "../../crowd/walkers.js";
import type { CutOffByLeg } from "../sealing/seal-guards.js";

/** The crowd's walkers by the cells that their steps need, for judging many changes while nobody moves. */
export class WalkerIndex {
  readonly all: readonly Walker[];
  /** The entries of each cell start here. There is one more, where the last cell's end. */
  readonly #starts: Int32Array;
  // Each entry has a cell, and the index in `all` of a walker that needs it.
  readonly #cells: Int32Array;
  readonly #walkers: Int32Array;

  /** Sorts the entries by counting sort. */
  constructor(grid: Grid, slots: EnemySlots) {
    this.all = walkersOn(grid, slots, () => true);
    const starts = (this.#starts = new Int32Array(grid.size + 1));
    for (const { stepCells } of this.all) for (const cell of stepCells) starts[cell]++;
    for (let cell = 1; cell <= grid.size; cell++) starts[cell] += starts[cell - 1];
    this.#cells = new Int32Array(starts[grid.size]);
    this.#walkers = new Int32Array(starts[grid.size]);
    this.all.forEach(({ stepCells }, index) => {
      for (const cell of stepCells) {
        const entry = --starts[cell];
        this.#cells[entry] = cell;
        this.#walkers[entry] = index;
      }
    });
  }

  /** The walkers of a route whose step needs any of some cells. */
  on(cells: CellSet, route: number): Walker[] {
    const found = new Set<Walker>();
    const startOf = (cell: Cell): number => this.#starts[Math.min(cell, this.#starts.length - 1)];
    for (let byte = 0; byte < cells.bits.length; byte++) {
      if (cells.bits[byte] === 0) continue;
      const first = cells.first + 8 * byte;
      for (let entry = startOf(first), end = startOf(first + 8); entry < end; entry++) {
        if (contains(cells, this.#cells[entry])) found.add(this.all[this.#walkers[entry]]);
      }
    }
    return [...found].filter((walker) => walker.route === route);
  }

  /** Visits the cell that each walker is heading for. It skips most of those that are not cut off. */
  forEachDestinationIn(
    cutOff: readonly CutOffByLeg[],
    visit: (cell: Cell, route: number, leg: number, slot: number) => void,
  ): void {
    cutOff.forEach((byLeg, route) => {
      byLeg.forEach((lost, leg) => {
        for (const walker of lost ? this.on(lost, route) : []) {
          if (walker.leg === leg) visit(walker.stepCells[1], route, leg, walker.slot);
        }
      });
    });
  }
}
