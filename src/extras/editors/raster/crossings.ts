/** Where a line of cell centres enters and leaves a shape. */

import type { Point } from "../../../core/grid/types.js";
import { firstPassing } from "../binary-search.js";
import type { DrawnOval, DrawnPolygon } from "./shapes.js";

/** Evenly spaced centres from left to right, numbered from 0. */
export interface Scanline {
  readonly count: number;
  /** The first centre, in the grid's world. */
  readonly start: Point;
  readonly spacing: number;
  /** A centre in the shape's own coordinates. */
  centerInShape(index: number): Point;
}

/** Takes the number of the first centre past a crossing, from 0 to the line's `count`. Crossings come in any order. */
export type CrossingVisitor = (index: number) => void;

/** Whether `point` is on the right hand of someone who walks the line through `from` and `to`, with y pointing down. */
function isOnRightHand(from: Point, to: Point, { x, y }: Point): boolean {
  if (from.y === to.y) return y >= from.y === to.x > from.x;
  return x < from.x + ((y - from.y) * (to.x - from.x)) / (to.y - from.y) === to.y > from.y;
}

/**
 * Takes one step for each corner. `outline` is the corners in the grid's world, where an intersection finds the centre
 * nearest to each crossing. That centre may lie on the edge itself, so its side is decided in the polygon's own
 * coordinates, in which the corners are as they were saved and have not been rounded.
 */
export function crossPolygon(
  { corners }: DrawnPolygon,
  outline: readonly Point[],
  line: Scanline,
  visit: CrossingVisitor,
): void {
  const { x: startX, y } = line.start;
  for (let from = outline.length - 1, to = 0; to < outline.length; from = to++) {
    const a = outline[from];
    const b = outline[to];
    const endsBelow = b.y > y;
    if (a.y > y === endsBelow) continue;
    const x = a.x + ((y - a.y) * (b.x - a.x)) / (b.y - a.y);
    const nearest = Math.max(0, Math.min(line.count - 1, Math.round((x - startX) / line.spacing)));
    const isLeftOfEdge = isOnRightHand(corners[from], corners[to], line.centerInShape(nearest)) === endsBelow;
    visit(isLeftOfEdge ? nearest + 1 : nearest);
  }
}

/** An oval is convex, so the centres in it are consecutive. Binary searches find one of them, and then both ends. */
export function crossOval(oval: DrawnOval, line: Scanline, visit: CrossingVisitor): void {
  const isInside = (index: number): boolean => oval.contains(line.centerInShape(index));
  const distanceAt = (index: number): number => oval.squaredDistance(line.centerInShape(index));
  const isPastNearest = (index: number): boolean => distanceAt(index) <= distanceAt(index + 1);
  const middle = line.count >>> 1;
  const inner = isInside(middle) ? middle : firstPassing(0, line.count - 1, isPastNearest);
  if (!isInside(inner)) return;
  visit(firstPassing(0, inner, isInside));
  visit(firstPassing(inner + 1, line.count, (index) => !isInside(index)));
}
