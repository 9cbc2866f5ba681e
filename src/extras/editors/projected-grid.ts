import type { Grid } from "../../core/grid/types.js";
import type { Transform } from "./transform.js";

/** A grid, and where an editor draws it. */
export interface ProjectedGrid {
  readonly grid: Grid;
  /** From the grid's world to the editor's pixels. It never mirrors. */
  readonly toPixels: Transform;
}
