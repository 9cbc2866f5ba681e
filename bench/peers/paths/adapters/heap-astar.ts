import FlatQueue from "flatqueue";
import { type Cell, NO_CELL } from "mazefield";
import { octile } from "./octile.js";

export class HeapAStar {
  /** The next step from each cell of the last path. */
  readonly next: Int32Array;
  readonly #walls: Uint8Array;
  readonly #width: number;
  readonly #distances: Float64Array;
  /** `#reached` or one more, for settled, if this search has been there. So a short one need not clear the map. */
  readonly #stamps: Int32Array;
  readonly #queue: FlatQueue;
  #reached = 0;
  #aimX = 0;
  #aimY = 0;

  constructor(walls: Uint8Array, width: number) {
    const size = walls.length;
    this.#walls = walls;
    this.#width = width;
    this.#distances = new Float64Array(size);
    this.next = new Int32Array(size);
    this.#stamps = new Int32Array(size);
    this.#queue = new FlatQueue(2 * size, Float64Array, Int32Array);
  }

  /** Whether there is a way. It searches from `to`, so that `next` leads there. */
  search(from: Cell, to: Cell): boolean {
    const walls = this.#walls;
    const width = this.#width;
    const queue = this.#queue;
    const settled = (this.#reached += 2) + 1;
    this.#aimX = from % width;
    this.#aimY = (from / width) | 0;
    queue.clear();
    this.#offer(to, to % width, (to / width) | 0, 0, NO_CELL);
    while (queue.length > 0) {
      const cell = queue.pop() as Cell;
      if (cell === from) return true;
      if (this.#stamps[cell] === settled) continue;
      this.#stamps[cell] = settled;
      const distance = this.#distances[cell];
      const y = (cell / width) | 0;
      const x = cell - y * width;
      const east = x + 1 < width && walls[cell + 1] === 0;
      const west = x > 0 && walls[cell - 1] === 0;
      if (east) this.#offer(cell + 1, x + 1, y, distance + 1, cell);
      if (west) this.#offer(cell - 1, x - 1, y, distance + 1, cell);
      for (let row = y - 1; row <= y + 1; row += 2) {
        const other = row * width + x;
        if (other < 0 || other >= walls.length || walls[other] !== 0) continue;
        this.#offer(other, x, row, distance + 1, cell);
        if (east && walls[other + 1] === 0) this.#offer(other + 1, x + 1, row, distance + Math.SQRT2, cell);
        if (west && walls[other - 1] === 0) this.#offer(other - 1, x - 1, row, distance + Math.SQRT2, cell);
      }
    }
    return false;
  }

  #offer(cell: Cell, x: number, y: number, distance: number, next: Cell): void {
    const stamp = this.#stamps[cell];
    if (stamp > this.#reached || (stamp === this.#reached && distance >= this.#distances[cell])) return;
    this.#stamps[cell] = this.#reached;
    this.#distances[cell] = distance;
    this.next[cell] = next;
    this.#queue.push(cell, distance + octile(Math.abs(x - this.#aimX), Math.abs(y - this.#aimY)));
  }
}
