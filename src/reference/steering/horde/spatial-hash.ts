/**
 * A spatial hash of a horde, built by a counting sort. Its buckets are squares, whose rows are folded into a circular
 * table at golden-ratio offsets, which makes the table's size independent of the map's.
 *
 * An agent's rank is its index in the sorted order. Three buckets side by side are one stretch of ranks.
 */

import { GOLDEN_FRACTION } from "../../../constants/steering.js";

export class SpatialHash {
  readonly tableLength: number;
  /** The bucket of each agent, to be written before sorting. */
  readonly buckets: Int32Array;
  /** For each bucket, the rank of its first agent. Three more follow, with ranks past the last, for a row that wraps. */
  readonly starts: Int32Array;
  /** The agent of each rank. */
  readonly sorted: Int32Array;
  readonly #rowOffset: number;

  /** The table has two to four buckets for each square that is expected to be occupied, and at least 64. */
  constructor(capacity: number, occupied = capacity) {
    const bits = 33 - Math.clz32(occupied | 31);
    this.tableLength = 1 << bits;
    this.#rowOffset = GOLDEN_FRACTION >>> (32 - bits);
    this.buckets = new Int32Array(capacity);
    this.starts = new Int32Array(this.tableLength + 3);
    this.sorted = new Int32Array(capacity);
  }

  /** The bucket that holds a position, which is in bucket widths. */
  bucketAt(x: number, y: number): number {
    return this.bucketNear(0, Math.floor(x) | 0, Math.floor(y) | 0);
  }

  /** The bucket that is so many columns and rows from another. */
  bucketNear(bucket: number, columns: number, rows: number): number {
    return (bucket + Math.imul(rows, this.#rowOffset) + columns) & (this.tableLength - 1);
  }

  /** A stable counting sort of the first `count` agents. */
  sortByBucket(count: number): void {
    const { tableLength, buckets, starts, sorted } = this;
    starts.fill(0);
    for (let agent = 0; agent < count; agent++) starts[buckets[agent]]++;
    for (let bucket = 1; bucket < tableLength; bucket++) starts[bucket] += starts[bucket - 1];
    for (let agent = count - 1; agent >= 0; agent--) sorted[--starts[buckets[agent]]] = agent;
    for (let bucket = 0; bucket < 3; bucket++) starts[tableLength + bucket] = starts[bucket] + count;
  }
}
