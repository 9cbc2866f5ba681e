/** The crowd as a save has it, and whether play could have led there. */

import type { Cell } from "../core/cells.js";
import type { Roster } from "./roster.js";
import type { Way } from "./ways.js";

/** Frames hold ids in an Int32Array. */
export const MAX_ID = 2 ** 31 - 1;

/**
 * All that there is to know about one enemy; the rest follows from the board. `x` and `y` are there for one on its way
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

export function statesOf(roster: Roster): EnemyState[] {
  const { ids, from, to, travelled, speed, span, startX, startY } = roster.columns;
  const enemies: EnemyState[] = [];
  roster.forEach((way, slot) => {
    const row = [
      ids[slot],
      way.cellOf(from[slot]),
      way.cellOf(to[slot]),
      travelled[slot],
      speed[slot],
      way.flying,
    ] as const;
    if (span[slot] < 0) enemies.push([...row, way.course.name, way.leg, startX[slot], startY[slot]]);
    else enemies.push(way.index > 1 ? [...row, way.course.name, way.leg] : row);
  });
  return enemies;
}

/** Why no enemy can be on this step of a way, if none can. */
export function faultOfStep(ways: readonly Way[], way: Way, from: Cell, to: Cell): string | undefined {
  if (way.flying) {
    // One that was moved to this way first finishes its flight on another.
    const isFlown = (flight: Way): boolean => flight.flying && flight.ahead(way.pointOf(from)) === way.pointOf(to);
    return isFlown(way) || ways.some(isFlown) ? undefined : `flies to ${to}, not to the nearest exit or a checkpoint`;
  }
  const { grid } = way.points;
  if (from !== to && !grid.neighbors(from).includes(to)) return `steps from ${from} to ${to}, which do not touch`;
  // Both ends, and the two cells beside a diagonal.
  const across = grid.kind === "square" ? (to % grid.width) - (from % grid.width) : 0;
  return [from, to, from + across, to - across].every((cell) => way.admits(cell))
    ? undefined
    : "is in a wall or has no way out";
}
