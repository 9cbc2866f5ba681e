/** A frame of the crowd: `travel` and `closeGaps` of src/kernel/crowd.ts, which says what they take and give. */

import { GONE, StepState } from "../../src/constants/crowd";
import { Crowd } from "./crowd";

/** Returns the world position, on one axis, of the two packed points whose halves are in the low lanes. */
function toWorld(halves: v128, origin: v128, base: v128, pitch: v128, scale: v128, isSquare: bool): v128 {
  const along = f64x2.convert_low_i32x4_s(halves);
  return f64x2.add(origin, f64x2.mul(isSquare ? along : f64x2.add(base, f64x2.mul(along, pitch)), scale));
}

/** Moves two enemies at a time. Walkers and flyers are alike here: each is some way along a line between two points. */
function travelOver(crowd: Crowd, first: i32, count: i32, seconds: f64, isSquare: bool): i32 {
  const elapsed = f64x2.splat(seconds);
  // On squares there is no base and the pitch is a half, which goes into the scale with no change to any bit.
  const scale = f64x2.splat(isSquare ? crowd.cellSize / 2 : crowd.cellSize);
  const originX = f64x2.splat(crowd.originX);
  const originY = f64x2.splat(crowd.originY);
  const baseX = f64x2.splat(crowd.baseX);
  const baseY = f64x2.splat(crowd.baseY);
  const pitchX = f64x2.splat(crowd.pitchX);
  const pitchY = f64x2.splat(crowd.pitchY);
  const xBits = crowd.xBits;
  const mask = i32x4.splat((1 << xBits) - 1);
  const travelled = crowd.travelled.addressOf(first);
  const speeds = crowd.speed.addressOf(first);
  const lengths = crowd.stepLength.addressOf(first);
  const froms = crowd.from.addressOf(first);
  const tos = crowd.to.addressOf(first);
  const xs = crowd.x.addressOf(0);
  const ys = crowd.y.addressOf(0);
  let finished = 0;
  // The offset counts bytes of an f64 column.
  let at: usize = 0;
  do {
    const distance = f64x2.add(v128.load(travelled + at), f64x2.mul(v128.load(speeds + at), elapsed));
    const length = v128.load(lengths + at);
    const fraction = f64x2.div(distance, length);
    v128.store(travelled + at, distance);

    const from = v128.load64_zero(froms + (at >> 1));
    const to = v128.load64_zero(tos + (at >> 1));
    const startX = inline.always(toWorld(v128.and(from, mask), originX, baseX, pitchX, scale, isSquare));
    const endX = inline.always(toWorld(v128.and(to, mask), originX, baseX, pitchX, scale, isSquare));
    v128.store(xs + at, f64x2.add(startX, f64x2.mul(f64x2.sub(endX, startX), fraction)));
    const startY = inline.always(toWorld(i32x4.shr_u(from, xBits), originY, baseY, pitchY, scale, isSquare));
    const endY = inline.always(toWorld(i32x4.shr_u(to, xBits), originY, baseY, pitchY, scale, isSquare));
    v128.store(ys + at, f64x2.add(startY, f64x2.mul(f64x2.sub(endY, startY), fraction)));

    const done = i64x2.bitmask(f64x2.ge(distance, length));
    if (done !== 0) {
      // Both slots are written, but the list grows only by those that are done.
      const row = (at >> 3) as i32;
      crowd.listed[finished] = first + row;
      finished += done & 1;
      crowd.listed[finished] = first + row + 1;
      finished += (done >> 1) & i32(row + 1 < count);
    }
    at += 16;
  } while (at < (count as usize) << 3);
  return finished;
}

/**
 * Adds to a list of `listed` slots those that are partway through a way in or a portal. They are rare, so this pass looks
 * at 16 states at a time, and spares the loop above from reading any.
 */
function listEnteringAndInPortals(crowd: Crowd, first: i32, end: i32, listed: i32): i32 {
  const stepState = crowd.stepState;
  const entering = i8x16.splat(StepState.Entering as i8);
  const inPortal = i8x16.splat(StepState.InPortal as i8);
  for (let group = first; group < end; group += 16) {
    const states = v128.load(stepState.addressOf(group));
    const matches = v128.or(i8x16.eq(states, entering), i8x16.eq(states, inPortal));
    for (let bits = i8x16.bitmask(matches); bits !== 0; bits &= bits - 1) {
      const slot = group + ctz(bits);
      if (slot < end && crowd.travelled[slot] < crowd.stepLength[slot]) crowd.listed[listed++] = slot;
    }
  }
  return listed;
}

export function travel(crowd: Crowd, first: i32, count: i32, seconds: f64): i32 {
  if (count === 0) return 0;
  const isSquare = crowd.pitchX === crowd.pitchY;
  const finished = isSquare
    ? inline.always(travelOver(crowd, first, count, seconds, true))
    : inline.always(travelOver(crowd, first, count, seconds, false));
  return listEnteringAndInPortals(crowd, first, first + count, finished);
}

export function closeGaps(crowd: Crowd, first: i32, count: i32): i32 {
  const x = crowd.x;
  const y = crowd.y;
  const ids = crowd.ids;
  const legId = crowd.legId;
  const listed = crowd.listed;
  let kept = 0;
  for (let row = 0; row < count; row++) {
    x[kept] = x[row];
    y[kept] = y[row];
    listed[kept] = ids[first + row];
    kept += i32((legId[first + row] as i32) !== GONE);
  }
  return kept;
}
