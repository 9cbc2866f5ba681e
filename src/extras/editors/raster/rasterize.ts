/** Finds the cells under a shape that is drawn in pixels. */

import { type Cell, NO_CELL } from "../../../core/cells.js";
import { geometryOf } from "../../../core/grid/base.js";
import type { Point } from "../../../core/grid/types.js";
import type { ProjectedGrid } from "../projected-grid.js";
import { lengthOf, minus, plus, type Transform, times } from "../transform.js";
import { areaTrace } from "./area-trace.js";
import { CellRuns, type CoveredCells } from "./cell-runs.js";
import { ovalCrossings, polygonCrossings, type Scanline } from "./crossings.js";
import { lineTrace } from "./line-trace.js";
import { locate, tieBreakOf } from "./locate.js";
import { RowFlags } from "./row-flags.js";
import { boundsOf, type DrawnOval, type DrawnPolygon, type DrawnShape } from "./shapes.js";

/** The cells that a shape has. */
export interface CellCoverage {
  readonly runs: CellRuns;
  /** The same cells in the order of a polyline's corners, to which it may come back. An area has no such order. */
  readonly inOrder?: readonly Cell[];
  /** The outline's length in cells, from the first corner to the last. The work of `findTrace` goes by this. */
  readonly outlineLength: number;
  /** The cells that the shape has as a wall with no gap. Undefined if those are the cells above. */
  findTrace(): CoveredCells | undefined;
}

/** The cells that hold points of the grid's world. Consecutive points in one cell give it once. */
function cellsOfPoints(projected: ProjectedGrid, points: readonly Point[]): Pick<CellCoverage, "runs" | "inOrder"> {
  const inOrder = points
    .map((point) => locate(projected, point))
    .filter((cell) => cell !== NO_CELL)
    .filter((cell, index, cells) => cell !== cells[index - 1]);
  return { runs: CellRuns.of(inOrder), inOrder };
}

function pathLength(corners: readonly Point[]): number {
  return corners.reduce((sum, corner, index) => sum + lengthOf(minus(corner, corners[index - 1] ?? corner)), 0);
}

/** The columns or rows, of `count`, that may have centres from `min` to `max`, which are measured from the origin. */
function linesBetween(min: number, max: number, pitch: number, count: number): [start: number, end: number] {
  // Shifted hexagons reach into the next column or row, so the range starts one early.
  return [Math.max(0, Math.floor(min / pitch) - 1), Math.min(count, Math.floor(max / pitch) + 1)];
}

/** Scanline fill: the cells whose centres are in `shape`. `outline` is its corners in the grid's world. */
function fill(
  { grid, toPixels, cellsOnMap }: ProjectedGrid,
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
    const [firstOnMap, endOnMap] = cellsOnMap(row);
    const firstCell = row * grid.width + left;
    flags.drain((start, end) =>
      runs.append(Math.max(firstCell + start, firstOnMap), Math.min(firstCell + end, endOnMap)),
    );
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
  const outlineLength = pathLength(outline) / grid.cellSize;
  if (shape.kind === "polyline" || outline.length === 0) {
    const findTrace = () => (outline.length > 1 ? lineTrace(projected, outline) : undefined);
    return { ...cellsOfPoints(projected, outline), outlineLength, findTrace };
  }
  const filled = fill(projected, shape, placement, outline);
  const findTrace = () => areaTrace(projected, outline, filled);
  if (filled.size > 0) return { runs: filled, outlineLength, findTrace };
  const { min, max } = boundsOf(outline);
  return { ...cellsOfPoints(projected, [times(plus(min, max), 0.5)]), outlineLength, findTrace };
}
