/**
 * The geometry of two positions at once, which is how a horde is moved. Here a v128 holds one coordinate of both
 * positions, or the columns and rows of both their cells:
 *
 *     xs | x0 | x1 |      ys | y0 | y1 |      coords | column0 | column1 | row0 | row1 |
 *
 * A line of hexagons is a row of pointy-topped ones, or a column of flat-topped.
 */

import { FARTHEST } from "../../src/constants/steering";
import { isHex, isPointy } from "../layers/steps";
import {
  BODY_OFFSET,
  CELL_SIZE,
  FIRST_X,
  FIRST_Y,
  HEIGHT,
  PITCH_X,
  PITCH_Y,
  SHIFT_X,
  SHIFT_Y,
  TOPOLOGY,
  WIDTH,
} from "./host";
import { asIntegers, both, dots, minus, plus, swapped, times } from "./vector";

/** Lines of hexagons are √3 / 2 apart. */
const HEX_PITCH = 0.8660254037844386;
/** A hexagon's corners are 1 / √3 from its centre. */
const HEX_RADIUS = 0.5773502691896258;

const SIZES = i32x4(WIDTH, WIDTH, HEIGHT, HEIGHT);

export function clamped(coordinates: v128): v128 {
  return f64x2.pmin(f64x2.pmax(coordinates, both(-FARTHEST)), both(FARTHEST));
}

/** Converts the middle of a body, in world units, to cell sizes from the grid's origin. */
export function toCellSizes(world: v128, origin: v128): v128 {
  return clamped(f64x2.div(minus(minus(world, both(BODY_OFFSET)), origin), both(CELL_SIZE)));
}

/** Returns 1.0 for each of the first two integers that is odd, and 0 for one that is even. */
function oddness(integers: v128): v128 {
  return f64x2.convert_low_i32x4_s(v128.and(integers, i32x4.splat(1)));
}

/** Rounds halves up, as `Math.round` does in the reference. */
function rounded(values: v128): v128 {
  const above = f64x2.ceil(values);
  return minus(above, v128.and(f64x2.gt(minus(above, both(0.5)), values), both(1)));
}

/** How many hexagons along its line a position is. */
function alongLine(lines: v128, along: v128): v128 {
  const first = both(isPointy(TOPOLOGY) ? FIRST_X : FIRST_Y);
  return minus(along, plus(first, times(oddness(asIntegers(lines, lines)), SHIFT_X + SHIFT_Y)));
}

/** The square of the distance to the nearest centre on a line. */
function squaredGapToLine(lines: v128, along: v128, across: v128): v128 {
  const offAlong = minus(along, rounded(along));
  const offAcross = minus(across, times(lines, HEX_PITCH));
  return dots(offAlong, offAcross, offAlong, offAcross);
}

/** A hexagon holds the points nearest to its centre, and that centre is on one of the two lines around the point. */
function hexCoordsOfPair(xs: v128, ys: v128): v128 {
  const pointy = isPointy(TOPOLOGY);
  const along = pointy ? xs : ys;
  const across = minus(pointy ? ys : xs, both(HEX_RADIUS));
  const before = f64x2.floor(f64x2.div(across, both(HEX_PITCH)));
  const after = plus(before, both(1));
  const onBefore = inline.always(alongLine(before, along));
  const onAfter = inline.always(alongLine(after, along));
  const gapsBefore = inline.always(squaredGapToLine(before, onBefore, across));
  const gapsAfter = inline.always(squaredGapToLine(after, onAfter, across));
  const isBefore = f64x2.lt(gapsBefore, gapsAfter);
  const coords = asIntegers(
    rounded(v128.bitselect(onBefore, onAfter, isBefore)),
    v128.bitselect(before, after, isBefore),
  );
  return pointy ? coords : swapped(coords);
}

export function coordsOfPair(xs: v128, ys: v128): v128 {
  return isHex(TOPOLOGY) ? hexCoordsOfPair(xs, ys) : asIntegers(f64x2.floor(xs), f64x2.floor(ys));
}

/** The two cells, in the first two lanes. NO_CELL off the grid. */
export function cellsOf(coords: v128): v128 {
  const isOff = i32x4.ge_u(coords, SIZES);
  const cells = i32x4.add(coords, i32x4.mul(swapped(coords), SIZES));
  return v128.or(cells, v128.or(isOff, swapped(isOff)));
}

export function centerXs(coords: v128): v128 {
  const unshifted = plus(both(FIRST_X), times(f64x2.convert_low_i32x4_s(coords), PITCH_X));
  return isHex(TOPOLOGY) ? plus(unshifted, times(oddness(swapped(coords)), SHIFT_X)) : unshifted;
}

export function centerYs(coords: v128): v128 {
  const unshifted = plus(both(FIRST_Y), times(f64x2.convert_low_i32x4_s(swapped(coords)), PITCH_Y));
  return isHex(TOPOLOGY) ? plus(unshifted, times(oddness(coords), SHIFT_Y)) : unshifted;
}

/** All bits are set for each position that is less than `limit` from the centre of a cell, towards each of its sides. */
export function areWithin(offsetXs: v128, offsetYs: v128, limit: f64): v128 {
  const xs = f64x2.abs(offsetXs);
  const ys = f64x2.abs(offsetYs);
  if (!isHex(TOPOLOGY)) return v128.and(f64x2.lt(xs, both(limit)), f64x2.lt(ys, both(limit)));
  const along = isPointy(TOPOLOGY) ? xs : ys;
  const slanted = plus(times(along, 0.5), times(isPointy(TOPOLOGY) ? ys : xs, HEX_PITCH));
  return v128.and(f64x2.lt(along, both(limit)), f64x2.lt(slanted, both(limit)));
}
