/** Finds every rect that would seal a field at once, for `placeable`. */

import { cellsSetIn } from "../../../core/cell-arrays.js";
import { contains } from "../../../core/cell-set.js";
import { type Cell, NO_CELL } from "../../../core/cells.js";
import { geometryOf } from "../../../core/grid/base.js";
import type { Rect } from "../../../core/grid/rects.js";
import type { Grid } from "../../../core/grid/types.js";
import { bodyFits } from "../../../kernel/crossing.js";
import type { FieldKernel } from "../../../kernel/layers.js";
import { MAX_STRENGTH } from "../../state.js";
import type { DominatorTest } from "./dominator-test.js";
import { keepNear, Nearness } from "./nearby-rects.js";
import { RingOutcome, type RingTest } from "./ring-test.js";
import { WalkCounts } from "./walk-counts.js";

/** Round a rect whose width and height add up to more than this, reading the ring costs more than a pass to avoid it. */
const SMALL_RECT = 8;
/** Finding the detours of one walk takes a few solves, so past this many walks, a search round each rect is quicker. */
const MOST_WALKS_BY_DETOURS = 16;

/** One call of `placeable`, on one field. Each `refuse` method sets `anchors` to 0 for the rects that would seal. */
export class SealingRects {
  constructor(
    private readonly grid: Grid,
    private readonly field: FieldKernel,
    private readonly rect: Rect,
    /** 1 on the top-left cell of each rect that is still allowed. All of those are clear of `mustGetOut`. */
    private readonly anchors: Uint8Array,
    /** Distinct cells that have a way out, and must keep one. The routes' own starts come first. */
    private readonly mustGetOut: readonly Cell[],
  ) {}

  get closesOneCell(): boolean {
    return this.rect.width === 1 && this.rect.height === 1 && this.field.mover.bodySize === 1;
  }

  /** For a planar mover. */
  refuseByRingTest(ringTest: RingTest, mayCloseGoal: boolean): void {
    const { anchors, closesOneCell } = this;
    const { mover } = this.field;
    const travellers = this.#countWalks(this.mustGetOut);
    let suspects = travellers.cells;
    if (!closesOneCell) {
      const onWalks = this.#anchorsOn(travellers);
      // On a plane, a rect that touches no wall divides nothing.
      const isLarge = this.rect.width + this.rect.height > SMALL_RECT;
      if (isLarge) keepNear(this.grid, onWalks, mover.blocked, this.rect, mover.bodySize, Nearness.Touches);
      suspects = cellsSetIn(onWalks);
    }
    // If a sealing cell is no goal and has just two free sides, whoever it would shut in enters it by one and can leave
    // only by the other. So the cell there, which comes next in `travellers.cells`, seals too, and needs no test.
    let afterPassage = NO_CELL;
    for (const anchor of suspects) {
      if (anchors[anchor] === 0) continue;
      const outcome = anchor === afterPassage ? RingOutcome.Seals : ringTest.test(anchor, travellers, mayCloseGoal);
      const seals = outcome === RingOutcome.Unclear ? this.#sealsBySearch(anchor) : outcome === RingOutcome.Seals;
      if (!seals) continue;
      anchors[anchor] = 0;
      if (closesOneCell && !this.field.endsWalk(anchor) && this.#freeSides(anchor) === 2)
        afterPassage = travellers.nextOf(anchor);
    }
  }

  /** For any mover, if the rect closes one cell. */
  refuseDominators(test: DominatorTest): void {
    const seen = new Uint8Array(this.grid.size);
    const refuse = (cell: Cell): boolean => {
      if (seen[cell]) return false;
      seen[cell] = 1;
      this.anchors[cell] = 0;
      return true;
    };
    for (const cell of this.mustGetOut) test.forEachDominator(cell, refuse);
  }

  /** For any mover and any rect. A rect that leaves a walk no detour seals; for the remaining walks, it searches. */
  refuseByDetours(): void {
    const tower = { ...this.rect, strength: MAX_STRENGTH };
    for (const start of this.mustGetOut.slice(0, MOST_WALKS_BY_DETOURS)) {
      const { anchors, costs } = this.field.detours(start, this.anchors, tower);
      for (let index = 0; index < anchors.length; index++)
        if (costs[index] === Infinity) this.anchors[anchors[index]] = 0;
    }
    const others = this.mustGetOut.slice(MOST_WALKS_BY_DETOURS);
    if (others.length === 0) return;
    for (const anchor of cellsSetIn(this.#anchorsOn(this.#countWalks(others)))) {
      if (this.#sealsBySearch(anchor)) this.anchors[anchor] = 0;
    }
  }

  #countWalks(starts: readonly Cell[]): WalkCounts {
    return new WalkCounts(this.grid.size).add(this.field.walks(starts));
  }

  /** A copy of `anchors`, less most of the rects that are on nobody's walk, and so leave everybody that walk. */
  #anchorsOn(travellers: WalkCounts): Uint8Array {
    const walked = new Uint8Array(this.grid.size);
    for (const cell of travellers.cells) walked[cell] = 1;
    const onWalks = this.anchors.slice();
    keepNear(this.grid, onWalks, walked, this.rect, this.field.mover.bodySize, Nearness.Closes);
    return onWalks;
  }

  #freeSides(cell: Cell): number {
    const geometry = geometryOf(this.grid);
    let count = 0;
    for (let side = 0; side < geometry.sides; side++)
      count += Number(bodyFits(this.field.mover, geometry.neighborOf(cell, side)));
    return count;
  }

  #sealsBySearch(anchor: Cell): boolean {
    const { x, y } = this.grid.coords(anchor);
    const lost = this.field.cutOffBy(this.grid.rect(x, y, this.rect.width, this.rect.height));
    return lost !== undefined && this.mustGetOut.some((cell) => contains(lost, cell));
  }
}
