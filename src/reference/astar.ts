import FlatQueue from "flatqueue";
import type { Cell } from "../core/cells.js";
import { openGroundCost } from "../core/grid/steps.js";
import { relax } from "./dijkstra.js";
import type { MoveRules } from "./move-rules.js";
import { Walker } from "./walker.js";

/**
 * The walker's path to the nearest goal. The search runs backwards, and on until no cell can tie with the best walk, so that
 * every cheapest walk is known to the walker. `distances` must be all Infinity, and is left so.
 */
export function findPath(
  rules: MoveRules,
  distances: Float64Array,
  from: Cell,
  goals: readonly Cell[],
  maxCost: number,
): Cell[] {
  const heap = new FlatQueue<Cell>();
  const touched: Cell[] = [];
  // A portal can make a walk cheaper than open ground would, and this is then Dijkstra's algorithm.
  const isBounded = rules.links?.isBounded ?? true;
  const priority = (cell: Cell): number => distances[cell] + (isBounded ? openGroundCost(rules.grid, cell, from) : 0);
  const enqueue = (cell: Cell): void => {
    touched.push(cell);
    heap.push(cell, priority(cell));
  };
  for (const goal of goals) {
    distances[goal] = 0;
    enqueue(goal);
  }
  // Counting only matters if a cost of 0 was written directly, which could settle cells again and again.
  for (
    let settled = 0;
    heap.length > 0 && (heap.peekValue() as number) <= Math.min(distances[from], maxCost) && settled < distances.length;
  ) {
    const key = heap.peekValue() as number;
    const cell = heap.pop() as Cell;
    if (key !== priority(cell)) continue;
    relax(rules, distances, cell, enqueue);
    settled++;
  }
  const path = distances[from] > maxCost ? [] : new Walker(rules, distances).path(from);
  for (const cell of touched) distances[cell] = Infinity;
  return path;
}
