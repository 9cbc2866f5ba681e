/**
 * Whether a tower would cut somebody off, with no search.
 *
 * It divides the ground only if it touches one group of walls twice. Going round it, the free cells from one such
 * touch to the next are a mouth: the only way into whatever lies behind them.
 *
 *     A A A A A A A      Round the tower T: wall A, free cell 1, wall B, free cell 2, wall A again.
 *     A . . A . . A      B is an island, so 1 and 2 are one mouth, and A closes all that is behind it.
 *     A . 1 T . . A
 *     A . B T 3 E A      The walk from S leaves by that mouth and never comes back, so one more traveller steps from it
 *     A S 2 T . . A      into T than the other way. No walk between goals passes it, so there is no goal behind it:
 *     A A A A A A A      T would shut S in.
 *
 * This holds on a plane, with moves that can be made both ways.
 */

import { type Cell, NO_CELL } from "../../../core/cells.js";
import type { Rect } from "../../../core/grid/rects.js";
import type { Grid } from "../../../core/grid/types.js";
import type { FieldKernel } from "../../../kernel/layers.js";
import { type Ring, ringAround } from "./ring.js";
import { type Traffic, trafficBetweenGoals } from "./walk-counts.js";
import type { WallGroups } from "./wall-groups.js";

export const enum Outcome {
  /** All the free ground around it stays connected. */
  Whole,
  /** Every traveller keeps a way out. */
  Open,
  Seals,
  /** It closes a goal, or parts the goals at a crossing. Only a search can tell. */
  Unclear,
}

/** Judges rects of one size, on a field whose walls do not change. */
export class Divider {
  /** After `Seals`: how many more travellers leave by each mouth than enter by it. */
  readonly flows: number[] = [];
  readonly #grid: Grid;
  readonly #field: FieldKernel;
  readonly #goals: readonly Cell[];
  readonly #rect: Rect;
  readonly #wallGroups: () => WallGroups;
  /** By the parity of the rect's column and row. */
  readonly #rings: Ring[] = [];
  #betweenGoals: Traffic | undefined;
  // Of the rect in hand. Its ring's free cells, with NO_CELL for the others; where each stretch of wall begins; and its first cell, then its group.
  readonly #free: Cell[] = [];
  readonly #touches: number[] = [];
  readonly #groups: number[] = [];

  constructor(grid: Grid, field: FieldKernel, goals: readonly Cell[], rect: Rect, wallGroups: () => WallGroups) {
    this.#grid = grid;
    this.#field = field;
    this.#goals = goals;
    this.#rect = rect;
    this.#wallGroups = wallGroups;
  }

