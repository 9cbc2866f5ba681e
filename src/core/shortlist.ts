/** This is above every id, so that any id wins a tie with it. */
const NO_ID = 2 ** 30 - 1;

function isBetter(score: number, id: number, otherScore: number, otherId: number): boolean {
  return score < otherScore || (score === otherScore && id < otherId);
}

/** Keeps the best few of the ids that it is offered. The lowest score is the best, and of equals the lowest id. */
export class Shortlist {
  /** Once the list is full, this is its worst score. */
  scoreToBeat = Infinity;
  #idToBeat = NO_ID;
  #wanted = 0;
  #size = 0;
  // Once the list is full, these are a binary heap with the worst at its root.
  #ids: number[] = [];
  #scores: number[] = [];

  /** Empties the list, which will keep up to `wanted` ids. */
  start(wanted: number): void {
    this.scoreToBeat = Infinity;
    this.#idToBeat = NO_ID;
    this.#wanted = wanted;
    this.#size = 0;
  }

  wouldTake(id: number, score: number): boolean {
    return isBetter(score, id, this.scoreToBeat, this.#idToBeat);
  }

  offer(id: number, score: number): void {
    if (!this.wouldTake(id, score)) return;
    if (this.#size === this.#wanted) {
      this.#siftDown(0, id, score);
    } else {
      this.#ids[this.#size] = id;
      this.#scores[this.#size++] = score;
      if (this.#size < this.#wanted) return;
      this.#heapify();
    }
    this.scoreToBeat = this.#scores[0];
    this.#idToBeat = this.#ids[0];
  }

  /** The id on a list that keeps just one, if it has been offered any. */
  get onlyId(): number | undefined {
    return this.#size === 0 ? undefined : this.#ids[0];
  }

  /** Gives up the ids, from the best down, by heapsort. */
  finish(): number[] {
    if (this.#size < this.#wanted) this.#heapify();
    const sorted = new Array<number>(this.#size);
    while (this.#size > 0) {
      const last = --this.#size;
      sorted[last] = this.#ids[0];
      this.#siftDown(0, this.#ids[last], this.#scores[last]);
    }
    this.#ids = [];
    this.#scores = [];
    return sorted;
  }

  #heapify(): void {
    for (let node = (this.#size >> 1) - 1; node >= 0; node--) this.#siftDown(node, this.#ids[node], this.#scores[node]);
  }

  /** Puts an id at a node of the heap, or as far below as it belongs. */
  #siftDown(node: number, id: number, score: number): void {
    const ids = this.#ids;
    const scores = this.#scores;
    for (let child = 2 * node + 1; child < this.#size; child = 2 * node + 1) {
      if (child + 1 < this.#size && isBetter(scores[child], ids[child], scores[child + 1], ids[child + 1])) child++;
      if (isBetter(scores[child], ids[child], score, id)) break;
      ids[node] = ids[child];
      scores[node] = scores[child];
      node = child;
    }
    ids[node] = id;
    scores[node] = score;
  }
}
