/**
 * Who overlaps whom in a horde, four neighbours at a time. src/reference/steering/spacing.ts explains the buckets.
 *
 *     starts   | 0 | 0 | 2 | 3 | 3 | 5 |       Three buckets in a row are one stretch of the sorted agents,
 *     xs, ys   | a   b | c | d   e | f ...     which are followed by their first few again, for a row that wraps.
 */

import { Span, spanAt } from "../memory/span";
import { Stack } from "../memory/stack";

const LANES = 4;
const MOST_IN_ROW = 16;
const SEEN_IN_CRUSH = 8;
export const RECORD_BYTES: usize = 20;
/** The four lanes from `LANES - n` on are n that are set, and then clear ones. */
const FIRST_LANES = memory.data<i32>([-1, -1, -1, -1, 0, 0, 0, 0]);
const ONES = memory.data<f32>([1, 1, 1, 1]);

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
class Turn {
  headingX: f32;
  headingY: f32;
  agent: i32;
  bucket: i32;
}

function turnAt(turns: usize, rank: i32): Turn {
  return changetype<Turn>(turns + (rank as usize) * offsetof<Turn>());
}

/** The agents in the order of their buckets. */
class Sorted {
  static mask: i32;
  static rowOffset: i32;
  static starts: Span<i32> = spanAt<i32>(0);
  static xs: Span<f32> = spanAt<f32>(0);
  static ys: Span<f32> = spanAt<f32>(0);
  static toGos: Span<f32> = spanAt<f32>(0);
  static turns: usize;
}

/** Replaces each count with the sum of those before it. */
function addUp(counts: Span<i32>, length: i32): void {
  const zero = i32x4.splat(0);
  let before = zero;
  let index = 0;
  do {
    const four = v128.load(counts.addressOf(index));
    const pairs = i32x4.add(four, i64x2.shl(four, 32));
    const sums = i32x4.add(pairs, v128.shuffle<i32>(pairs, zero, 4, 5, 1, 1));
    v128.store(counts.addressOf(index), i32x4.add(before, i32x4.sub(sums, four)));
    before = i32x4.add(before, v128.shuffle<i32>(sums, sums, 3, 3, 3, 3));
  } while ((index += LANES) < length);
}

/** A counting sort. No loop stores to an address that it has had to fetch from far off, which would stall its loads. */
function sort(records: usize, count: i32): void {
  const bits = 33 - clz(count | 31);
  const mask = (1 << bits) - 1;
  const rowOffset = ((0x9e3779b9 as u32) >>> (32 - bits)) as i32;
  const starts = Stack.take<i32>(mask + 4);
  const buckets = Stack.take<i32>(count);
  const ranks = Stack.take<i32>(count);
  const turns = Stack.takeBytes((count as usize) * offsetof<Turn>());
  const toGos = Stack.take<f32>(count + MOST_IN_ROW);

  memory.fill(starts.addressOf(0), 0, 4 * (mask + 1));
  for (let agent = 0; agent < count; agent++) {
    const position = f64x2.promote_low_f32x4(f32x4.floor(v128.load(changetype<usize>(recordAt(records, agent)))));
    const place = f64x2.add(position, f64x2.splat(6755399441055744.0));
    buckets[agent] = (i32x4.extract_lane(place, 2) * rowOffset + i32x4.extract_lane(place, 0)) & mask;
  }
  for (let agent = 0; agent < count; agent++) {
    const bucket = buckets[agent];
    const earlier = starts[bucket];
    ranks[agent] = earlier;
    starts[bucket] = earlier + 1;
  }
  addUp(starts, mask + 1);
  for (let agent = 0; agent < count; agent++) ranks[agent] += starts[buckets[agent]];
  for (let agent = 0; agent < count; agent++) {
    const turn = turnAt(turns, ranks[agent]);
    turn.agent = agent;
    turn.bucket = buckets[agent];
  }

  const xs = changetype<Span<f32>>(buckets);
  const ys = changetype<Span<f32>>(ranks);
  for (let rank = 0; rank < count; rank++) {
    const turn = turnAt(turns, rank);
    const record = recordAt(records, turn.agent);
    xs[rank] = record.x;
    ys[rank] = record.y;
    toGos[rank] = record.toGo;
    store<u64>(changetype<usize>(turn), load<u64>(changetype<usize>(record), 8));
  }
  for (let index = 0; index < MOST_IN_ROW; index++) {
    if (index < 3) starts[mask + 1 + index] = starts[index] + count;
    xs[count + index] = xs[index];
    ys[count + index] = ys[index];
    toGos[count + index] = toGos[index];
  }
  Sorted.mask = mask;
  Sorted.rowOffset = rowOffset;
  Sorted.starts = starts;
  Sorted.xs = xs;
  Sorted.ys = ys;
  Sorted.toGos = toGos;
  Sorted.turns = turns;
}

