/** The points that agents go on to once their walk has ended, such as a player's position. */

import { EndPoint } from "../../../constants/steering.js";
import type { MoveContext } from "./context.js";

/**
 * The vector from the current agent to the nearest end point in its cell, and of equals the first. It is undefined if
 * there is none, or the agent's walk does not end there.
 */
export function towardsEndPoint({ route, position, group }: MoveContext): { dx: number; dy: number } | undefined {
  const { cell } = position;
  const points = group.endPoints;
  if (points.length === 0 || !route.isFree(cell) || !route.field.endsWalk(cell)) return undefined;
  let nearest: { dx: number; dy: number } | undefined;
  let least = Infinity;
  for (let at = 0; at < points.length; at += EndPoint.Length) {
    const dx = points[at + EndPoint.X] - position.x;
    const dy = points[at + EndPoint.Y] - position.y;
    if (points[at + EndPoint.Cell] !== cell || dx * dx + dy * dy >= least) continue;
    nearest = { dx, dy };
    least = dx * dx + dy * dy;
  }
  return least > 0 ? nearest : undefined;
}
