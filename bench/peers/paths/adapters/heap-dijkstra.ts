import FlatQueue from "flatqueue";
import { type Cell, NO_CELL } from "mazefield";

/** A whole field. It is apart from the A*, whose estimates and stamps would cost it a sixth of its speed. */
export class HeapDijkstra {
  /** Each reached cell's next step. */
  readonly next: Int32Array;
  readonly #walls: Uint8Array;
  readonly #width: number;
  readonly #distances: Float64Array;
  readonly #queue: FlatQueue;

  constructor(walls: Uint8Array, width: number) {
    this.next = new Int32Array(walls.length);
    this.#walls = walls;
    this.#width = width;
    this.#distances = new Float64Array(walls.length);
    this.#queue = new FlatQueue(2 * walls.length, Float64Array, Int32Array);
  }

  search(to: Cell): void {
    const walls = this.#walls;
    const width = this.#width;
    const queue = this.#queue;
    this.#distances.fill(Infinity);
    this.#offer(to, 0, NO_CELL);
    while (queue.length > 0) {
      const distance = queue.peekValue() as number;
      const cell = queue.pop() as Cell;
      if (distance > this.#distances[cell]) continue;
      const x = cell % width;
      const east = x + 1 < width && walls[cell + 1] === 0;
      const west = x > 0 && walls[cell - 1] === 0;
      if (east) this.#offer(cell + 1, distance + 1, cell);
      if (west) this.#offer(cell - 1, distance + 1, cell);
      for (let other = cell - width; other <= cell + width; other += 2 * width) {
        if (other < 0 || other >= walls.length || walls[other] !== 0) continue;
        this.#offer(other, distance + 1, cell);
        if (east && walls[other + 1] === 0) this.#offer(other + 1, distance + Math.SQRT2, cell);
        if (west && walls[other - 1] === 0) this.#offer(other - 1, distance + Math.SQRT2, cell);
      }
    }
  }

  hasReached(cell: Cell): boolean {
    return this.#distances[cell] < Infinity;
  }

  #offer(cell: Cell, distance: number, next: Cell): void {
    if (distance >= this.#distances[cell]) return;
    this.#distances[cell] = distance;
    this.next[cell] = next;
    this.#queue.push(cell, distance);
  }
}
