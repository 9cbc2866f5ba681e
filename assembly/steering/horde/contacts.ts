/**
 * What the neighbours that overlap an agent do to it, summed over three rows of three buckets of the spatial hash, four
 * neighbours at a time. Lengths are in diameters, so two agents overlap when less than 1 apart. A contact is the four f32
 * of Contact in src/constants/steering.ts.
 *
 * Whether an agent overlaps any in a row cannot be predicted, so nothing branches on that: a broad phase finds a bit for
 * each of 64 agents, and a narrow phase visits the set bits.
 */

import { MOST_IN_ROW, PASSING, SAMPLE_SIZE } from "../../../src/constants/steering";
import { Span } from "../../memory/span";
import { Stack } from "../../memory/stack";
import { AgentArrays } from "./agent-arrays";
import { Route } from "./route";
import { Sidesteps } from "./sidestep";
import { LANES, LEG_BITS, SpatialHash, sortByBucket, sortedAt, sortStagesAndHeadings } from "./spatial-hash";

const BATCH = 64;
/** This offset leads from an agent's bucket to the first of the three in its own row. */
const TO_OWN_ROW = -1;
/** For each number of lanes, a mask of that many. */
// biome-ignore format: one mask a group
const FIRST_LANES = memory.data<i32>([0, 0, 0, 0,  -1, 0, 0, 0,  -1, -1, 0, 0,  -1, -1, -1, 0,  -1, -1, -1, -1], 16);

function firstLanes(count: i32): v128 {
  return v128.load(16 * min(count, LANES), FIRST_LANES);
}

/** Along one axis, from each of the four agents that start at rank `first` to the agent of `rank`. */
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

/**
 * The broad phase: a bit for each rank from `firstRank` on, set if that agent may overlap another in the three buckets
 * that start `toRow` past its own. `one` is 1 in each lane; as an argument, it stays in a register.
 */
function mayOverlapInRow(firstRank: i32, endRank: i32, toRow: i32, one: v128): u64 {
  const xs = SpatialHash.xs;
  const ys = SpatialHash.ys;
  const sorted = SpatialHash.sorted;
  const starts = SpatialHash.starts;
  const mask = SpatialHash.mask;
  const selfCount = i32(toRow === TO_OWN_ROW);
  let bits: u64 = 0;
  let rank = endRank;
  do {
    const rowStarts = starts.from((sortedAt(sorted, --rank).bucket + toRow) & mask);
    const first = rowStarts[0];
    const count = rowStarts[3] - first;
    const dx = gaps(xs, rank, first);
    const dy = gaps(ys, rank, first);
    const nearCount = popcnt(i32x4.bitmask(f32x4.lt(sumOfProducts(dx, dx, dy, dy), one)) & ((1 << count) - 1));
    // The sign bits of these two differences say `nearCount > selfCount` and `count > LANES`.
    bits = (bits << 1) | ((((selfCount - nearCount) | (LANES - count)) >>> 31) as u64);
  } while (rank > firstRank);
  return bits;
}

/**
 * The narrow phase: adds that row's neighbours to the contact of each agent whose bit is set. An agent has right of way
 * over a neighbour that is farther from the goal. It ignores that neighbour's push if the two are more than the squeeze
 * gap apart, and the cosine between the push and its heading is below `ignoredCosine`. If the neighbour is on an earlier
 * leg and can give way, it does so at any gap, or those who leave a checkpoint would jam against those still coming.
 * sidestep.ts has the rule for agents of different guides or legs, and for those that hold their ground.
 */
