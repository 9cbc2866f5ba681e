import type { Agents } from "../../field/types.js";
import { SpatialHash } from "../../reference/steering/horde/spatial-hash.js";

/** In cells: about half the range of a tower. */
const BUCKET_WIDTH = 4;
/** The table is sized for this many agents to a square, so that it is quick to clear and to sum. */
const AGENTS_PER_BUCKET = 8;
/** A circle's box is widened by this share, so that no rounding of the test for a circle can reach outside it. */
const ROUNDING = 2 ** -40;

/**
 * A horde's positions in its spatial hash. A move sorts the agents before it moves them, in buckets a diameter wide and
 * not at all with no radius, so queries have them sorted again, in buckets that suit a tower.
 */
export class HordeBuckets {
  readonly hash: SpatialHash;
  /** In world units. */
  readonly width: number;
  // By rank.
  readonly xs: Float64Array;
  readonly ys: Float64Array;
  /** The result of `listNear`. */
  readonly near: Int32Array;
  /** For each bucket, 1 while it is being listed: two squares of one box may be folded onto the same bucket. */
  readonly #isListed: Uint8Array;

  constructor(capacity: number, cellSize: number) {
    this.hash = new SpatialHash(capacity, Math.ceil(capacity / AGENTS_PER_BUCKET));
    this.width = BUCKET_WIDTH * cellSize;
    this.xs = new Float64Array(capacity);
    this.ys = new Float64Array(capacity);
    this.near = new Int32Array(this.hash.tableLength);
    this.#isListed = new Uint8Array(this.hash.tableLength);
  }

  sort(x: Agents["x"], y: Agents["y"], count: number): void {
    const { hash, xs, ys } = this;
    const { buckets, sorted } = hash;
    const scale = 1 / this.width;
    for (let agent = 0; agent < count; agent++) buckets[agent] = hash.bucketAt(x[agent] * scale, y[agent] * scale);
    hash.sortByBucket(count);
    for (let rank = 0; rank < count; rank++) {
      xs[rank] = x[sorted[rank]];
      ys[rank] = y[sorted[rank]];
    }
  }

  /** Writes to `near`, once each, the occupied buckets that a circle may touch. Returns how many. */
  listNear(x: number, y: number, radius: number): number {
    const { hash, near, width } = this;
    const { starts, tableLength } = hash;
    const scale = 1 / width;
    const reach = radius + ROUNDING * (radius + width);
    const [left, top] = [Math.floor((x - reach) * scale), Math.floor((y - reach) * scale)];
    const columns = Math.floor((x + reach) * scale) - left + 1;
    const rows = Math.floor((y + reach) * scale) - top + 1;
    let count = 0;
    // The box's size is NaN if it lies beyond the largest number.
    if (!(columns * rows < tableLength)) {
      for (let bucket = 0; bucket < tableLength; bucket++)
        if (starts[bucket] < starts[bucket + 1]) near[count++] = bucket;
      return count;
    }
    const isListed = this.#isListed;
    const corner = hash.bucketAt(left, top);
    for (let row = 0; row < rows; row++) {
      for (let column = 0; column < columns; column++) {
        const bucket = hash.bucketNear(corner, column, row);
        if (starts[bucket] === starts[bucket + 1] || isListed[bucket]) continue;
        isListed[bucket] = 1;
        near[count++] = bucket;
      }
    }
    for (let index = 0; index < count; index++) isListed[near[index]] = 0;
    return count;
  }
}
