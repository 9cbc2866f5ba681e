import { NO_CELL } from "../../core/cells.js";
import { geometryOf } from "../../core/grid/base.js";
import type { SteeringLeg } from "../../kernel/steering.js";
import { fieldFrom, type LegFields } from "../../routes/solved-route.js";
import { type Guide, steeringLegsOf } from "./guide.js";
import type { HordeBuckets } from "./horde-buckets.js";

/** The cost that each agent has left from its cell, all legs included. It is worked out for a bucket when first needed. */
export class CostsLeft {
  /** Costs are by rank, and Infinity for an agent with no way out. */
  readonly costs: Float64Array;
  // Each bucket's bounds let a search skip it.
  readonly least: Float64Array;
  readonly most: Float64Array;
  readonly #isKnown: Uint8Array;
  readonly #guide: Guide;
  readonly #bodyOffset: number;
  readonly #buckets: HordeBuckets;
  // The known costs were worked out from these, and are dropped when they change.
  #legFields: readonly LegFields[] | undefined;
  #revisionSum = 0;
  #legs: readonly SteeringLeg[] = [];

  constructor(guide: Guide, bodyOffset: number, buckets: HordeBuckets) {
    const { tableLength } = buckets.hash;
    this.costs = new Float64Array(buckets.xs.length);
    this.least = new Float64Array(tableLength);
    this.most = new Float64Array(tableLength);
    this.#isKnown = new Uint8Array(tableLength);
    this.#guide = guide;
    this.#bodyOffset = bodyOffset;
    this.#buckets = buckets;
  }

  /** Call after the buckets are sorted. */
  forget(): void {
    this.#legFields = undefined;
  }

  /** Works out the first `count` of the buckets' `near`, on the fields as they are now. `agentLegs` is by agent. */
  fillNear(count: number, agentLegs: Uint8Array): void {
    const legFields = this.#guide.legs();
    let revisionSum = 0;
    for (const { field, whenSealed } of legFields) revisionSum += field.revision + (whenSealed?.revision ?? 0);
    if (legFields !== this.#legFields || revisionSum !== this.#revisionSum) {
      this.#legFields = legFields;
      this.#revisionSum = revisionSum;
      this.#legs = steeringLegsOf(this.#guide);
      this.#isKnown.fill(0);
    }
    const { near } = this.#buckets;
    for (let index = 0; index < count; index++) if (!this.#isKnown[near[index]]) this.#fill(near[index], agentLegs);
  }

  #fill(bucket: number, agentLegs: Uint8Array): void {
    const { grid } = this.#guide;
    const { cellSize, origin } = grid;
    const geometry = geometryOf(grid);
    const bodyOffset = this.#bodyOffset;
    const legs = this.#legs;
    const { costs } = this;
    const { hash, xs, ys } = this.#buckets;
    let least = Infinity;
    let most = -Infinity;
    for (let rank = hash.starts[bucket], end = hash.starts[bucket + 1]; rank < end; rank++) {
      const leg = legs[legs.length > 1 ? agentLegs[hash.sorted[rank]] : 0];
      const cell = geometry.cellAt(
        (xs[rank] - bodyOffset - origin.x) / cellSize,
        (ys[rank] - bodyOffset - origin.y) / cellSize,
      );
      const cost = cell === NO_CELL ? Infinity : fieldFrom(leg, cell).distances[cell] + leg.costAfter;
      costs[rank] = cost;
      if (cost < least) least = cost;
      if (cost > most) most = cost;
    }
    this.least[bucket] = least;
    this.most[bucket] = most;
    this.#isKnown[bucket] = 1;
  }
}
