/**
 * A horde sorted by where its agents are. src/reference/steering/spacing.ts explains the buckets.
 *
 *     starts   | 0 | 0 | 2 | 3 | 3 | 5 |       Three buckets in a row are one stretch of the sorted agents,
 *     xs, ys   | a   b | c | d   e | f ...     which are followed by their first few again, for a row that wraps.
 */

import { Span, spanAt } from "../../memory/span";
import { Stack } from "../../memory/stack";
import { asIntegers, firstHalf, secondHalf, swapped } from "../vector";

export const LANES = 4;
/** The most agents of a row that are looked at, and so the most that need repeating. */
export const MOST_IN_ROW = 12;

/** An agent, as Slot in the reference has it. */
@unmanaged
class Record {
  x: f32;
  y: f32;
  headingX: f32;
  headingY: f32;
  toGo: f32;
}

/** What only a sorted agent's own turn needs of it. */
@unmanaged
export class Turn {
  headingX: f32;
  headingY: f32;
  agent: i32;
  bucket: i32;
}

export class Buckets {
  static count: i32;
  static mask: i32;
  static rowOffset: i32;
  // By agent.
  static records: usize;
  static ofAgents: Span<i32> = spanAt<i32>(0);
  /** For each bucket, the rank of its first agent. */
  static starts: Span<i32> = spanAt<i32>(0);
  // By rank.
  static xs: Span<f32> = spanAt<f32>(0);
  static ys: Span<f32> = spanAt<f32>(0);
  static toGos: Span<f32> = spanAt<f32>(0);
  static turns: usize;

  static lay(count: i32): void {
    const bits = 33 - clz(count | 31);
    Buckets.count = count;
    Buckets.mask = (1 << bits) - 1;
    Buckets.rowOffset = ((0x9e3779b9 as u32) >>> (32 - bits)) as i32;
    Buckets.records = Stack.takeBytes(((count + 1) as usize) * offsetof<Record>());
    Buckets.ofAgents = Stack.take<i32>(count + 1);
    Buckets.starts = Stack.take<i32>(Buckets.mask + 4);
    Buckets.xs = Stack.take<f32>(count + MOST_IN_ROW);
    Buckets.ys = Stack.take<f32>(count + MOST_IN_ROW);
    Buckets.toGos = Stack.take<f32>(count + MOST_IN_ROW);
    Buckets.turns = Stack.takeBytes((count as usize) * offsetof<Turn>());
  }

  /** `positions` and `headings` are singles: both x, then both y. */
  @inline
  static enterPair(agent: i32, positions: v128, headings: v128, toGos: v128): void {
    const lines = f32x4.floor(positions);
    const places = asIntegers(firstHalf(lines), secondHalf(lines));
    const unfolded = i32x4.add(places, i32x4.mul(swapped(places), i32x4.splat(Buckets.rowOffset)));
    v128.store64_lane(Buckets.ofAgents.addressOf(agent), v128.and(unfolded, i32x4.splat(Buckets.mask)), 0);
    const first = changetype<usize>(recordAt(Buckets.records, agent));
    const second = first + offsetof<Record>();
    v128.store(first, v128.shuffle<f32>(positions, headings, 0, 2, 4, 6));
    v128.store32_lane(first, toGos, 0, offsetof<Record>("toGo"));
    v128.store(second, v128.shuffle<f32>(positions, headings, 1, 3, 5, 7));
    v128.store32_lane(second, toGos, 1, offsetof<Record>("toGo"));
  }
}

function recordAt(records: usize, agent: i32): Record {
  return changetype<Record>(records + (agent as usize) * offsetof<Record>());
}

export function turnAt(turns: usize, rank: i32): Turn {
  return changetype<Turn>(turns + (rank as usize) * offsetof<Turn>());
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

/** A counting sort of the agents that have been entered. */
export function sortAgents(): void {
  const count = Buckets.count;
  const records = Buckets.records;
  const buckets = Buckets.ofAgents;
  const starts = Buckets.starts;
  const turns = Buckets.turns;
  const xs = Buckets.xs;
  const ys = Buckets.ys;
  const toGos = Buckets.toGos;
  const tableLength = Buckets.mask + 1;

  memory.fill(starts.addressOf(0), 0, 4 * tableLength);
  for (let agent = 0; agent < count; agent++) starts[buckets[agent]] += 1;
  addUp(starts, tableLength);
  for (let agent = count - 1; agent >= 0; agent--) {
    const bucket = buckets[agent];
    const rank = starts[bucket] - 1;
    starts[bucket] = rank;
    turnAt(turns, rank).agent = agent;
    turnAt(turns, rank).bucket = bucket;
  }
  // In a large horde, fetching each record is quicker than scattering it over four arrays.
  for (let rank = 0; rank < count; rank++) {
    const turn = turnAt(turns, rank);
    const record = recordAt(records, turn.agent);
    xs[rank] = record.x;
    ys[rank] = record.y;
    toGos[rank] = record.toGo;
    turn.headingX = record.headingX;
    turn.headingY = record.headingY;
  }
  for (let index = 0; index < MOST_IN_ROW; index++) {
    if (index < 3) starts[tableLength + index] = starts[index] + count;
    xs[count + index] = xs[index];
    ys[count + index] = ys[index];
    toGos[count + index] = toGos[index];
  }
}
