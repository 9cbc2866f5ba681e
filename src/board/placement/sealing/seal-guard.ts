import { cellsSetIn } from "../../../core/cell-arrays.js";
import { type CellSet, cellSetOf, contains } from "../../../core/cell-set.js";
import { ascending, type Cell, inGivenOrder, NO_CELL } from "../../../core/cells.js";
import { geometryOf } from "../../../core/grid/base.js";
import type { Rect } from "../../../core/grid/rects.js";
import { rectOf } from "../../../core/grid/rects.js";
import type { Grid } from "../../../core/grid/types.js";
import type { FieldKernel } from "../../../kernel/layers.js";
import { keepNear, Nearness } from "./nearby-rects.js";
import { RingOutcome, RingTest } from "./ring-test.js";
import { WalkCounts } from "./walk-counts.js";
import { WallGroups } from "./wall-groups.js";

/** Finding the wall groups takes about as long as this many floods of the grid, so the ring test waits for as many. */
const FLOODS_BEFORE_RING_TEST = 16;
/** Start k sends 2^k travellers, so that the bits of a net flow say who is in it. An Int32 has room for this many. */
const MOST_NAMED_STARTS = 31;
/** Round a rect whose width and height add up to more than this, reading the ring costs more than a pass to avoid it. */
const SMALL_RECT = 8;

/** A search round the tower gives bits for the cells near it, and only a flood gives one for every cell of the grid. */
function cameFromFlood({ bits }: CellSet, grid: Grid): boolean {
  return 8 * bits.length >= grid.size;
}

