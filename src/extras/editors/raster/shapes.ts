/** The shapes that editors draw, each in coordinates of its own. */

import type { Point } from "../../../core/grid/types.js";
import { dot } from "../transform.js";

/** A point is a polyline with one corner. */
export interface DrawnPolyline {
  readonly kind: "polyline";
  readonly corners: readonly Point[];
}

/** A polygon is filled by the even-odd rule. */
export interface DrawnPolygon {
  readonly kind: "polygon";
  readonly corners: readonly Point[];
}

/** An ellipse or a capsule. */
export interface DrawnOval {
  readonly kind: "oval";
  /** The corners of its bounding rectangle. */
  readonly corners: readonly Point[];
  /** A point's squared distance from the middle, in the oval's own unit. It is convex, and lower inside than outside. */
  squaredDistance(point: Point): number;
  contains(point: Point): boolean;
}

export type DrawnShape = DrawnPolyline | DrawnPolygon | DrawnOval;

export function boundsOf(points: readonly Point[]): { min: Point; max: Point } {
  const extreme = (pick: (a: number, b: number) => number): Point =>
    points.reduce((a, b) => ({ x: pick(a.x, b.x), y: pick(a.y, b.y) }));
  return { min: extreme(Math.min), max: extreme(Math.max) };
}

/** The range that `points` take up in the direction of a unit vector. */
export function extentAlong(points: readonly Point[], direction: Point): { min: number; max: number } {
  let [min, max] = [Infinity, -Infinity];
  for (const point of points) {
    min = Math.min(min, dot(point, direction));
    max = Math.max(max, dot(point, direction));
  }
  return { min, max };
}

export const polyline = (corners: readonly Point[]): DrawnPolyline => ({ kind: "polyline", corners });

export const polygon = (corners: readonly Point[]): DrawnPolygon => ({ kind: "polygon", corners });

export function rectangle(width: number, height: number, left = 0, top = 0): DrawnPolygon {
  const [right, bottom] = [left + width, top + height];
  return polygon([
    { x: left, y: top },
    { x: right, y: top },
    { x: right, y: bottom },
    { x: left, y: bottom },
  ]);
}

export function ellipse(width: number, height: number): DrawnOval {
  const squaredDistance = ({ x, y }: Point): number => ((2 * x) / width - 1) ** 2 + ((2 * y) / height - 1) ** 2;
  const contains = (point: Point): boolean => squaredDistance(point) <= 1;
  return { kind: "oval", corners: rectangle(width, height).corners, squaredDistance, contains };
}

/** A rectangle whose shorter sides are half circles: all that is within a radius of the segment between their centres. */
export function capsule(width: number, height: number): DrawnOval {
  const radius = Math.min(width, height) / 2;
  const pastSegment = (at: number, side: number): number => Math.max(0, Math.abs(at - side / 2) - (side / 2 - radius));
  const squaredDistance = ({ x, y }: Point): number => pastSegment(x, width) ** 2 + pastSegment(y, height) ** 2;
  const contains = (point: Point): boolean => squaredDistance(point) < radius ** 2;
  return { kind: "oval", corners: rectangle(width, height).corners, squaredDistance, contains };
}
