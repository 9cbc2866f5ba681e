/** The best few enemies that a query has found so far. src/core/shortlist.ts is its plain twin. */

import { Span, spanAt } from "../memory/span";
import { Entry } from "./entry";
import { RangeQuery } from "./range-query";

/** Once it is full, the shortlist is a binary heap with the worst at its root. It borrows the room of the crowd's `listed`. */
function heapOf(query: RangeQuery): Span<Entry> {
  return spanAt<Entry>(query.crowd.listed.addressOf(0));
}

function isWorse(query: RangeQuery, entry: Entry, other: Entry): bool {
  const score = query.scoreOf(entry, query.squaredDistanceTo(entry));
  const otherScore = query.scoreOf(other, query.squaredDistanceTo(other));
  return score === otherScore ? entry.slot > other.slot : score > otherScore;
}

/** Puts an entry at a node of the heap, or as far below as it belongs. */
function siftDown(query: RangeQuery, node: i32, entry: Entry): void {
  const heap = heapOf(query);
  for (let child = 2 * node + 1; child < query.listedCount; child = 2 * node + 1) {
    if (child + 1 < query.listedCount) child += i32(inline.always(isWorse(query, heap[child + 1], heap[child])));
    if (inline.always(isWorse(query, entry, heap[child]))) break;
    heap[node] = heap[child];
    node = child;
  }
  heap[node] = entry;
}

function heapify(query: RangeQuery): void {
  for (let node = (query.listedCount >> 1) - 1; node >= 0; node--) siftDown(query, node, heapOf(query)[node]);
}

/** If the shortlist is full, the entry takes the place of the worst. */
export function addToShortlist(query: RangeQuery, entry: Entry): void {
  const heap = heapOf(query);
  if (query.listedCount === query.wanted) {
    siftDown(query, 0, entry);
  } else {
    heap[query.listedCount++] = entry;
    if (query.listedCount < query.wanted) return;
    heapify(query);
  }
  query.slotToBeat = heap[0].slot;
  query.scoreToBeat = query.scoreOf(heap[0], query.squaredDistanceTo(heap[0]));
}

/** Turns the shortlist into its ids, from the best down, by heapsort. Returns how many there are. */
export function finishShortlist(query: RangeQuery): i32 {
  const heap = heapOf(query);
  const found = query.listedCount;
  if (found < query.wanted) heapify(query);
  while (query.listedCount > 0) {
    const worst = heap[0];
    const last = --query.listedCount;
    siftDown(query, 0, heap[last]);
    query.crowd.listed[last] = query.crowd.ids[worst.slot];
  }
  return found;
}
