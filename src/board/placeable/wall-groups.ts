import { internal } from "../../grid/base.js";
import type { Grid } from "../../grid/types.js";

/** The group of everything off the grid, and of each wall joined to it. */
const OUTSIDE = 0;

/** Which walls are joined so that nothing can walk between them: a union-find over each row's runs of wall. */
export class WallGroups {
  readonly #grid: Grid;
  /** Runs are numbered from 1 in reading order. Those of row y are `rowStart[y]` up to `rowStart[y + 1]`. */
  readonly #rowStart: Int32Array;
  readonly #firstColumn: number[] = [0];
  readonly #lastColumn: number[] = [0];
  readonly #parent: number[] = [OUTSIDE];

  constructor(grid: Grid, blocked: Uint8Array) {
    this.#grid = grid;
    this.#rowStart = new Int32Array(grid.height + 1).fill(1);
    for (let y = 0; y < grid.height; y++) {
      this.#findRuns(blocked, y);
      this.#joinRuns(y);
    }
  }

  /** The group of the wall at a column and row, which may be off the grid. */
  at(x: number, y: number): number {
    if (x < 0 || y < 0 || x >= this.#grid.width || y >= this.#grid.height) return OUTSIDE;
    let low = this.#rowStart[y];
    let high = this.#rowStart[y + 1] - 1;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.#lastColumn[middle] < x) low = middle + 1;
      else high = middle;
    }
    return this.#root(low);
  }

  #findRuns(blocked: Uint8Array, y: number): void {
    const { width } = this.#grid;
    const row = y * width;
    for (let x = 0; x < width; x++) {
      if (blocked[row + x] === 0) continue;
      this.#firstColumn.push(x);
      while (x + 1 < width && blocked[row + x + 1] !== 0) x++;
      this.#lastColumn.push(x);
      this.#parent.push(this.#parent.length);
    }
    this.#rowStart[y + 1] = this.#parent.length;
  }

  #joinRuns(y: number): void {
    const { width, height } = this.#grid;
    const rowStart = this.#rowStart[y];
    let above = y > 0 ? this.#rowStart[y - 1] : rowStart;
    for (let run = rowStart; run < this.#rowStart[y + 1]; run++) {
      const first = this.#firstColumn[run];
      const last = this.#lastColumn[run];
      if (y === 0 || y === height - 1 || first === 0 || last === width - 1) this.#join(run, OUTSIDE);
      const left = first - this.#touchesAbove(first, y, -1);
      const right = last + this.#touchesAbove(last, y, 1);
      while (above < rowStart && this.#lastColumn[above] < left) above++;
      for (let other = above; other < rowStart && this.#firstColumn[other] <= right; other++) this.#join(run, other);
    }
  }

  /** 1 if a wall joins one that is a row up and `dx` across. Squares always do, since nobody cuts corners. */
  #touchesAbove(x: number, y: number, dx: number): number {
    if (this.#grid.kind === "square") return 1;
    const steps = internal(this.#grid).lattice.stepsAt(x, y);
    return steps.some((step) => step.dx === dx && step.dy === -1) ? 1 : 0;
  }

  /** The lower number becomes the root, so OUTSIDE always is one. */
  #join(a: number, b: number): void {
    const rootA = this.#root(a);
    const rootB = this.#root(b);
    this.#parent[Math.max(rootA, rootB)] = Math.min(rootA, rootB);
  }

  #root(run: number): number {
    const parent = this.#parent;
    while (parent[run] !== run) {
      parent[run] = parent[parent[run]];
      run = parent[run];
    }
    return run;
  }
}
