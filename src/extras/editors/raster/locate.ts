/** Finds the cell that a point of the grid's world belongs to. */

import { type Cell, NO_CELL } from "../../../core/cells.js";
import { geometryOf } from "../../../core/grid/base.js";
import type { Grid, Point } from "../../../core/grid/types.js";
import { isOnMap, type ProjectedGrid } from "../projected-grid.js";
import { lengthOf, minus, plus } from "../transform.js";

/**
 * Editors snap to edges, corners and centres, where rounding would decide which cell is meant. So each point is taken
 * this much (in cells) right of and below where it is. The two amounts differ, to settle diagonal edges too.
 */
export const TIE_BREAK = { x: 3e-7, y: 2e-7 };

export const tieBreakOf = ({ cellSize }: Grid): Point => ({ x: TIE_BREAK.x * cellSize, y: TIE_BREAK.y * cellSize });

/** A point of the world in the units of the grid's `Geometry`: cells from its origin. */
export function inCells({ origin, cellSize }: Grid, { x, y }: Point): Point {
  return { x: (x - origin.x) / cellSize, y: (y - origin.y) / cellSize };
}

/** The inverse of `inCells`. */
export function inWorld({ origin, cellSize }: Grid, { x, y }: Point): Point {
  return { x: origin.x + x * cellSize, y: origin.y + y * cellSize };
}

/** The column and row of a centre near a point that is `inCells`. They may be off the grid, and on hexagons one out. */
export function roughCoords(grid: Grid, { x, y }: Point): Point {
  const { firstX, firstY, pitchX, pitchY } = geometryOf(grid);
  return { x: Math.round((x - firstX) / pitchX), y: Math.round((y - firstY) / pitchY) };
}

/** As a share of the map's side, how far rounding may put a point that is on the border past it. */
const BORDER_SLACK = 1e-9;
/** No point within the border is more columns or rows than this from a cell of the map. */
const DEEPEST_NOTCH = 2;

function isWithinBorder({ toPixels, border }: ProjectedGrid, point: Point): boolean {
  const { x, y } = border.applyInverse(toPixels.apply(point));
  return Math.min(x, y) >= -BORDER_SLACK && Math.max(x, y) <= 1 + BORDER_SLACK;
}

function nearestOnMap(projected: ProjectedGrid, point: Point): Cell {
  const { grid } = projected;
  const { x, y } = roughCoords(grid, inCells(grid, point));
  const side = 2 * DEEPEST_NOTCH + 1;
  let nearest = { cell: NO_CELL as Cell, distance: Infinity };
  for (const cell of grid.rect(x - DEEPEST_NOTCH, y - DEEPEST_NOTCH, side, side)) {
    if (!isOnMap(projected, cell)) continue;
    const distance = lengthOf(minus(grid.center(cell), point));
    if (distance < nearest.distance) nearest = { cell, distance };
  }
  return nearest.cell;
}

/** A point on the map's border, or in a notch within it, belongs to the nearest cell. Past the border is NO_CELL. */
export function locate(projected: ProjectedGrid, point: Point): Cell {
  if (projected.painted && isWithinBorder(projected.painted, point)) return locate(projected.painted, point);
  const moved = plus(point, tieBreakOf(projected.grid));
  const cell = projected.grid.cellAt(moved.x, moved.y);
  if (isOnMap(projected, cell)) return cell;
  return isWithinBorder(projected, point) ? nearestOnMap(projected, moved) : NO_CELL;
}
