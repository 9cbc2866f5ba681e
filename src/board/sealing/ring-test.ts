/**
 * Decides whether a tower would cut somebody off from the goals, by looking only at the ring of cells round it.
 *
 * 1. On a plane, a tower divides the free ground only if it closes a loop of walls (the Jordan curve theorem), and it
 *    closes a loop only if it touches one group of joined walls twice. Each unbroken stretch of wall on the ring is a
 *    "touch". The part of the ring from a touch to the next touch of the same group is a "mouth": the only way from the
 *    tower's place into the region behind it.
 * 2. Who is in that region? Count the travellers on today's walks who step out of the mouth into the tower's place, less
 *    those who step back: its "net flow". A walk that only passes through the region adds 0. So with one goal, a mouth
 *    with any net flow has a start on one side and the goal on the other, and the tower seals.
 * 3. With several goals, the region may have a goal of its own. A second set of walks, from every goal to one of them,
 *    shows that in the same way.
 *
 *     A A A A A A A      S is a start, E the exit, and A and B are groups of walls. Clockwise round the tower T come:
 *     A . . A . . A      a touch of A (above), the free cells 1, a touch of A (below), the free cell 2, a touch of B, and
 *     A . 3 T 1 . A      the free cell 3. B is touched only once, so 2 and 3 are one mouth; the cells 1 are the other.
 *     A . B T 1 E A
 *     A S 2 T 1 . A      The walk from S enters T's place from the left mouth and never goes back, so that mouth's net
 *     A A A A A A A      flow is 1, and the right one's is -1. T would shut S in.
 *
 * All of this needs a planar map, and moves that can be made both ways.
 */

import { type Cell, NO_CELL } from "../../core/cells.js";
import type { Rect } from "../../core/grid/rects.js";
import type { Grid } from "../../core/grid/types.js";
import type { FieldKernel } from "../../kernel/layers.js";
import { type Ring, ringAround } from "./ring.js";
import { countWalksBetweenGoals, type WalkCounts } from "./walk-counts.js";
import type { WallGroups } from "./wall-groups.js";

export const enum RingOutcome {
  /** The tower divides nothing: all the free ground around it stays connected. */
  Connected,
  /** The tower divides the ground, but every traveller keeps a way out. */
  Divides,
  /** The tower cuts a traveller off. */
  Seals,
  /** The tower closes a goal, or parts the goals in a way that the ring does not show. Only a search can tell. */
  Unclear,
}

/** Tests towers of one size, on a field whose walls do not change. */
export class RingTest {
  /** After `Seals`: net flows, in no order, of which any that is not 0 counts travellers who are cut off, with either sign. */
  readonly sealingFlows: number[] = [];
  readonly #grid: Grid;
  readonly #field: FieldKernel;
  readonly #goals: readonly Cell[];
  readonly #rect: Rect;
  readonly #wallGroups: () => WallGroups;
  /** The rings, by the parity of the anchor's column and row, which changes the ring on hexagons. */
  readonly #rings: Ring[] = [];
  #betweenGoals: WalkCounts | undefined;

  // The rest describes the tower that is being tested. The lists are reused, so that a test allocates nothing.
  #anchor: Cell = NO_CELL;
  #ring!: Ring;
  /** For each index on the ring, its cell if that is free, and else NO_CELL. */
  readonly #freeCells: Cell[] = [];
  #touchCount = 0;
  /** For each touch: its first index on the ring, the wall there (NO_CELL off the grid), and that wall's group. */
  readonly #touchStarts: number[] = [];
  readonly #touchWalls: Cell[] = [];
  readonly #touchGroups: number[] = [];

  /** `wallGroups` is called only if a tower has two touches, since most have not and the groups take time to find. */
  constructor(grid: Grid, field: FieldKernel, goals: readonly Cell[], rect: Rect, wallGroups: () => WallGroups) {
    this.#grid = grid;
    this.#field = field;
    this.#goals = goals;
    this.#rect = rect;
    this.#wallGroups = wallGroups;
  }

