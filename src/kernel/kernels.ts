/**
 * The seam between the API, which is written once, and the two backends: src/reference/ in TypeScript and bindings/ over
 * AssemblyScript. Arguments arrive checked, and no list of cells is longer than the grid.
 */

import type { Cell } from "../core/cells.js";
import type { Grid } from "../core/grid/types.js";
import type { CrowdKernel, PointMapping } from "./crowd.js";
import type { FieldKernel, MoverKernel, MoverKind, Terrain } from "./layers.js";
import type { Links } from "./links.js";
import type { WavefrontKernel } from "./wavefront.js";

export type Solver = "queue" | "scan";

/** Everything that decides the distances of a one-cell walker. */
export interface Maze {
  readonly grid: Grid;
  /** Any byte but 0 is a wall. */
  readonly blocked: Uint8Array;
  /** If this is undefined, every cell costs 1. */
  readonly costs: Uint8Array | undefined;
  /** The exits are distinct, and in the order given. */
  readonly exits: readonly Cell[];
  readonly solver: Solver;
}

/** A backend throws this if the host has no memory to give it. */
export class OutOfMemoryError extends RangeError {}

export interface Kernels {
  readonly backend: "wasm" | "reference";
  /** Returns the distances in a new array. */
  solve(maze: Maze): Float64Array;
  /** Whether every one of `cells`, NO_CELL apart, is connected to an open exit. */
  reaches(grid: Grid, blocked: Uint8Array, exits: readonly Cell[], cells: ArrayLike<Cell>): boolean;
  /** Sets aside one block of memory for all the layers of a field or board. */
  reserve(grid: Grid, counts: LayerCounts): LayerAllocator;
  /** Makes the storage for `capacity` enemies, which must be even. */
  crowd(mapping: PointMapping, capacity: number): CrowdKernel;
  /**
   * Makes a wavefront of `wordCount` words. On a backend with none, the planner gets the same results from ordinary
   * fields.
   */
  readonly wavefront?: (wordCount: number) => WavefrontKernel;
}

export interface LayerCounts {
  readonly terrains: number;
  readonly movers: readonly MoverKind[];
  readonly fields: number;
}

/** Makes the layers that were counted. Their contents are still to be written or worked out. */
export interface LayerAllocator {
  /** All the movers that this allocator makes share these links. */
  readonly links: Links;
  terrain(): Terrain;
  mover(terrain: Terrain, kind: MoverKind): MoverKernel;
  /** Distances above `maxCost` are Infinity. */
  field(mover: MoverKernel, solver: Solver, maxCost: number): FieldKernel;
}
