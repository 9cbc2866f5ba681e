/** Two ways to the same distances. Both search outwards from the exits, against the direction of walking. */

import { type Cell, NO_CELL } from "../cells.js";
import { CellHeap } from "./heap.js";
import type { Terrain } from "./terrain.js";

/** Offers each neighbour the walk through `cell`, and reports those that take it. */
export function relax(terrain: Terrain, distances: Float64Array, cell: Cell, improved?: (cell: Cell) => void): void {
  const around = terrain.lookAround(cell);
  for (let direction = 0; direction < around.length; direction++) {
    const neighbor = around[direction];
    if (neighbor === NO_CELL) continue;
    const distance = distances[cell] + terrain.stepCost(direction, cell);
    if (distance >= distances[neighbor]) continue;
    distances[neighbor] = distance;
    improved?.(neighbor);
  }
}

/** Resets `distances` to 0 on the open exits and Infinity elsewhere, and returns those exits. */
function start(terrain: Terrain, exits: readonly Cell[], distances: Float64Array): Cell[] {
  const open = exits.filter((exit) => terrain.blocked[exit] === 0);
  distances.fill(Infinity);
  for (const exit of open) distances[exit] = 0;
  return open;
}

export function heapDijkstra(terrain: Terrain, exits: readonly Cell[], distances: Float64Array): Float64Array {
  const heap = new CellHeap();
  const enqueue = (cell: Cell): void => heap.push(cell, distances[cell]);
  start(terrain, exits, distances).forEach(enqueue);
  while (heap.size > 0) {
    const distance = heap.lowestKey;
    const cell = heap.pop();
    if (distance === distances[cell]) relax(terrain, distances, cell, enqueue);
  }
  return distances;
}

/** O(n²): looks at every cell to find the next one to settle. */
export function scanDijkstra(terrain: Terrain, exits: readonly Cell[], distances: Float64Array): Float64Array {
  const settled = new Uint8Array(distances.length);
  start(terrain, exits, distances);
  while (true) {
    let nearest = NO_CELL;
    let lowest = Infinity;
    for (let cell = 0; cell < distances.length; cell++) {
      if (distances[cell] < lowest && settled[cell] === 0) {
        nearest = cell;
        lowest = distances[cell];
      }
    }
    if (nearest === NO_CELL) return distances;
    settled[nearest] = 1;
    relax(terrain, distances, nearest);
  }
}
