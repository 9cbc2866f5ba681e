/**
 * A spatial hash of the horde, built each step by a counting sort. A bucket is a square one diameter wide, so an agent
 * can touch only those in the 3 x 3 buckets around its own. Rows of buckets are folded into a circular table at
 * golden-ratio offsets, which makes the table's size independent of the map's:
 *
 *     bucket = (column + row * rowOffset) & mask
 *
 * An agent's rank is its index in the sorted order. Three buckets side by side are one stretch of ranks.
 *
 *     starts, by bucket   | 0 | 0 | 2 | 3 | 3 | 5 |       Both arrays end with their first few entries again,
 *     xs, by rank         | a   b | c | d   e | f ...     so that a stretch that wraps needs no test.
 */

import { GOLDEN_FRACTION, MOST_IN_ROW } from "../../../src/constants/steering";
import { Span, spanAt } from "../../memory/span";
import { Stack } from "../../memory/stack";
import { asIntegers, firstHalf, secondHalf, swapped } from "../vector";

export const LANES = 4;

/** An agent before the sort: an Entry of src/constants/steering.ts. */
@unmanaged
export class HashEntry {
  x: f32;
  y: f32;
  headingX: f32;
  headingY: f32;
  distance: f32;

  /** Writes this entry and the one after it. `positions` and `headings` are four f32: both x, then both y. */
  @inline
  setPair(positions: v128, headings: v128, distances: v128): void {
    const first = changetype<usize>(this);
    const second = first + offsetof<HashEntry>();
    v128.store(first, v128.shuffle<f32>(positions, headings, 0, 2, 4, 6));
    v128.store32_lane(first, distances, 0, offsetof<HashEntry>("distance"));
    v128.store(second, v128.shuffle<f32>(positions, headings, 1, 3, 5, 7));
    v128.store32_lane(second, distances, 1, offsetof<HashEntry>("distance"));
  }
}

/** The part of a sorted agent that neighbours of its own guide never read. What they do read has an array each, for SIMD. */
@unmanaged
export class SortedAgent {
  headingX: f32;
  headingY: f32;
  agent: i32;
  bucket: i32;
}

export class SpatialHash {
  static count: i32;
  static mask: i32;
  static rowOffset: i32;
  // These two are indexed by agent.
  static entries: usize;
  static buckets: Span<i32> = spanAt<i32>(0);
  /** For each bucket, the rank of its first agent. */
  static starts: Span<i32> = spanAt<i32>(0);
  // The rest are indexed by rank, which is an agent's place in the sorted order.
  static xs: Span<f32> = spanAt<f32>(0);
  static ys: Span<f32> = spanAt<f32>(0);
  static distances: Span<f32> = spanAt<f32>(0);
  static sorted: usize;
  /** The stages mean something only after `sortStages`, and the headings only after `sortHeadings`. */
  static stages: Span<i32> = spanAt<i32>(0);
  static headingXs: Span<f32> = spanAt<f32>(0);
  static headingYs: Span<f32> = spanAt<f32>(0);

  /** The table has two to four buckets for each agent, and at least 64. */
  static layOut(entries: usize, buckets: Span<i32>, count: i32): void {
    SpatialHash.count = count;
    const bits = 33 - clz(count | 31);
    SpatialHash.mask = (1 << bits) - 1;
    SpatialHash.rowOffset = ((GOLDEN_FRACTION as u32) >>> (32 - bits)) as i32;
    SpatialHash.entries = entries;
    SpatialHash.buckets = buckets;
  }

  /** Writes the buckets, 1 wide, of `agent` and the agent after it. `positions` are four f32: both x, then both y. */
  @inline
  static setBuckets(agent: i32, positions: v128): void {
    const floors = f32x4.floor(positions);
    const coords = asIntegers(firstHalf(floors), secondHalf(floors));
    const unfolded = i32x4.add(coords, i32x4.mul(swapped(coords), i32x4.splat(SpatialHash.rowOffset)));
    v128.store64_lane(SpatialHash.buckets.addressOf(agent), v128.and(unfolded, i32x4.splat(SpatialHash.mask)), 0);
  }
}

export function entryAt(entries: usize, agent: i32): HashEntry {
  return changetype<HashEntry>(entries + (agent as usize) * offsetof<HashEntry>());
}

