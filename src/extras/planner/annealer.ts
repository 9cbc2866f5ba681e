import { NO_CELL } from "../../core/cells.js";
import { type Anchor, keyOf } from "./arrangement.js";
import type { Random } from "./random.js";
import type { Rerouter } from "./rerouter.js";
import type { ScoredArrangement, SearchState, Trials } from "./search-state.js";

const MEMO_SLOTS = 2 ** 14;
/** How many towers are compared to choose one for a jump. */
const JUMP_CANDIDATES = 3;
/** The score of a change that cannot be made, or is known to fail. It passes no comparison. */
const NOT_SCORED = NaN;

/** The share of trials that goes to each kind of change. The rest are jumps. */
export interface ChangeShares {
  readonly nudge: number;
  readonly nudgePair: number;
  readonly remove: number;
  /** Adding gets its share only while there are towers to spare. */
  readonly add: number;
  readonly reroute: number;
}

/** One run of annealing. Temperatures are shares of what a tower of the best maze buys, so they suit any costs. */
export interface CoolingSchedule {
  readonly from: ArrayLike<Anchor>;
  readonly trials: number;
  readonly firstTemperature: number;
  readonly lastTemperature: number;
  readonly shares: ChangeShares;
}

/**
 * Simulated annealing. Each trial makes a small change, which stays unless the score falls by more than a random
 * allowance. The allowance shrinks with the temperature.
 */
export class Annealer {
  readonly #state: SearchState;
  readonly #random: Random;
  readonly #rerouter: Rerouter | undefined;
  /** These offsets lead from an anchor to the eight around it. */
  readonly #neighborOffsets: readonly number[];
  /** For each anchor, what was last lost by a jump from there. */
  readonly #losses: Float64Array;
  // The scores of recent arrangements, by key. They only ever turn a change down, so a clash of keys spoils no plan.
  readonly #memoKeys = new Int32Array(MEMO_SLOTS);
  readonly #memoScores = new Float64Array(MEMO_SLOTS);
  #score = 0;
  /** The least score that this trial will accept. */
  #leastAccepted = 0;

  constructor(state: SearchState, random: Random, rerouter: Rerouter | undefined) {
    const { width, size } = state.arrangement.grid;
    this.#state = state;
    this.#random = random;
    this.#rerouter = rerouter;
    this.#neighborOffsets = [1, width, -1, -width, width + 1, width - 1, -width - 1, -width + 1];
    this.#losses = new Float64Array(size);
  }

  /** Returns the arrangement that the run ends with. */
  *anneal({ from, trials, firstTemperature, lastTemperature, shares }: CoolingSchedule): Trials<ScoredArrangement> {
    this.#score = this.#state.load(from);
    yield;
    for (let trial = 0; trial < trials; trial++) {
      this.#change(firstTemperature + ((lastTemperature - firstTemperature) * trial) / trials, shares);
      yield;
    }
    return { anchors: this.#state.arrangement.list(), score: this.#score };
  }

  #change(temperature: number, { nudge, nudgePair, remove, add, reroute }: ChangeShares): void {
    const state = this.#state;
    const random = this.#random;
    const { count, spare } = state.arrangement;
    const worth = (state.best.score - state.baseline) / (state.best.anchors.length || 1);
    this.#leastAccepted = this.#score - worth * temperature * random.roughlyExponential();
    const kind = random.fraction();
    if (kind < reroute) this.#reroute();
    else if (count === 0 || (spare > 0 && random.fraction() < add)) this.#move(NO_CELL, state.anchorOnLanes(random));
    else if (kind < reroute + nudge) this.#nudge();
    else if (kind < reroute + nudge + nudgePair) this.#nudgePair();
    else if (kind < reroute + nudge + nudgePair + remove) this.#move(this.#anyTower(), NO_CELL);
    else this.#jump();
  }

  #anyTower(): Anchor {
    const { anchors, count } = this.#state.arrangement;
    return anchors[this.#random.below(count)];
  }

