import type { Coordinates } from "../../kernel/steering.js";
import { SpatialHash } from "../../reference/steering/horde/spatial-hash.js";

/** A bucket's width is in cells. The widest is about half the range of a tower. */
const WIDTHS = { widest: 4, narrowest: 1 };
/** How many others an agent should share its bucket with, on average. Outside this range, the next sort changes the width. */
const CROWDING = { least: 32, most: 256 };
/** The table is sized for this many agents to a square, so that it is quick to clear and to sum. */
const AGENTS_PER_BUCKET = 8;
/** A circle is widened by this share of its size and its place, so that no rounding can leave an agent in range outside it. */
const ROUNDING = 2 ** -40;

/**
 * A horde's positions in its spatial hash. A move sorts the agents before it moves them, in buckets a diameter wide and
 * not at all with no radius, so queries have them sorted again, in buckets that suit a tower.
 */
export class HordeBuckets {
  readonly hash: SpatialHash;
  // Positions are by rank, which is an agent's place in the sorted order.
  readonly xs: Float64Array;
  readonly ys: Float64Array;
  /** `listNear` leaves its list here. */
  readonly near: Int32Array;
  /** A bucket has 1 here while it is being listed, since two squares of one box may be folded onto the same bucket. */
  readonly #isListed: Uint8Array;
  readonly #cellSize: number;
  /** The next sort makes buckets this many cells wide. No result depends on it. */
  #width = WIDTHS.widest;
  /** The last sort had this many buckets to a world unit. */
  #scale = 0.5;

  constructor(capacity: number, cellSize: number) {
    this.hash = new SpatialHash(capacity, Math.ceil(capacity / AGENTS_PER_BUCKET));
    this.#cellSize = cellSize;
    this.xs = new Float64Array(capacity);
    this.ys = new Float64Array(capacity);
    this.near = new Int32Array(this.hash.tableLength);
    this.#isListed = new Uint8Array(this.hash.tableLength);
  }

  sort(x: Coordinates, y: Coordinates, count: number): void {
    const { hash, xs, ys } = this;
    const { buckets, sorted } = hash;
    const scale = (this.#scale = 1 / (this.#width * this.#cellSize));
    for (let agent = 0; agent < count; agent++) buckets[agent] = hash.bucketAt(x[agent] * scale, y[agent] * scale);
    hash.sortByBucket(count);
    for (let rank = 0; rank < count; rank++) {
      xs[rank] = x[sorted[rank]];
      ys[rank] = y[sorted[rank]];
    }
    this.#suitWidthToCrowding(count);
  }

  #suitWidthToCrowding(count: number): void {
    const { starts, tableLength } = this.hash;
    let pairs = 0;
    for (let bucket = 0; bucket < tableLength; bucket++) {
      const agents = starts[bucket + 1] - starts[bucket];
      pairs += agents * (agents - 1);
    }
    if (pairs > CROWDING.most * count) this.#width = Math.max(this.#width / 2, WIDTHS.narrowest);
    else if (pairs < CROWDING.least * count) this.#width = Math.min(2 * this.#width, WIDTHS.widest);
  }

  /** Writes to `near`, once each, the occupied buckets that a circle may touch. Returns how many. */
  listNear(x: number, y: number, radius: number): number {
    const { hash, near } = this;
    const { starts, tableLength } = hash;
    // The circle is measured in bucket widths.
    const centerX = x * this.#scale;
    const centerY = y * this.#scale;
    const reach = (1 + ROUNDING) * radius * this.#scale + ROUNDING * (1 + Math.abs(centerX) + Math.abs(centerY));
    const left = Math.floor(centerX - reach);
    const top = Math.floor(centerY - reach);
    const columns = Math.floor(centerX + reach) - left + 1;
    const rows = Math.floor(centerY + reach) - top + 1;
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
      const toRow = Math.max(top + row - centerY, centerY - (top + row + 1), 0);
      const halfChord = Math.sqrt(Math.max(reach * reach - toRow * toRow, 0));
      const lastColumn = Math.floor(centerX + halfChord) - left;
      for (let column = Math.floor(centerX - halfChord) - left; column <= lastColumn; column++) {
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
