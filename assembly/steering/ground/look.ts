/** A look along a straight way. src/reference/steering/look.ts explains it. */

import { NO_CELL } from "../../layers/cells";
import { Field } from "../../layers/field";
import { Mover } from "../../layers/mover";
import { evenShift, isHex, isPointy } from "../../layers/steps";
import { costToCut } from "./cells";

const NEAR_LINES = 8;
const FAR_LINES = 32;

/** The way between two cells, as steps through two sides that meet. It takes no fewer through the main one. */
class Way {
  static main: i32;
  static mainSteps: i32;
  static other: i32;
  static otherSteps: i32;
  /** Numbers the lines of cells that the main steps cross, at the start. */
  static line: i32;
}

/** A cell as so many steps through sides 0 and 1, in the first two lanes. */
function axialOf(mover: Mover, cell: i32): v128 {
  const topology = mover.topology;
  let row = ((cell as u32) / (mover.width as u32)) as i32;
  let column = cell - row * mover.width;
  if (isPointy(topology)) column -= (row + evenShift(topology)) >> 1;
  else if (isHex(topology)) row -= (column + evenShift(topology)) >> 1;
  return i32x4(column, row, 0, 0);
}

/** The same, through the next two sides clockwise. */
function turned(mover: Mover, steps: v128): v128 {
  const first = i32x4.extract_lane(steps, 0);
  return i32x4(i32x4.extract_lane(steps, 1) + (isHex(mover.topology) ? first : 0), -first, 0, 0);
}

function findWay(mover: Mover, from: i32, to: i32): void {
  let start = axialOf(mover, from);
  let way = i32x4.sub(axialOf(mover, to), start);
  let first = 0;
  for (; i32x4.extract_lane(way, 0) <= 0 || i32x4.extract_lane(way, 1) < 0; first++) {
    way = turned(mover, way);
    start = turned(mover, start);
  }
  const second = first === (isHex(mover.topology) ? 5 : 3) ? 0 : first + 1;
  const firstSteps = i32x4.extract_lane(way, 0);
  const secondSteps = i32x4.extract_lane(way, 1);
  const isFirstMain = firstSteps >= secondSteps;
  Way.main = isFirstMain ? first : second;
  Way.other = isFirstMain ? second : first;
  Way.mainSteps = max(firstSteps, secondSteps);
  Way.otherSteps = min(firstSteps, secondSteps);
  Way.line = isFirstMain ? i32x4.extract_lane(start, 0) : i32x4.extract_lane(start, 1);
}

/** On squares it reads no `moves`, so that no address waits for a load. */
function offsetThrough(mover: Mover, side: i32, moves: u32): i32 {
  if (isHex(mover.topology)) return mover.steps(moves).offset(side);
  return mover.stepsOf(0).offset(side);
}

/** A `limit` of 0 is none. */
export function look(field: Field, from: i32, target: i32, limit: i32): i32 {
  if (from === target) return target;
  const mover = field.mover;
  findWay(mover, from, target);
  const spacing = (Way.line & (NEAR_LINES - 1)) === 0 ? FAR_LINES : NEAR_LINES;
  const mainBit = 1 << Way.main;
  const otherBit = 1 << Way.other;
  let rounds = min(Way.mainSteps, limit === 0 ? spacing - (Way.line & (spacing - 1)) : limit);
  let lead = Way.mainSteps - Way.otherSteps;
  let cell = from;
  do {
    const before = cell;
    const moves = mover.moves[before];
    const isOnCorner = lead === 0;
    if ((isOnCorner ? mainBit | otherBit : mainBit) & ~moves) return NO_CELL;
    const between = before + offsetThrough(mover, Way.main, moves);
    lead -= 2 * Way.otherSteps;
    // When the other step is due cannot be predicted, so it is always made, and masked to nothing if it is not.
    const isDue = lead >> 31;
    if (otherBit & isDue & ~mover.moves[between]) return NO_CELL;
    cell = between + (offsetThrough(mover, Way.other, mover.moves[between]) & isDue);
    lead += (2 * Way.mainSteps) & isDue;
    if (!mover.costsVary) continue;
    const beside = isOnCorner ? before + offsetThrough(mover, Way.other, moves) : cell;
    const dearest = max(max(costToCut(mover, between), costToCut(mover, cell)), costToCut(mover, beside));
    if (dearest > (mover.costs[target] as i32)) return NO_CELL;
  } while (--rounds > 0);
  return cell;
}
