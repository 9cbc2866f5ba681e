import { type Cell, NO_CELL } from "./cells.js";
import type { Geometry, Vector } from "./geometry.js";
import type { Point } from "./grid/types.js";

/** Within this of touching is touching, so that rounding opens no gap between two walls that meet at a corner. */
const TOUCHING = 1e-7;
/** No part of a cell is farther than this from its centre. */
export const CELL_REACH = 0.58;

/** A cell, or one side of a cell: convex, and symmetric about 0, 0. It has a direction to try for each corner. */
interface SymmetricShape {
  readonly corners: readonly Vector[];
  readonly directionX: ArrayLike<number>;
  readonly directionY: ArrayLike<number>;
}

/** How far apart a shape and a segment are along the axis x, y. It is negative if their shadows overlap. */
function gapAlong(shape: SymmetricShape, x: number, y: number, ax: number, ay: number, bx: number, by: number): number {
  const { corners } = shape;
  let extent = 0;
  for (let corner = 0; corner < corners.length; corner++)
    extent = Math.max(extent, corners[corner][0] * x + corners[corner][1] * y);
  const a = ax * x + ay * y;
  const b = bx * x + by * y;
  return (Math.max(Math.min(a, b), -Math.max(a, b)) - extent) / Math.sqrt(x * x + y * y);
}

/**
 * Whether a segment keeps at least `gap` from a shape, by the separating axis theorem. Two
 * convex shapes are as far apart as their shadows are on the best axis, which is square to a side or the segment, or
 * joins an end to a corner.
 */
function keepsGap(shape: SymmetricShape, gap: number, ax: number, ay: number, bx: number, by: number): boolean {
  if (gapAlong(shape, ay - by, bx - ax, ax, ay, bx, by) >= gap) return true;
  const { corners, directionX, directionY } = shape;
  for (let side = 0; side < corners.length; side++) {
    const x = corners[side][0];
    const y = corners[side][1];
    if (
      gapAlong(shape, directionX[side], directionY[side], ax, ay, bx, by) >= gap ||
      gapAlong(shape, ax - x, ay - y, ax, ay, bx, by) >= gap ||
      gapAlong(shape, bx - x, by - y, ax, ay, bx, by) >= gap
    )
      return true;
  }
  return false;
}

/** Gives a bit for each side through which a cell may not be left. */
export type ClosedSides = (cell: Cell) => number;

/** A disc that goes straight from `a` to `b`, which are on the grid. It may touch the grid's edge, but not pass it. */
export interface Sweep {
  readonly a: Point;
  readonly b: Point;
  readonly radius: number;
  readonly isObstacle: (cell: Cell) => boolean;
  /** This is undefined where fences do not count, or there are none. */
  readonly closedSides?: ClosedSides | undefined;
}

function sideShape({ corners, directionX, directionY }: Geometry, side: number): SymmetricShape {
  const [normalX, normalY] = [directionX[side], directionY[side]];
  const [[firstX, firstY], [secondX, secondY]] = corners;
  const halfLength = Math.sqrt((secondX - firstX) * (secondX - firstX) + (secondY - firstY) * (secondY - firstY)) / 2;
  const [x, y] = [-normalY * halfLength, normalX * halfLength];
  // biome-ignore format: one line
  return { corners: [[x, y], [-x, -y]], directionX: [normalX, -normalY], directionY: [normalY, normalX] };
}

const sideShapes = new WeakMap<Geometry, readonly SymmetricShape[]>();

function sideShapesOf(geometry: Geometry): readonly SymmetricShape[] {
  let shapes = sideShapes.get(geometry);
  if (!shapes) {
    shapes = geometry.corners.map((_, side) => sideShape(geometry, side));
    sideShapes.set(geometry, shapes);
  }
  return shapes;
}

/**
 * Whether a sweep touches a fence on the sides of a cell, whose centre is `x`, `y`. A one-way fence counts only if the
 * sweep moves against it.
 */
function touchesFence(
  geometry: Geometry,
  { a, b, radius }: Sweep,
  closedSides: ClosedSides,
  cell: Cell,
  x: number,
  y: number,
): boolean {
  for (let side = 0, closed = closedSides(cell); closed >> side !== 0; side++) {
    if (((closed >> side) & 1) === 0) continue;
    const [normalX, normalY] = [geometry.directionX[side], geometry.directionY[side]];
    const movesOut = (b.x - a.x) * normalX + (b.y - a.y) * normalY > TOUCHING;
    const isTwoWay = ((closedSides(geometry.neighborOf(cell, side)) >> geometry.opposite(side)) & 1) === 1;
    if (!movesOut && !isTwoWay) continue;
    const [middleX, middleY] = [x + normalX / 2, y + normalY / 2];
    const shape = sideShapesOf(geometry)[side];
    if (!keepsGap(shape, radius + TOUCHING, a.x - middleX, a.y - middleY, b.x - middleX, b.y - middleY)) return true;
  }
  return false;
}

/**
 * Whether a sweep touches no obstacle. Given `first` and `last`, which lie on its line, it need look only at the cells
 * near that part of the line.
 */
export function isClear(geometry: Geometry, sweep: Sweep, first: Point = sweep.a, last: Point = sweep.b): boolean {
  const { a, b, radius, isObstacle, closedSides } = sweep;
  const { firstX, firstY, pitchX, pitchY } = geometry;
  const reach = radius + CELL_REACH;
  const reachX = reach + Math.abs(geometry.shiftX);
  const reachY = reach + Math.abs(geometry.shiftY);
  const [top, bottom] = first.y < last.y ? [first, last] : [last, first];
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
      const isFree = cell !== NO_CELL && !isObstacle(cell);
      if (isFree && !closedSides) continue;
      const x = geometry.centerX(column, row);
      const y = geometry.centerY(column, row);
      if (isFree && closedSides) {
        if (touchesFence(geometry, sweep, closedSides, cell, x, y)) return false;
        continue;
      }
      const gap = radius + (cell === NO_CELL ? -TOUCHING : TOUCHING);
      if (!keepsGap(geometry, gap, a.x - x, a.y - y, b.x - x, b.y - y)) return false;
    }
  }
  return true;
}
