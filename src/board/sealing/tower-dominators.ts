/**
 * Dominators for towers of several cells, on any graph. Cells that can all reach each other may be merged into one vertex, and
 * no cell gains or loses a way out. So the cells that a tower closes are merged, and it seals if that vertex dominates a start.
 *
 *     A A B B C│c       One pass serves towers that do not overlap, so for 2 x 2, four passes serve them all. A fence parts
 *     A A B B C│c       the last one here into two groups. It seals if either is a dominator, but it may if neither is.
 */

import type { Cell } from "../../core/cells.js";
import { geometryOf } from "../../core/grid/base.js";
import { footprintOf, type Rect, type Stencil } from "../../core/grid/rects.js";
import { bodiesOver, type Runs, stamp } from "../../core/grid/shapes.js";
import type { Grid } from "../../core/grid/types.js";
import type { FieldKernel } from "../../kernel/layers.js";
import { DominatorTest, eachCellAlone } from "./dominator-test.js";

/** Towers that are this far apart, across or down, close no cell in common. It takes a pass for each cell of this rect. */
export function spacingOf({ width, height }: Rect, bodySize: number): Rect {
  return { width: width + bodySize - 1, height: height + bodySize - 1 };
}

/** Some towers that close no cell in common. */
export class TowerPass {
  readonly #nextInGroup: Int32Array;
  /** For each cell, 1 more than the anchor of the tower that closes it, or else 0. */
  readonly #closedBy: Int32Array;
  readonly #offsets: readonly Cell[];
  readonly #bodiesOverCell: Runs;
  readonly #isGrouped: Uint8Array;

  constructor(
    private readonly grid: Grid,
    private readonly field: FieldKernel,
    stencil: Stencil,
  ) {
    this.#nextInGroup = eachCellAlone(grid.size);
    this.#closedBy = new Int32Array(grid.size);
    this.#isGrouped = new Uint8Array(grid.size);
    this.#offsets = footprintOf(grid, stencil, 0);
    this.#bodiesOverCell = bodiesOver(grid, field.mover.bodySize, 0);
  }

  /** Returns whether the pass is sure to tell if this tower seals. */
  add(anchor: Cell): boolean {
    const { grid, field } = this;
    const { bodySize } = field.mover;
    const footprint = this.#offsets.map((offset) => anchor + offset);
    const closed = bodySize === 1 ? footprint : stamp(grid, footprint, this.#bodiesOverCell);
    for (const cell of closed) if (field.distances[cell] < Infinity) this.#closedBy[cell] = anchor + 1;
    let groups = 0;
    for (const cell of closed) {
      if (this.#closedBy[cell] === 0 || this.#isGrouped[cell]) continue;
      this.#growGroup(cell);
      groups++;
    }
    return groups <= 1;
  }

  /** Sets `anchors` to 0 for the towers that it finds to shut in any of `starts`, which they must all be clear of. */
  refuseSealing(anchors: Uint8Array, starts: readonly Cell[]): void {
    new DominatorTest(this.field, this.#nextInGroup).forEachDominatorOfAny(starts, (cell) => {
      if (this.#closedBy[cell] !== 0) anchors[this.#closedBy[cell] - 1] = 0;
    });
  }

  /** Takes in the cells of the same tower that are joined to `first` by steps that can be made both ways. The ring is its own queue. */
  #growGroup(first: Cell): void {
    const { width } = this.grid;
    const { mover } = this.field;
    const geometry = geometryOf(this.grid);
    const nextInGroup = this.#nextInGroup;
    this.#isGrouped[first] = 1;
    let cell = first;
    do {
      const moves = mover.movesFrom(cell);
      const steps = geometry.lattice.stepsAt(cell % width, (cell / width) | 0);
      for (let side = 0; side < geometry.sides; side++) {
        if (((moves >> side) & 1) === 0) continue;
        const other = cell + steps[side].dy * width + steps[side].dx;
        if (this.#closedBy[other] !== this.#closedBy[first] || this.#isGrouped[other]) continue;
        if (((mover.movesFrom(other) >> geometry.opposite(side)) & 1) === 0) continue;
        this.#isGrouped[other] = 1;
        nextInGroup[other] = nextInGroup[cell];
        nextInGroup[cell] = other;
      }
      cell = nextInGroup[cell];
    } while (cell !== first);
  }
}
