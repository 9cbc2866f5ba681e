import type { Cell, Frame, Point } from "mazefield";
import type { TowerKind } from "./catalog.js";

export interface Tower {
  readonly kind: TowerKind;
  readonly cells: readonly Cell[];
  readonly center: Point;
  /** Where and when it last fired. */
  lastShot?: { readonly target: Point; readonly time: number };
}

/** The frame's row for the enemy in range that is nearest to the exit, among those that `isAlive`. */
export function pickTarget(
  frame: Frame,
  from: Point,
  range: number,
  isAlive: (id: number) => boolean,
): number | undefined {
  let best: number | undefined;
  for (let row = 0; row < frame.ids.length; row++) {
    if (Math.hypot(frame.x[row] - from.x, frame.y[row] - from.y) > range || !isAlive(frame.ids[row])) continue;
    if (best === undefined || frame.remainingCost[row] < frame.remainingCost[best]) best = row;
  }
  return best;
}
