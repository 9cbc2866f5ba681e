import type { Points } from "./points.js";

/** A box around some points, in halves. One with no `parts` is just its `point`. */
interface Box {
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
  readonly point: number;
  readonly parts?: readonly [Box, Box];
}

function boxAround(points: Points, list: Int32Array): Box {
  const [point] = list;
  const x = points.halvesX(point);
  const y = points.halvesY(point);
  if (list.length === 1) return { left: x, right: x, top: y, bottom: y, point };
  let across = 0;
  let down = 0;
  for (const other of list) {
    across = Math.max(across, Math.abs(points.halvesX(other) - x));
    down = Math.max(down, Math.abs(points.halvesY(other) - y));
  }
  list.sort(across > down ? (a, b) => points.halvesX(a) - points.halvesX(b) : undefined);
  const a = boxAround(points, list.subarray(0, list.length >> 1));
  const b = boxAround(points, list.subarray(list.length >> 1));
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
export function nearestOf(points: Points, targets: readonly number[]): (point: number) => number {
  if (targets.length === 1) return () => targets[0];
  const root = boxAround(points, Int32Array.from(targets));
  const cellOf = (point: number): number => points.cell(point - points.inset(1));
  const isTarget = new Set(targets);
  return (point) => {
    if (isTarget.has(point)) return point;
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
      } else if (gap < least || cellOf(box.point) < cellOf(nearest)) {
        nearest = box.point;
        least = gap;
      }
    };
    search(root);
    return nearest;
  };
}
