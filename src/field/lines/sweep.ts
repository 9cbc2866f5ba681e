import { type Cell, NO_CELL } from "../../core/cells.js";
import type { Geometry } from "../../core/geometry.js";
import type { Point } from "../../core/grid/types.js";

/** Within this of touching is touching, so that rounding opens no gap between two walls that meet at a corner. */
const TOUCHING = 1e-7;
/** No part of a cell is farther than this from its centre. */
const CELL_REACH = 0.58;

/**
 * The distance from a segment to the cell that is centred on 0, 0; below 0 if they overlap. Two convex shapes are as
 * far apart as their shadows are on the best axis, which is square to a side or the segment, or joins an end to a corner.
 */
function gapToCell(geometry: Geometry, ax: number, ay: number, bx: number, by: number): number {
  let widest = -Infinity;
  const tryAxis = (x: number, y: number): void => {
    let extent = 0;
    for (const [cornerX, cornerY] of geometry.corners) extent = Math.max(extent, cornerX * x + cornerY * y);
    const a = ax * x + ay * y;
    const b = bx * x + by * y;
    const gap = (Math.max(Math.min(a, b), -Math.max(a, b)) - extent) / Math.sqrt(x * x + y * y);
    if (gap > widest) widest = gap;
  };
  tryAxis(ay - by, bx - ax);
  geometry.corners.forEach(([x, y], side) => {
    tryAxis(geometry.directionX[side], geometry.directionY[side]);
    tryAxis(ax - x, ay - y);
    tryAxis(bx - x, by - y);
  });
  return widest;
}

/**
 * Whether a disc can go from `a` to `b`, which are on the grid, without touching a cell that `stops` it. It may touch
 * the edge of the grid, but not pass it.
 */
export function sweeps(
  geometry: Geometry,
  a: Point,
  b: Point,
  radius: number,
  stops: (cell: Cell) => boolean,
): boolean {
  const { firstX, firstY, pitchX, pitchY } = geometry;
  const reach = radius + CELL_REACH;
  const reachX = reach + Math.abs(geometry.shiftX);
  const reachY = reach + Math.abs(geometry.shiftY);
  const [top, bottom] = a.y < b.y ? [a, b] : [b, a];
  const slope = (bottom.x - top.x) / (bottom.y - top.y);
  const xAt = (y: number): number => (y < top.y ? top.x : y >= bottom.y ? bottom.x : top.x + (y - top.y) * slope);

  const lastRow = Math.min((bottom.y + reachY - firstY) / pitchY, geometry.height);
  for (let row = Math.max(Math.ceil((top.y - reachY - firstY) / pitchY), -1) | 0; row <= lastRow; row++) {
    const enters = xAt(firstY + row * pitchY - reachY - TOUCHING);
    const leaves = xAt(firstY + row * pitchY + reachY + TOUCHING);
    const firstColumn = Math.max(Math.ceil((Math.min(enters, leaves) - reachX - firstX) / pitchX), -1);
    const lastColumn = Math.min((Math.max(enters, leaves) + reachX - firstX) / pitchX, geometry.width);
    for (let column = firstColumn | 0; column <= lastColumn; column++) {
      const cell = geometry.cell(column, row);
      if (cell !== NO_CELL && !stops(cell)) continue;
      const x = geometry.centerX(column, row);
      const y = geometry.centerY(column, row);
      const gap = gapToCell(geometry, a.x - x, a.y - y, b.x - x, b.y - y);
      if (gap < radius + (cell === NO_CELL ? -TOUCHING : TOUCHING)) return false;
    }
  }
  return true;
}