  #anyStep(): number {
    return this.#neighborOffsets[this.#random.below(8)];
  }

  #nudge(): void {
    const anchor = this.#anyTower();
    this.#move(anchor, anchor + this.#anyStep());
  }

  /** Moves two towers that touch, more often than not the same way. Alone, either would open a gap in their wall. */
  #nudgePair(): void {
    const { arrangement } = this.#state;
    const first = this.#anyTower();
    const stride = this.#random.below(2) ? arrangement.width : arrangement.height;
    const second = arrangement.towerOn(first + stride * this.#anyStep());
    if (second === NO_CELL || second === first) return;
    const step = this.#anyStep();
    const firstTo = first + step;
    const secondTo = second + (this.#random.below(2) ? step : this.#anyStep());
    if (!arrangement.fits(firstTo, first) || !arrangement.fits(secondTo, second)) return;
    if (this.#isKnownToFail(keyOf(first) ^ keyOf(firstTo) ^ keyOf(second) ^ keyOf(secondTo))) return;
    arrangement.move(first, firstTo);
    if (arrangement.fits(secondTo, second)) {
      arrangement.move(second, secondTo);
      if (this.#scoreAndAdopt(true) >= this.#leastAccepted) return;
      arrangement.move(secondTo, second);
    }
    arrangement.move(firstTo, first);
  }

  /** Moves a tower onto a lane: of a few towers, the one that seems to be doing the least where it is. */
  #jump(): void {
    const losses = this.#losses;
    let from = this.#anyTower();
    for (let candidate = 1; candidate < JUMP_CANDIDATES; candidate++) {
      const other = this.#anyTower();
      if (losses[other] < losses[from]) from = other;
    }
    const to = this.#state.anchorOnLanes(this.#random);
    const before = this.#score;
    const after = this.#move(from, to);
    if (after >= this.#leastAccepted) losses[to] = 0;
    else if (after >= 0) losses[from] = before - after;
  }

  #reroute(): void {
    const { arrangement } = this.#state;
    if (!this.#rerouter?.find(this.#score - this.#leastAccepted)) return;
    const { removed, added } = this.#rerouter;
    if (added.length > arrangement.spare + removed.length) return;
    for (const anchor of removed) arrangement.remove(anchor);
    for (const anchor of added) arrangement.add(anchor);
    if (this.#scoreAndAdopt(true) >= this.#leastAccepted) return;
    for (const anchor of added) arrangement.remove(anchor);
    for (const anchor of removed) arrangement.add(anchor);
  }

  /** Tries moving, adding or removing one tower. Returns the score with that done, or NOT_SCORED. */
  #move(from: Anchor, to: Anchor): number {
    const state = this.#state;
    const { arrangement } = state;
    const isPossible = to === NO_CELL ? from !== NO_CELL : arrangement.fits(to, from);
    if (!isPossible || this.#isKnownToFail(keyOf(from) ^ keyOf(to))) return NOT_SCORED;
    arrangement.move(from, to);
    const score = this.#scoreAndAdopt(to !== NO_CELL && state.obstructs(to));
    if (score < this.#leastAccepted) arrangement.move(to, from);
    return score;
  }

  #isKnownToFail(changeOfKey: number): boolean {
    const key = this.#state.arrangement.key ^ changeOfKey;
    const slot = key & (MEMO_SLOTS - 1);
    return this.#memoKeys[slot] === key && this.#memoScores[slot] < this.#leastAccepted;
  }

  /** Returns the changed arrangement's score. The change is adopted if that is accepted; else the caller undoes it. */
  #scoreAndAdopt(isLaneObstructed: boolean): number {
    const state = this.#state;
    const { key } = state.arrangement;
    const score = state.score();
    this.#memoKeys[key & (MEMO_SLOTS - 1)] = key;
    this.#memoScores[key & (MEMO_SLOTS - 1)] = score;
    if (score < this.#leastAccepted) return score;
    // If no lane is obstructed and the score is the same, the old lanes are still the cheapest ways.
    if (isLaneObstructed || score !== this.#score) state.scorer.trace(state.laneCells);
    this.#score = score;
    return score;
  }
}
