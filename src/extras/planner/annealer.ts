import type { Detours } from "./detours.js";
import { keyOf, NOWHERE, type Site } from "./layout.js";
import type { Random } from "./random.js";
import type { Maze, Search, Workbench } from "./workbench.js";

const MEMO_SLOTS = 2 ** 14;
/** How many towers are compared to choose one for a jump. */
const JUMP_RIVALS = 3;

/** The share of trials that goes to each kind of change. The rest are jumps. */
export interface Mix {
  readonly nudge: number;
  readonly nudgePair: number;
  readonly lift: number;
  /** While there are towers to spare. */
  readonly add: number;
  readonly reroute: number;
}

/** One spell of cooling. Its temperatures are shares of what a tower of the best maze buys, so they suit any costs. */
export interface Round {
  readonly from: ArrayLike<Site>;
  readonly trials: number;
  readonly hot: number;
  readonly cold: number;
  readonly mix: Mix;
}

/**
 * Simulated annealing. Each trial makes a small change, which stays unless the score falls by more than a random
 * allowance. That shrinks as the layout cools.
 */
export class Annealer {
  readonly #bench: Workbench;
  readonly #random: Random;
  readonly #detours: Detours | undefined;
  /** From a site to the eight around it. */
  readonly #around: readonly number[];
  /** For each site, what was last lost by a jump from there. */
  readonly #losses: Float64Array;
  // The scores of recent layouts, by key. They only ever turn a change down, so a clash of keys spoils no plan.
  readonly #memoKeys = new Int32Array(MEMO_SLOTS);
  readonly #memoScores = new Float64Array(MEMO_SLOTS);
  #score = 0;
  /** The least score that this trial will accept. */
  #floor = 0;

  constructor(bench: Workbench, random: Random, detours: Detours | undefined) {
    const { width, size } = bench.layout.grid;
    this.#bench = bench;
    this.#random = random;
    this.#detours = detours;
    this.#around = [1, width, -1, -width, width + 1, width - 1, -width - 1, -width + 1];
    this.#losses = new Float64Array(size);
  }

  /** Returns the maze that it ends with. */
  *cool({ from, trials, hot, cold, mix }: Round): Search<Maze> {
    this.#score = this.#bench.load(from);
    yield;
    for (let trial = 0; trial < trials; trial++) {
      this.#change(hot + ((cold - hot) * trial) / trials, mix);
      yield;
    }
    return { sites: this.#bench.layout.list(), score: this.#score };
  }

  #change(temperature: number, { nudge, nudgePair, lift, add, reroute }: Mix): void {
    const bench = this.#bench;
    const random = this.#random;
    const { count, spare } = bench.layout;
    const worth = (bench.best.score - bench.baseline) / (bench.best.sites.length || 1);
    this.#floor = this.#score - worth * temperature * random.tail();
    const kind = random.fraction();
    if (kind < reroute) this.#reroute();
    else if (count === 0 || (spare > 0 && random.fraction() < add)) this.#move(NOWHERE, bench.siteOnTrail(random));
    else if (kind < reroute + nudge) this.#nudge();
    else if (kind < reroute + nudge + nudgePair) this.#nudgePair();
    else if (kind < reroute + nudge + nudgePair + lift) this.#move(this.#anyTower(), NOWHERE);
    else this.#jump();
  }

  #anyTower(): Site {
    const { sites, count } = this.#bench.layout;
    return sites[this.#random.below(count)];
  }

  #anyStep(): number {
    return this.#around[this.#random.below(8)];
  }

  #nudge(): void {
    const site = this.#anyTower();
    this.#move(site, site + this.#anyStep());
  }

  /** Moves two towers that touch, more often than not the same way. Alone, either would open a gap in their wall. */
  #nudgePair(): void {
    const { layout } = this.#bench;
    const first = this.#anyTower();
    const reach = this.#random.below(2) ? layout.width : layout.height;
    const second = layout.towerOn(first + reach * this.#anyStep());
    if (second === NOWHERE || second === first) return;
    const step = this.#anyStep();
    const firstTo = first + step;
    const secondTo = second + (this.#random.below(2) ? step : this.#anyStep());
    if (!layout.fits(firstTo, first) || !layout.fits(secondTo, second)) return;
    if (this.#isKnownToFail(keyOf(first) ^ keyOf(firstTo) ^ keyOf(second) ^ keyOf(secondTo))) return;
    layout.move(first, firstTo);
    if (layout.fits(secondTo, second)) {
      layout.move(second, secondTo);
      if (this.#judge(true) >= this.#floor) return;
      layout.move(secondTo, second);
    }
    layout.move(firstTo, first);
  }

  /** Moves a tower onto the trail: of a few, the one that seems to be doing the least where it is. */
  #jump(): void {
    const losses = this.#losses;
    let from = this.#anyTower();
    for (let rival = 1; rival < JUMP_RIVALS; rival++) {
      const other = this.#anyTower();
      if (losses[other] < losses[from]) from = other;
    }
    const to = this.#bench.siteOnTrail(this.#random);
    const before = this.#score;
    const after = this.#move(from, to);
    if (after >= this.#floor) losses[to] = 0;
    else if (after >= 0) losses[from] = before - after;
  }

  #reroute(): void {
    const { layout } = this.#bench;
    if (!this.#detours?.find(this.#score - this.#floor)) return;
    const { lifted, added } = this.#detours;
    if (added.length > layout.spare + lifted.length) return;
    for (const site of lifted) layout.remove(site);
    for (const site of added) layout.add(site);
    if (this.#judge(true) >= this.#floor) return;
    for (const site of added) layout.remove(site);
    for (const site of lifted) layout.add(site);
  }

  /** Tries moving, adding or lifting one tower. Returns the score with that done, or NaN if it was not worth finding. */
  #move(from: Site, to: Site): number {
    const bench = this.#bench;
    const { layout } = bench;
    const isPossible = to === NOWHERE ? from !== NOWHERE : layout.fits(to, from);
    if (!isPossible || this.#isKnownToFail(keyOf(from) ^ keyOf(to))) return NaN;
    layout.move(from, to);
    const score = this.#judge(to !== NOWHERE && bench.obstructs(to));
    if (score < this.#floor) layout.move(to, from);
    return score;
  }

  #isKnownToFail(changeOfKey: number): boolean {
    const key = this.#bench.layout.key ^ changeOfKey;
    const slot = key & (MEMO_SLOTS - 1);
    return this.#memoKeys[slot] === key && this.#memoScores[slot] < this.#floor;
  }

  /** Returns the changed layout's score, and adopts it if that reaches the floor. If not, the caller undoes it. */
  #judge(trailIsObstructed: boolean): number {
    const bench = this.#bench;
    const { key } = bench.layout;
    const score = bench.score();
    this.#memoKeys[key & (MEMO_SLOTS - 1)] = key;
    this.#memoScores[key & (MEMO_SLOTS - 1)] = score;
    if (score < this.#floor) return score;
    // Otherwise the old trail is still a cheapest way.
    if (trailIsObstructed || score !== this.#score) bench.scorer.trace(bench.trail);
    this.#score = score;
    return score;
  }
}
