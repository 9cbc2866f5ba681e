/**
 * Who overlaps whom in a horde, four neighbours at a time. Whether an agent touches any in a row of buckets cannot be
 * predicted, so nothing branches on that: one loop finds a bit for each of 64 agents, and another visits the set bits.
 */

import { Span } from "../../memory/span";
import { Stack } from "../../memory/stack";
import { Buckets, LANES, MOST_IN_ROW, sortAgents, turnAt } from "./buckets";

const SEEN_IN_CRUSH = 4;
const BATCH = 64;
/** From an agent's bucket to the first of the three in its own row. */
const OWN_ROW = -1;
/** For each number of lanes, a mask of that many. */
// biome-ignore format: one mask a group
const FIRST_LANES = memory.data<i32>([0, 0, 0, 0,  -1, 0, 0, 0,  -1, -1, 0, 0,  -1, -1, -1, 0,  -1, -1, -1, -1], 16);

function firstLanes(count: i32): v128 {
  return v128.load(16 * min(count, LANES), FIRST_LANES);
}

/** From four agents to the one of `rank`, along one axis. */
function gaps(coordinates: Span<f32>, rank: i32, first: i32): v128 {
  return f32x4.sub(v128.load32_splat(coordinates.addressOf(rank)), v128.load(coordinates.addressOf(first)));
}

function sumOfProducts(a: v128, b: v128, c: v128, d: v128): v128 {
  return f32x4.add(f32x4.mul(a, b), f32x4.mul(c, d));
}

/** Lanes 0 + 1 and 2 + 3 of `a`, then those of `b`. */
function addPairs(a: v128, b: v128): v128 {
  return f32x4.add(v128.shuffle<f32>(a, b, 0, 2, 4, 6), v128.shuffle<f32>(a, b, 1, 3, 5, 7));
}

/** A bit for each rank from `firstRank` on that may touch another in the three buckets from `toRow` past its own. */
function mayTouch(firstRank: i32, endRank: i32, toRow: i32, one: v128): u64 {
  const xs = Buckets.xs;
  const ys = Buckets.ys;
  const turns = Buckets.turns;
  const starts = Buckets.starts;
  const mask = Buckets.mask;
  const itself = i32(toRow === OWN_ROW);
  let bits: u64 = 0;
  let rank = endRank;
  do {
    const row = starts.from((turnAt(turns, --rank).bucket + toRow) & mask);
    const first = row[0];
    const count = row[3] - first;
    const dx = gaps(xs, rank, first);
    const dy = gaps(ys, rank, first);
    const near = popcnt(i32x4.bitmask(f32x4.lt(sumOfProducts(dx, dx, dy, dy), one)) & ((1 << count) - 1));
    // Either difference is below 0 if it touches another, or if the row has more than were looked at.
    bits = (bits << 1) | ((((itself - near) | (LANES - count)) >>> 31) as u64);
  } while (rank > firstRank);
  return bits;
}

/** Adds to the sums of those agents what the others in that row do to them, as `meet` in the reference says. */
function meet(
  firstRank: i32,
  bits: u64,
  toRow: i32,
  batchSums: Span<v128>,
  squeezeSquared: v128,
  disregard: v128,
  one: v128,
): void {
  const zero = f32x4.splat(0);
  const countsSame = toRow === OWN_ROW ? one : zero;
  do {
    const rank = firstRank + (ctz(bits) as i32);
    const turn = turnAt(Buckets.turns, rank);
    const row = Buckets.starts.from((turn.bucket + toRow) & Buckets.mask);
    let first = row[0];
    let left = row[3] - first;
    if (left > MOST_IN_ROW) {
      first += rank % (left - SEEN_IN_CRUSH + 1);
      if (first >= Buckets.count) first -= Buckets.count;
      left = SEEN_IN_CRUSH;
    }
    const headingX = f32x4.splat(turn.headingX);
    const headingY = f32x4.splat(turn.headingY);
    const cosine = v128.and(disregard, f32x4.ne(v128.or(headingX, headingY), zero));
    let sums = batchSums[rank - firstRank];
    do {
      const dx = gaps(Buckets.xs, rank, first);
      const dy = gaps(Buckets.ys, rank, first);
      const squared = sumOfProducts(dx, dx, dy, dy);
      const apart = f32x4.sqrt(squared);
      const along = sumOfProducts(dx, headingX, dy, headingY);
      const near = v128.and(f32x4.lt(squared, one), firstLanes(left));
      const same = v128.and(near, f32x4.eq(squared, zero));
      const toGos = Buckets.toGos;
      const leads = f32x4.lt(v128.load32_splat(toGos.addressOf(rank)), v128.load(toGos.addressOf(first)));
      const hinders = f32x4.lt(along, f32x4.mul(cosine, apart));
      const ignored = v128.and(v128.and(leads, hinders), f32x4.gt(squared, squeezeSquared));
      const weight = v128.and(v128.andnot(v128.xor(near, same), ignored), f32x4.sub(f32x4.div(one, apart), one));
      const pushes = addPairs(f32x4.mul(dx, weight), f32x4.mul(dy, weight));
      const ahead = f32x4.mul(f32x4.pmax(f32x4.sub(zero, along), zero), weight);
      sums = f32x4.add(sums, addPairs(pushes, addPairs(ahead, v128.and(same, countsSame))));
      first += LANES;
    } while ((left -= LANES) > 0);
    batchSums[rank - firstRank] = sums;
  } while ((bits &= bits - 1) !== 0);
}

/** Four singles for each agent that has been entered, as Contact in the reference has them. */
export function findContacts(squeeze: f32, disregard: f32): Span<v128> {
  const count = Buckets.count;
  const contacts = Stack.take<v128>(count + 1);
  const sums = Stack.take<v128>(BATCH);
  const squeezeSquared = f32x4.splat(squeeze * squeeze);
  const one = f32x4.splat(1);
  memory.fill(contacts.addressOf(0), 0, 16 * count);
  memory.fill(sums.addressOf(0), 0, 16 * BATCH);
  sortAgents();
  for (let firstRank = 0; firstRank < count; firstRank += BATCH) {
    let touched: u64 = 0;
    for (let row = -1; row <= 1; row++) {
      const toRow = row * Buckets.rowOffset + OWN_ROW;
      const bits = mayTouch(firstRank, min(firstRank + BATCH, count), toRow, one);
      if (bits !== 0) meet(firstRank, bits, toRow, sums, squeezeSquared, f32x4.splat(disregard), one);
      touched |= bits;
    }
    for (; touched !== 0; touched &= touched - 1) {
      const index = ctz(touched) as i32;
      contacts[turnAt(Buckets.turns, firstRank + index).agent] = sums[index];
      sums[index] = f32x4.splat(0);
    }
  }
  return contacts;
}