export function sortedAt(sorted: usize, rank: i32): SortedAgent {
  return changetype<SortedAgent>(sorted + (rank as usize) * offsetof<SortedAgent>());
}

/** Finds the buckets of the agents from `first` on, whose entries came from other groups. */
export function findBucketsFrom(first: i32): void {
  for (let agent = first & ~1; agent < SpatialHash.count; agent += 2) {
    const pair = changetype<usize>(entryAt(SpatialHash.entries, agent));
    SpatialHash.setBuckets(
      agent,
      v128.shuffle<f32>(v128.load(pair), v128.load(pair, offsetof<HashEntry>()), 0, 4, 1, 5),
    );
  }
}

/** An inclusive prefix sum, in place and four counts at a time. */
function prefixSum(counts: Span<i32>, length: i32): void {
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

/** A stable counting sort, once every agent has its bucket. Takes the sorted arrays from the stack. */
export function sortByBucket(): void {
  const count = SpatialHash.count;
  const entries = SpatialHash.entries;
  const buckets = SpatialHash.buckets;
  const starts = (SpatialHash.starts = Stack.take<i32>(SpatialHash.mask + 4));
  const sorted = (SpatialHash.sorted = Stack.takeBytes((count as usize) * offsetof<SortedAgent>()));
  const xs = (SpatialHash.xs = Stack.take<f32>(count + MOST_IN_ROW));
  const ys = (SpatialHash.ys = Stack.take<f32>(count + MOST_IN_ROW));
  const distances = (SpatialHash.distances = Stack.take<f32>(count + MOST_IN_ROW));
  const tableLength = SpatialHash.mask + 1;

  memory.fill(starts.addressOf(0), 0, 4 * tableLength);
  for (let agent = 0; agent < count; agent++) starts[buckets[agent]] += 1;
  prefixSum(starts, tableLength);
  for (let agent = count - 1; agent >= 0; agent--) {
    const bucket = buckets[agent];
    const rank = starts[bucket] - 1;
    assert((rank as u32) < (count as u32), "a rank is outside the sorted agents");
    starts[bucket] = rank;
    sortedAt(sorted, rank).agent = agent;
    sortedAt(sorted, rank).bucket = bucket;
  }
  // In a large horde, gathering each entry is quicker than scattering it over four arrays.
  for (let rank = 0; rank < count; rank++) {
    const own = sortedAt(sorted, rank);
    const entry = entryAt(entries, own.agent);
    xs[rank] = entry.x;
    ys[rank] = entry.y;
    distances[rank] = entry.distance;
    own.headingX = entry.headingX;
    own.headingY = entry.headingY;
  }
  for (let index = 0; index < MOST_IN_ROW; index++) {
    if (index < 3) starts[tableLength + index] = starts[index] + count;
    xs[count + index] = xs[index];
    ys[count + index] = ys[index];
    distances[count + index] = distances[index];
  }
}

/** A stage is an agent's guide, above so many bits of its leg. */
export const LEG_BITS = 8;

/** Takes the agents' stages and headings by rank from the stack, once they are sorted. Guides are read only if there are several. */
export function sortStagesAndHeadings(legs: Span<u8>, guides: Span<u8>, hasSeveralGuides: bool): void {
  const count = SpatialHash.count;
  const sorted = SpatialHash.sorted;
  const stages = (SpatialHash.stages = Stack.take<i32>(count + MOST_IN_ROW));
  const xs = (SpatialHash.headingXs = Stack.take<f32>(count + MOST_IN_ROW));
  const ys = (SpatialHash.headingYs = Stack.take<f32>(count + MOST_IN_ROW));
  for (let rank = 0; rank < count; rank++) {
    const own = sortedAt(sorted, rank);
    stages[rank] = (hasSeveralGuides ? (guides[own.agent] as i32) << LEG_BITS : 0) | legs[own.agent];
    xs[rank] = own.headingX;
    ys[rank] = own.headingY;
  }
  for (let index = 0; index < MOST_IN_ROW; index++) {
    stages[count + index] = stages[index];
    xs[count + index] = xs[index];
    ys[count + index] = ys[index];
  }
}
