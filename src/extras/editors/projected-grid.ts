import { type Cell, NO_CELL } from "../../core/cells.js";
import type { Grid } from "../../core/grid/types.js";
import { Transform } from "./transform.js";

/** A grid, and where an editor draws it. */
export interface ProjectedGrid {
  readonly grid: Grid;
  /** This maps the grid's world to the editor's pixels. It never mirrors. */
  readonly toPixels: Transform;
  /**
   * This maps the unit square to the map's border, in pixels. Hexagons and staggered tiles leave notches inside the
   * border.
   */
  readonly border: Transform;
  /** The cells of a row that are on the map. Only a staggered map leaves any out, since it lies aslant on its grid. */
  cellsOnMap(row: number): readonly [start: Cell, end: Cell];
  /** On an infinite map, the box round its tiles. A point on that border lies within it, as on a finite map. */
  readonly painted?: ProjectedGrid;
}

/** Projects a map that has every cell of its grid. The default border is that of a grid of squares. */
export function projectWholeGrid(grid: Grid, toPixels: Transform, border?: Transform): ProjectedGrid {
  const { width, height, cellSize, origin } = grid;
  return {
    grid,
    toPixels,
    border: border ?? toPixels.after(Transform.scale(width * cellSize, height * cellSize, origin)),
    cellsOnMap: (row) => [row * width, (row + 1) * width],
  };
}

export function isOnMap({ grid, cellsOnMap }: ProjectedGrid, cell: Cell): boolean {
  if (cell === NO_CELL) return false;
  const [start, end] = cellsOnMap(Math.floor(cell / grid.width));
  return cell >= start && cell < end;
}
