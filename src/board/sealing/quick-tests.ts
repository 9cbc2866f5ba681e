/**
 * Tests that tell which starts a tower cuts off with no search. Setting one up costs many floods of the grid, and any change
 * of walls spoils it. So it is a ski-rental problem: a test is paid for only as searches turn out to need floods.
 *
 *     checks since the last edit:   search   flood   flood   ...   flood   test   test   test
 *                                               └───────┴─────┴───────┘
 *                                               each also does a share of the set-up
 */

import type { Cell } from "../../core/cells.js";
import { type Rect, rectOf } from "../../core/grid/rects.js";
import type { Grid } from "../../core/grid/types.js";
import type { FieldKernel } from "../../kernel/layers.js";
import { DominatorTest } from "./dominator-test.js";
import { RingOutcome, RingTest } from "./ring-test.js";
import { WalkCounts } from "./walk-counts.js";
import { WallGroups } from "./wall-groups.js";

/** Setting up the ring test takes about as long as this many floods. */
const FLOODS_TO_SET_UP_RING_TEST = 32;
/** Dominators are found in one go, after this many floods. A flood is much slower where they are needed. */
const FLOODS_BEFORE_DOMINATORS = 4;
/** A test names start k by bit k; for the ring test, that start sends 2^k travellers. An Int32 has room for this many. */
export const MOST_NAMED_STARTS = 31;

/** The answer of a test that knows that the tower cuts off no cell at all. */
export const NOTHING_CUT_OFF = 0;
/** The answer of a test that is not set up, or does not suit the tower, or finds that it cuts off only other cells. */
export const UNKNOWN = -1;

/** A field, with the cells that its walks must join. */
export interface GuardedField {
  readonly grid: Grid;
  readonly field: FieldKernel;
  /** Gives the field's goals as they are now. */
  readonly goals: () => readonly Cell[];
  /** The starts of all the legs that use the field, ascending. */
  readonly starts: readonly Cell[];
}

/** The ring test, for rects on a planar map. */
export class QuickRingTest {
  #wallGroups: WallGroups | undefined;
  /** These are counted last, so the test is set up once they are there. */
  #walksFromStarts: WalkCounts | undefined;
  /** The test for the size of tower that was last checked. */
  #last: { readonly rect: Rect; readonly test: RingTest } | undefined;

  constructor(private readonly guarded: GuardedField) {}

  /** Does the next share of the set-up: some rows of the wall groups, or lastly the walks from the starts. */
  countFlood(): void {
    const { grid, field, starts } = this.guarded;
    if (!this.#wallGroups?.isComplete) this.#groupWalls(Math.ceil(grid.height / FLOODS_TO_SET_UP_RING_TEST));
    else this.#walksFromStarts ??= new WalkCounts(grid.size).add(field.walks(starts), (k) => 2 ** k);
  }

  /** Returns a bit for each start that a tower would cut off, or NOTHING_CUT_OFF, or UNKNOWN. */
  startsCutOffBy(footprint: readonly Cell[]): number {
    if (!this.#walksFromStarts) return UNKNOWN;
    const { grid, field } = this.guarded;
    const rect = rectOf(grid, footprint);
    // The flows tell exactly who is cut off only for a rect that is on free ground and on no goal.
    if (!rect || footprint.some((cell) => field.mover.blocked[cell] !== 0 || field.endsWalk(cell))) return UNKNOWN;
    if (this.#last?.rect.width !== rect.width || this.#last.rect.height !== rect.height) {
      this.#last = { rect, test: this.testFor(rect) };
    }
    const { test } = this.#last;
    const outcome = test.test(footprint[0], this.#walksFromStarts, false);
    if (outcome === RingOutcome.Seals) return test.sealingFlows.reduce((bits, flow) => bits | Math.abs(flow), 0);
    return outcome === RingOutcome.Connected ? NOTHING_CUT_OFF : UNKNOWN;
  }

  /** A new test for one size of rect, which finishes the wall groups if it needs them. */
  testFor(rect: Rect): RingTest {
    const { grid, field, goals } = this.guarded;
    return new RingTest(grid, field, goals(), rect, () => this.#groupWalls(Infinity));
  }

  #groupWalls(rows: number): WallGroups {
    return (this.#wallGroups ??= new WallGroups(this.guarded.grid, this.guarded.field.mover.blocked)).addRows(rows);
  }
}

/** The dominator test, for towers of one cell on a map with fences or portals. */
export class QuickDominatorTest {
  #floods = 0;
  #test: DominatorTest | undefined;
  /** For each cell, a bit for each start that it dominates. */
  #startsDominated: Int32Array | undefined;

  constructor(private readonly guarded: GuardedField) {}

  get test(): DominatorTest {
    return (this.#test ??= new DominatorTest(this.guarded.field));
  }

  countFlood(): void {
    this.#floods++;
  }

  /** Returns a bit for each start that a tower would cut off, or NOTHING_CUT_OFF, or UNKNOWN. */
  startsCutOffBy(footprint: readonly Cell[]): number {
    if (this.#floods < FLOODS_BEFORE_DOMINATORS || footprint.length > 1) return UNKNOWN;
    if (!this.test.dominatesAny(footprint[0])) return NOTHING_CUT_OFF;
    return (this.#startsDominated ??= this.#markDominatorsOfStarts())[footprint[0]] || UNKNOWN;
  }

  #markDominatorsOfStarts(): Int32Array {
    const bits = new Int32Array(this.guarded.grid.size);
    for (const [k, start] of this.guarded.starts.entries()) {
      this.test.forEachDominator(start, (dominator) => {
        bits[dominator] |= 1 << k;
        return true;
      });
    }
    return bits;
  }
}
