/** Two ways to the same distances. Both search outwards from the goals, against the direction of walking. */

import FlatQueue from "flatqueue";
import { type Cell, NO_CELL } from "../core/cells.js";
import type { MoveRules } from "./move-rules.js";

/** Offers the walk through `cell` to each cell that has a step into it, and reports those that take it. */
export function relax(rules: MoveRules, distances: Float64Array, cell: Cell, improved?: (cell: Cell) => void): void {
  const around = rules.lookBack(cell);
  for (let direction = 0; direction < around.length; direction++) {
    const neighbor = around[direction];
    if (neighbor === NO_CELL) continue;
    const distance = distances[cell] + rules.stepCost(direction, cell);
    if (distance >= distances[neighbor]) continue;
    distances[neighbor] = distance;
    improved?.(neighbor);
  }
  for (const portal of rules.portalsInto(cell)) {
    const distance = distances[cell] + rules.portalCost(portal);
    if (distance >= distances[portal.from]) continue;
    distances[portal.from] = distance;
    improved?.(portal.from);
  }
}

/** Resets `distances` to their own costs on the open goals and Infinity elsewhere, and returns those goals. */
function start(rules: MoveRules, goals: readonly Cell[], distances: Float64Array, goalCosts?: Float64Array): Cell[] {
  const open = goals.filter((goal) => rules.blocked[goal] === 0);
  distances.fill(Infinity);
  for (const goal of open) distances[goal] = goalCosts?.[goal] ?? 0;
  return open;
}

export function heapDijkstra(
  rules: MoveRules,
  goals: readonly Cell[],
  distances: Float64Array,
  maxCost = Infinity,
  goalCosts?: Float64Array,
): Float64Array {
  const heap = new FlatQueue<Cell>();
  const enqueue = (cell: Cell): void => {
    if (distances[cell] <= maxCost) heap.push(cell, distances[cell]);
    else distances[cell] = Infinity;
  };
  start(rules, goals, distances, goalCosts).forEach(enqueue);
  while (heap.length > 0) {
    const distance = heap.peekValue() as number;
    const cell = heap.pop() as Cell;
    if (distance === distances[cell]) relax(rules, distances, cell, enqueue);
  }
  return distances;
}

/** O(n²): looks at every cell to find the next one to settle. */
function scanDijkstra(
  rules: MoveRules,
  goals: readonly Cell[],
  distances: Float64Array,
  maxCost = Infinity,
  goalCosts?: Float64Array,
): Float64Array {
  const settled = new Uint8Array(distances.length);
  const dropIfTooFar = (cell: Cell): void => {
    if (distances[cell] > maxCost) distances[cell] = Infinity;
  };
  start(rules, goals, distances, goalCosts).forEach(dropIfTooFar);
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
    relax(rules, distances, nearest, dropIfTooFar);
  }
}

export const SOLVERS = { queue: heapDijkstra, scan: scanDijkstra };
