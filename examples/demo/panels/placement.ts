import type { Point } from "mazefield";

/** A rectangle by its centre, in CSS pixels. */
export interface Box extends Point {
  readonly width: number;
  readonly height: number;
}

/** In order of preference. Above comes first, since a finger or a cursor hides what is below. */
const SIDES = [
  { x: 0, y: -1 },
  { x: 0, y: 1 },
  { x: 1, y: 0 },
  { x: -1, y: 0 },
  { x: 1, y: -1 },
  { x: -1, y: -1 },
  { x: 1, y: 1 },
  { x: -1, y: 1 },
];
const GAPS = [10, 28, 46, 64, 82];
/** Covers the width of a line and the space between its points. */
const MARGIN = 8;

function overlap(a: Box, b: Box): boolean {
  return 2 * Math.abs(a.x - b.x) < a.width + b.width && 2 * Math.abs(a.y - b.y) < a.height + b.height;
}

function clamp(value: number, middle: number, range: number): number {
  return Math.max(middle - range / 2, Math.min(value, middle + range / 2));
}

/** The spot in `room` for a label next to `target` that hides the fewest of `points`. The nearest wins a tie. */
export function placeLabel(width: number, height: number, target: Box, room: Box, points: readonly Point[]): Box {
  const spots = GAPS.flatMap((gap) =>
    SIDES.map((side) => ({
      x: clamp(target.x + side.x * (gap + (target.width + width) / 2), room.x, room.width - width),
      y: clamp(target.y + side.y * (gap + (target.height + height) / 2), room.y, room.height - height),
      width,
      height,
    })),
  );
  const obstacles = points.map(({ x, y }) => ({ x, y, width: 2 * MARGIN, height: 2 * MARGIN }));
  let best = { spot: spots[0], hidden: Infinity };
  for (const spot of spots) {
    // The edge of the room can push a spot back onto the target.
    if (overlap(spot, target)) continue;
    const hidden = obstacles.filter((obstacle) => overlap(spot, obstacle)).length;
    if (hidden === 0) return spot;
    if (hidden < best.hidden) best = { spot, hidden };
  }
  return best.spot;
}
