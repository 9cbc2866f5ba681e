/** Nearest-neighbour search in a k-d tree, which finds the exit that a flyer makes for. */

import type { PackedPoint } from "../kernel/crowd.js";
import type { PackedPoints } from "./packed-points.js";

/** The bounding box of some points, in half columns and half rows. A leaf has no `children`, and is just its `point`. */
interface KdNode {
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
  readonly point: PackedPoint;
  readonly children?: readonly [KdNode, KdNode];
}

/** Splits the list at its median, by x and by y in turn. */
function buildTree(points: PackedPoints, list: PackedPoint[], byX: boolean): KdNode {
  const [point] = list;
  const x = points.halvesX(point);
  const y = points.halvesY(point);
  if (list.length === 1) return { left: x, right: x, top: y, bottom: y, point };
  list.sort((a, b) => (byX && points.halvesX(a) - points.halvesX(b)) || a - b);
  const a = buildTree(points, list.splice(list.length >> 1), !byX);
  const b = buildTree(points, list, !byX);
  return {
    left: Math.min(a.left, b.left),
    right: Math.max(a.right, b.right),
    top: Math.min(a.top, b.top),
    bottom: Math.max(a.bottom, b.bottom),
    point,
    children: [a, b],
  };
}

/** Makes the function from a point to the nearest of `candidates` in a straight line; of equals, that of the lowest cell. */
export function nearestFinder(points: PackedPoints, candidates: PackedPoint[]): (point: PackedPoint) => PackedPoint {
  const isCandidate = new Set(candidates);
  const root = buildTree(points, candidates, true);
  if (!root.children) return () => root.point;
  return (point) => {
    if (isCandidate.has(point)) return point;
    const x = points.halvesX(point);
    const y = points.halvesY(point);
    const gapTo = ({ left, right, top, bottom }: KdNode): number =>
      points.squaredLength(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));
    let nearest = 0;
    let least = Infinity;
    const search = (node: KdNode): void => {
      const gap = gapTo(node);
      if (gap > least) return;
      if (node.children) {
        const nearer = Number(gapTo(node.children[1]) < gapTo(node.children[0]));
        search(node.children[nearer]);
        search(node.children[1 - nearer]);
      } else if (gap < least || points.toCell(node.point) < points.toCell(nearest)) {
        nearest = node.point;
        least = gap;
      }
    };
    search(root);
    return nearest;
  };
}
