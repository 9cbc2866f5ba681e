/**
 * Squares and hexagons as one geometry, to the bits of src/free/plane.ts. A position is in cell sizes from the grid's
 * origin. A place is a column and a row, in the first two of four integer lanes.
 */

import { NO_CELL } from "../cells";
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
import { dot, minus, plus, times, xOf, yOf } from "./vector";

export const NO_SIDE = -1;
export const SIDES = isHex(TOPOLOGY) ? 6 : 4;

/** A position farther out than this many cells is taken to be this far, so that its square is finite. */
const FARTHEST = (1 << 29) as f64;
/** A move that nears a side by less than this runs along it. */
const LEAST_RATE = 1e-12;
const WELL_INSIDE = 0.499999;
// As in src/grid/hex.ts.
const HEX_PITCH = 0.8660254037844386;
const HEX_RADIUS = 0.5773502691896258;

const ORIGIN = f64x2(ORIGIN_X, ORIGIN_Y);
const FIRST = f64x2(FIRST_X, FIRST_Y);
const PITCH = f64x2(PITCH_X, PITCH_Y);
const SHIFT = f64x2(SHIFT_X, SHIFT_Y);

changetype<Steps>(stepsAddress(0)).init(TOPOLOGY, false, WIDTH);
changetype<Steps>(stepsAddress(1)).init(TOPOLOGY, true, WIDTH);

export function bounded(position: v128): v128 {
  return f64x2.pmin(f64x2.pmax(position, f64x2.splat(-FARTHEST)), f64x2.splat(FARTHEST));
}

export function fromWorld(world: v128): v128 {
  return bounded(f64x2.div(minus(minus(world, f64x2.splat(MIDDLE)), ORIGIN), f64x2.splat(CELL_SIZE)));
}

export function toWorld(position: v128): v128 {
  return plus(plus(ORIGIN, times(position, CELL_SIZE)), f64x2.splat(MIDDLE));
}

/** As `Math.round`. */
function rounded(values: v128): v128 {
  const above = f64x2.ceil(values);
  return minus(above, v128.and(f64x2.gt(minus(above, f64x2.splat(0.5)), values), f64x2.splat(1)));
}

/** As `localCellAt` in src/grid/hex.ts, with a lane for each of the two lines that the position lies between. */
function hexPlaceAt(position: v128): v128 {
  const pointy = isPointy(TOPOLOGY);
  const along = pointy ? xOf(position) : yOf(position);
  const across = (pointy ? yOf(position) : xOf(position)) - HEX_RADIUS;
  const before = floor(across / HEX_PITCH);
  const lines = f64x2(before, before + 1);
  const odd = f64x2.convert_low_i32x4_s(v128.and(i32x4.trunc_sat_f64x2_s_zero(lines), i32x4.splat(1)));
  const starts = plus(f64x2.splat(pointy ? FIRST_X : FIRST_Y), times(odd, SHIFT_X + SHIFT_Y));
  const exact = minus(f64x2.splat(along), starts);
  const nearest = rounded(exact);
  const offAlong = minus(exact, nearest);
  const offAcross = minus(f64x2.splat(across), times(lines, HEX_PITCH));
  const misses = plus(f64x2.mul(offAlong, offAlong), f64x2.mul(offAcross, offAcross));
  const takesFirst = f64x2.lt(v128.shuffle<f64>(misses, misses, 0, 0), v128.shuffle<f64>(misses, misses, 1, 1));
  const onFirst = v128.shuffle<f64>(nearest, lines, 0, 2);
  const onSecond = v128.shuffle<f64>(nearest, lines, 1, 3);
  const place = v128.bitselect(onFirst, onSecond, takesFirst);
  return pointy ? place : v128.shuffle<f64>(place, place, 1, 0);
}

export function placeAt(position: v128): v128 {
  return i32x4.trunc_sat_f64x2_s_zero(isHex(TOPOLOGY) ? hexPlaceAt(position) : f64x2.floor(position));
}

export function placeOf(cell: i32): v128 {
  const row = ((cell as u32) / (WIDTH as u32)) as i32;
  return i32x4.replace_lane(i32x4.splat(cell - row * WIDTH), 1, row);
}

/** NO_CELL off the grid. */
export function cellOf(place: v128): i32 {
  const column = i32x4.extract_lane(place, 0);
  const row = i32x4.extract_lane(place, 1);
  return (column as u32) < (WIDTH as u32) && (row as u32) < (HEIGHT as u32) ? row * WIDTH + column : NO_CELL;
}

export function centerOf(place: v128): v128 {
  const unshifted = plus(FIRST, f64x2.mul(f64x2.convert_low_i32x4_s(place), PITCH));
  if (!isHex(TOPOLOGY)) return unshifted;
  const odd = v128.and(v128.shuffle<i32>(place, place, 1, 0, 2, 3), i32x4.splat(1));
  return plus(unshifted, f64x2.mul(f64x2.convert_low_i32x4_s(odd), SHIFT));
}

export function beyond(place: v128, side: i32): v128 {
  const line = isPointy(TOPOLOGY) ? i32x4.extract_lane(place, 1) : i32x4.extract_lane(place, 0);
  const steps = changetype<Steps>(stepsAddress((line + evenShift(TOPOLOGY)) & 1));
  return i32x4.add(place, i32x4.replace_lane(i32x4.splat(steps.dx(side)), 1, steps.dy(side)));
}

/** The unit vector out through a side. */
export function normalOf(side: i32): v128 {
  return v128.load(normalsAddress() + ((side as usize) << 4));
}

/** The part of a vector that points out through a side. */
export function along(side: i32, vector: v128): f64 {
  return dot(vector, normalOf(side));
}

/** Whether a position that is `offset` from the centre of a cell is in it, by more than any rounding. */
export function isWellInside(offset: v128): bool {
  if (!isHex(TOPOLOGY)) return i64x2.all_true(f64x2.lt(f64x2.abs(offset), f64x2.splat(WELL_INSIDE)));
  for (let side = 0; side < 3; side++) if (!(abs(along(side, offset)) < WELL_INSIDE)) return false;
  return true;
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
