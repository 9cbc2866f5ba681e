import type { Cell } from "../../../core/cells.js";

export interface CoveredCells {
  /** Visits each cell at least once, in runs from `start` up to `end`, without making a list. */
  forEachRun(visit: (start: Cell, end: Cell) => void): void;
  toArray(): Cell[];
}

/** A set of cells, run-length encoded, so that an area takes memory by its outline and not by its cells. */
export class CellRuns implements CoveredCells {
  readonly #bounds: Cell[] = [];
  #size = 0;

  /** `cells` may be in any order, and may repeat. */
  static of(cells: readonly Cell[]): CellRuns {
    const runs = new CellRuns();
    for (const cell of [...new Set(cells)].sort((a, b) => a - b)) runs.append(cell, cell + 1);
    return runs;
  }

  /**
   * The bounds ascend strictly: the first cell of a run, the cell after its last, the first cell of the next run, and
   * so on.
   */
  get bounds(): readonly Cell[] {
    return this.#bounds;
  }

  get size(): number {
    return this.#size;
  }

  /** Adds the cells from `start` up to `end`, which must come after all the cells so far. */
  append(start: Cell, end: Cell): void {
    if (end <= start) return;
    if (this.#bounds.at(-1) === start) this.#bounds[this.#bounds.length - 1] = end;
    else this.#bounds.push(start, end);
    this.#size += end - start;
  }

  forEachRun(visit: (start: Cell, end: Cell) => void): void {
    for (let index = 0; index < this.#bounds.length; index += 2) visit(this.#bounds[index], this.#bounds[index + 1]);
  }

  union(other: CellRuns): CellRuns {
    const pieces: [start: Cell, end: Cell][] = [];
    for (const runs of [this, other]) runs.forEachRun((start, end) => pieces.push([start, end]));
    const union = new CellRuns();
    for (const [start, end] of pieces.sort(([a], [b]) => a - b)) {
      union.append(Math.max(start, union.#bounds.at(-1) ?? 0), end);
    }
    return union;
  }

  /** The cells, ascending. */
  toArray(): Cell[] {
    const cells = new Array<Cell>(this.#size);
    let count = 0;
    this.forEachRun((start, end) => {
      for (let cell = start; cell < end; cell++) cells[count++] = cell;
    });
    return cells;
  }
}
