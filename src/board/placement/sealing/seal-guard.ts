import { type CellSet, cellSetOf } from "../../../core/cell-set.js";
import { ascending, type Cell, inGivenOrder } from "../../../core/cells.js";
import { type Rect, rectOf } from "../../../core/grid/rects.js";
import type { Grid } from "../../../core/grid/types.js";
import type { FieldKernel } from "../../../kernel/layers.js";
import { DominatorTest } from "./dominator-test.js";
import { RingOutcome, RingTest } from "./ring-test.js";
import { SealingRects } from "./sealing-rects.js";
import { WalkCounts } from "./walk-counts.js";
import { WallGroups } from "./wall-groups.js";

/**
 * Setting up the ring test takes about as long as this many floods of the grid. So each flood is followed by that share of
 * the work, and no one call bears it all.
 */
const FLOODS_TO_SET_UP_RING_TEST = 32;
/** Dominators are found in one go, after this many. A flood is much slower where they are needed. */
const FLOODS_BEFORE_DOMINATORS = 4;
/** A test names start k by bit k; for the ring test, that start sends 2^k travellers. An Int32 has room for this many. */
const MOST_NAMED_STARTS = 31;
const NOBODY = 0;
const UNKNOWN = -1;

/**
 * Says which towers would seal one field: cut a start, or an enemy, off from all of its goals. The kernel's search answers
 * for any footprint. Two tests answer for most with no search, once they have been set up: the ring test on a planar map,
 * and the dominator test, for one cell, on a map with fences or portals.
 */
export class SealGuard {
  readonly field: FieldKernel;
  readonly #grid: Grid;
  readonly #goals: readonly Cell[];
  /** The starts of all the legs that use this field, ascending. */
  readonly #starts: readonly Cell[];
  /** Whether a tower can close a goal. It cannot if each goal is an exit or a checkpoint itself, where none may stand. */
  readonly #mayCloseGoal: boolean;
  // The rest holds until the next edit.
  /** How many searches have ended in a flood of the whole grid, where a test could stand in for them. */
  #floods = 0;
  #wallGroups: WallGroups | undefined;
  #walksFromStarts: WalkCounts | undefined;
  /** For the size of tower that was last checked. */
  #lastRingTest: { readonly rect: Rect; readonly test: RingTest } | undefined;
  #dominatorTest: DominatorTest | undefined;
  /** For each cell, a bit for each start that it dominates. */
  #startsDominated: Int32Array | undefined;

  constructor(grid: Grid, field: FieldKernel, goals: readonly Cell[], starts: readonly Cell[], mayCloseGoal: boolean) {
    this.field = field;
    this.#grid = grid;
    this.#goals = goals;
    this.#starts = ascending(starts);
    this.#mayCloseGoal = mayCloseGoal;
  }

  wallsChanged(): void {
    this.#floods = 0;
    this.#wallGroups =
      this.#walksFromStarts =
      this.#lastRingTest =
      this.#dominatorTest =
      this.#startsDominated =
        undefined;
  }

