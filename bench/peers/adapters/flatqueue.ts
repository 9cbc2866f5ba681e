import FlatQueue from "flatqueue";
import { type Cell, NO_CELL } from "mazefield";
import type { BenchMap } from "../../shared/maps.js";
import type { Contender, Route } from "../contender.js";
import { gameOver } from "./game.js";

/** What a careful programmer writes without a path library: Dijkstra over typed arrays that are allocated once. */
class HeapDijkstra {
  readonly walls: Uint8Array;
  readonly #width: number;
  readonly #distances: Float64Array;
  readonly #next: Int32Array;
  /** The search that last reached each cell, so that a short one need not clear the whole map. */
  readonly #reachedBy: Uint32Array;
  readonly #queue: FlatQueue;
  #searches = 0;

  constructor({ grid: { width, size }, blocked }: BenchMap) {
    this.walls = blocked.slice();
    this.#width = width;
    this.#distances = new Float64Array(size);
    this.#next = new Int32Array(size);
    this.#reachedBy = new Uint32Array(size);
    this.#queue = new FlatQueue(2 * size, Float64Array, Int32Array);
  }

  /** Searches outwards from `to` until it has settled `until`, or everything. */
  search(to: Cell, until: Cell = NO_CELL): void {
    const { walls } = this;
    const width = this.#width;
    const queue = this.#queue;
    this.#searches++;
    queue.clear();
    this.#offer(to, 0, NO_CELL);
    while (queue.length > 0) {
      const distance = queue.peekValue() as number;
      const cell = queue.pop() as Cell;
      if (cell === until) return;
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

  routeFrom(from: Cell): Route | undefined {
    if (this.#reachedBy[from] !== this.#searches) return undefined;
    const path: Cell[] = [];
    for (let cell = from; cell !== NO_CELL; cell = this.#next[cell]) path.push(cell);
    return () => path;
  }

  #offer(cell: Cell, distance: number, next: Cell): void {
    if (this.#reachedBy[cell] === this.#searches && distance >= this.#distances[cell]) return;
    this.#reachedBy[cell] = this.#searches;
    this.#distances[cell] = distance;
    this.#next[cell] = next;
    this.#queue.push(cell, distance);
  }
}

export const flatQueue: Contender = {
  name: "flatqueue Dijkstra",
  maxSide: { field: Infinity, short: Infinity, long: Infinity, tower: Infinity, hover: Infinity },
  load(map) {
    const dijkstra = new HeapDijkstra(map);
    return gameOver(
      {
        setWall(cell, wall) {
          dijkstra.walls[cell] = Number(wall);
        },
        findPath(from, to) {
          dijkstra.search(to, from);
          return dijkstra.routeFrom(from);
        },
        solveField() {
          dijkstra.search(map.exits[0]);
          return (from) => dijkstra.routeFrom(from);
        },
      },
      map,
    );
  },
};
