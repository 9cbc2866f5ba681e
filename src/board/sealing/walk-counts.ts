import { type Cell, NO_CELL } from "../../core/cells.js";
import type { FieldKernel, Walks } from "../../kernel/layers.js";
import { cellOf, directionOf, isJoin, NO_DIRECTION, NO_NODE, targetOf } from "../../kernel/walk-nodes.js";

/**
 * How many travellers pass each cell, if some set off along each of a set of walks. Walks that meet stay together, so
 * they form trees, and a cell's count is the total of the subtree behind it.
 */
export class WalkCounts {
  /** Each cell that a traveller visits, walk after walk, each from its start onwards. */
  readonly cells: Cell[] = [];
  /** The cells where walks end. */
  readonly ends: Cell[] = [];
  // For each cell: how many travellers visit it, and the cell that they go on to.
  readonly #counts: Int32Array;
  readonly #nextCells: Int32Array;

  constructor(size: number) {
    this.#counts = new Int32Array(size);
    this.#nextCells = new Int32Array(size);
  }

  /** Adds `travellersOn(index)` travellers to each of the walks, which must be on none of the cells visited so far. */
  add({ nodes, firstNodes }: Walks, travellersOn: (index: number) => number = () => 1): this {
    const counts = this.#counts;
    const nextCells = this.#nextCells;
    const cellAt = (node: number): Cell => cellOf(nodes[isJoin(nodes[node]) ? targetOf(nodes[node]) : node]);
    // A walk joins only an earlier one, so going from the last to the first carries everyone to the end.
    for (let index = firstNodes.length - 1; index >= 0; index--) {
      let node = firstNodes[index];
      if (node === NO_NODE) continue;
      let cell = cellAt(node);
      let travellers = (counts[cell] += travellersOn(index));
      for (; !isJoin(nodes[node]) && directionOf(nodes[node]) !== NO_DIRECTION; node++) {
        this.cells.push(cell);
        cell = nextCells[cell] = cellAt(node + 1);
        travellers = counts[cell] += travellers;
      }
      if (isJoin(nodes[node])) continue;
      nextCells[cell] = NO_CELL;
      this.cells.push(cell);
      this.ends.push(cell);
    }
    return this;
  }

  /** The cell after a visited one, or NO_CELL at the end of a walk. */
  nextOf(cell: Cell): Cell {
    return this.#nextCells[cell];
  }

  visits(cell: Cell): boolean {
    return this.#counts[cell] > 0;
  }

  /** How many travellers step from `cell` to any of the cells at `offsets` from `origin`, less how many step back. */
  netFlow(cell: Cell, origin: Cell, offsets: readonly number[]): number {
    if (!this.visits(cell)) return 0;
    let total = 0;
    for (let index = 0; index < offsets.length; index++) {
      const other = origin + offsets[index];
      if (this.#nextCells[cell] === other) total += this.#counts[cell];
      else if (other >= 0 && this.#nextCells[other] === cell) total -= this.#counts[other];
    }
    return total;
  }
}

/** Counts a traveller from each open goal to the first of `roots`, which are open goals too, that it is connected to. */
export function countWalksBetweenGoals(
  { mover }: FieldKernel,
  goals: readonly Cell[],
  roots: readonly Cell[],
): WalkCounts {
  const counts = new WalkCounts(mover.blocked.length);
  let unconnected = goals.filter((goal) => mover.blocked[goal] === 0);
  for (const root of roots) {
    if (unconnected.length < 2 || counts.visits(root)) continue;
    counts.add(mover.walksTo(root, unconnected));
    unconnected = unconnected.filter((goal) => !counts.visits(goal));
  }
  return counts;
}