  /**
   * Tests the tower whose rect starts on `anchor`. `travellers` are the walks from the cells that must keep a way out, and
   * must be the same on each call. The tower must be clear of their starts.
   */
  test(anchor: Cell, travellers: WalkCounts, mayCloseGoal: boolean): RingOutcome {
    this.#readRing(anchor);
    if (mayCloseGoal && this.#startsOrEndsUnderTower(travellers)) return RingOutcome.Unclear;
    const touches = this.#touchCount;
    if (touches < 2) return RingOutcome.Connected;

    const groups = this.#wallGroups();
    for (let touch = 0; touch < touches; touch++) this.#touchGroups[touch] = groups.of(this.#touchWalls[touch]);
    const flows = this.sealingFlows;
    let hasMouth = false;
    let hasFlow = false;
    for (let touch = 0; touch < touches; touch++) {
      // In a corridor, whoever comes by one mouth goes by the other.
      const isSecondOfTwo = touches === 2 && touch === 1;
      flows[touch] = isSecondOfTwo ? 0 - flows[0] : this.#flowOfMouthAfter(touch, travellers);
      hasMouth ||= this.#nextTouchOfGroup(touch) !== touch;
      hasFlow ||= flows[touch] !== 0;
    }
    if (!hasFlow) return hasMouth ? RingOutcome.Divides : RingOutcome.Connected;
    if (flows.length > touches) flows.length = touches;
    return this.#goals.length === 1 ? RingOutcome.Seals : this.#testWithSeveralGoals(travellers);
  }

  /** Some travellers leave by a mouth. They are shut in unless there is a goal on their side of it too. */
  #testWithSeveralGoals(travellers: WalkCounts): RingOutcome {
    const between = (this.#betweenGoals ??= countWalksBetweenGoals(this.#field, this.#goals, travellers.ends));
    if (this.#startsOrEndsUnderTower(between)) return RingOutcome.Unclear;
    let partsGoals = false;
    for (let touch = 0; touch < this.#touchCount; touch++) partsGoals ||= this.#flowOfMouthAfter(touch, between) !== 0;
    if (!partsGoals) return RingOutcome.Seals;
    // There are two sides, and each has a goal.
    if (this.#touchCount === 2) return RingOutcome.Divides;
    if (!this.#hasOneRegionPerMouth()) return RingOutcome.Unclear;

    const shutsIn = (flow: number, touch: number): boolean => flow > 0 && this.#flowOfMouthAfter(touch, between) === 0;
    const sealing = this.sealingFlows.filter(shutsIn);
    this.sealingFlows.splice(0, this.#touchCount, ...sealing);
    return sealing.length > 0 ? RingOutcome.Seals : RingOutcome.Divides;
  }

  /**
   * True if each mouth surely leads to a region of its own. With a second group of walls, one mouth could hold another.
   * And a wall under the tower may be what joins two touches, whose mouths could then lead to the same region.
   */
  #hasOneRegionPerMouth(): boolean {
    const { blocked, bodySize } = this.#field.mover;
    const { x, y } = this.#grid.coords(this.#anchor);
    const mayCoverWall =
      bodySize > 1 || this.#grid.rect(x, y, this.#rect.width, this.#rect.height).some((cell) => blocked[cell]);
    const groups = this.#touchGroups.slice(0, this.#touchCount);
    return !mayCoverWall && groups.every((group) => group === groups[0]);
  }

  /** Finds the free cells and the touches of the ring round a tower. */
  #readRing(anchor: Cell): void {
    const grid = this.#grid;
    const { width, height } = grid;
    const { blocked, bodySize } = this.#field.mover;
    const top = (anchor / width) | 0;
    const left = anchor - top * width;
    const parity = grid.kind === "hex" ? (left & 1) + 2 * (top & 1) : 0;
    const { dx, dy } = (this.#ring = this.#rings[parity] ??= ringAround(grid, this.#rect, bodySize, left, top));
    const freeCells = this.#freeCells;
    let touches = 0;
    let wasFree = true;
    for (let index = 0; index < dx.length; index++) {
      const x = left + dx[index];
      const y = top + dy[index];
      const cell = x >= 0 && y >= 0 && x < width && y < height ? y * width + x : NO_CELL;
      const isFree = cell !== NO_CELL && blocked[cell] === 0;
      freeCells[index] = isFree ? cell : NO_CELL;
      if (wasFree && !isFree) {
        this.#touchStarts[touches] = index;
        this.#touchWalls[touches++] = cell;
      }
      wasFree = isFree;
    }
    const lastRunsIntoFirst = touches > 1 && !wasFree && freeCells[0] === NO_CELL;
    this.#touchCount = lastRunsIntoFirst ? touches - 1 : touches;
    this.#anchor = anchor;
  }

  /** The next touch clockwise of the same group. It is the touch itself if its group has no other. */
  #nextTouchOfGroup(touch: number): number {
    let next = touch;
    do next = next + 1 === this.#touchCount ? 0 : next + 1;
    while (this.#touchGroups[next] !== this.#touchGroups[touch]);
    return next;
  }

  /** The net flow of the mouth that starts at a touch, or 0 if its group is touched only once. */
  #flowOfMouthAfter(touch: number, walks: WalkCounts): number {
    const next = this.#nextTouchOfGroup(touch);
    return next === touch ? 0 : this.#netFlow(walks, this.#touchStarts[touch], this.#touchStarts[next]);
  }

  /** Whether more or fewer walks enter the tower's place than leave it, so that one starts or ends there. */
  #startsOrEndsUnderTower(walks: WalkCounts): boolean {
    const wholeRing = this.#netFlow(walks, 0, 0);
    return wholeRing !== 0;
  }

  /** The net flow from one index on the ring up to another. If they are the same, it goes all the way round. */
  #netFlow(walks: WalkCounts, from: number, to: number): number {
    const { inwardOffsets } = this.#ring;
    let total = 0;
    let index = from;
    do {
      const cell = this.#freeCells[index];
      if (cell !== NO_CELL) total += walks.netFlow(cell, this.#anchor, inwardOffsets[index]);
      index = index + 1 === inwardOffsets.length ? 0 : index + 1;
    } while (index !== to);
    return total;
  }
}