  /**
   * The cells that a tower would cut off, or undefined if there are none. If it cuts a start off, the set may hold only
   * such starts. The kernel searches round the tower, and floods the whole grid if that goes on too long, as it does in
   * long corridors. So once enough searches have ended in floods, a test is tried first.
   */
  cutOffBy(footprint: readonly Cell[]): CellSet | undefined {
    const startsShutIn = this.#test(footprint);
    if (startsShutIn === NOBODY) return undefined;
    if (startsShutIn !== UNKNOWN) return cellSetOf(this.#starts.filter((_, k) => (startsShutIn >> k) & 1));
    const lost = this.field.cutOffBy(footprint);
    if (lost?.tookFlood) this.#countFlood();
    return lost;
  }

  /**
   * `anchors` is 1 on the top-left cell of each rect that is still allowed, all of which are clear of the starts and
   * `enemies`. Sets it to 0 for each rect that would shut one of those in.
   */
  refuseSealingRects(anchors: Uint8Array, rect: Rect, enemies: readonly Cell[]): void {
    const { mover, distances } = this.field;
    const mustGetOut = inGivenOrder(this.#starts.concat(enemies), this.#grid.size).filter(
      (cell) => distances[cell] < Infinity,
    );
    const sealing = new SealingRects(this.#grid, this.field, rect, anchors, mustGetOut);
    if (mover.links.isPlanar) sealing.refuseByRingTest(this.#newRingTest(rect), this.#mayCloseGoal);
    else if (sealing.closesOneCell) sealing.refuseDominators((this.#dominatorTest ??= new DominatorTest(this.field)));
    else sealing.refuseByDetours();
  }

  /** A bit for each start that a tower would cut off; or NOBODY if it cuts off no cell at all; or UNKNOWN. */
  #test(footprint: readonly Cell[]): number {
    if (this.#walksFromStarts) return this.#testByRing(footprint, this.#walksFromStarts);
    const mayUseDominators = this.#floods >= FLOODS_BEFORE_DOMINATORS && !this.field.mover.links.isPlanar;
    return mayUseDominators && footprint.length === 1 ? this.#testByDominators(footprint[0]) : UNKNOWN;
  }

  /** Does the next share of setting up the ring test: some rows of the wall groups, or lastly the walks from the starts. */
  #countFlood(): void {
    const { links, bodySize } = this.field.mover;
    if (bodySize > 1 || this.#starts.length > MOST_NAMED_STARTS) return;
    this.#floods++;
    if (!links.isPlanar || this.#walksFromStarts) return;
    if (this.#wallGroups?.isComplete) {
      this.#walksFromStarts = new WalkCounts(this.#grid.size).add(this.field.walks(this.#starts), (k) => 2 ** k);
    } else {
      this.#extendWallGroups(Math.ceil(this.#grid.height / FLOODS_TO_SET_UP_RING_TEST));
    }
  }

  #extendWallGroups(rows: number): WallGroups {
    return (this.#wallGroups ??= new WallGroups(this.#grid, this.field.mover.blocked)).addRows(rows);
  }

  #testByRing(footprint: readonly Cell[], walksFromStarts: WalkCounts): number {
    const ringTest = this.#ringTestFor(footprint);
    if (!ringTest) return UNKNOWN;
    const outcome = ringTest.test(footprint[0], walksFromStarts, false);
    if (outcome === RingOutcome.Seals) return ringTest.sealingFlows.reduce((bits, flow) => bits | Math.abs(flow), 0);
    return outcome === RingOutcome.Connected ? NOBODY : UNKNOWN;
  }

  #testByDominators(cell: Cell): number {
    const test = (this.#dominatorTest ??= new DominatorTest(this.field));
    if (!test.dominatesAny(cell)) return NOBODY;
    if (!this.#startsDominated) {
      const bits = (this.#startsDominated = new Int32Array(this.#grid.size));
      for (const [k, start] of this.#starts.entries()) {
        test.forEachDominator(start, (dominator) => {
          bits[dominator] |= 1 << k;
          return true;
        });
      }
    }
    return this.#startsDominated[cell] === 0 ? UNKNOWN : this.#startsDominated[cell];
  }

  /** Undefined unless the footprint is a rect on free ground and on no goal, where the flows tell exactly who is cut off. */
  #ringTestFor(footprint: readonly Cell[]): RingTest | undefined {
    const { blocked } = this.field.mover;
    const rect = rectOf(this.#grid, footprint);
    if (!rect || footprint.some((cell) => blocked[cell] !== 0 || this.field.endsWalk(cell))) return undefined;
    const last = this.#lastRingTest;
    if (last?.rect.width === rect.width && last.rect.height === rect.height) return last.test;
    this.#lastRingTest = { rect, test: this.#newRingTest(rect) };
    return this.#lastRingTest.test;
  }

  #newRingTest(rect: Rect): RingTest {
    return new RingTest(this.#grid, this.field, this.#goals, rect, () => this.#extendWallGroups(Infinity));
  }
}
