import type { Cell } from "../cells.js";
import { hexSteps } from "../grid/steps.js";
import type { Grid } from "../grid/types.js";
import { relax } from "./dijkstra.js";
import { CellHeap } from "./heap.js";
import type { Steps } from "./steps.js";
import { Walker } from "./walker.js";

/** What the walk between two cells would cost with no walls and every cost 1. */
export function estimate(grid: Grid, a: Cell, b: Cell): number {
  const x = a % grid.width;
  const y = (a / grid.width) | 0;
  const toX = b % grid.width;
  const toY = (b / grid.width) | 0;
  if (grid.kind === "hex") return hexSteps(grid.layout, x, y, toX, toY);
  const dx = Math.abs(x - toX);
  const dy = Math.abs(y - toY);
  return Math.abs(dx - dy) + (grid.diagonals ? grid.diagonalCost : 2) * Math.min(dx, dy);
}

/**
 * The walker's path to `to`. The search runs backwards, and on until no cell can tie with the best walk, so that
 * every cheapest walk is known to the walker. `distances` must be all Infinity, and is left so.
 */
export function findPath(steps: Steps, distances: Float64Array, from: Cell, to: Cell): Cell[] {
  if (steps.blocked[from] !== 0 || steps.blocked[to] !== 0) return [];
  const heap = new CellHeap();
  const touched: Cell[] = [];
  const priority = (cell: Cell): number => distances[cell] + estimate(steps.grid, cell, from);
  const enqueue = (cell: Cell): void => {
    touched.push(cell);
    heap.push(cell, priority(cell));
  };
  distances[to] = 0;
  enqueue(to);
  // Counting only matters if a cost of 0 was written directly, which could settle cells again and again.
  for (let settled = 0; heap.size > 0 && heap.lowestKey <= distances[from] && settled < distances.length; ) {
    const key = heap.lowestKey;
    const cell = heap.pop();
    if (key !== priority(cell)) continue;
    relax(steps, distances, cell, enqueue);
    settled++;
  }
  const path = new Walker(steps, distances).path(from);
  for (const cell of touched) distances[cell] = Infinity;
  return path;
}
