import type { Cell } from "../../core/cells.js";
import type { FieldKernel } from "../../kernel/layers.js";

/** The way to one leg's goals, as the arrangement stands. */
export interface LegField {
  /** Catches up with the arrangement. It may give up and return false on finding that a start has no way out. */
  solve(): boolean;
  /** The distances are up to date at the leg's starts, if nowhere else. */
  readonly distances: Float64Array;
  /** The walker's step from a cell on the way from a start, or NO_CELL at a goal. */
  next(cell: Cell): Cell;
}

/** The private copy of a board that arrangements of towers are tried on. */
export interface Evaluator {
  /** Builds on cells that have no tower. */
  build(footprint: readonly Cell[]): void;
  /** Takes the tower off cells that `build` was given. */
  clear(footprint: readonly Cell[]): void;
  view(field: FieldKernel): LegField;
}
