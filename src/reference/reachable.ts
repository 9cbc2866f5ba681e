import FlatQueue from "flatqueue";
import { type Cell, NO_CELL } from "../core/cells.js";
import type { MoveRules } from "./move-rules.js";

/**
 * What it costs to walk from a free cell to each cell within `maxCost`, cheapest first: Dijkstra's algorithm, forwards. It
 * leaves out a cell whose cost, with `leastCostOn` from there, is more than `maxCost`.
 */
export function costsFrom(
  rules: MoveRules,
  from: Cell,
  maxCost: number,
  leastCostOn: (cell: Cell) => number = () => 0,
): Map<Cell, number> {
  const settled = new Map<Cell, number>();
  const offered = new Map<Cell, number>();
  const heap = new FlatQueue<Cell>();
  const offer = (cell: Cell, cost: number): void => {
    if (cost >= (offered.get(cell) ?? Infinity) || cost + leastCostOn(cell) > maxCost) return;
    offered.set(cell, cost);
    heap.push(cell, cost);
  };
  offer(from, 0);
  while (heap.length > 0) {
    const cost = heap.peekValue() as number;
    const cell = heap.pop() as Cell;
    if (settled.has(cell)) continue;
    settled.set(cell, cost);
    const around = rules.lookAround(cell);
    for (let direction = 0; direction < around.length; direction++) {
      const next = around[direction];
      if (next !== NO_CELL) offer(next, cost + rules.stepCost(direction, next));
    }
    for (const portal of rules.portalsFrom(cell)) offer(portal.to, cost + rules.portalCost(portal));
  }
  return settled;
}