function addRowContacts(
  firstRank: i32,
  bits: u64,
  toRow: i32,
  batchContacts: Span<v128>,
  squeezeGapSquared: v128,
  ignoredCosine: v128,
  one: v128,
  isPlain: bool,
): void {
  const zero = f32x4.splat(0);
  // In another row, a squared gap can be 0 only because it is too small to hold.
  const perCoincident = toRow === TO_OWN_ROW ? one : zero;
  do {
    const rank = firstRank + (ctz(bits) as i32);
    const own = sortedAt(SpatialHash.sorted, rank);
    const rowStarts = SpatialHash.starts.from((own.bucket + toRow) & SpatialHash.mask);
    let first = rowStarts[0];
    let remaining = rowStarts[3] - first;
    if (remaining > MOST_IN_ROW) {
      first += rank % (remaining - SAMPLE_SIZE + 1);
      if (first >= AgentArrays.count) first -= AgentArrays.count;
      remaining = SAMPLE_SIZE;
    }
    assert(first + remaining <= AgentArrays.count + MOST_IN_ROW, "a row runs past the sorted agents");
    const headingX = f32x4.splat(own.headingX);
    const headingY = f32x4.splat(own.headingY);
    const hasHeading = f32x4.ne(v128.or(headingX, headingY), zero);
    const cosine = v128.and(ignoredCosine, hasHeading);
    let contact = batchContacts[rank - firstRank];
    do {
      let dx = gaps(SpatialHash.xs, rank, first);
      let dy = gaps(SpatialHash.ys, rank, first);
      const squared = sumOfProducts(dx, dx, dy, dy);
      const gap = f32x4.sqrt(squared);
      let forward = sumOfProducts(dx, headingX, dy, headingY);
      const overlaps = v128.and(f32x4.lt(squared, one), firstLanes(remaining));
      const coincides = v128.and(overlaps, f32x4.eq(squared, zero));
      const distances = SpatialHash.distances;
      const theirDistances = v128.load(distances.addressOf(first));
      const hasRightOfWay = f32x4.lt(v128.load32_splat(distances.addressOf(rank)), theirDistances);
      const hinders = f32x4.lt(forward, f32x4.mul(cosine, gap));
      let mayPress = v128.and(hasRightOfWay, f32x4.gt(squared, squeezeGapSquared));
      let counts = v128.and(coincides, perCoincident);
      if (!isPlain) {
        const stage = v128.load32_splat(SpatialHash.stages.addressOf(rank));
        const theirStages = v128.load(SpatialHash.stages.addressOf(first));
        const areHolders = f32x4.eq(theirDistances, f32x4.splat(Infinity));
        const areOfOtherGuides = i32x4.ge_s(v128.xor(stage, theirStages), i32x4.splat(1 << LEG_BITS));
        const areBehind = v128.andnot(i32x4.gt_s(stage, theirStages), v128.or(areHolders, areOfOtherGuides));
        mayPress = v128.or(mayPress, areBehind);
        const theirXs = v128.load(SpatialHash.headingXs.addressOf(first));
        const theirYs = v128.load(SpatialHash.headingYs.addressOf(first));
        // Most neighbours go the same way, which spares them the search for a sidestep. A holder has no heading.
        const areNotAligned = v128.and(overlaps, f32x4.le(sumOfProducts(headingX, theirXs, headingY, theirYs), zero));
        const mayMeet = v128.and(areNotAligned, v128.or(i32x4.ne(stage, theirStages), areHolders));
        if (v128.any_true(mayMeet)) {
          Sidesteps.find(headingX, headingY, theirXs, theirYs, dx, dy, gap);
          const farther = f32x4.pmax(f32x4.abs(theirDistances), f32x4.splat(abs(distances[rank])));
          const makeWay = v128.or(f32x4.lt(farther, f32x4.splat(Infinity)), areHolders);
          const stepsAside = v128.and(v128.and(mayMeet, makeWay), Sidesteps.areTaken);
          dx = v128.bitselect(Sidesteps.xs, dx, stepsAside);
          dy = v128.bitselect(Sidesteps.ys, dy, stepsAside);
          forward = v128.andnot(forward, stepsAside);
          mayPress = v128.andnot(mayPress, stepsAside);
          const arePassing = v128.andnot(v128.or(v128.and(overlaps, areHolders), stepsAside), coincides);
          counts = v128.bitselect(f32x4.splat(PASSING as f32), counts, arePassing);
        }
      }
      const ignored = v128.and(mayPress, hinders);
      // Scales dx, dy to the length of the overlap, 1 - gap.
      const weight = v128.and(v128.andnot(v128.xor(overlaps, coincides), ignored), f32x4.sub(f32x4.div(one, gap), one));
      const pushes = addPairs(f32x4.mul(dx, weight), f32x4.mul(dy, weight));
      const ahead = f32x4.mul(f32x4.pmax(f32x4.sub(zero, forward), zero), weight);
      contact = f32x4.add(contact, addPairs(pushes, addPairs(ahead, counts)));
      first += LANES;
    } while ((remaining -= LANES) > 0);
    batchContacts[rank - firstRank] = contact;
  } while ((bits &= bits - 1) !== 0);
}

/** The narrow phase for one guide of one leg, with no holder. As a copy with less code, it keeps more in registers. */
function addPlainRowContacts(
  firstRank: i32,
  bits: u64,
  toRow: i32,
  batchContacts: Span<v128>,
  squeezeGapSquared: v128,
  ignoredCosine: v128,
  one: v128,
): void {
  inline.always(addRowContacts(firstRank, bits, toRow, batchContacts, squeezeGapSquared, ignoredCosine, one, true));
}

/** Whether any of the sorted agents holds its ground. The distances go on past the last with copies of the first. */
function hasHolder(): bool {
  let highest = f32x4.splat(0);
  for (let rank = 0; rank < SpatialHash.count; rank += LANES)
    highest = f32x4.pmax(highest, v128.load(SpatialHash.distances.addressOf(rank)));
  return v128.any_true(f32x4.eq(highest, f32x4.splat(Infinity)));
}

/** Writes the contact of each agent that overlaps another, once all have their buckets. The other contacts must be 0 already. */
export function findOneRadiusContacts(squeezeGap: f32, ignoredCosine: f32, hasSeveralGuides: bool): void {
  const count = AgentArrays.count;
  const contacts = AgentArrays.contacts;
  const batchContacts = Stack.take<v128>(BATCH);
  const squeezeGapSquared = f32x4.splat(squeezeGap * squeezeGap);
  const cosine = f32x4.splat(ignoredCosine);
  const one = f32x4.splat(1);
  memory.fill(batchContacts.addressOf(0), 0, 16 * BATCH);
  sortByBucket();
  const isPlain = !hasSeveralGuides && Route.lastLeg === 0 && !hasHolder();
  if (!isPlain) sortStagesAndHeadings(AgentArrays.legs, AgentArrays.guides, hasSeveralGuides);
  for (let firstRank = 0; firstRank < count; firstRank += BATCH) {
    let written: u64 = 0;
    for (let row = -1; row <= 1; row++) {
      const toRow = row * SpatialHash.rowOffset + TO_OWN_ROW;
      const bits = mayOverlapInRow(firstRank, min(firstRank + BATCH, count), toRow, one);
      if (bits === 0) continue;
      if (isPlain) addPlainRowContacts(firstRank, bits, toRow, batchContacts, squeezeGapSquared, cosine, one);
      else addRowContacts(firstRank, bits, toRow, batchContacts, squeezeGapSquared, cosine, one, false);
      written |= bits;
    }
    for (; written !== 0; written &= written - 1) {
      const index = ctz(written) as i32;
      contacts[sortedAt(SpatialHash.sorted, firstRank + index).agent] = batchContacts[index];
      batchContacts[index] = f32x4.splat(0);
    }
  }
}
