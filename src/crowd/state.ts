/** The crowd as a save has it, and whether play could have led there. */

import type { Cell } from "../core/cells.js";
import type { CrowdLeg } from "./legs.js";
import type { EnemySlots } from "./slots.js";
import { isEntering } from "./step.js";

/** Frames hold ids in an Int32Array. */
export const MAX_ID = 2 ** 31 - 1;

/**
 * All that there is to know about one enemy; the rest follows from the board. `x` and `y` are there for an enemy on its way
 * in, and `route` and `leg` for any but one on the first leg of "main".
 */
export type EnemyState = readonly [
  id: number,
  from: Cell,
  to: Cell,
  travelled: number,
  speed: number,
  flying: boolean,
  route?: string,
  leg?: number,
  x?: number,
  y?: number,
];

export interface CrowdState {
  readonly lastId: number;
  /** Ascending by id. */
  readonly enemies: readonly EnemyState[];
}

export function statesOf(slots: EnemySlots): EnemyState[] {
  const { ids, from, to, travelled, speed, startX, startY } = slots.columns;
  const enemies: EnemyState[] = [];
  slots.forEach((leg, slot) => {
    const row = [
      ids[slot],
      leg.cellOf(from[slot]),
      leg.cellOf(to[slot]),
      travelled[slot],
      speed[slot],
      leg.flying,
    ] as const;
    if (isEntering(slots.columns, slot))
      enemies.push([...row, leg.route.name, leg.legIndex, startX[slot], startY[slot]]);
    else enemies.push(leg.routeIndex > 0 || leg.legIndex > 0 ? [...row, leg.route.name, leg.legIndex] : row);
  });
  return enemies;
}

/** Why no enemy can be on this step of a leg, if none can. */
export function faultOfStep(legs: readonly CrowdLeg[], leg: CrowdLeg, from: Cell, to: Cell): string | undefined {
  if (leg.flying) {
    // A flyer that was moved to this leg first finishes its flight on another.
    const isFlown = (flight: CrowdLeg): boolean =>
      flight.flying && flight.nextStop(leg.pointOf(from)) === leg.pointOf(to);
    return isFlown(leg) || legs.some(isFlown) ? undefined : `flies to ${to}, not to the nearest exit or a checkpoint`;
  }
  const { grid } = leg.points;
  if (from !== to && !grid.neighbors(from).includes(to)) return `steps from ${from} to ${to}, which do not touch`;
  // Both ends, and the two cells beside a diagonal.
  const across = grid.kind === "square" ? (to % grid.width) - (from % grid.width) : 0;
  return [from, to, from + across, to - across].every((cell) => leg.admits(cell))
    ? undefined
    : "is in a wall or has no way out";
}
