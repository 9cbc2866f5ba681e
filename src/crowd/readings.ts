/** All that follows from an enemy's record. The records are the crowd's own, or a copy from the time of a frame. */

import { type Cell, NO_CELL } from "../core/cells.js";
import type { Point } from "../core/grid/types.js";
import type { Columns, Records } from "../kernel/crowd.js";
import type { Enemy } from "./types.js";
import type { Way } from "./ways.js";

/** Room for one position. */
const spot = { x: new Float64Array(1), y: new Float64Array(1) };

/** How much of its step an enemy has behind it. */
function fraction({ span, travelled }: Records, slot: number): number {
  return span[slot] === 0 ? 0 : travelled[slot] / Math.abs(span[slot]);
}

/** Writes a position to a row of `out`. Returning it would allocate, on each step of each enemy. */
export function locate({ points }: Way, records: Records, slot: number, out: Pick<Columns, "x" | "y">, row: number) {
  const from = records.from[slot];
  const to = records.to[slot];
  const isEntering = records.span[slot] < 0;
  const startX = isEntering ? records.startX[slot] : points.x(from);
  const startY = isEntering ? records.startY[slot] : points.y(from);
  const done = fraction(records, slot);
  out.x[row] = startX + (points.x(to) - startX) * done;
  out.y[row] = startY + (points.y(to) - startY) * done;
}

/** A walker's diagonal takes √2 to walk, but counts as the grid says. */
function stepLength(way: Way, { span }: Records, slot: number): number {
  return span[slot] > 1 && !way.flying ? way.points.diagonalCost : Math.abs(span[slot]);
}

export function lengthLeftOfStep(way: Way, records: Records, slot: number): number {
  return (1 - fraction(records, slot)) * stepLength(way, records, slot);
}

/** `Way.ahead` for one on a centre, past any checkpoints that it stands on. */
function nextStop(way: Way, point: number): number {
  while (way.next && way.ahead(point) === point) way = way.next;
  return way.ahead(point);
}

function heading(way: Way, records: Records, slot: number): Point {
  const { points } = way;
  const span = records.span[slot];
  const to = records.to[slot];
  if (span < 0) {
    const x = (points.x(to) - records.startX[slot]) / points.cellSize;
    const y = (points.y(to) - records.startY[slot]) / points.cellSize;
    return { x: x / -span, y: y / -span };
  }
  const end = span > 0 ? to : nextStop(way, to);
  return points.heading(records.from[slot], end < 0 ? ~end : end);
}

/** What an enemy and a frame both have, other than ids and positions. */
export const READINGS = {
  remainingCost(way, records, slot) {
    const to = records.to[slot];
    const stepCost = stepLength(way, records, slot) * (way.flying || records.span[slot] < 0 ? 1 : way.groundCost(to));
    return way.costFrom(to) + (1 - fraction(records, slot)) * stepCost;
  },
  remainingLength: (way, records, slot) => way.lengthFrom(records.to[slot]) + lengthLeftOfStep(way, records, slot),
  cell(way, records, slot): Cell {
    if (!way.flying || records.span[slot] <= 0) {
      return way.cellOf(fraction(records, slot) < 0.5 ? records.from[slot] : records.to[slot]);
    }
    locate(way, records, slot, spot, 0);
    // A flight down the jagged side of a hex grid runs exactly along cell edges, which count as inside.
    const { grid } = way.points;
    for (const side of [0, 1, -1]) {
      const nudge = (side * grid.cellSize) / 1024;
      const cell = grid.cellAt(spot.x[0] + nudge, spot.y[0] + nudge);
      if (cell !== NO_CELL) return cell;
    }
    return NO_CELL;
  },
  dx: (way, records, slot) => heading(way, records, slot).x,
  dy: (way, records, slot) => heading(way, records, slot).y,
  flying: (way) => Number(way.flying),
  attacking(way, records, slot): Cell {
    const end = records.span[slot] === 0 ? nextStop(way, records.to[slot]) : 0;
    if (end >= 0) return NO_CELL;
    const body = way.points.grid.body(way.cellOf(~end), way.bodySize);
    return body?.find((cell) => way.course.terrain.towers[cell]) ?? NO_CELL;
  },
} satisfies Record<string, (way: Way, records: Records, slot: number) => number>;

export function readEnemy(way: Way, records: Records, slot: number): Enemy {
  const { x: dx, y: dy } = heading(way, records, slot);
  locate(way, records, slot, spot, 0);
  return {
    id: records.ids[slot],
    x: spot.x[0],
    y: spot.y[0],
    cell: READINGS.cell(way, records, slot),
    speed: records.speed[slot],
    flying: way.flying,
    remainingCost: READINGS.remainingCost(way, records, slot),
    remainingLength: READINGS.remainingLength(way, records, slot),
    dx,
    dy,
    route: way.course.name,
    leg: way.leg,
    attacking: READINGS.attacking(way, records, slot),
  };
}
