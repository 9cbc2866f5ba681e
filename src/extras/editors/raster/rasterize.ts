/** Finds the cells under a shape that is drawn in pixels. */

import { type Cell, NO_CELL } from "../../../core/cells.js";
import { geometryOf } from "../../../core/grid/base.js";
import type { Grid, Point } from "../../../core/grid/types.js";
import type { ProjectedGrid } from "../projected-grid.js";
import { plus, type Transform } from "../transform.js";
import { CellRuns } from "./cell-runs.js";
import { ovalCrossings, polygonCrossings, type Scanline } from "./crossings.js";
import { RowFlags } from "./row-flags.js";
import type { DrawnOval, DrawnPolygon, DrawnShape } from "./shapes.js";

/** The cells that a shape has. */
export interface CellCoverage {
  readonly runs: CellRuns;
  /** The same cells in the order of a polyline's corners, to which it may come back. An area has no such order. */
  readonly inOrder?: readonly Cell[];
}

/**
 * Editors snap to edges, corners and centres, where rounding would decide which cell is meant. So each point is taken
 * this much (in cells) right of and below where it is. The two amounts differ, to settle diagonal edges too.
 */
const TIE_BREAK = { x: 3e-7, y: 2e-7 };

const tieBreakOf = ({ cellSize }: Grid): Point => ({ x: TIE_BREAK.x * cellSize, y: TIE_BREAK.y * cellSize });

function boundsOf(points: readonly Point[]): { min: Point; max: Point } {
  const extreme = (pick: (a: number, b: number) => number): Point =>
    points.reduce((a, b) => ({ x: pick(a.x, b.x), y: pick(a.y, b.y) }));
  return { min: extreme(Math.min), max: extreme(Math.max) };
}

/** The cells that hold points of the grid's world. Consecutive points in one cell give it once. */
function coverageOfPoints(grid: Grid, points: readonly Point[]): CellCoverage {
  const tieBreak = tieBreakOf(grid);
  const inOrder = points
    .map((point) => plus(point, tieBreak))
    .map(({ x, y }) => grid.cellAt(x, y))
    .filter((cell) => cell !== NO_CELL)
    .filter((cell, index, cells) => cell !== cells[index - 1]);
  return { runs: CellRuns.of(inOrder), inOrder };
}

/** The columns or rows, of `count`, that may have centres from `min` to `max`, which are measured from the origin. */
function linesBetween(min: number, max: number, pitch: number, count: number): [start: number, end: number] {
  // Shifted hexagons reach into the next column or row, so the range starts one early.
  return [Math.max(0, Math.floor(min / pitch) - 1), Math.min(count, Math.floor(max / pitch) + 1)];
}

/** Scanline fill: the cells whose centres are in `shape`. `outline` is its corners in the grid's world. */
function fill(
  { grid, toPixels }: ProjectedGrid,
  shape: DrawnPolygon | DrawnOval,
  placement: Transform,
  outline: readonly Point[],
): CellRuns {
  const { cellSize, origin } = grid;
  const geometry = geometryOf(grid);
  const tieBreak = tieBreakOf(grid);
  const centerAt = (column: number, row: number): Point => ({
    x: origin.x + geometry.centerX(column, row) * cellSize + tieBreak.x,
    y: origin.y + geometry.centerY(column, row) * cellSize + tieBreak.y,
  });
  const { min, max } = boundsOf(outline);
  const [pitchX, pitchY] = [geometry.pitchX * cellSize, geometry.pitchY * cellSize];
  const [left, right] = linesBetween(min.x - origin.x, max.x - origin.x, pitchX, grid.width);
  const [top, bottom] = linesBetween(min.y - origin.y, max.y - origin.y, pitchY, grid.height);
  const runs = new CellRuns();
  if (left >= right) return runs;

  const rowsZigzag = geometry.shiftY !== 0;
  const stride = rowsZigzag ? 2 : 1;
  const findCrossings = shape.kind === "polygon" ? polygonCrossings(shape, outline) : ovalCrossings(shape);
  const flags = new RowFlags(right - left, stride);
  for (let row = top; row < bottom; row++) {
    for (let first = left; first < Math.min(left + stride, right); first++) {
      const line: Scanline = {
        count: Math.ceil((right - first) / stride),
        start: centerAt(first, row),
        spacing: stride * pitchX,
        centerInShape: (index) => placement.applyInverse(toPixels.apply(centerAt(first + index * stride, row))),
      };
      findCrossings(line, (index) => flags.toggle(first - left + index * stride));
    }
    flags.moveInto(runs, row * grid.width + left);
  }
  return runs;
}

/**
 * An area has the cells whose centres it covers, or else the cell at its middle, and a polyline has the cells of its
 * corners. `placement` takes the shape's own coordinates to pixels, and must not mirror.
 */
export function rasterize(projected: ProjectedGrid, shape: DrawnShape, placement: Transform): CellCoverage {
  const { grid, toPixels } = projected;
  const outline = shape.corners.map((corner) => toPixels.applyInverse(placement.apply(corner)));
  if (shape.kind === "polyline" || outline.length === 0) return coverageOfPoints(grid, outline);
  const runs = fill(projected, shape, placement, outline);
  if (runs.size > 0) return { runs };
  const { min, max } = boundsOf(outline);
  return coverageOfPoints(grid, [{ x: (min.x + max.x) / 2, y: (min.y + max.y) / 2 }]);
}
