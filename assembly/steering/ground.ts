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

/**
 * src/reference/steering/look.ts explains this. A `limit` of 0 is none. A side step is made in every round, by 0 cells if
 * none is due, since when one is cannot be predicted.
 */
export function look(field: Field, from: i32, target: i32, limit: i32): i32 {
  if (from === target) return target;
  const mover = field.mover;
  const sides = isHex(mover.topology) ? 6 : 4;
  const origin = axialOf(mover, from);
  // Lanes: the way in steps through the first side and the second; and `from` in the same terms.
  let counts = v128.shuffle<i32>(i32x4.sub(axialOf(mover, target), origin), origin, 0, 1, 4, 5);
  const shear = i32x4.splat(sides === 6 ? -1 : 0);
  let first = 0;
  for (; i32x4.extract_lane(counts, 0) <= 0 || i32x4.extract_lane(counts, 1) < 0; first++) {
    const turned = i32x4.add(v128.shuffle<i32>(counts, counts, 1, 1, 3, 3), v128.and(counts, shear));
    counts = v128.shuffle<i32>(turned, i32x4.neg(counts), 0, 4, 2, 6);
  }
  const second = first + 1 === sides ? 0 : first + 1;
  const isFirstMain = i32x4.extract_lane(counts, 0) >= i32x4.extract_lane(counts, 1);
  if (!isFirstMain) counts = v128.shuffle<i32>(counts, counts, 1, 0, 3, 2);
  const line = i32x4.extract_lane(counts, 2);
  const toShared =
    (line & (NEAR_LINES - 1)) === 0 ? FAR_LINES - (line & (FAR_LINES - 1)) : NEAR_LINES - (line & (NEAR_LINES - 1));
  const mainSteps = i32x4.extract_lane(counts, 0);
  const rounds = min(mainSteps, limit === 0 ? toShared : limit);
  const main = isFirstMain ? first : second;
  return walkLine(mover, from, target, main, first + second - main, mainSteps, i32x4.extract_lane(counts, 1), rounds);
}

/** A cell as so many steps through sides 0 and 1. */
function axialOf(mover: Mover, cell: i32): v128 {
  const topology = mover.topology;
  let row = ((cell as u32) / (mover.width as u32)) as i32;
  let column = cell - row * mover.width;
  if (isPointy(topology)) column -= (row + evenShift(topology)) >> 1;
  else if (isHex(topology)) row -= (column + evenShift(topology)) >> 1;
  return i32x4.replace_lane(i32x4.splat(column), 1, row);
}

function walkLine(
  mover: Mover,
  cell: i32,
  target: i32,
  main: i32,
  other: i32,
  mainSteps: i32,
  otherSteps: i32,
  rounds: i32,
): i32 {
  const allMoves = mover.moves;
  const mainBit = 1 << main;
  const otherBit = 1 << other;
  // On squares, then, no address waits for a load.
  const mainOffset = mover.stepsOf(0).offset(main);
  const otherOffset = mover.stepsOf(0).offset(other);
  let lead = mainSteps - otherSteps;
  do {
    let moves = allMoves[cell] as i32;
    const needed = lead === 0 ? mainBit | otherBit : mainBit;
    if (needed & ~moves) return NO_CELL;
    const before = cell;
    const between = cell + (isHex(mover.topology) ? mover.steps(moves).offset(main) : mainOffset);
    const isOnCorner = lead === 0;
    lead -= 2 * otherSteps;
    const isDue = lead >> 31;
    lead += (2 * mainSteps) & isDue;
    moves = allMoves[between];
    if (otherBit & isDue & ~moves) return NO_CELL;
    cell = between + ((isHex(mover.topology) ? mover.steps(moves).offset(other) : otherOffset) & isDue);
    if (!mover.costsVary) continue;
    const beside = isOnCorner ? before + mover.steps(allMoves[before]).offset(other) : cell;
    const dearest = max(max(costToCut(mover, between), costToCut(mover, cell)), costToCut(mover, beside));
    if (dearest > (mover.costs[target] as i32)) return NO_CELL;
  } while (--rounds > 0);
  return cell;
}
