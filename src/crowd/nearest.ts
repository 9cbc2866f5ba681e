import type { Cell } from "../core/cells.js";
import type { Points } from "./points.js";
import type { Way } from "./ways.js";

/** A box around some points, in halves. One with no `parts` is just its `point`. */
interface Box {
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
  readonly point: number;
  readonly parts?: readonly [Box, Box];
}

/** Halves the list by x and by y in turn. */
function boxAround(points: Points, list: number[], byX: boolean): Box {
  const [point] = list;
  const x = points.halvesX(point);
  const y = points.halvesY(point);
  if (list.length === 1) return { left: x, right: x, top: y, bottom: y, point };
  list.sort((a, b) => (byX && points.halvesX(a) - points.halvesX(b)) || a - b);
  const a = boxAround(points, list.splice(list.length >> 1), !byX);
  const b = boxAround(points, list, !byX);
  return {
    left: Math.min(a.left, b.left),
    right: Math.max(a.right, b.right),
    top: Math.min(a.top, b.top),
    bottom: Math.max(a.bottom, b.bottom),
    point,
    parts: [a, b],
  };
}

/** Finds which of `targets` is nearest to a point in a straight line; of equals, that of the lowest cell. */
export function nearestOf(way: Way, targets: readonly Cell[]): (point: number) => number {
  const { points } = way;
  const root = boxAround(
    points,
    targets.map((cell) => way.pointOf(cell)),
    true,
  );
  if (!root.parts) return () => root.point;
  const isTarget = new Set(targets);
  return (point) => {
    if (isTarget.has(way.cellOf(point))) return point;
    const x = points.halvesX(point);
    const y = points.halvesY(point);
    const gapTo = ({ left, right, top, bottom }: Box): number =>
      points.squared(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));
    let nearest = 0;
    let least = Infinity;
    const search = (box: Box): void => {
      const gap = gapTo(box);
      if (gap > least) return;
      if (box.parts) {
        const nearer = Number(gapTo(box.parts[1]) < gapTo(box.parts[0]));
        search(box.parts[nearer]);
        search(box.parts[1 - nearer]);
      } else if (gap < least || way.cellOf(box.point) < way.cellOf(nearest)) {
        nearest = box.point;
        least = gap;
      }
    };
    search(root);
    return nearest;
  };
}
