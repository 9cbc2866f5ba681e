/** Puts the entries of the crowd's index in an order that keeps neighbours together. */

import { Span, spanAt } from "../memory/span";
import { Stack } from "../memory/stack";
import { Crowd } from "./crowd";
import { entryAt } from "./entry";

/** Each axis is cut into 2 to this power of parts. With two bits for the kind, a key then has KEY_BYTES. */
const AXIS_BITS: i32 = 11;
const KEY_BYTES: i32 = 3;
const PARTS = ((1 as i32) << AXIS_BITS) as f32;

/** Returns which part of an axis each of four offsets along it is in, or the nearest if it is off the grid. */
function partsAt(offsets: v128, extent: f64): v128 {
  const parts = f32x4.mul(offsets, f32x4.splat(PARTS / (extent as f32)));
  return i32x4.min_s(i32x4.trunc_sat_f32x4_s(f32x4.pmax(parts, f32x4.splat(0))), i32x4.splat((PARTS as i32) - 1));
}

/**
 * How far along the Hilbert curve each of four parts is. The curve never jumps, so any run of it fits in a tight box.
 *
 *     1 - 2     Each level picks a quadrant, numbered like this. The curve in quadrant 0 is mirrored in one diagonal,
 *     |   |     and in quadrant 3 in the other, so x and y are mirrored to match before the next level.
 *     0   3
 */
function hilbertIndexes(x: v128, y: v128): v128 {
  let indexes = i32x4.splat(0);
  for (let level = AXIS_BITS - 1; level >= 0; level--) {
    // A lane of these is all ones or all zeros.
    const isRight = i32x4.shr_s(i32x4.shl(x, 31 - level), 31);
    const isUpper = i32x4.shr_s(i32x4.shl(y, 31 - level), 31);
    const quadrants = v128.xor(i32x4.shr_u(isRight, 30), i32x4.shr_u(isUpper, 31));
    indexes = v128.or(i32x4.shl(indexes, 2), quadrants);
    const mirror = v128.andnot(v128.xor(isRight, v128.xor(x, y)), isUpper);
    x = v128.xor(x, mirror);
    y = v128.xor(y, mirror);
  }
  return indexes;
}

/** Returns an entry's offset from the grid's origin, as floats in the two low lanes. */
function offsetOf(crowd: Crowd, rank: i32): v128 {
  const origin = f64x2(crowd.originX, crowd.originY);
  return f32x4.demote_f64x2_zero(f64x2.sub(entryAt(crowd.entries, rank).position, origin));
}

/** Writes each entry's key: its kind, and then its place along the curve. It goes by fours, so up to three past the end. */
function writeKeys(crowd: Crowd, keys: Span<u32>): void {
  for (let rank = 0; rank < crowd.indexed; rank += 4) {
    const firstPair = v128.shuffle<i32>(offsetOf(crowd, rank), offsetOf(crowd, rank + 1), 0, 4, 1, 5);
    const secondPair = v128.shuffle<i32>(offsetOf(crowd, rank + 2), offsetOf(crowd, rank + 3), 0, 4, 1, 5);
    const x = partsAt(v128.shuffle<i64>(firstPair, secondPair, 0, 2), crowd.extent);
    const y = partsAt(v128.shuffle<i64>(firstPair, secondPair, 1, 3), crowd.extent);
    v128.store(keys.addressOf(rank), hilbertIndexes(x, y));
    for (let lane = 0; lane < 4; lane++)
      keys[rank + lane] |= entryAt(crowd.entries, rank + lane).kind << (2 * AXIS_BITS);
  }
}

/** Makes one pass of an LSD radix sort, which lists `ranks` again in `sorted`, by one byte of their keys. */
function sortByByte(keys: Span<u32>, byte: i32, ranks: Span<i32>, sorted: Span<i32>, count: i32): void {
  const savedTop = Stack.top;
  const starts = Stack.take<i32>(256);
  const shift = 8 * byte;
  memory.fill(starts.addressOf(0), 0, 4 * 256);
  for (let rank = 0; rank < count; rank++) starts[(keys[rank] >> shift) as u8] += 1;
  for (let digit = 0, start = 0; digit < 256; digit++) {
    const size = starts[digit];
    starts[digit] = start;
    start += size;
  }
  for (let index = 0; index < count; index++) {
    const digit = (keys[ranks[index]] >> shift) as u8;
    sorted[starts[digit]] = ranks[index];
    starts[digit] += 1;
  }
  Stack.top = savedTop;
}

/** Sorts the entries by kind, and then along the Hilbert curve. Equals keep their order. */
export function sortAlongHilbertCurve(crowd: Crowd): void {
  const count = crowd.indexed;
  const keys = spanAt<u32>(crowd.spareEntries);
  writeKeys(crowd, keys);

  // An odd number of passes ends in `listed`, which leaves `spareEntries` free for the sorted entries.
  let order = spanAt<i32>(keys.addressOf(count));
  let spare = crowd.listed;
  for (let rank = 0; rank < count; rank++) order[rank] = rank;
  for (let byte = 0; byte < KEY_BYTES; byte++) {
    sortByByte(keys, byte, order, spare, count);
    const sorted = spare;
    spare = order;
    order = sorted;
  }

  const unsorted = crowd.entries;
  crowd.entries = crowd.spareEntries;
  crowd.spareEntries = unsorted;
  for (let rank = 0; rank < count; rank++) {
    const from = entryAt(unsorted, order[rank]);
    const to = entryAt(crowd.entries, rank);
    to.position = from.position;
    to.lengthLeft = from.lengthLeft;
    to.slot = from.slot;
    to.kind = from.kind;
    crowd.ranks[from.slot] = rank;
  }
}