/** Lanes 0 + 1 and 2 + 3 of `a`, then those of `b`. */
function addPairs(a: v128, b: v128): v128 {
  return f32x4.add(v128.shuffle<f32>(a, b, 0, 2, 4, 6), v128.shuffle<f32>(a, b, 1, 3, 5, 7));
}

/** Overwrites the records with four singles for each agent, as Contact in the reference has them. */
export function findContacts(records: usize, count: i32, squeeze: f32, disregard: f32): void {
  const scope = Stack.top;
  sort(records, count);
  const contacts = spanAt<v128>(records);
  const starts = Sorted.starts;
  const xs = Sorted.xs;
  const ys = Sorted.ys;
  const zero = f32x4.splat(0);
  let rank = 0;
  do {
    const turn = turnAt(Sorted.turns, rank);
    const x = v128.load32_splat(xs.addressOf(rank));
    const y = v128.load32_splat(ys.addressOf(rank));
    let sumX = zero;
    let sumY = zero;
    let ahead = zero;
    let onSamePoint = zero;
    let bucket = turn.bucket - Sorted.rowOffset - 1;
    let rows = 3;
    do {
      const row = starts.from(bucket & Sorted.mask);
      let first = row[0];
      let left = row[3] - first;
      if (left > MOST_IN_ROW) {
        first += rank % (left - SEEN_IN_CRUSH + 1);
        if (first >= count) first -= count;
        left = SEEN_IN_CRUSH;
      }
      // One round even for an empty row, which is cheaper than a branch that cannot be predicted.
      do {
        const one = v128.load(ONES);
        const dx = f32x4.sub(x, v128.load(xs.addressOf(first)));
        const dy = f32x4.sub(y, v128.load(ys.addressOf(first)));
        const squared = f32x4.add(f32x4.mul(dx, dx), f32x4.mul(dy, dy));
        const near = v128.and(f32x4.lt(squared, one), v128.load(4 * max(LANES - left, 0), FIRST_LANES));
        const same = v128.and(near, f32x4.eq(squared, zero));
        const overlaps = v128.xor(near, same);
        onSamePoint = f32x4.add(onSamePoint, v128.and(same, one));
        if (v128.any_true(overlaps)) {
          const headingX = v128.load32_splat(changetype<usize>(turn));
          const headingY = v128.load32_splat(changetype<usize>(turn), 4);
          const cosine = v128.and(f32x4.splat(disregard), f32x4.ne(v128.or(headingX, headingY), zero));
          const apart = f32x4.sqrt(squared);
          const scale = v128.and(overlaps, f32x4.sub(f32x4.div(one, apart), one));
          const pushX = f32x4.mul(dx, scale);
          const pushY = f32x4.mul(dy, scale);
          const along = f32x4.add(f32x4.mul(pushX, headingX), f32x4.mul(pushY, headingY));
          const hinders = f32x4.lt(along, f32x4.mul(cosine, f32x4.sub(one, apart)));
          const toGos = Sorted.toGos;
          const leads = f32x4.lt(v128.load32_splat(toGos.addressOf(rank)), v128.load(toGos.addressOf(first)));
          const ignored = v128.and(v128.and(leads, hinders), f32x4.gt(apart, f32x4.splat(squeeze)));
          sumX = f32x4.add(sumX, v128.andnot(pushX, ignored));
          sumY = f32x4.add(sumY, v128.andnot(pushY, ignored));
          ahead = f32x4.sub(ahead, v128.andnot(f32x4.pmin(along, zero), ignored));
        }
        first += LANES;
        left -= LANES;
      } while (left > 0);
      bucket += Sorted.rowOffset;
    } while (--rows > 0);
    contacts[turn.agent] = addPairs(addPairs(sumX, sumY), addPairs(ahead, onSamePoint));
  } while (++rank < count);
  Stack.top = scope;
}
