/**
 * Who overlaps whom in a horde. Whether an agent touches any in a row cannot be predicted, so nothing branches on that:
 * one loop lists the meetings of an agent with up to four others in which some overlap, and another works them out.
 */

import { Span, spanAt } from "../memory/span";
import { Stack } from "../memory/stack";
import { LANES, MOST_IN_ROW, Sorted, sortAgents, turnAt } from "./buckets";

const SEEN_IN_CRUSH = 4;
/** How many agents' meetings are listed at a time. */
const BATCH = 64;
const MOST_MEETINGS = (3 * BATCH * MOST_IN_ROW) / LANES;
/** For each number of lanes, a mask of that many. */
// biome-ignore format: one mask a group
const FIRST_LANES = memory.data<i32>([0, 0, 0, 0,  -1, 0, 0, 0,  -1, -1, 0, 0,  -1, -1, -1, 0,  -1, -1, -1, -1], 16);

const ONES = memory.data<f32>([1, 1, 1, 1], 16);

/** The agent of one rank, and `count` others from the rank `first` on. */
@unmanaged
class Meeting {
  rank: i32;
  first: i32;
  count: i32;
}

function firstLanes(count: i32): v128 {
  return v128.load(16 * count, FIRST_LANES);
}

function note(address: usize, rank: i32, first: i32, count: i32): void {
  const meeting = changetype<Meeting>(address);
  meeting.rank = rank;
  meeting.first = first;
  meeting.count = count;
}

/** From four agents to the one of `rank`, along one axis. */
function gaps(coordinates: Span<f32>, rank: i32, first: i32): v128 {
  return f32x4.sub(v128.load32_splat(coordinates.addressOf(rank)), v128.load(coordinates.addressOf(first)));
}

function sumOfProducts(a: v128, b: v128, c: v128, d: v128): v128 {
  return f32x4.add(f32x4.mul(a, b), f32x4.mul(c, d));
}

/** Lists the meetings with a row of more than four agents, without looking at them. Returns the list's new end. */
function listCrowdedRow(end: usize, rank: i32, first: i32, count: i32): usize {
  if (count > MOST_IN_ROW) {
    first += rank % (count - SEEN_IN_CRUSH + 1);
    if (first >= Sorted.count) first -= Sorted.count;
    count = SEEN_IN_CRUSH;
  }
  for (; count > 0; count -= LANES, first += LANES, end += offsetof<Meeting>())
    note(end, rank, first, min(count, LANES));
  return end;
}

/** Lists an agent's meetings with the three buckets at `starts`. `itself` is 1 if it is among them. */
function listRow(end: usize, rank: i32, starts: Span<i32>, xs: Span<f32>, ys: Span<f32>, itself: i32): usize {
  const first = starts[0];
  const count = starts[3] - first;
  if (count > LANES) return inline.always(listCrowdedRow(end, rank, first, count));
  const dx = gaps(xs, rank, first);
  const dy = gaps(ys, rank, first);
  const areNear = v128.and(f32x4.lt(sumOfProducts(dx, dx, dy, dy), v128.load(ONES)), firstLanes(count));
  note(end, rank, first, count);
  return end + (offsetof<Meeting>() & ((itself - popcnt(i32x4.bitmask(areNear))) >> 31));
}

function listMeetings(end: usize, rank: i32, endRank: i32): usize {
  const xs = Sorted.xs;
  const ys = Sorted.ys;
  do {
    const bucket = turnAt(Sorted.turns, rank).bucket - 1;
    const above = Sorted.starts.from((bucket - Sorted.rowOffset) & Sorted.mask);
    const level = Sorted.starts.from(bucket & Sorted.mask);
    const below = Sorted.starts.from((bucket + Sorted.rowOffset) & Sorted.mask);
    end = inline.always(listRow(end, rank, above, xs, ys, 0));
    end = inline.always(listRow(end, rank, level, xs, ys, 1));
    end = inline.always(listRow(end, rank, below, xs, ys, 0));
  } while (++rank < endRank);
  return end;
}

/** Lanes 0 + 1 and 2 + 3 of `a`, then those of `b`. */
function addPairs(a: v128, b: v128): v128 {
  return f32x4.add(v128.shuffle<f32>(a, b, 0, 2, 4, 6), v128.shuffle<f32>(a, b, 1, 3, 5, 7));
}

/** Adds what comes of each meeting to the sums of its rank. */
function meet(list: usize, end: usize, sums: Span<v128>, squeezeSquared: v128, disregard: v128, one: v128): void {
  const xs = Sorted.xs;
  const ys = Sorted.ys;
  const toGos = Sorted.toGos;
  const turns = Sorted.turns;
  const zero = f32x4.splat(0);
  do {
    const meeting = changetype<Meeting>(list);
    const rank = meeting.rank;
    const first = meeting.first;
    const headingX = v128.load32_splat(changetype<usize>(turnAt(turns, rank)));
    const headingY = v128.load32_splat(changetype<usize>(turnAt(turns, rank)), 4);
    const dx = gaps(xs, rank, first);
    const dy = gaps(ys, rank, first);
    const squared = sumOfProducts(dx, dx, dy, dy);
    const apart = f32x4.sqrt(squared);
    const along = sumOfProducts(dx, headingX, dy, headingY);
    const near = v128.and(f32x4.lt(squared, one), firstLanes(meeting.count));
    const same = v128.and(near, f32x4.eq(squared, zero));
    const cosine = v128.and(disregard, f32x4.ne(v128.or(headingX, headingY), zero));
    const leads = f32x4.lt(v128.load32_splat(toGos.addressOf(rank)), v128.load(toGos.addressOf(first)));
    const ignored = v128.and(
      v128.and(leads, f32x4.gt(squared, squeezeSquared)),
      f32x4.lt(along, f32x4.mul(cosine, apart)),
    );
    const weight = v128.and(v128.andnot(v128.xor(near, same), ignored), f32x4.sub(f32x4.div(one, apart), one));
    const pushes = addPairs(f32x4.mul(dx, weight), f32x4.mul(dy, weight));
    const ahead = f32x4.mul(f32x4.pmax(f32x4.sub(zero, along), zero), weight);
    sums[rank] = f32x4.add(sums[rank], addPairs(pushes, addPairs(ahead, v128.and(same, one))));
  } while ((list += offsetof<Meeting>()) < end);
}

/** Overwrites the records with four singles for each agent, as Contact in the reference has them. */
export function findContacts(records: usize, count: i32, squeeze: f32, disregard: f32): void {
  const scope = Stack.top;
  sortAgents(records, count);
  const contacts = spanAt<v128>(records);
  const list = Stack.takeBytes(MOST_MEETINGS * offsetof<Meeting>());
  const batchSums = Stack.take<v128>(BATCH);
  for (let firstRank = 0; firstRank < count; firstRank += BATCH) {
    const endRank = min(firstRank + BATCH, count);
    const sums = batchSums.from(-firstRank);
    const end = listMeetings(list, firstRank, endRank);
    for (let rank = firstRank; rank < endRank; rank++) sums[rank] = f32x4.splat(0);
    if (end > list) meet(list, end, sums, f32x4.splat(squeeze * squeeze), f32x4.splat(disregard), f32x4.splat(1));
    for (let rank = firstRank; rank < endRank; rank++) contacts[turnAt(Sorted.turns, rank).agent] = sums[rank];
  }
  Stack.top = scope;
}
