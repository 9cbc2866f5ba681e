/** Where a line of cell centres enters and leaves a shape. */

import type { Point } from "../../../core/grid/types.js";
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

/** Calls `visit` for each crossing, in any order, with the number of the first centre past it: from 0 to `count`. */
export type CrossingFinder = (line: Scanline, visit: (index: number) => void) => void;

/** Whether a point is on the right hand of someone who walks the line through `from` and `to`, with y pointing down. */
function isOnRightHand(from: Point, to: Point, { x, y }: Point): boolean {
  if (from.y === to.y) return to.x > from.x ? y >= from.y : y < from.y;
  const lineX = from.x + ((y - from.y) * (to.x - from.x)) / (to.y - from.y);
  return to.y > from.y ? x < lineX : x >= lineX;
}

/**
 * A scanline takes one step for each corner. `outline` is the corners in the grid's world, where an intersection finds
 * the centre nearest to each crossing. That centre may lie on the edge itself, so its side is decided in the polygon's
 * own coordinates, in which the corners are as they were saved and have not been rounded.
 */
export function polygonCrossings({ corners }: DrawnPolygon, outline: readonly Point[]): CrossingFinder {
  return (line, visit) => {
    const { x: startX, y } = line.start;
    for (let from = outline.length - 1, to = 0; to < outline.length; from = to++) {
      const a = outline[from];
      const b = outline[to];
      const startsBelow = a.y > y;
      const endsBelow = b.y > y;
      if (startsBelow === endsBelow) continue;
      const x = a.x + ((y - a.y) * (b.x - a.x)) / (b.y - a.y);
      const nearest = Math.max(0, Math.min(line.count - 1, Math.round((x - startX) / line.spacing)));
      // To someone who walks down the screen, the right hand is the screen's left.
      const isLeftOfEdge = isOnRightHand(corners[from], corners[to], line.centerInShape(nearest)) === endsBelow;
      visit(isLeftOfEdge ? nearest + 1 : nearest);
    }
  };
}

/** Hill descent along a scanline, from the centre `start` to the centre that is nearest to the oval's middle. */
function nearestToMiddle(oval: DrawnOval, line: Scanline, start: number): number {
  const distanceAt = (index: number): number => oval.squaredDistance(line.centerInShape(index));
  let index = start;
  while (index + 1 < line.count && distanceAt(index + 1) < distanceAt(index)) index++;
  while (index > 0 && distanceAt(index - 1) < distanceAt(index)) index--;
  return index;
}

/**
 * Edge tracking. An oval is convex, so a scanline's centres in it are consecutive, from `first` to `last`. Both ends
 * walk on from where they were on the previous scanline, so a whole oval takes steps in proportion to its outline.
 */
export function ovalCrossings(oval: DrawnOval): CrossingFinder {
  let [first, inner, last] = [0, 0, 0];
  return (line, visit) => {
    const isInside = (index: number): boolean =>
      index >= 0 && index < line.count && oval.contains(line.centerInShape(index));
    if (!isInside(inner)) {
      inner = nearestToMiddle(oval, line, Math.min(inner, line.count - 1));
      if (!isInside(inner)) return;
    }
    first = Math.min(first, inner);
    while (!isInside(first)) first++;
    while (isInside(first - 1)) first--;
    last = Math.max(last, inner);
    while (!isInside(last)) last--;
    while (isInside(last + 1)) last++;
    visit(first);
    visit(last + 1);
  };
}
