import { NO_CELL } from "../../core/cells.js";
import type { LegFields } from "../../routes/solved-route.js";
import type { LengthLeft } from "./guide.js";
import type { HordeBuckets } from "./horde-buckets.js";
import type { LastMove } from "./last-move.js";

/** The length that each agent has left from its cell, all legs included. It is worked out for a bucket when first needed. */
export class LengthsLeft {
  /** Lengths are by rank, and Infinity for an agent with no way out. */
  readonly lengths: Float64Array;
  // Each bucket's bounds let a search skip it.
  readonly least: Float64Array;
  readonly most: Float64Array;
  readonly #isKnown: Uint8Array;
  readonly #agents: LastMove;
  readonly #buckets: HordeBuckets;
  // The known lengths were worked out from these, which are by guide, and are dropped when they change.
  #legs: (readonly LegFields[])[] = [];
  #revisionSum = 0;
  #measures: LengthLeft[][] = [];

  constructor(agents: LastMove, buckets: HordeBuckets) {
    const { tableLength } = buckets.hash;
    this.lengths = new Float64Array(buckets.xs.length);
    this.least = new Float64Array(tableLength);
    this.most = new Float64Array(tableLength);
    this.#isKnown = new Uint8Array(tableLength);
    this.#agents = agents;
    this.#buckets = buckets;
  }

  /** Call after the buckets are sorted. */
  forget(): void {
    this.#isKnown.fill(0);
  }

  /** Works out the first `count` of the buckets' `near`, on the fields as they are now. */
  fillNear(count: number): void {
    const { guides } = this.#agents;
    let revisionSum = 0;
    let hasOtherLegs = false;
    for (let guide = 0; guide < guides.length; guide++) {
      const legs = guides[guide].legs();
      hasOtherLegs ||= legs !== this.#legs[guide];
      this.#legs[guide] = legs;
      for (const { field, whenSealed } of legs) revisionSum += field.revision + (whenSealed?.revision ?? 0);
    }
    if (hasOtherLegs || revisionSum !== this.#revisionSum) {
      this.#revisionSum = revisionSum;
      this.#measures = guides.map((guide) => guide.measures());
      this.forget();
    }
    const { near } = this.#buckets;
    for (let index = 0; index < count; index++) if (!this.#isKnown[near[index]]) this.#fill(near[index]);
  }

  #fill(bucket: number): void {
    const agents = this.#agents;
    const measures = this.#measures;
    const { hash, xs, ys } = this.#buckets;
    const { starts, sorted } = hash;
    let least = Infinity;
    let most = -Infinity;
    for (let rank = starts[bucket], end = starts[bucket + 1]; rank < end; rank++) {
      const guide = agents.guideOf(sorted[rank]);
      const cell = agents.cellAt(guide, xs[rank], ys[rank]);
      const length = cell === NO_CELL ? Infinity : measures[guide][agents.legOf(sorted[rank])](cell);
      this.lengths[rank] = length;
      if (length < least) least = length;
      if (length > most) most = length;
    }
    this.least[bucket] = least;
    this.most[bucket] = most;
    this.#isKnown[bucket] = 1;
  }
}
