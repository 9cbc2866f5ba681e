/**
 * What steering asks of a field. This is a module of its own that runs in the field's memory, where it writes nothing.
 * The build drops its static data, which would land on the main module's.
 */

import { NO_CELL } from "../cells";
import { Field } from "../layers/field";
import { Mover } from "../layers/mover";
import { evenShift, isHex, isPointy } from "../layers/steps";

export { next } from "../walker";

/** Dearer than any cell. */
const CLOSED = 256;
/** As in src/reference/steering/look.ts. */
const NEAR_LINES = 8;
const FAR_LINES = 32;

export function distanceAt(field: Field, cell: i32): f64 {
  return field.distances[cell];
}

export function costAt(field: Field, cell: i32): i32 {
  return field.mover.costs[cell];
}

export function fits(field: Field, cell: i32): bool {
  return cell !== NO_CELL && field.mover.blocked[cell] === 0;
}

/** The cost of a cell for a straight line that cuts across it: CLOSED on a wall, a tower or off the grid. */
export function crossingCost(field: Field, cell: i32): i32 {
  return fits(field, cell) ? costToCut(field.mover, cell) : CLOSED;
}

function costToCut(mover: Mover, freeCell: i32): i32 {
  return mover.breaching && mover.towers[freeCell] !== 0 ? CLOSED : mover.costs[freeCell];
}

/** Whether the cell beyond a side can be cut across for `dearest` or less. */
function opensOn(mover: Mover, cell: i32, side: i32, dearest: i32): bool {
  const moves = mover.moves[cell] as u32;
  if (((moves >> side) & 1) === 0) return false;
  return !mover.costsVary || costToCut(mover, cell + mover.steps(moves).offset(side)) <= dearest;
}

/** src/reference/steering/look.ts explains this. A `limit` of 0 is none. */
export function look(field: Field, from: i32, target: i32, limit: i32): i32 {
  const mover = field.mover;
  const distances = field.distances;
  const topology = mover.topology;
  const width = mover.width as u32;
  const dearest = mover.costs[target] as i32;
  const row = ((from as u32) / width) as i32;
  const column = from - row * (width as i32);
  const targetRow = ((target as u32) / width) as i32;
  const targetColumn = target - targetRow * (width as i32);
  const isAcross = abs(targetColumn - column) > abs(targetRow - row);

  let firstSteps = targetColumn - column;
  let secondSteps = targetRow - row;
  const even = evenShift(topology);
  if (isPointy(topology)) firstSteps -= ((targetRow + even) >> 1) - ((row + even) >> 1);
  else if (isHex(topology)) secondSteps -= ((targetColumn + even) >> 1) - ((column + even) >> 1);
  let first = 0;
  for (; from !== target && (firstSteps <= 0 || secondSteps < 0); first++) {
    const turned = secondSteps + (isHex(topology) ? firstSteps : 0);
    secondSteps = -firstSteps;
    firstSteps = turned;
  }
  const second = first === (isHex(topology) ? 5 : 3) ? 0 : first + 1;
  const main = firstSteps >= secondSteps ? first : second;
  const other = first + second - main;
  const mainSteps = max(firstSteps, secondSteps);
  const otherSteps = min(firstSteps, secondSteps);

  // Which table of steps applies follows from the steps taken, so no address waits for a load from the grid.
  const steps = mover.stepsOf(0);
  const mainFlip = (isPointy(topology) ? steps.dy(main) : steps.dx(main)) !== 0 ? mover.shiftedBit : 0;
  const otherFlip = (isPointy(topology) ? steps.dy(other) : steps.dx(other)) !== 0 ? mover.shiftedBit : 0;
  let shifted = mover.moves[from] & mover.shiftedBit;
  let cell = from;
  let line = isAcross ? column : row;
  const between = (line & (NEAR_LINES - 1)) === 0 ? FAR_LINES - 1 : NEAR_LINES - 1;
  for (let lead = mainSteps - otherSteps, taken = 1; cell !== target; taken++) {
    if (lead === 0 && !opensOn(mover, cell, other, dearest)) return NO_CELL;
    const side = select(other, main, lead < 0);
    if (!inline.always(opensOn(mover, cell, side, dearest))) return NO_CELL;
    const steps = mover.stepsOf(shifted);
    cell += steps.offset(side);
    shifted ^= select(otherFlip, mainFlip, lead < 0);
    lead += select(2 * mainSteps, -2 * otherSteps, lead < 0);
    if (limit !== 0) {
      if (taken === limit) break;
    } else {
      const before = line;
      line += isAcross ? steps.dx(side) : steps.dy(side);
      if ((line & between) === 0 && line !== before && distances[cell] < distances[from]) break;
    }
  }
  return cell;
}
