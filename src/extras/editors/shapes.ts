/** The shapes that editors draw, each in coordinates of its own. */

import type { Point } from "../../core/grid/types.js";

export interface Shape {
  /** The corners of a line, or of a polygon that holds an area. */
  readonly corners: readonly Point[];
  /** A line has none. */
  readonly contains?: (point: Point) => boolean;
}

export function line(corners: readonly Point[]): Shape {
  return { corners };
}

/** A point is inside if a ray to its right crosses an odd number of edges. */
export function polygon(corners: readonly Point[]): Shape {
  const contains = ({ x, y }: Point): boolean => {
    let inside = false;
    let from = corners[corners.length - 1];
    for (const to of corners) {
      if (from.y > y !== to.y > y && x < from.x + ((y - from.y) * (to.x - from.x)) / (to.y - from.y)) inside = !inside;
      from = to;
    }
    return inside;
  };
  return { corners, contains };
}

export function rectangle(width: number, height: number, left = 0, top = 0): Shape {
  const [right, bottom] = [left + width, top + height];
  return polygon([
    { x: left, y: top },
    { x: right, y: top },
    { x: right, y: bottom },
    { x: left, y: bottom },
  ]);
}

export function ellipse(width: number, height: number): Shape {
  const contains = ({ x, y }: Point): boolean => ((2 * x) / width - 1) ** 2 + ((2 * y) / height - 1) ** 2 <= 1;
  return { ...rectangle(width, height), contains };
}

/** A rectangle whose shorter sides are half circles. */
export function capsule(width: number, height: number): Shape {
  const radius = Math.min(width, height) / 2;
  const pastCore = (at: number, side: number): number => Math.max(0, Math.abs(at - side / 2) - (side / 2 - radius));
  const contains = ({ x, y }: Point): boolean => pastCore(x, width) ** 2 + pastCore(y, height) ** 2 < radius ** 2;
  return { ...rectangle(width, height), contains };
}