/**
 * Says which towers would seal one field: cut a start, or an enemy, off from all of its goals. It has two algorithms. The
 * kernel's search answers for any footprint. The ring test answers for most rects, with no search.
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
  /** How many searches have ended in a flood of the whole grid. */
  #floods = 0;
  #wallGroups: WallGroups | undefined;
  #walksFromStarts: WalkCounts | undefined;
  /** For the size of tower that was last checked. */
  #lastRingTest: { readonly rect: Rect; readonly test: RingTest } | undefined;

  constructor(grid: Grid, field: FieldKernel, goals: readonly Cell[], starts: readonly Cell[], mayCloseGoal: boolean) {
    this.field = field;
    this.#grid = grid;
    this.#goals = goals;
    this.#starts = ascending(starts);
    this.#mayCloseGoal = mayCloseGoal;
  }

  wallsChanged(): void {
    this.#floods = 0;
    this.#wallGroups = this.#walksFromStarts = this.#lastRingTest = undefined;
  }

  /**
   * The cells that a tower would cut off, or undefined if there are none. If it cuts a start off, the set may hold only
   * such starts. The kernel searches round the tower, and floods the whole grid if that goes on too long, as it does in
   * long corridors. So once enough searches have ended in floods, the ring test is tried first.
   */
  cutOffBy(footprint: readonly Cell[]): CellSet | undefined {
    const ringTest = this.#floods >= FLOODS_BEFORE_RING_TEST ? this.#ringTestFor(footprint) : undefined;
    if (ringTest) {
      this.#walksFromStarts ??= new WalkCounts(this.#grid.size).add(this.field.walks(this.#starts), (k) => 2 ** k);
      const outcome = ringTest.test(footprint[0], this.#walksFromStarts, false);
      if (outcome === RingOutcome.Connected) return undefined;
      if (outcome === RingOutcome.Seals) {
        const startsShutIn = ringTest.sealingFlows.reduce((bits, flow) => bits | Math.abs(flow), 0);
        return cellSetOf(this.#starts.filter((_, k) => (startsShutIn >> k) & 1));
      }
    }
    const lost = this.field.cutOffBy(footprint);
    if (lost && cameFromFlood(lost, this.#grid)) this.#floods++;
    return lost;
  }

  /**
   * `anchors` is 1 on the first cell of each rect that is still allowed, all of which are clear of the starts and
   * `enemies`. Sets it to 0 for each rect that would shut one of those in.
   */
  refuseSealingRects(anchors: Uint8Array, rect: Rect, enemies: readonly Cell[]): void {
    const { size } = this.#grid;
    const { mover, distances } = this.field;
    const mustGetOut = inGivenOrder(this.#starts.concat(enemies), size).filter((cell) => distances[cell] < Infinity);
    const travellers = new WalkCounts(size).add(this.field.walks(mustGetOut));
    const ringTest = this.#newRingTest(rect);
    const closesOneCell = rect.width === 1 && rect.height === 1 && mover.bodySize === 1;
    // If a sealing cell is no goal and has just two free sides, whoever it would shut in enters it by one and can leave
    // only by the other. So the cell there, which comes next in `travellers.cells`, seals too, and needs no test.
    let afterPassage = NO_CELL;
    for (const anchor of closesOneCell ? travellers.cells : this.#anchorsThatMaySeal(anchors, rect, travellers)) {
      if (anchors[anchor] === 0) continue;
      const outcome =
        anchor === afterPassage ? RingOutcome.Seals : ringTest.test(anchor, travellers, this.#mayCloseGoal);
      const seals =
        outcome === RingOutcome.Unclear ? this.#sealsBySearch(anchor, rect, mustGetOut) : outcome === RingOutcome.Seals;
      if (!seals) continue;
      anchors[anchor] = 0;
      if (closesOneCell && distances[anchor] > 0 && this.#freeSides(anchor) === 2)
        afterPassage = travellers.nextOf(anchor);
    }
  }

  /** A rect that is on nobody's walk leaves everybody that walk, and one that touches no wall divides nothing. */
  #anchorsThatMaySeal(anchors: Uint8Array, rect: Rect, travellers: WalkCounts): Cell[] {
    const grid = this.#grid;
    const { blocked, bodySize } = this.field.mover;
    const walked = new Uint8Array(grid.size);
    for (const cell of travellers.cells) walked[cell] = 1;
    const suspects = anchors.slice();
    keepNear(grid, suspects, walked, rect, bodySize, Nearness.Closes);
    if (rect.width + rect.height > SMALL_RECT) keepNear(grid, suspects, blocked, rect, bodySize, Nearness.Touches);
    return cellsSetIn(suspects);
  }

  #freeSides(cell: Cell): number {
    const geometry = geometryOf(this.#grid);
    const { blocked } = this.field.mover;
    const row = geometry.rowOf(cell);
    let count = 0;
    for (let side = 0; side < geometry.sides; side++) {
      const neighbor = geometry.neighbor(cell - row * geometry.width, row, side);
      if (neighbor !== NO_CELL && blocked[neighbor] === 0) count++;
    }
    return count;
  }

  #sealsBySearch(anchor: Cell, { width, height }: Rect, mustGetOut: readonly Cell[]): boolean {
    const { x, y } = this.#grid.coords(anchor);
    const lost = this.field.cutOffBy(this.#grid.rect(x, y, width, height));
    return lost !== undefined && mustGetOut.some((cell) => contains(lost, cell));
  }

  /** Undefined unless the footprint is a rect on free ground and on no goal, where the flows tell exactly who is cut off. */
  #ringTestFor(footprint: readonly Cell[]): RingTest | undefined {
    const { blocked, bodySize } = this.field.mover;
    if (bodySize > 1 || this.#starts.length > MOST_NAMED_STARTS) return undefined;
    const rect = rectOf(this.#grid, footprint);
    if (!rect || footprint.some((cell) => blocked[cell] !== 0 || this.field.distances[cell] === 0)) return undefined;
    const last = this.#lastRingTest;
    if (last?.rect.width === rect.width && last.rect.height === rect.height) return last.test;
    this.#lastRingTest = { rect, test: this.#newRingTest(rect) };
    return this.#lastRingTest.test;
  }

  #newRingTest(rect: Rect): RingTest {
    const wallGroups = (): WallGroups => (this.#wallGroups ??= new WallGroups(this.#grid, this.field.mover.blocked));
    return new RingTest(this.#grid, this.field, this.#goals, rect, wallGroups);
  }
}
