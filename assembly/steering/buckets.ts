/**
 * A horde sorted by where its agents are. src/reference/steering/spacing.ts explains the buckets.
 *
 *     starts   | 0 | 0 | 2 | 3 | 3 | 5 |       Three buckets in a row are one stretch of the sorted agents,
 *     xs, ys   | a   b | c | d   e | f ...     which are followed by their first few again, for a row that wraps.
 */

import { Span, spanAt } from "../memory/span";
import { Stack } from "../memory/stack";
import { asIntegers, swapped } from "./pairs";

export const LANES = 4;
/** The most agents of a row that are looked at, and so the most that need repeating. */
export const MOST_IN_ROW = 12;
export const RECORD_BYTES: usize = 20;

/** An agent, as Slot in the reference has it. */
@unmanaged
export class Record {
  x: f32;
  y: f32;
  headingX: f32;
  headingY: f32;
  toGo: f32;
}

export function recordAt(records: usize, agent: i32): Record {
  return changetype<Record>(records + (agent as usize) * RECORD_BYTES);
}

/** What only an agent's own turn needs of it. */
@unmanaged
export class Turn {
  agent: i32;
  bucket: i32;
}

export function turnAt(turns: usize, rank: i32): Turn {
  return changetype<Turn>(turns + (rank as usize) * offsetof<Turn>());
}

/** The agents in the order of their buckets. */
export class Sorted {
  static count: i32;
  static mask: i32;
  static rowOffset: i32;
  static starts: Span<i32> = spanAt<i32>(0);
  static xs: Span<f32> = spanAt<f32>(0);
  static ys: Span<f32> = spanAt<f32>(0);
  static toGos: Span<f32> = spanAt<f32>(0);
  static turns: usize;
}

/** Replaces each count with the sum of it and those before it. */
function addUp(counts: Span<i32>, length: i32): void {
  const zero = i32x4.splat(0);
  let before = zero;
  let index = 0;
  do {
    const four = v128.load(counts.addressOf(index));
    const pairs = i32x4.add(four, i64x2.shl(four, 32));
    const sums = i32x4.add(before, i32x4.add(pairs, v128.shuffle<i32>(zero, pairs, 0, 1, 5, 5)));
    v128.store(counts.addressOf(index), sums);
    before = v128.shuffle<i32>(sums, sums, 3, 3, 3, 3);
  } while ((index += LANES) < length);
}

/** Works out the buckets of two agents from their positions, as both x and then both y, and writes them to `buckets`. */
export function noteBuckets(buckets: usize, positions: v128): void {
  const lines = f32x4.floor(positions);
  const places = asIntegers(f64x2.promote_low_f32x4(lines), f64x2.promote_low_f32x4(swapped(lines)));
  const sums = i32x4.add(places, i32x4.mul(swapped(places), i32x4.splat(Sorted.rowOffset)));
  v128.store64_lane(buckets, v128.and(sums, i32x4.splat(Sorted.mask)), 0);
}

export function sizeTable(count: i32): void {
  const bits = 33 - clz(count | 31);
  Sorted.count = count;
  Sorted.mask = (1 << bits) - 1;
  Sorted.rowOffset = ((0x9e3779b9 as u32) >>> (32 - bits)) as i32;
}

/** A counting sort. */
export function sortAgents(records: usize, buckets: Span<i32>): void {
  const count = Sorted.count;
  const mask = Sorted.mask;
  const starts = Stack.take<i32>(mask + 4);
  const turns = Stack.takeBytes((count as usize) * offsetof<Turn>());
  const xs = Stack.take<f32>(count + MOST_IN_ROW);
  const ys = Stack.take<f32>(count + MOST_IN_ROW);
  const toGos = Stack.take<f32>(count + MOST_IN_ROW);

  memory.fill(starts.addressOf(0), 0, 4 * (mask + 1));
  for (let agent = 0; agent < count; agent++) starts[buckets[agent]] += 1;
  addUp(starts, mask + 1);
  for (let agent = count - 1; agent >= 0; agent--) {
    const bucket = buckets[agent];
    const rank = starts[bucket] - 1;
    starts[bucket] = rank;
    turnAt(turns, rank).agent = agent;
    turnAt(turns, rank).bucket = bucket;
  }
  // Fetching each record is quicker than scattering it over three arrays.
  for (let rank = 0; rank < count; rank++) {
    const record = recordAt(records, turnAt(turns, rank).agent);
    xs[rank] = record.x;
    ys[rank] = record.y;
    toGos[rank] = record.toGo;
  }
  for (let index = 0; index < MOST_IN_ROW; index++) {
    if (index < 3) starts[mask + 1 + index] = starts[index] + count;
    xs[count + index] = xs[index];
    ys[count + index] = ys[index];
    toGos[count + index] = toGos[index];
  }
  Sorted.starts = starts;
  Sorted.xs = xs;
  Sorted.ys = ys;
  Sorted.toGos = toGos;
  Sorted.turns = turns;
}
