import { type Cell, NO_CELL } from "../../cells.js";
import type { FieldView } from "../../field/types.js";
import { searchTree } from "../../reference/bfs.js";
import { Steps } from "../../reference/steps.js";

/** Imagined travellers on routes that merge like streams, counted at each step. */
export class Traffic {
  /** Each cell that a traveller visits. */
  readonly cells: Cell[] = [];
  /** For those cells, where the route goes on to. */
  readonly #next: Int32Array;
  /** For each cell, how many visit it. */
  readonly #load: Int32Array;

  /** One traveller sets out from each of `starts`, and follows `next` until that gives NO_CELL. */
  constructor(size: number, starts: readonly Cell[], next: (cell: Cell) => Cell) {
    const { cells } = this;
    this.#next = new Int32Array(size);
    this.#load = new Int32Array(size);
    const load = this.#load;
    // Trace each route just to where it joins an earlier one. Load 1 marks a traced cell for now.
    const branchStarts: number[] = [];
    for (const start of starts) {
      branchStarts.push(cells.length);
      for (let cell = start; cell !== NO_CELL && load[cell] === 0; cell = this.#next[cell]) {
        load[cell] = 1;
        this.#next[cell] = next(cell);
        cells.push(cell);
      }
    }
    for (const cell of cells) load[cell] = 0;
    for (const start of starts) load[start] = 1;
    // Branches only feed earlier ones, so going from the last to the first counts everyone.
    for (let branch = starts.length - 1, end = cells.length; branch >= 0; end = branchStarts[branch--]) {
      for (let index = branchStarts[branch]; index < end; index++) {
        const cell = cells[index];
        if (this.#next[cell] !== NO_CELL) load[this.#next[cell]] += load[cell];
      }
    }
  }

  /** How many step from `a` to `b`, less how many step from `b` to `a`. */
  across(a: Cell, b: Cell): number {
    return (this.#next[a] === b ? this.#load[a] : 0) - (this.#next[b] === a ? this.#load[b] : 0);
  }
}

/** A traveller from each of `starts` that has a way out, walking downhill. */
export function trafficToExits(field: FieldView, starts: readonly Cell[]): Traffic {
  const connected = starts.filter((cell) => field.distances[cell] !== Infinity);
  return new Traffic(field.grid.size, connected, (cell) => field.next(cell));
}

/** A traveller from each open exit to the first exit that it is connected to. */
export function trafficBetweenExits({ grid, blocked, costs, exits }: FieldView): Traffic {
  const parents = searchTree(new Steps(grid, blocked, costs), exits);
  const open = exits.filter((exit) => blocked[exit] === 0);
  return new Traffic(grid.size, open, (cell) => parents[cell]);
}
