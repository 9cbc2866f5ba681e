import { type Cell, NO_CELL } from "../../core/cells.js";
import { geometryOf } from "../../core/grid/base.js";
import type { Grid } from "../../core/grid/types.js";

/** The group of everything off the grid, and of each wall joined to it. */
const OUTSIDE = 1;

/** Finds a run's root, and halves the path to it. */
function rootOf(parents: number[], run: number): number {
  while (parents[run] !== run) {
    parents[run] = parents[parents[run]];
    run = parents[run];
  }
  return run;
}

/** Joins two runs' groups. The lower number becomes the root, so OUTSIDE always is one. */
function join(parents: number[], a: number, b: number): void {
  const rootA = rootOf(parents, a);
  const rootB = rootOf(parents, b);
  parents[Math.max(rootA, rootB)] = Math.min(rootA, rootB);
}

/**
 * Which walls are joined so that nothing can walk between them. This is connected-component labelling, by a union-find
 * over runs: the unbroken stretches of wall in each row.
 */
export class WallGroups {
  /** For each wall, the number of its run; 0 on free cells. */
  readonly #runs: Int32Array;
  /** For each run, its parent in the union-find. Its root is the number of its group. */
  readonly #parents: number[] = [0, OUTSIDE];
  readonly #grid: Grid;
  readonly #blocked: Uint8Array;
  #rowsDone = 0;

  /** Call `addRows` until `isComplete`, before `of`. The walls must not change while it is in use. */
  constructor(grid: Grid, blocked: Uint8Array) {
    this.#grid = grid;
    this.#blocked = blocked;
    this.#runs = new Int32Array(grid.size);
  }

  get isComplete(): boolean {
    return this.#rowsDone === this.#grid.height;
  }

  /** Takes in up to this many more rows. */
  addRows(count: number): this {
    const end = Math.min(this.#rowsDone + count, this.#grid.height);
    while (this.#rowsDone < end) this.#addRow(this.#rowsDone++);
    return this;
  }

  /** The number of the group that a wall is in, once all rows are in. `wall` is NO_CELL off the grid. */
  of(wall: Cell): number {
    return wall === NO_CELL ? OUTSIDE : rootOf(this.#parents, this.#runs[wall]);
  }

  #addRow(y: number): void {
    const grid = this.#grid;
    const blocked = this.#blocked;
    const { width, height } = grid;
    const runs = this.#runs;
    const parents = this.#parents;
    const row = y * width;
    for (let x = 0; x < width; x++) {
      if (blocked[row + x] === 0) continue;
      const first = x;
      const run = parents.length;
      for (; x < width && blocked[row + x] !== 0; x++) runs[row + x] = run;
      const touchesEdge = y === 0 || y === height - 1 || first === 0 || x === width;
      parents.push(touchesEdge ? OUTSIDE : run);
      if (y === 0) continue;
      const left = Math.max(first - touchesAbove(grid, first, y, -1), 0);
      const end = Math.min(x + touchesAbove(grid, x - 1, y, 1), width);
      for (let above = row - width + left, joined = 0; above < row - width + end; above++) {
        if (runs[above] === 0 || runs[above] === joined) continue;
        joined = runs[above];
        join(parents, run, joined);
      }
    }
  }
}

/** 1 if a wall joins one that is a row up and `dx` across. Squares always do, since nobody cuts corners. */
function touchesAbove(grid: Grid, x: number, y: number, dx: number): number {
  if (grid.kind === "square") return 1;
  const steps = geometryOf(grid).lattice.stepsAt(x, y);
  return steps.some((step) => step.dx === dx && step.dy === -1) ? 1 : 0;
}
