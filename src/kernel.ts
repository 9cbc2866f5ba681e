/**
 * The seam between the API, which is written once, and the two backends: `reference/` in TypeScript and
 * `bindings/` over AssemblyScript. Arguments arrive checked, and no list of cells is longer than the grid.
 */

import type { CellSet } from "./cell-set.js";
import type { Cell } from "./cells.js";
import type { Grid } from "./grid/types.js";

export type Solver = "queue" | "scan";

/** Everything that decides a field's distances. */
export interface Maze {
  readonly grid: Grid;
  /** Any byte but 0 is a wall. */
  readonly blocked: Uint8Array;
  /** Undefined: every cell costs 1. */
  readonly costs: Uint8Array | undefined;
  /** Distinct, in the order given. */
  readonly exits: readonly Cell[];
  readonly solver: Solver;
}

/** The route from one spawn. It is a snapshot, which later edits leave as it is. */
export interface Lane {
  readonly spawn: Cell;
  /** What the whole walk costs: `distances[spawn]`. */
  readonly cost: number;
  readonly path: readonly Cell[];
  readonly waypoints: readonly Cell[];
}

export interface Kernels {
  readonly backend: "wasm" | "reference";
  /** The distances, in a new array. */
  solve(maze: Maze): Float64Array;
  /** Whether every one of `cells`, NO_CELL apart, is connected to an open exit. */
  reaches(grid: Grid, blocked: Uint8Array, exits: readonly Cell[], cells: ArrayLike<Cell>): boolean;
  /** A field with no walls and no exits, whose costs are still to be written. */
  createField(grid: Grid, solver: Solver): FieldKernel;
}

export interface FieldKernel {
  readonly blocked: Uint8Array;
  readonly costs: Uint8Array;
  readonly distances: Float64Array;

  /** Takes effect at the next `rebuild`, but at once for `reaches`. */
  setExits(exits: readonly Cell[]): void;
  /** Solves from the buffers as they are. If a cost is 0 it returns false, with the distances untouched. */
  rebuild(): boolean;
  setBlocked(cells: ArrayLike<Cell>, blocked: 0 | 1): void;
  setCost(cells: ArrayLike<Cell>, cost: number): void;

  next(cell: Cell): Cell;
  path(from: Cell): Cell[];
  waypoints(from: Cell): Cell[];
  flow(out: Uint8Array): void;
  reaches(cells: ArrayLike<Cell>): boolean;
  findPath(from: Cell, to: Cell): Cell[];

  // What would walls on `footprint` do? It holds distinct free cells, none an exit. The field stays as it is.

  /**
   * The free cells that would lose their way out; undefined only if there are none. The set may also hold cells
   * that have no way out today.
   */
  cutOffBy(footprint: readonly Cell[]): CellSet | undefined;
  /** The lane from each of `spawns`, which must all keep a way out. */
  lanesAround(footprint: readonly Cell[], spawns: readonly Cell[]): Lane[];
}
