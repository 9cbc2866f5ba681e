/**
 * Squares and hexagons as one geometry, to the bits of src/core/geometry.ts. A position is in cell sizes from the grid's
 * origin. A place is a column and a row, in the first two of four integer lanes.
 */

import { NO_CELL } from "../layers/cells";
import { evenShift, isHex, isPointy, Steps } from "../layers/steps";
import {
  CELL_SIZE,
  FIRST_X,
  FIRST_Y,
  HEIGHT,
  MIDDLE,
  ORIGIN_X,
  ORIGIN_Y,
  PITCH_X,
  PITCH_Y,
  SHIFT_X,
  SHIFT_Y,
  TOPOLOGY,
  WIDTH,
} from "./host";
import { normalsAddress, stepsAddress } from "./layout";
import { onPlane, placesAt } from "./pairs";
import { both, dot, plus, product, times, xOf, yOf } from "./vector";

export const NO_SIDE = -1;
export const SIDES = isHex(TOPOLOGY) ? 6 : 4;

/** A move that nears a side by less than this runs along it. */
const LEAST_RATE = 1e-12;

const ORIGIN = f64x2(ORIGIN_X, ORIGIN_Y);
const FIRST = f64x2(FIRST_X, FIRST_Y);
const PITCH = f64x2(PITCH_X, PITCH_Y);
const SHIFT = f64x2(SHIFT_X, SHIFT_Y);

changetype<Steps>(stepsAddress(0)).init(TOPOLOGY, false, WIDTH);
changetype<Steps>(stepsAddress(1)).init(TOPOLOGY, true, WIDTH);

export function fromWorld(world: v128): v128 {
  return onPlane(world, ORIGIN);
}

export function toWorld(position: v128): v128 {
  return plus(plus(ORIGIN, times(position, CELL_SIZE)), both(MIDDLE));
}

export function placeAt(position: v128): v128 {
  const places = placesAt(both(xOf(position)), both(yOf(position)));
  return v128.shuffle<i32>(places, places, 0, 2, 0, 2);
}

export function placeOf(cell: i32): v128 {
  const row = ((cell as u32) / (WIDTH as u32)) as i32;
  return i32x4(cell - row * WIDTH, row, 0, 0);
}

/** NO_CELL off the grid. */
export function cellOf(place: v128): i32 {
  const column = i32x4.extract_lane(place, 0);
  const row = i32x4.extract_lane(place, 1);
  return (column as u32) < (WIDTH as u32) && (row as u32) < (HEIGHT as u32) ? row * WIDTH + column : NO_CELL;
}

export function centerOf(place: v128): v128 {
  const unshifted = plus(FIRST, product(f64x2.convert_low_i32x4_s(place), PITCH));
  if (!isHex(TOPOLOGY)) return unshifted;
  const odd = v128.and(v128.shuffle<i32>(place, place, 1, 0, 2, 3), i32x4.splat(1));
  return plus(unshifted, product(f64x2.convert_low_i32x4_s(odd), SHIFT));
}

export function beyond(place: v128, side: i32): v128 {
  const line = isPointy(TOPOLOGY) ? i32x4.extract_lane(place, 1) : i32x4.extract_lane(place, 0);
  const steps = changetype<Steps>(stepsAddress((line + evenShift(TOPOLOGY)) & 1));
  return i32x4.add(place, i32x4(steps.dx(side), steps.dy(side), 0, 0));
}

/** The unit vector out through a side. */
export function normalOf(side: i32): v128 {
  return v128.load(normalsAddress() + ((side as usize) << 4));
}

/** The part of a vector that points out through a side. */
export function along(side: i32, vector: v128): f64 {
  return dot(vector, normalOf(side));
}

/** How much of a move stays in a cell. */
export class Exit {
  /** After `find`: the share of the move that does. */
  static share: f64;

  /** The side that a move from `offset` off the centre meets first, or NO_SIDE. */
  static find(offset: v128, move: v128): i32 {
    let met = NO_SIDE;
    let first = 1.0;
    for (let side = 0; side < SIDES; side++) {
      const rate = along(side, move);
      if (rate <= LEAST_RATE) continue;
      const share = max((0.5 - along(side, offset)) / rate, 0);
      if (share > first) continue;
      first = share;
      met = side;
    }
    Exit.share = first;
    return met;
  }
}
