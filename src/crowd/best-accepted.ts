/**
 * Of the `ids` that `where` accepts, the one with the lowest score, and of equals the lowest id. `where` is asked in that
 * order, so never about an id worse than the answer. This is a heapsort that stops early; it reorders both arrays.
 */
export function bestAccepted(ids: number[], scores: number[], where: (id: number) => boolean): number | undefined {
  for (let node = (ids.length >> 1) - 1; node >= 0; node--) siftDown(ids, scores, ids.length, node, node);
  for (let last = ids.length - 1; last >= 0; last--) {
    if (where(ids[0])) return ids[0];
    siftDown(ids, scores, last, last, 0);
  }
  return undefined;
}

/** In a binary heap of `size` entries, puts the entry from index `source` at `node`, or as far below as it belongs. */
function siftDown(ids: number[], scores: number[], size: number, source: number, node: number): void {
  const id = ids[source];
  const score = scores[source];
  for (let child = 2 * node + 1; child < size; child = 2 * node + 1) {
    if (child + 1 < size && isBetter(scores[child + 1], ids[child + 1], scores[child], ids[child])) child++;
    if (isBetter(score, id, scores[child], ids[child])) break;
    ids[node] = ids[child];
    scores[node] = scores[child];
    node = child;
  }
  ids[node] = id;
  scores[node] = score;
}

function isBetter(score: number, id: number, otherScore: number, otherId: number): boolean {
  return score < otherScore || (score === otherScore && id < otherId);
}