  /** For the rect that starts on `anchor`, clear of the starts of `leaving`. Pass the same traffic each time. */
  judge(anchor: Cell, leaving: Traffic, mayCloseGoal: boolean): Outcome {
    const top = (anchor / this.#grid.width) | 0;
    const left = anchor - top * this.#grid.width;
    const parity = this.#grid.kind === "hex" ? (left & 1) + 2 * (top & 1) : 0;
    const ring = (this.#rings[parity] ??= ringAround(this.#grid, this.#rect, this.#field.mover.bodySize, left, top));
    const count = this.#findTouches(ring, left, top);
    if (mayCloseGoal && this.#flow(leaving, ring, anchor, 0, 0) !== 0) return Outcome.Unclear;
    if (count < 2) return Outcome.Whole;

    const walls = this.#wallGroups();
    for (let touch = 0; touch < count; touch++) this.#groups[touch] = walls.of(this.#groups[touch]);
    const { flows } = this;
    let mouths = 0;
    let isCrossed = false;
    for (let touch = 0; touch < count; touch++) {
      // In a corridor, whoever comes by one mouth goes by the other.
      flows[touch] = count === 2 && touch === 1 ? 0 - flows[0] : this.#flowFrom(leaving, ring, anchor, touch, count);
      if (this.#nextTouch(touch, count) !== touch) mouths++;
      isCrossed ||= flows[touch] !== 0;
    }
    if (!isCrossed) return mouths === 0 ? Outcome.Whole : Outcome.Open;
    if (flows.length > count) flows.length = count;
    return this.#goals.length === 1 ? Outcome.Seals : this.#judgeByGoals(leaving, ring, anchor, count);
  }

  /** Somebody's walk passes a mouth. They are shut in unless there is a goal on their side too. */
  #judgeByGoals(leaving: Traffic, ring: Ring, anchor: Cell, count: number): Outcome {
    const between = (this.#betweenGoals ??= trafficBetweenGoals(this.#field, this.#goals, leaving.ends));
    if (this.#flow(between, ring, anchor, 0, 0) !== 0) return Outcome.Unclear;
    let partsGoals = false;
    for (let touch = 0; touch < count; touch++)
      partsGoals ||= this.#flowFrom(between, ring, anchor, touch, count) !== 0;
    if (!partsGoals) return Outcome.Seals;
    if (count === 2) return Outcome.Open;

    // Each mouth has just one region behind it if all the walls are one group, and are not joined under the tower.
    const { blocked, bodySize } = this.#field.mover;
    const { x, y } = this.#grid.coords(anchor);
    const isOnWall =
      bodySize > 1 || this.#grid.rect(x, y, this.#rect.width, this.#rect.height).some((cell) => blocked[cell]);
    if (isOnWall || this.#groups.slice(0, count).some((group) => group !== this.#groups[0])) return Outcome.Unclear;
    const isShutIn = (flow: number, touch: number): boolean =>
      flow > 0 && this.#flowFrom(between, ring, anchor, touch, count) === 0;
    // The flows by the other mouths say nothing of who is shut in.
    this.flows.splice(0, count, ...this.flows.filter(isShutIn));
    return this.flows.length > 0 ? Outcome.Seals : Outcome.Open;
  }

  /** Returns how many stretches of wall the ring has. */
  #findTouches({ dx, dy }: Ring, left: number, top: number): number {
    const { width, height } = this.#grid;
    const { blocked } = this.#field.mover;
    const free = this.#free;
    let count = 0;
    let wasFree = true;
    for (let index = 0; index < dx.length; index++) {
      const x = left + dx[index];
      const y = top + dy[index];
      const cell = x >>> 0 < width && y >>> 0 < height ? y * width + x : NO_CELL;
      const isFree = cell >= 0 && blocked[cell] === 0;
      free[index] = isFree ? cell : NO_CELL;
      if (wasFree && !isFree) {
        this.#touches[count] = index;
        this.#groups[count++] = cell;
      }
      wasFree = isFree;
    }
    // The last stretch may run on into the first.
    return count > 1 && !wasFree && free[0] < 0 ? count - 1 : count;
  }

  /** The next touch of the same group, clockwise; itself if there is no other. */
  #nextTouch(touch: number, count: number): number {
    let next = touch;
    do next = next + 1 === count ? 0 : next + 1;
    while (this.#groups[next] !== this.#groups[touch]);
    return next;
  }

  /** The flow by the mouth that follows a touch, or 0 if its group is touched only once. */
  #flowFrom(traffic: Traffic, ring: Ring, anchor: Cell, touch: number, count: number): number {
    const next = this.#nextTouch(touch, count);
    return next === touch ? 0 : this.#flow(traffic, ring, anchor, this.#touches[touch], this.#touches[next]);
  }

  /** How many more step into the tower than out of it, from one place of the ring up to another, or all the way round. */
  #flow(traffic: Traffic, { inside }: Ring, anchor: Cell, from: number, to: number): number {
    let total = 0;
    let index = from;
    do {
      if (this.#free[index] >= 0) total += traffic.from(this.#free[index], anchor, inside[index]);
      index = index + 1 === inside.length ? 0 : index + 1;
    } while (index !== to);
    return total;
  }
}
