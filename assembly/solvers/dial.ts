/** Dijkstra over buckets, for any costs. A rebuild runs it from the exits, and a repair from the rim of the damage. */

import { Field, NO_CELL } from "../field";
import { Span } from "../memory/span";
import { Buckets, NO_LEVEL } from "../queues/buckets";
import { Heap } from "../queues/heap";

function expandChunk(field: Field, distances: Span<f64>, end: usize, level: f64): void {
  for (let entry = Buckets.start(end); entry < end; entry += 4) {
    const cell = load<i32>(entry);
    const here = distances[cell];
    // It was improved after it was queued, and has been expanded from there.
    if (here < level) continue;
    const moves = field.moves[cell] as u32;
    const steps = field.steps(moves);
    const cost = field.costs[cell] as f64;
    for (let pending = moves & field.directionBits; pending !== 0; pending &= pending - 1) {
      const direction = ctz(pending);
      const neighbor = cell + steps.offset(direction);
      const distance = here + field.lengths[direction] * cost;
      if (distance >= distances[neighbor]) continue;
      distances[neighbor] = distance;
      Buckets.push(distance, neighbor);
    }
  }
}

/**
 * Spreads distances from the cells in level 0 of the buckets and from those in the heap, which may be at any
 * distance. Stops early once `until` is settled, unless that is NO_CELL. Gives up and returns false after more
 * than `budget` cells.
 *
 * Each pair of neighbours queues at most one entry, which is what the buckets have room for.
 */
export function spread(field: Field, distances: Span<f64>, until: i32, budget: i32): bool {
  let level: i64 = 0;
  while (level !== NO_LEVEL && (until === NO_CELL || (level as f64) <= distances[until])) {
    while (Heap.size > 0 && Heap.lowestKey < ((level + 1) as f64)) Buckets.push(level as f64, Heap.pop());
    for (let end = Buckets.take(level); end !== 0; end = Buckets.release(end)) {
      budget -= ((end - Buckets.start(end)) >> 2) as i32;
      if (budget < 0) return false;
      expandChunk(field, distances, end, level as f64);
    }
    level = Buckets.after(level);
    if (Heap.size > 0) level = min(level, Heap.lowestKey as i64);
  }
  return true;
}
