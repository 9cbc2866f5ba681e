import { lowestBit } from "../../core/bits.js";
import { Shortlist } from "../../core/shortlist.js";
import type { EnemySearch } from "../../crowd/targeting.js";
import { Preference } from "../../kernel/crowd.js";
import { HordeBuckets } from "./horde-buckets.js";
import { GROWTH, type LastMove } from "./last-move.js";
import { LengthsLeft } from "./lengths-left.js";

/** About how many words of a bit set can be scanned in the time that a sort takes for each agent. */
const WORDS_PER_SORTED_AGENT = 32;
/** The nearest agent is looked for in circles of these radii in turn, which are in cells. */
const NEAREST_RADII = [1, 4, 16, Infinity];

/** Sorts the first `count` of distinct `agents`. Unless they are few, that is done in `bits`, which are all 0 before and after. */
function inAscendingOrder(agents: Int32Array, count: number, bits: Int32Array): number[] {
  const ordered = new Array<number>(count);
  if (count * WORDS_PER_SORTED_AGENT < bits.length) {
    agents.subarray(0, count).sort();
    for (let index = 0; index < count; index++) ordered[index] = agents[index];
    return ordered;
  }
  for (let index = 0; index < count; index++) bits[agents[index] >> 5] |= 1 << agents[index];
  for (let word = 0, index = 0; index < count; word++) {
    for (let rest = bits[word]; rest !== 0; rest &= rest - 1) ordered[index++] = 32 * word + lowestBit(rest);
    bits[word] = 0;
  }
  return ordered;
}

/** Searches of where the last move left a horde. Nothing is sorted until the first search after a move. */
export class HordeIndex implements EnemySearch {
  readonly #agents: LastMove;
  readonly #cellSize: number;
  #isSorted = false;
  #buckets!: HordeBuckets;
  #lengthsLeft!: LengthsLeft;
  /** `#listRanks` leaves its list here. */
  #listed!: Int32Array;
  /** `inAscendingOrder` works in these bits, one for each agent. */
  #bits!: Int32Array;
  readonly #shortlist = new Shortlist();

  constructor(agents: LastMove) {
    this.#agents = agents;
    this.#cellSize = agents.guides[0].grid.cellSize;
    this.#allocate(0);
  }

  agentsMoved(): void {
    this.#isSorted = false;
  }

  isInRange(agent: number, x: number, y: number, radius: number): boolean {
    if (agent < 0 || agent >= this.#agents.count) return false;
    const dx = this.#agents.x[agent] - x;
    const dy = this.#agents.y[agent] - y;
    return dx * dx + dy * dy <= radius * radius;
  }

  within(x: number, y: number, radius: number): number[] {
    const count = this.#listRanks(x, y, radius, this.#listNear(x, y, radius));
    const listed = this.#listed;
    const { sorted } = this.#buckets.hash;
    for (let index = 0; index < count; index++) listed[index] = sorted[listed[index]];
    return inAscendingOrder(listed, count, this.#bits);
  }

  best(x: number, y: number, radius: number, preference: Preference): number | undefined {
    return this.#search(x, y, radius, preference, 1).onlyId;
  }

  shortlist(x: number, y: number, radius: number, preference: Preference, count: number): number[] {
    return this.#search(x, y, radius, preference, count).finish();
  }

  #search(x: number, y: number, radius: number, preference: Preference, wanted: number): Shortlist {
    if (preference === Preference.Nearest) this.#findNearest(x, y, radius, wanted);
    else this.#findByLength(x, y, radius, preference === Preference.First ? 1 : -1, wanted);
    return this.#shortlist;
  }

  /** Searches ever larger circles, since in a throng the nearest are close by. */
  #findNearest(x: number, y: number, radius: number, wanted: number): void {
    const shortlist = this.#shortlist;
    shortlist.start(wanted);
    for (const cells of NEAREST_RADII) {
      const tried = Math.min(cells * this.#cellSize, radius);
      const count = this.#listRanks(x, y, tried, this.#listNear(x, y, tried));
      if (count < wanted && tried < radius) continue;
      for (let index = 0; index < count; index++) {
        const rank = this.#listed[index];
        const score = this.#squaredDistance(rank, x, y);
        if (score <= shortlist.scoreToBeat) shortlist.offer(this.#buckets.hash.sorted[rank], score);
      }
      return;
    }
  }

  /** Searches by branch and bound, from the most promising bucket. An agent's score is `sign` times its length left. */
  #findByLength(x: number, y: number, radius: number, sign: number, wanted: number): void {
    const shortlist = this.#shortlist;
    shortlist.start(wanted);
    const nearCount = this.#listNear(x, y, radius);
    this.#lengthsLeft.fillNear(nearCount);
    const { near, hash } = this.#buckets;
    const { lengths } = this.#lengthsLeft;
    const bounds = sign > 0 ? this.#lengthsLeft.least : this.#lengthsLeft.most;
    for (let index = 1; index < nearCount; index++) {
      if (sign * bounds[near[index]] < sign * bounds[near[0]]) [near[0], near[index]] = [near[index], near[0]];
    }
    for (let index = 0; index < nearCount; index++) {
      const bucket = near[index];
      const bound = sign * bounds[bucket];
      if (bound > shortlist.scoreToBeat) continue;
      for (let rank = hash.starts[bucket], end = hash.starts[bucket + 1]; rank < end; rank++) {
        const score = sign * lengths[rank];
        if (score > shortlist.scoreToBeat || !(this.#squaredDistance(rank, x, y) <= radius * radius)) continue;
        const agent = hash.sorted[rank];
        shortlist.offer(agent, score);
        // A bucket's agents ascend, and none has a score below its bound.
        if (!shortlist.wouldTake(agent + 1, bound)) break;
      }
    }
  }

  #squaredDistance(rank: number, x: number, y: number): number {
    const dx = this.#buckets.xs[rank] - x;
    const dy = this.#buckets.ys[rank] - y;
    return dx * dx + dy * dy;
  }

  /** Lists the ranks within a circle, from the first `nearCount` of the buckets' `near`. Returns how many. */
  #listRanks(x: number, y: number, radius: number, nearCount: number): number {
    const { near, hash, xs, ys } = this.#buckets;
    const listed = this.#listed;
    const squaredRadius = radius * radius;
    let count = 0;
    for (let index = 0; index < nearCount; index++) {
      for (let rank = hash.starts[near[index]], end = hash.starts[near[index] + 1]; rank < end; rank++) {
        const dx = xs[rank] - x;
        const dy = ys[rank] - y;
        // Whether an agent is in range cannot be predicted, so it is always written, and kept only if it is.
        listed[count] = rank;
        count += Number(dx * dx + dy * dy <= squaredRadius);
      }
    }
    return count;
  }

  /** Lists the buckets near a circle, after sorting the agents into them if they have moved. */
  #listNear(x: number, y: number, radius: number): number {
    if (!this.#isSorted) {
      const { x: xs, y: ys, count } = this.#agents;
      if (this.#listed.length < count) this.#allocate(Math.ceil(GROWTH * count));
      this.#buckets.sort(xs, ys, count);
      this.#lengthsLeft.forget();
      this.#isSorted = true;
    }
    return this.#buckets.listNear(x, y, radius);
  }

  #allocate(capacity: number): void {
    this.#buckets = new HordeBuckets(capacity, this.#cellSize);
    this.#lengthsLeft = new LengthsLeft(this.#agents, this.#buckets);
    this.#listed = new Int32Array(capacity);
    this.#bits = new Int32Array((capacity + 31) >> 5);
  }
}
