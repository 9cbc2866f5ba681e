import { Buckets } from "./buckets";
import { Heap } from "./heap";

/**
 * For a search that keeps in the heap the steps that cost more than the buckets span: the next level that either has, or
 * NO_LEVEL. The heap's cells of that level are moved into its bucket.
 */
export function nextLevel(level: i64): i64 {
  const next = Heap.size > 0 ? min(Buckets.after(level), Heap.lowestKey as i64) : Buckets.after(level);
  while (Heap.size > 0 && Heap.lowestKey < ((next + 1) as f64)) Buckets.push(next as f64, Heap.pop());
  return next;
}
