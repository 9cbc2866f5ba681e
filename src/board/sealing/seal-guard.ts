import { type CellSet, cellSetOf } from "../../core/cell-set.js";
import { type Cell, inGivenOrder } from "../../core/cells.js";
import type { Stencil } from "../../core/grid/rects.js";
import {
  type GuardedField,
  MOST_NAMED_STARTS,
  NOTHING_CUT_OFF,
  QuickDominatorTest,
  QuickRingTest,
  UNKNOWN,
} from "./quick-tests.js";
import { SealingTowers } from "./sealing-towers.js";

/**
 * Says which towers would seal one field: cut a start, or an enemy, off from all of its goals. The kernel's search answers
 * for any footprint, but floods the whole grid if it goes on too long, as it does in long corridors. A quick test then stands
 * in for most searches.
 */
export class SealGuard {
  /** This is all that the guard remembers, and it holds until the walls next change. */
  #quickTest: QuickRingTest | QuickDominatorTest | undefined;

  constructor(
    private readonly guarded: GuardedField,
    /** Whether a tower can close a goal. It cannot if each goal is an exit or a checkpoint itself, where none may stand. */
    private readonly mayCloseGoal: boolean,
  ) {}

  wallsChanged(): void {
    this.#quickTest = undefined;
  }

  /** The cells that a tower would cut off, or undefined if there are none. If it cuts a start off, they may be only starts. */
  cutOffBy(footprint: readonly Cell[]): CellSet | undefined {
    const { field, starts } = this.guarded;
    const startBits = this.#quickTest?.startsCutOffBy(footprint) ?? UNKNOWN;
    if (startBits === NOTHING_CUT_OFF) return undefined;
    if (startBits !== UNKNOWN) return cellSetOf(starts.filter((_, k) => (startBits >> k) & 1));
    const lost = field.cutOffBy(footprint);
    if (lost?.tookFlood && field.mover.bodySize === 1 && starts.length <= MOST_NAMED_STARTS)
      this.#ensureTest().countFlood();
    return lost;
  }

  /**
   * `anchors` is 1 on the top-left cell of each stencil that is still allowed, all of which are clear of the starts and
   * `enemies`. Sets it to 0 for each that would shut one of those in.
   */
  refuseSealing(anchors: Uint8Array, stencil: Stencil, enemies: readonly Cell[]): void {
    const { grid, field, starts } = this.guarded;
    const mustGetOut = inGivenOrder(starts.concat(enemies), grid.size).filter(
      (cell) => field.distances[cell] < Infinity,
    );
    const sealing = new SealingTowers(grid, field, stencil, anchors, mustGetOut);
    const quickTest = this.#ensureTest();
    if (quickTest instanceof QuickRingTest && !stencil.offsets)
      sealing.refuseByRingTest(quickTest.testFor(stencil), this.mayCloseGoal);
    else if (quickTest instanceof QuickDominatorTest && sealing.closesOneCell) sealing.refuseDominators(quickTest.test);
    else sealing.refuseBySearchAndDetours();
  }

  #ensureTest(): QuickRingTest | QuickDominatorTest {
    const { guarded } = this;
    return (this.#quickTest ??= new (guarded.field.mover.links.isPlanar ? QuickRingTest : QuickDominatorTest)(guarded));
  }
}
