/**
 * Where cells lie, for squares and hexagons alike, to the bits of src/core/geometry.ts. A cell is what lies within 0.5 of
 * its centre along the normal of each side. A v128 here is one of two things:
 *
 *     a position or vector   | x | y |                  in cell sizes, from the grid's origin
 *     coords                 | column | row | - | - |   which may be off the grid
 */

import { LEAST_RATE, NO_SIDE } from "../../src/constants/steering";
import { NO_CELL } from "../layers/cells";
import { evenShift, isHex, isPointy, Steps } from "../layers/steps";
import { coordsOfPair, toCellSizes } from "./geometry-pairs";
import {
  BODY_OFFSET,
  CELL_SIZE,
  FIRST_X,
  FIRST_Y,
  HEIGHT,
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
import { both, dot, plus, product, times, xOf, yOf } from "./vector";

export const IS_HEX = isHex(TOPOLOGY);
export const SIDES = IS_HEX ? 6 : 4;

const ORIGIN = f64x2(ORIGIN_X, ORIGIN_Y);
const FIRST = f64x2(FIRST_X, FIRST_Y);
const PITCH = f64x2(PITCH_X, PITCH_Y);
const SHIFT = f64x2(SHIFT_X, SHIFT_Y);

// These run when the module is instantiated.
changetype<Steps>(stepsAddress(0)).init(TOPOLOGY, false, WIDTH);
changetype<Steps>(stepsAddress(1)).init(TOPOLOGY, true, WIDTH);

export function fromWorld(world: v128): v128 {
  return toCellSizes(world, ORIGIN);
}

export function toWorld(position: v128): v128 {
  return plus(plus(ORIGIN, times(position, CELL_SIZE)), both(BODY_OFFSET));
}

export function coordsAt(position: v128): v128 {
  const twice = coordsOfPair(both(xOf(position)), both(yOf(position)));
  return v128.shuffle<i32>(twice, twice, 0, 2, 0, 2);
}

export function coordsOf(cell: i32): v128 {
  const row = ((cell as u32) / (WIDTH as u32)) as i32;
  return i32x4(cell - row * WIDTH, row, 0, 0);
}

/** Returns NO_CELL off the grid. */
export function cellOf(coords: v128): i32 {
  const column = i32x4.extract_lane(coords, 0);
  const row = i32x4.extract_lane(coords, 1);
  return (column as u32) < (WIDTH as u32) && (row as u32) < (HEIGHT as u32) ? row * WIDTH + column : NO_CELL;
}

export function centerOf(coords: v128): v128 {
  const unshifted = plus(FIRST, product(f64x2.convert_low_i32x4_s(coords), PITCH));
  if (!IS_HEX) return unshifted;
  const odd = v128.and(v128.shuffle<i32>(coords, coords, 1, 0, 2, 3), i32x4.splat(1));
  return plus(unshifted, product(f64x2.convert_low_i32x4_s(odd), SHIFT));
}

/** The coords of the neighbour through a side. */
export function beyond(coords: v128, side: i32): v128 {
  const line = isPointy(TOPOLOGY) ? i32x4.extract_lane(coords, 1) : i32x4.extract_lane(coords, 0);
  const steps = changetype<Steps>(stepsAddress((line + evenShift(TOPOLOGY)) & 1));
  return i32x4.add(coords, i32x4(steps.dx(side), steps.dy(side), 0, 0));
}

/** The unit vector out through a side. */
export function normalOf(side: i32): v128 {
  return v128.load(normalsAddress() + ((side as usize) << 4));
}

/** The part of a vector that points out through a side. */
export function along(side: i32, vector: v128): f64 {
  return dot(vector, normalOf(side));
}

/** Where a move leaves its cell: a fraction as an f64, and then a side. As one vector, a function can return both. */
export type SideHit = v128;

/** How much of the move stays in the cell, from 0 to 1. */
export function fractionOf(hit: SideHit): f64 {
  return xOf(hit);
}

/** The side that the move hits first, or NO_SIDE. */
export function sideOf(hit: SideHit): i32 {
  return i32x4.extract_lane(hit, 2);
}

/** Casts a move, which starts `offset` from the centre of a cell, against the cell's sides. */
export function findSideHit(offset: v128, move: v128): SideHit {
  let sideHit = NO_SIDE;
  let least = 1.0;
  for (let side = 0; side < SIDES; side++) {
    const rate = along(side, move);
    if (rate <= LEAST_RATE) continue;
    const fraction = max((0.5 - along(side, offset)) / rate, 0);
    if (fraction > least) continue;
    least = fraction;
    sideHit = side;
  }
  return i32x4.replace_lane(both(least), 2, sideHit);
}
