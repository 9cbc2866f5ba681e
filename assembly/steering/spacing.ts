/**
 * Who overlaps whom in a horde, four neighbours at a time. src/reference/steering/spacing.ts explains the buckets.
 *
 *     starts   | 0 | 0 | 2 | 3 | 3 | 5 |       Three buckets in a row are one stretch of the sorted agents,
 *     xs, ys   | a   b | c | d   e | f ...     which are followed by their first few again, for a row that wraps.
 */

import { Stack } from "../memory/stack";

const LANES = 4;
const MOST_IN_ROW = 16;
export const RECORD_BYTES: usize = 20;

/** An agent's record, as Slot in the reference has it. */
@unmanaged
export class Agent {
  x: f32;
  y: f32;
  headingX: f32;
  headingY: f32;
  toGo: f32;
}

/** The same record after `findContacts`. */
@unmanaged
export class Contact {
  pushX: f32;
  pushY: f32;
  ahead: f32;
  onSamePoint: f32;
}

export function agentAt(records: usize, index: i32): Agent {
  return changetype<Agent>(records + (index as usize) * RECORD_BYTES);
}

export function contactAt(records: usize, index: i32): Contact {
  return changetype<Contact>(agentAt(records, index));
}

/** Lanes 0 + 1 and 2 + 3 of `a`, then those of `b`. */
function addPairs(a: v128, b: v128): v128 {
  return f32x4.add(v128.shuffle<f32>(a, b, 0, 2, 4, 6), v128.shuffle<f32>(a, b, 1, 3, 5, 7));
}

/** Replaces each record with what its neighbours do to it. */
export function findContacts(records: usize, count: i32, squeeze: f32, disregard: f32): void {
  const scope = Stack.top;
  const bits = 33 - clz(count | 31);
  const mask = (1 << bits) - 1;
  const rowOffset = ((0x9e3779b9 as u32) >>> (32 - bits)) as i32;
  const starts = Stack.take<i32>(mask + 4);
  const buckets = Stack.take<i32>(count);
  const sorted = Stack.take<i32>(count);
  const xs = Stack.take<f32>(count + MOST_IN_ROW);
  const ys = Stack.take<f32>(count + MOST_IN_ROW);
  const toGos = Stack.take<f32>(count + MOST_IN_ROW);

  memory.fill(starts.addressOf(0), 0, 4 * (mask + 1));
  for (let agent = 0; agent < count; agent++) {
    const record = inline.always(agentAt(records, agent));
    const column = floor(record.x) as i64 as i32;
    const row = floor(record.y) as i64 as i32;
    const bucket = (row * rowOffset + column) & mask;
    buckets[agent] = bucket;
    starts[bucket] += 1;
  }
  for (let bucket = 0, total = 0; bucket <= mask; bucket++) {
    total += starts[bucket];
    starts[bucket] = total;
  }
  for (let agent = 0; agent < count; agent++) {
    const bucket = buckets[agent];
    const rank = starts[bucket] - 1;
    starts[bucket] = rank;
    sorted[rank] = agent;
    const record = inline.always(agentAt(records, agent));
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

  const zero = f32x4.splat(0);
  const one = f32x4.splat(1);
  for (let rank = 0; rank < count; rank++) {
    const agent = sorted[rank];
    const record = inline.always(agentAt(records, agent));
    const x = f32x4.splat(xs[rank]);
    const y = f32x4.splat(ys[rank]);
    const toGo = f32x4.splat(toGos[rank]);
    const headingX = f32x4.splat(record.headingX);
    const headingY = f32x4.splat(record.headingY);
    const cosine = f32x4.splat(record.headingX !== 0 || record.headingY !== 0 ? disregard : 0);
    let sumX = zero;
    let sumY = zero;
    let ahead = zero;
    let onSamePoint = zero;
    for (let row = -1; row <= 1; row++) {
      const bucket = (buckets[agent] + row * rowOffset - 1) & mask;
      let first = starts[bucket];
      let left = starts[bucket + 3] - first;
      if (left > MOST_IN_ROW) {
        first += rank % (left - MOST_IN_ROW + 1);
        left = MOST_IN_ROW;
      }
      if (first >= count) first -= count;
      // One round even for an empty row, which is cheaper than a branch that cannot be predicted.
      do {
        const inRow = i32x4.gt_s(i32x4.splat(left), i32x4(0, 1, 2, 3));
        const dx = f32x4.sub(x, v128.load(xs.addressOf(first)));
        const dy = f32x4.sub(y, v128.load(ys.addressOf(first)));
        const squared = f32x4.add(f32x4.mul(dx, dx), f32x4.mul(dy, dy));
        const same = v128.and(inRow, f32x4.eq(squared, zero));
        const overlaps = v128.andnot(v128.and(inRow, f32x4.lt(squared, one)), same);
        if (v128.any_true(overlaps)) {
          const apart = f32x4.sqrt(squared);
          const scale = v128.and(overlaps, f32x4.sub(f32x4.div(one, apart), one));
          const pushX = f32x4.mul(dx, scale);
          const pushY = f32x4.mul(dy, scale);
          const along = f32x4.add(f32x4.mul(pushX, headingX), f32x4.mul(pushY, headingY));
          const hinders = f32x4.lt(along, f32x4.mul(cosine, f32x4.sub(one, apart)));
          const leads = f32x4.lt(toGo, v128.load(toGos.addressOf(first)));
          const ignored = v128.and(v128.and(leads, hinders), f32x4.gt(apart, f32x4.splat(squeeze)));
          sumX = f32x4.add(sumX, v128.andnot(pushX, ignored));
          sumY = f32x4.add(sumY, v128.andnot(pushY, ignored));
          ahead = f32x4.sub(ahead, v128.andnot(f32x4.pmin(along, zero), ignored));
        }
        onSamePoint = f32x4.add(onSamePoint, v128.and(same, one));
        first += LANES;
        left -= LANES;
      } while (left > 0);
    }
    const pushes = inline.always(addPairs(sumX, sumY));
    const rest = inline.always(addPairs(ahead, onSamePoint));
    const sums = inline.always(addPairs(pushes, rest));
    v128.store(changetype<usize>(record), sums);
  }
  Stack.top = scope;
}
