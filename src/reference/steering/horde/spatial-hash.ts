/**
 * A spatial hash of the horde, built each frame by a counting sort. A bucket is a square one diameter wide, so an agent
 * can touch only those in the 3 x 3 buckets around its own. Rows of buckets are folded into a circular table at
 * golden-ratio offsets, which makes the table's size independent of the map's.
 *
 * An agent's rank is its index in the sorted order. Three buckets side by side are one stretch of ranks.
 */

/** 2^32 over the golden ratio. */
const GOLDEN_FRACTION = 0x9e3779b9;

export class SpatialHash {
  // By agent. A position is in diameters, and a heading is 0, 0 if the agent has no speed.
  readonly x: Float32Array;
  readonly y: Float32Array;
  readonly headingX: Float32Array;
  readonly headingY: Float32Array;
  /** To the goal. Of two agents, the one with less has right of way. */
  readonly distance: Float32Array;
  /** For each bucket, the rank of its first agent. Three more follow, with ranks past the last, for a row that wraps. */
  readonly starts: Int32Array;
  /** The agent of each rank. */
  readonly sorted: Int32Array;
  readonly #mask: number;
  readonly #rowOffset: number;

  /** The table has two to four buckets for each agent, and at least 64. */
  constructor(count: number) {
    const bits = 33 - Math.clz32(count | 31);
    this.#mask = (1 << bits) - 1;
    this.#rowOffset = GOLDEN_FRACTION >>> (32 - bits);
    this.x = new Float32Array(count);
    this.y = new Float32Array(count);
    this.headingX = new Float32Array(count);
    this.headingY = new Float32Array(count);
    this.distance = new Float32Array(count);
    this.starts = new Int32Array(this.#mask + 4);
    this.sorted = new Int32Array(count);
  }

  /** The bucket that is so many columns and rows from an agent's own. */
  bucketNear(agent: number, columns: number, rows: number): number {
    const own = Math.imul(Math.floor(this.y[agent]), this.#rowOffset) + Math.floor(this.x[agent]);
    return (own + rows * this.#rowOffset + columns) & this.#mask;
  }

  /** A stable counting sort, once every agent has been written. */
  sortByBucket(): void {
    const { starts, sorted } = this;
    const count = sorted.length;
    const tableLength = this.#mask + 1;
    for (let agent = 0; agent < count; agent++) starts[this.bucketNear(agent, 0, 0)]++;
    for (let bucket = 1; bucket < tableLength; bucket++) starts[bucket] += starts[bucket - 1];
    for (let agent = count - 1; agent >= 0; agent--) sorted[--starts[this.bucketNear(agent, 0, 0)]] = agent;
    for (let bucket = 0; bucket < 3; bucket++) starts[tableLength + bucket] = starts[bucket] + count;
  }
}
