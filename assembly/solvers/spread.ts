import { Field, NO_CELL } from "../field";
import { Span } from "../memory/span";
import { Buckets, NO_LEVEL } from "../queues/buckets";
import { Heap } from "../queues/heap";
import { expandChunk } from "./dial";
import { castChunk } from "./rays";

/**
 * Spreads distances, level by level, from the entries in level 0 of the buckets and from the cells in the heap, which
 * may be at any distance. Stops early once `until` is settled, unless that is NO_CELL.
 *
 * Gives up and returns false after more than `budget` entries. Rays may queue a cell more than once, so they also
 * give up if the queue grows long.
 */
export function spread(field: Field, distances: Span<f64>, byRays: bool, until: i32, budget: i32): bool {
  let level: i64 = 0;
  while (level !== NO_LEVEL && (until === NO_CELL || (level as f64) <= distances[until])) {
    while (Heap.size > 0 && Heap.lowestKey < ((level + 1) as f64)) Buckets.push(level as f64, Heap.pop());
    for (let end = Buckets.take(level); end !== 0; end = Buckets.release(end)) {
      budget -= ((end - Buckets.start(end)) >> 2) as i32;
      if (budget < 0 || (byRays && Buckets.peakBytes > ((2 * field.size + 0x4000) as usize))) return false;
      if (byRays) castChunk(field, distances, end, level as f64);
      else expandChunk(field, distances, end, level as f64);
    }
    level = Buckets.after(level);
    if (Heap.size > 0) level = min(level, Heap.lowestKey as i64);
  }
  return true;
}
