/**
 * Line of sight between two centres, by Bresenham's algorithm on squares and hexagons alike. Any line can be walked by
 * steps through just two adjacent sides: the major side, which takes the most steps, and the minor. Each round of the
 * loop takes a major step, and then a minor one if the error term says so.
 *
 *     from > o > o
 *                v                      > major steps: 4        v minor steps: 1
 *                o > o > to
 *
 * The cells that are the same number of major steps along form a band, whichever way the line runs.
 */

import { LONG_STOP_SPACING, STOP_SPACING, UP_TO_STOP_BAND } from "../../../src/constants/steering";
import { Topology } from "../../../src/constants/wasm-layout";
import { NO_CELL } from "../../layers/cells";
import { Field } from "../../layers/field";
import { Mover } from "../../layers/mover";
import { axialSkew, isHex, isPointy } from "../../layers/steps";
import { freeCrossingCost } from "./cells";

/** A cell's axial coordinates, in the first two lanes: so many steps through side 0, and so many through side 1. */
function axialOf(topology: Topology, width: u32, cell: u32): v128 {
  let row = (cell / width) as i32;
  let column = (cell as i32) - row * width;
  if (inline.always(isPointy(topology))) column -= inline.always(axialSkew(topology, row));
  else if (isHex(topology)) row -= inline.always(axialSkew(topology, column));
  return i32x4(column, row, 0, 0);
}

/** The same coordinates as steps through the next pair of sides, clockwise. */
function rotated(topology: Topology, axial: v128): v128 {
  const first = i32x4.extract_lane(axial, 0);
  return i32x4(i32x4.extract_lane(axial, 1) + (isHex(topology) ? first : 0), -first, 0, 0);
}

/**
 * Rotates the pair of sides until the line lies between them. Returns, as four lanes, the first side, the steps through it,
 * the steps through the next side, and the number of the band that the line starts in.
 */
function splitLine(topology: Topology, width: u32, from: i32, to: i32): v128 {
  let start = inline.always(axialOf(topology, width, from));
  let steps = i32x4.sub(inline.always(axialOf(topology, width, to)), start);
  let firstSide = 0;
  for (; i32x4.extract_lane(steps, 0) <= 0 || i32x4.extract_lane(steps, 1) < 0; firstSide++) {
    steps = inline.always(rotated(topology, steps));
    start = inline.always(rotated(topology, start));
  }
  const firstSteps = i32x4.extract_lane(steps, 0);
  const secondSteps = i32x4.extract_lane(steps, 1);
  const firstBand = firstSteps >= secondSteps ? i32x4.extract_lane(start, 0) : i32x4.extract_lane(start, 1);
  return i32x4(firstSide, firstSteps, secondSteps, firstBand);
}

function bandsToStop(band: i32): i32 {
  const spacing = (band & (STOP_SPACING - 1)) === 0 ? LONG_STOP_SPACING : STOP_SPACING;
  return spacing - (band & (spacing - 1));
}

/** From a cell with these `moves` to its neighbour. Squares ignore `moves`, so that no address waits for a load. */
function offsetThrough(mover: Mover, side: i32, moves: u32): i32 {
  if (isHex(mover.topology)) return mover.steps(moves).offset(side);
  return mover.stepsOf(0).offset(side);
}

/**
 * Walks the line for up to `limit` bands, and returns the cell where it stops: NO_CELL if it meets a wall, a tower,
 * a fence or a cell costlier than `to`.
 */
export function traceLine(field: Field, from: i32, to: i32, limit: i32): i32 {
  if (from === to) return to;
  const mover = field.mover;
  const line = splitLine(mover.topology, mover.width, from, to);
  const firstSide = i32x4.extract_lane(line, 0);
  const firstSteps = i32x4.extract_lane(line, 1);
  const secondSteps = i32x4.extract_lane(line, 2);
  const firstBand = i32x4.extract_lane(line, 3);
  const secondSide = firstSide === (isHex(mover.topology) ? 5 : 3) ? 0 : firstSide + 1;
  const majorSide = firstSteps >= secondSteps ? firstSide : secondSide;
  const minorSide = firstSteps >= secondSteps ? secondSide : firstSide;
  const majorSteps = max(firstSteps, secondSteps);
  const minorSteps = min(firstSteps, secondSteps);
  const majorBit = 1 << majorSide;
  const minorBit = 1 << minorSide;
  let bands = min(majorSteps, limit === UP_TO_STOP_BAND ? bandsToStop(firstBand) : limit);
  // Above 0 if the line leaves the cell by the major side, and 0 if by the corner between the two sides.
  let error = majorSteps - minorSteps;
  const hasFences = mover.hasFences;
  let cell = from;
  do {
    const before = cell;
    const moves = mover.moves[before];
    const isThroughCorner = error === 0;
    if ((isThroughCorner ? majorBit | minorBit : majorBit) & ~moves) return NO_CELL;
    // A corner needs both of the ways round it, and only a fence can close the second step of just one.
    if (hasFences && isThroughCorner && majorBit & ~mover.moves[before + offsetThrough(mover, minorSide, moves)])
      return NO_CELL;
    const between = before + inline.always(offsetThrough(mover, majorSide, moves));
    const movesBetween = mover.moves[between];
    error -= 2 * minorSteps;
    // When a minor step is due cannot be predicted, so it is always made, and masked to nothing if it is not due.
    const minorMask = error >> 31;
    if (minorBit & minorMask & ~movesBetween) return NO_CELL;
    cell = between + (inline.always(offsetThrough(mover, minorSide, movesBetween)) & minorMask);
    error += (2 * majorSteps) & minorMask;
    if (!mover.costsVary) continue;
    const beside = isThroughCorner ? before + inline.always(offsetThrough(mover, minorSide, moves)) : cell;
    const highestCost = mover.costs[to] as i32;
    if (inline.always(freeCrossingCost(mover, between)) > highestCost) return NO_CELL;
    if (inline.always(freeCrossingCost(mover, cell)) > highestCost) return NO_CELL;
    if (inline.always(freeCrossingCost(mover, beside)) > highestCost) return NO_CELL;
  } while (--bands > 0);
  return cell;
}
