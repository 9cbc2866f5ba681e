/** The heading from any position. src/reference/steering/steering.ts says why following it arrives. */

import { NO_CELL } from "../layers/cells";
import { bodyFits, cellToRegain, costAt, crossingCost, distanceAt, FIELD, WIDTH } from "./host";
import { Flag, packed, targetIn, verdictOf } from "./notes";
import { along, beyond, cellOf, centerOf, Exit, placeOf, SIDES } from "./plane";
import { nextOf, targetOf } from "./targets";
import { minus, plus, times, unit, xOf, yOf } from "./vector";

/** A heading is safe to follow for this many cells. */
export const STRIDE = 0.5;
/** A heading that passes this near to a corner counts as touching the cell beyond it. */
const CLEARANCE = 0.05;
/** A position or a heading that is this near to a side is on it, as far as rounding goes. */
const ON_SIDE = 1e-6;

/** From a position to the centre of a cell. */
export function towards(position: v128, target: i32): v128 {
  return minus(centerOf(placeOf(target)), position);
}

export function headingTo(position: v128, target: i32): v128 {
  return target === NO_CELL ? f64x2.splat(0) : unit(towards(position, target));
}

/** The cell to head for from a position in `cell`, or NO_CELL if there is nowhere to go. */
export function aimFrom(position: v128, cell: i32): i32 {
  const verdict = verdictOf(cell);
  if ((verdict.aim & Flag.Surveyed) === 0) {
    if (!bodyFits(FIELD, cell)) return cellToRegain(xOf(position), yOf(position), cell);
    survey(cell);
  }
  const target = targetIn(verdict.aim);
  if (verdict.aim & Flag.Open || isSafe(position, cell, target)) return target;
  return SIDES === 6 && isOnWall(position, cell) ? cell : step(cell);
}

function isOnWall(position: v128, cell: i32): bool {
  const place = placeOf(cell);
  const offset = minus(position, centerOf(place));
  for (let side = 0; side < SIDES; side++) {
    if (along(side, offset) > 0.5 - ON_SIDE && !bodyFits(FIELD, cellOf(beyond(place, side)))) return true;
  }
  return false;
}

function survey(cell: i32): void {
  const target = targetOf(cell);
  const open = target === NO_CELL || isOpen(cell, target) ? Flag.Open : 0;
  const distance = distanceAt(FIELD, cell);
  verdictOf(cell).aim |= packed(target) | open | (distance > 0 ? Flag.Roaming : 0) | Flag.Surveyed;
  verdictOf(cell).toGo = distance as f32;
}

function isOpen(cell: i32, target: i32): bool {
  const place = placeOf(cell);
  const way = towards(centerOf(place), target);
  const dearest = costAt(FIELD, target);
  let corner = cell;
  for (let side = 0; side < SIDES; side++) {
    const lead = along(side, way);
    if (lead < 0.25) continue;
    const neighbor = cellOf(beyond(place, side));
    if (crossingCost(FIELD, neighbor) > dearest) return false;
    if (lead > 0.75 && !isProgress(cell, neighbor, target)) return false;
    corner += neighbor - cell;
  }
  return SIDES === 6 || crossingCost(FIELD, corner) <= dearest;
}

/** Follows the heading for a stride, and at least into another cell. */
function isSafe(position: v128, from: i32, target: i32): bool {
  const heading = headingTo(position, target);
  // No cell is two wide, so this meets a side.
  const move = times(heading, 2);
  const dearest = costAt(FIELD, target);
  let place = placeOf(from);
  let cell = from;
  let gone = 0.0;
  while (true) {
    const center = centerOf(place);
    const exit = Exit.find(minus(position, center), move);
    position = plus(position, times(move, Exit.share));
    gone += 2 * Exit.share;
    if (gone > STRIDE && cell !== from) return true;
    const offset = minus(position, center);
    for (let side = 0; side < SIDES; side++) {
      const touches = along(side, offset) > 0.5 - CLEARANCE && along(side, heading) > -ON_SIDE;
      if (touches && crossingCost(FIELD, cellOf(beyond(place, side))) > dearest) return false;
    }
    place = beyond(place, exit);
    const entered = cellOf(place);
    if (cell === from ? !isProgress(cell, entered, target) : distanceAt(FIELD, entered) > distanceAt(FIELD, cell)) {
      return false;
    }
    cell = entered;
  }
}

function isProgress(from: i32, to: i32, target: i32): bool {
  const here = distanceAt(FIELD, from);
  const there = distanceAt(FIELD, to);
  return there < here || (there === here && targetOf(to) === target);
}

/** The next cell; or if that is diagonal and a dear cell lies on just one side of the step, the cell on the other. */
function step(cell: i32): i32 {
  const after = nextOf(cell);
  const inColumn = cell + (after / WIDTH - cell / WIDTH) * WIDTH;
  const inRow = cell + after - inColumn;
  if (SIDES === 6 || after === NO_CELL || inColumn === cell || inRow === cell) return after;
  const cost = costAt(FIELD, after);
  const columnIsDear = costAt(FIELD, inColumn) > cost;
  return columnIsDear === costAt(FIELD, inRow) > cost ? after : columnIsDear ? inRow : inColumn;
}
