/**
 * Moves an enemy back. The crowd keeps no history, so a walker goes up its field: from each centre, to a neighbour whose own
 * next step leads there. Every such cell has a way out, so nobody is knocked into a pocket.
 */

import { type Cell, NO_CELL } from "../core/cells.js";
import { NO_PORTAL } from "../core/portals.js";
import { hasStep } from "../kernel/steps.js";
import { type CrowdLeg, endOf } from "./legs.js";
import { faultOfWalk } from "./state.js";
import { isEntering, isInPortal, isOnCenter, stepLength } from "./step.js";
import type { EnemyStore } from "./store.js";

/** The parts of a route's lanes that are on one leg. */
export interface LegLanes {
  readonly starts: readonly Cell[];
  passes(cell: Cell): boolean;
}

/** A cell to go back to ranks by the sum of these, so that each outweighs all of those below it. */
const enum Merit {
  /** On a route with `spread`, a step that only other walkers would take lacks this. */
  OwnStep = 4,
  OnLane = 2,
  StraightOn = 1,
}

/** Returns the cell to go back to from a centre, or NO_CELL if the walker stops there. `heading` is a difference of points. */
function cellBehind(leg: CrowdLeg, lanes: LegLanes, id: number, cell: Cell, heading: number): Cell {
  if (lanes.starts.includes(cell)) return NO_CELL;
  const here = leg.pointOf(cell);
  const leadsHere = (from: Cell): boolean => endOf(leg.nextStop(leg.pointOf(from), id)) === here;
  const takesPortal = (from: Cell): boolean => leg.portalLength(leg.pointOf(from), id) !== NO_PORTAL;
  let best = NO_CELL;
  let highest = -1;
  for (const neighbor of leg.points.grid.neighbors(cell)) {
    const isOwnStep = leadsHere(neighbor) && !takesPortal(neighbor);
    if (!isOwnStep && !leg.spreadsTo(neighbor, cell)) continue;
    const merit =
      (isOwnStep ? Merit.OwnStep : 0) +
      (lanes.passes(neighbor) ? Merit.OnLane : 0) +
      (here - leg.pointOf(neighbor) === heading ? Merit.StraightOn : 0);
    if (merit <= highest) continue;
    best = neighbor;
    highest = merit;
  }
  // A walker whose way in is by a portal, a one-way fence or a tower stops there, and does not veer off to one side.
  const isLaneByPortal = leg.mover.links.portals
    .into(cell)
    .some(({ from }) => lanes.passes(from) && leadsHere(from) && takesPortal(from));
  if (best === NO_CELL || (isLaneByPortal && highest < Merit.OwnStep + Merit.OnLane)) return NO_CELL;
  return faultOfWalk(leg, cell, best, NO_PORTAL) ? NO_CELL : best;
}

/** Undoes a walker's step, and takes it on back until it has gone `length` or must stop. Returns how far it went. */
function retreat(store: EnemyStore, slot: number, lanes: LegLanes, length: number): number {
  const { columns } = store.slots;
  const leg = store.slots.legOf(slot);
  const id = columns.ids[slot];
  const start = columns.from[slot];
  let heading = (isOnCenter(columns, slot) ? endOf(leg.nextStop(start, id)) : columns.to[slot]) - start;
  let cell = leg.cellOf(start);
  // A huge length would swallow the steps, so what has gone cannot be told from what is left.
  let gone = columns.travelled[slot];
  let left = length - gone;
  while (left > 0) {
    const behind = cellBehind(leg, lanes, id, cell, heading);
    if (behind === NO_CELL) break;
    const step = leg.points.distance(leg.pointOf(behind), leg.pointOf(cell));
    if (left < step) {
      // So little may be left that it rounds away, and a step that is complete is no step.
      if (step - left === step) store.rewrite(slot, leg, cell, cell, 0, 0);
      else store.rewrite(slot, leg, behind, cell, step - left, 0);
      return length;
    }
    left -= step;
    gone += step;
    heading = leg.pointOf(cell) - leg.pointOf(behind);
    cell = behind;
  }
  store.rewrite(slot, leg, cell, cell, 0, 0);
  return left > 0 ? gone : length;
}

/** Returns how far the enemy went. Only a walker that gets back to a centre needs its leg's lanes. */
export function knockBack(
  store: EnemyStore,
  slot: number,
  length: number,
  lanesOf: (leg: CrowdLeg) => LegLanes,
): number {
  const { columns } = store.slots;
  const leg = store.slots.legOf(slot);
  const from = leg.cellOf(columns.from[slot]);
  const to = leg.cellOf(columns.to[slot]);
  const travelled = columns.travelled[slot];
  const hasOwnLength = isEntering(columns, slot) || isInPortal(columns, slot);
  const walks = !leg.flying && !isEntering(columns, slot);
  // A walker is through a portal or a one-way fence from halfway along its step, and is not put back on the other side.
  const halfway = stepLength(columns, slot) / 2;
  const isThrough =
    walks &&
    travelled >= halfway &&
    (isInPortal(columns, slot) || !hasStep(store.grid, leg.mover, to, from, NO_PORTAL));
  if (walks && !isThrough && length >= travelled) return retreat(store, slot, lanesOf(leg), length);
  const gone = Math.min(length, isThrough ? travelled - halfway : travelled);
  store.rewrite(slot, leg, from, to, travelled - gone, hasOwnLength ? stepLength(columns, slot) : 0);
  return gone;
}
