import { type Cell, NO_CELL } from "../../../core/cells.js";
import type { FieldKernel, Walks } from "../../../kernel/layers.js";
import { cellOf, directionOf, isLink, NO_DIRECTION, NO_NODE, targetOf } from "../../../kernel/walk-nodes.js";

/** Imagined travellers on walks that merge like streams, counted at each step. */
export class Traffic {
  /** Each cell that a traveller visits. */
  readonly cells: Cell[] = [];
  /** The cells where walks end. */
  readonly ends: Cell[] = [];
  /** For each cell, side by side: how many visit it, and the cell that they go on to. */
  readonly #steps: Int32Array;

  constructor(size: number) {
    this.#steps = new Int32Array(2 * size);
  }

  /** Adds `countOf(index)` travellers to each of the walks, which must be on none of the cells visited so far. */
  add({ nodes, firstNodes }: Walks, countOf: (index: number) => number = () => 1): this {
    const steps = this.#steps;
    const cellAt = (node: number): Cell => cellOf(nodes[isLink(nodes[node]) ? targetOf(nodes[node]) : node]);
    // Walks only feed earlier ones, so going from the last to the first counts everyone.
    for (let index = firstNodes.length - 1; index >= 0; index--) {
      let node = firstNodes[index];
      if (node === NO_NODE) continue;
      let cell = cellAt(node);
      let load = (steps[2 * cell] += countOf(index));
      for (; !isLink(nodes[node]) && directionOf(nodes[node]) !== NO_DIRECTION; node++) {
        this.cells.push(cell);
        cell = steps[2 * cell + 1] = cellAt(node + 1);
        load = steps[2 * cell] += load;
      }
      if (isLink(nodes[node])) continue;
      steps[2 * cell + 1] = NO_CELL;
      this.cells.push(cell);
      this.ends.push(cell);
    }
    return this;
  }

  nextOf(cell: Cell): Cell {
    return this.#steps[2 * cell + 1];
  }

  visits(cell: Cell): boolean {
    return this.#steps[2 * cell] > 0;
  }

  /** How many step from a cell to those at `offsets` from `origin`, less how many step back. */
  from(cell: Cell, origin: Cell, offsets: readonly number[]): number {
    const steps = this.#steps;
    let total = 0;
    for (let index = 0; steps[2 * cell] > 0 && index < offsets.length; index++) {
      const other = origin + offsets[index];
      if (steps[2 * cell + 1] === other) total += steps[2 * cell];
      else if (other >= 0 && steps[2 * other + 1] === cell) total -= steps[2 * other];
    }
    return total;
  }
}

/** A traveller from each open goal to the first of `roots`, which are open goals too, that it is connected to. */
export function trafficBetweenGoals({ mover }: FieldKernel, goals: readonly Cell[], roots: readonly Cell[]): Traffic {
  const traffic = new Traffic(mover.blocked.length);
  let left = goals.filter((goal) => mover.blocked[goal] === 0);
  for (const root of roots) {
    if (left.length < 2 || traffic.visits(root)) continue;
    traffic.add(mover.walksTo(root, left));
    left = left.filter((goal) => !traffic.visits(goal));
  }
  return traffic;
}
