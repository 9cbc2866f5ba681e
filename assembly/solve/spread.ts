import { NO_CELL } from "../layers/cells";
import { Mover } from "../layers/mover";
import { Span } from "../memory/span";
import { Buckets, NO_LEVEL } from "../queues/buckets";
import { Heap } from "../queues/heap";
import { DIAL_BYTES_PER_CELL, expandChunk } from "./dial";
import { castChunk } from "./rays";

/** Opens the queues for a `spread`, on the stack, with room in the heap for `scattered` cells. */
export function openQueues(mover: Mover, scattered: i32): void {
  Heap.open(scattered);
  Buckets.open(DIAL_BYTES_PER_CELL * (mover.size as usize));
}

/**
 * Spreads distances, level by level, from the entries in level 0 of the buckets and from the cells in the heap, which
 * may be at any distance. Stops early once `until` is settled, unless that is NO_CELL. Rays ignore `maxCost`.
 *
 * Gives up and returns false after more than `budget` entries, or if the queue grows long. That takes rays, which may
 * queue a cell more than once, or costs of 0, written without a rebuild.
 */
export function spread(mover: Mover, distances: Span<f64>, byRays: bool, until: i32, maxCost: f64, budget: i32): bool {
  const cells = mover.size as usize;
  const longest = byRays ? cells * 2 + 0x4000 : DIAL_BYTES_PER_CELL * cells + 0x20000;
  let level: i64 = 0;
  while (level !== NO_LEVEL && (until === NO_CELL || (level as f64) <= distances[until])) {
    while (Heap.size > 0 && Heap.lowestKey < ((level + 1) as f64)) Buckets.push(level as f64, Heap.pop());
    for (let end = Buckets.take(level); end !== 0; end = Buckets.release(end)) {
      budget -= ((end - Buckets.start(end)) >> 2) as i32;
      if (budget < 0 || Buckets.peakBytes > longest) return false;
      if (byRays) castChunk(mover, distances, end, level as f64);
      else expandChunk(mover, distances, end, level as f64, maxCost);
    }
    level = Buckets.after(level);
    if (Heap.size > 0) level = min(level, Heap.lowestKey as i64);
  }
  return true;
}
