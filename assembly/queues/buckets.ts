import { MAX_EXIT_COST } from "../../src/constants/encodings";
import { spanAt } from "../memory/span";
import { Stack } from "../memory/stack";

export const NO_LEVEL: i64 = i64.MAX_VALUE;

/** No step costs more than 510, so this many levels cover everything that is queued at one time. */
const RING = 512;
export const CHUNK_BYTES: usize = 256;
/** Each bucket may hold a chunk that is nearly empty, and as much again may be queued after the last look at the size. */
const SLACK_BYTES: usize = 2 * RING * CHUNK_BYTES;
const TABLE_BYTES = 4 * RING + RING / 8;

/** For each bucket, the end of its entries, or 0. */
const ENDS = memory.data(TABLE_BYTES, 64);
/** A bit for each bucket that has entries. */
const OCCUPIED = ENDS + 4 * RING;

/** No distance lies farther below 0 than this, which is a multiple of RING. */
const MOST_BELOW_ZERO: i64 = MAX_EXIT_COST;

/** The floor of a distance. A conversion rounds towards 0, and an addition is quicker than `floor`. */
export function levelOf(distance: f64): i64 {
  return ((distance + (MOST_BELOW_ZERO as f64)) as i64) - MOST_BELOW_ZERO;
}

/**
 * Dial's queue. Level n holds the cells whose distance is at least n and less than n + 1. No step costs less than
 * 1, so cells of one level cannot improve each other, and may come out in any order.
 *
 * A bucket is a stack of chunks, known by where its entries end. Emptied chunks are used again first, so the
 * queue stays in the cache.
 *
 *     ENDS[bucket] ──────────────────┐                ┌──────────────────────┐
 *                                    v                │                      v
 *            | link | entry | entry |      |          │     | 0 | entry ... |
 *               └─────────────────────────────────────┘
 */
export class Buckets {
  static firstChunk: usize;
  static freeChunk: usize;
  static unusedChunk: usize;
  static end: usize;

  /** Starts an empty queue, with `bytes` of the stack for entries. */
  static open(bytes: usize): void {
    memory.fill(ENDS, 0, TABLE_BYTES);
    Buckets.firstChunk = (Stack.takeBytes(bytes + SLACK_BYTES) + CHUNK_BYTES) & ~(CHUNK_BYTES - 1);
    Buckets.freeChunk = 0;
    Buckets.unusedChunk = Buckets.firstChunk;
    Buckets.end = Stack.top;
  }

  /** The most that the queue has taken up since it was opened. */
  @inline
  static get peakBytes(): usize {
    return Buckets.unusedChunk - Buckets.firstChunk;
  }

  @inline
  static push(distance: f64, entry: u32): void {
    const bucket = (inline.always(levelOf(distance)) as i32) & (RING - 1);
    let end = spanAt<usize>(ENDS)[bucket];
    if ((end & (CHUNK_BYTES - 1)) === 0) end = Buckets.addChunk(bucket, end);
    store<u32>(end, entry);
    spanAt<usize>(ENDS)[bucket] = end + 4;
  }

  @inline
  static addChunk(bucket: i32, previousEnd: usize): usize {
    let chunk = Buckets.freeChunk;
    if (chunk !== 0) {
      Buckets.freeChunk = load<usize>(chunk);
    } else {
      chunk = Buckets.unusedChunk;
      Buckets.unusedChunk += CHUNK_BYTES;
      assert(Buckets.unusedChunk <= Buckets.end, "the buckets overflow");
    }
    store<usize>(chunk, previousEnd);
    spanAt<u64>(OCCUPIED)[bucket >> 6] |= (1 as u64) << (bucket as u64);
    return chunk + 4;
  }

  /** Detaches a level's entries. Returns the end of its newest chunk, or 0. */
  @inline
  static take(level: i64): usize {
    const bucket = (level as i32) & (RING - 1);
    const end = spanAt<usize>(ENDS)[bucket];
    spanAt<usize>(ENDS)[bucket] = 0;
    spanAt<u64>(OCCUPIED)[bucket >> 6] &= ~((1 as u64) << (bucket as u64));
    return end;
  }

  /** The first entry of the chunk that ends at `end`. */
  @inline
  static start(end: usize): usize {
    return ((end - 1) & ~(CHUNK_BYTES - 1)) + 4;
  }

  /** Frees the chunk that ends at `end`. Returns the end of the one before it, or 0. */
  @inline
  static release(end: usize): usize {
    const chunk = Buckets.start(end) - 4;
    const previousEnd = load<usize>(chunk);
    store<usize>(chunk, Buckets.freeChunk);
    Buckets.freeChunk = chunk;
    return previousEnd;
  }

  /** The lowest level above `level` that has entries, or NO_LEVEL. */
  @inline
  static after(level: i64): i64 {
    for (let next = level + 1; next <= level + RING; next = (next | 63) + 1) {
      const bits = spanAt<u64>(OCCUPIED)[((next as i32) & (RING - 1)) >> 6] >> (next as u64);
      if (bits !== 0) return next + (ctz(bits) as i64);
    }
    return NO_LEVEL;
  }
}
