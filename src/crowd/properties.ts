/** Works out what a game sees of an enemy from its record: the crowd's own, or a copy from the time of a frame. */

import { type Cell, NO_CELL } from "../core/cells.js";
import type { Point } from "../core/grid/types.js";
import { NO_PORTAL } from "../core/portals.js";
import { type CrowdColumns, type EnemyRecords, GONE, type PackedPoint } from "../kernel/crowd.js";
import { type CrowdLeg, endOf, isBarred } from "./legs.js";
import type { EnemySlots } from "./slots.js";
import { isDiagonal, isEntering, isInPortal, isOnCenter, isStepping, shareTravelled, stepLength } from "./step.js";
import type { Enemy } from "./types.js";

type Positions = Pick<CrowdColumns, "x" | "y">;

const NO_HEADING: Point = { x: 0, y: 0 };
const scratch: Positions = { x: new Float64Array(1), y: new Float64Array(1) };

/** Writes an enemy's world position to a row of `out`. Returning it would allocate, on each step of each enemy. */
export function locate(leg: CrowdLeg, records: EnemyRecords, slot: number, out: Positions, row: number): void {
  if (!isStepping(records, slot)) {
    locateOffStep(leg, records, slot, out, row);
    return;
  }
  const { points } = leg;
  const share = records.travelled[slot] / records.stepLength[slot];
  const startX = points.x(records.from[slot]);
  const startY = points.y(records.from[slot]);
  out.x[row] = startX + (points.x(records.to[slot]) - startX) * share;
  out.y[row] = startY + (points.y(records.to[slot]) - startY) * share;
}

/** Locates an enemy that is on a centre, entering, or in a portal. It is apart so that `locate` is small enough to inline. */
function locateOffStep({ points }: CrowdLeg, records: EnemyRecords, slot: number, out: Positions, row: number): void {
  const share = shareTravelled(records, slot);
  if (isEntering(records, slot)) {
    out.x[row] = records.startX[slot] + (points.x(records.to[slot]) - records.startX[slot]) * share;
    out.y[row] = records.startY[slot] + (points.y(records.to[slot]) - records.startY[slot]) * share;
    return;
  }
  // In a portal, a walker is on the first centre until halfway, and then on the second.
  const center = share < 0.5 ? records.from[slot] : records.to[slot];
  out.x[row] = points.x(center);
  out.y[row] = points.y(center);
}

/** Writes the positions of the `count` enemies that the kernel has listed from the block that starts at `first`. */
export function locateListed(slots: EnemySlots, first: number, count: number): void {
  const { columns } = slots;
  for (let index = 0; index < count; index++) {
    const slot = columns.listed[index];
    if (columns.legId[slot] !== GONE) locate(slots.legOf(slot), columns, slot, columns, slot - first);
  }
}

export function positionOf(leg: CrowdLeg, records: EnemyRecords, slot: number): Point {
  locate(leg, records, slot, scratch, 0);
  return { x: scratch.x[0], y: scratch.y[0] };
}

/** A walker's diagonal takes √2 to walk, but counts as the grid's `diagonalCost`. */
function countedLength(leg: CrowdLeg, records: EnemyRecords, slot: number): number {
  return !leg.flying && isDiagonal(records, slot) ? leg.points.diagonalCost : stepLength(records, slot);
}

function lengthLeftOfStep(leg: CrowdLeg, records: EnemyRecords, slot: number): number {
  return (1 - shareTravelled(records, slot)) * countedLength(leg, records, slot);
}

/** Returns the first leg, from this one on, that does not end at a centre. */
function legPastCheckpoints(leg: CrowdLeg, point: PackedPoint, id: number): CrowdLeg {
  while (leg.next && leg.nextStop(point, id) === point) leg = leg.next;
  return leg;
}

function heading(leg: CrowdLeg, records: EnemyRecords, slot: number): Point {
  const { points } = leg;
  const to = records.to[slot];
  if (isEntering(records, slot)) {
    const x = (points.x(to) - records.startX[slot]) / points.cellSize;
    const y = (points.y(to) - records.startY[slot]) / points.cellSize;
    return { x: x / stepLength(records, slot), y: y / stepLength(records, slot) };
  }
  if (isStepping(records, slot)) return points.heading(records.from[slot], to);
  if (isInPortal(records, slot)) return NO_HEADING;
  const id = records.ids[slot];
  const ahead = legPastCheckpoints(leg, to, id);
  return ahead.portalLength(to, id) === NO_PORTAL ? points.heading(to, endOf(ahead.nextStop(to, id))) : NO_HEADING;
}

/** The properties that an `Enemy` and a `Frame` both have, other than ids and positions. */
export const PROPERTIES = {
  remainingCost(leg, records, slot) {
    const to = records.to[slot];
    const costPerCell = leg.flying || isEntering(records, slot) ? 1 : leg.groundCost(to);
    const stepCost = countedLength(leg, records, slot) * costPerCell;
    return leg.costFrom(to) + (1 - shareTravelled(records, slot)) * stepCost;
  },
  remainingLength: (leg, records, slot) => leg.lengthFrom(records.to[slot]) + lengthLeftOfStep(leg, records, slot),
  cell(leg, records, slot): Cell {
    if (!leg.flying || !isStepping(records, slot)) {
      return leg.cellOf(shareTravelled(records, slot) < 0.5 ? records.from[slot] : records.to[slot]);
    }
    locate(leg, records, slot, scratch, 0);
    // A flight down the jagged side of a hex grid runs exactly along cell edges, which count as inside.
    const { grid } = leg.points;
    for (const side of [0, 1, -1]) {
      const nudge = (side * grid.cellSize) / 1024;
      const cell = grid.cellAt(scratch.x[0] + nudge, scratch.y[0] + nudge);
      if (cell !== NO_CELL) return cell;
    }
    return NO_CELL;
  },
  dx: (leg, records, slot) => heading(leg, records, slot).x,
  dy: (leg, records, slot) => heading(leg, records, slot).y,
  flying: (leg) => Number(leg.flying),
  leg: (leg) => leg.legIndex,
  attacking(leg, records, slot): Cell {
    if (!isOnCenter(records, slot)) return NO_CELL;
    const id = records.ids[slot];
    const stop = legPastCheckpoints(leg, records.to[slot], id).nextStop(records.to[slot], id);
    if (!isBarred(stop)) return NO_CELL;
    const body = leg.points.grid.body(leg.cellOf(endOf(stop)), leg.bodySize);
    return body?.find((cell) => leg.route.terrain.towers[cell]) ?? NO_CELL;
  },
} satisfies Record<string, (leg: CrowdLeg, records: EnemyRecords, slot: number) => number>;

export function readEnemy(leg: CrowdLeg, records: EnemyRecords, slot: number): Enemy {
  const { x: dx, y: dy } = heading(leg, records, slot);
  locate(leg, records, slot, scratch, 0);
  return {
    id: records.ids[slot],
    x: scratch.x[0],
    y: scratch.y[0],
    cell: PROPERTIES.cell(leg, records, slot),
    speed: records.speed[slot],
    flying: leg.flying,
    remainingCost: PROPERTIES.remainingCost(leg, records, slot),
    remainingLength: PROPERTIES.remainingLength(leg, records, slot),
    dx,
    dy,
    route: leg.route.name,
    leg: leg.legIndex,
    attacking: PROPERTIES.attacking(leg, records, slot),
  };
}
