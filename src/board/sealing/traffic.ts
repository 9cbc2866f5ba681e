import type { Cell } from "../../cells.js";
import type { FieldKernel, Walks } from "../../kernel.js";
import { cellOf, directionOf, isLink, NO_DIRECTION, NO_NODE, targetOf } from "../../walk-nodes.js";

/** Imagined travellers on walks that merge like streams, counted at each step. */
export class Traffic {
  /** Each cell that a traveller visits, after a first item that is none. */
  readonly cells: Cell[] = [-1];
  /** The cells where walks end. */
  readonly ends: Cell[] = [];
  /** Each cell's place in `cells`, or 0. */
  readonly #places: Int32Array;
  /** By place: where the walk goes on to, and how many take that step. */
  readonly #next: Cell[] = [-1];
  readonly #load: number[] = [0];

  constructor(size: number) {
    this.#places = new Int32Array(size);
  }

  /** Adds `countOf(index)` travellers to each of the walks, which must be on none of the cells visited so far. */
  add({ nodes, firstNodes }: Walks, countOf: (index: number) => number = () => 1): this {
    const loads = new Float64Array(nodes.length);
    const follow = (node: number): number => (isLink(nodes[node]) ? targetOf(nodes[node]) : node);
    // Walks only feed earlier ones, so going from the last to the first counts everyone.
    for (let index = firstNodes.length - 1; index >= 0; index--) {
      let node = firstNodes[index];
      if (node === NO_NODE) continue;
      let load = countOf(index);
      for (; !isLink(nodes[node]); node++) {
        const cell = cellOf(nodes[node]);
        const isEnd = directionOf(nodes[node]) === NO_DIRECTION;
        load += loads[node];
        this.#places[cell] = this.cells.push(cell) - 1;
        this.#next.push(isEnd ? -1 : cellOf(nodes[follow(node + 1)]));
        this.#load.push(load);
        if (!isEnd) continue;
        this.ends.push(cell);
        break;
      }
      loads[follow(node)] += load;
    }
    return this;
  }

  visits(cell: Cell): boolean {
    return this.#places[cell] > 0;
  }

  /** How many step from a cell to those at `offsets` from `origin`, less how many step back. */
  from(cell: Cell, origin: Cell, offsets: readonly number[]): number {
    const place = this.#places[cell];
    let total = 0;
    for (let index = 0; place > 0 && index < offsets.length; index++) {
      const other = origin + offsets[index];
      if (this.#next[place] === other) total += this.#load[place];
      else if (other >= 0 && this.#next[this.#places[other]] === cell) total -= this.#load[this.#places[other]];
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
