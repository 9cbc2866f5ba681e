/**
 * The first pass of a step: a heading for each agent, and its entry for the spatial hash. A cell's CachedHeading is far
 * off in memory, and waiting for one at a time would take longer than all the rest. So agents go in batches through four
 * short loops, of which one does nothing but fetch.
 */

import { NO_WAY_OUT, STRIDE } from "../../../src/constants/steering";
import { Span, spanAt } from "../../memory/span";
import { isFree } from "../active-field";
import { CachedHeading, cachedHeading, Flag, lackLookaheads, packLookahead, unpackLookaheadPair } from "../cell-cache";
import { cellsOf, centerXs, centerYs, coordsOfPair, toCellSizes } from "../geometry-pairs";
import { cellToHeadFor } from "../heading";
import { BODY_OFFSET, CELL_SIZE, ORIGIN_X, ORIGIN_Y } from "../host";
import { both, dots, firstHalf, isZero, lengthOf, minus, narrowed, plus, times, xOf, yOf } from "../vector";
import { AgentArrays, motionAt, pairAt } from "./agent-arrays";
import { EndPoints, towardsEndPoint } from "./end-points";
import { Route } from "./route";
import { entryAt, SpatialHash } from "./spatial-hash";

/** The middle of a body is this many cells from its position, along both axes. */
const TO_MIDDLE = both(BODY_OFFSET / CELL_SIZE);
const BATCH = 256;
// A batch is static data, since fixed addresses spare registers. Positions are in cell sizes.
const XS = memory.data(8 * BATCH, 16);
const YS = memory.data(8 * BATCH, 16);
const COORDS = memory.data(8 * BATCH, 16);
const CELLS = memory.data(4 * BATCH, 16);
/** Each agent's own copy of its cell's CachedHeading. */
const COPIES = memory.data(8 * BATCH, 16);

/** Writes the heading and offset of each PairMotion, and the agents' entries and buckets if they have a radius. */
export function writeAllHeadings(seconds: f64, hasRadius: bool, diametersPerCell: f64): void {
  for (let first = 0; first < AgentArrays.count; first += BATCH) {
    const count = min(BATCH, AgentArrays.count - first);
    locateBatch(AgentArrays.xs.from(first), AgentArrays.ys.from(first), count);
    if (Route.hasOneField) {
      copyCachedHeadings(count);
      correctCopies(count);
    } else copyHeadingsByLeg(AgentArrays.legs.from(first), count);
    writeHeadings(first, count, hasRadius, diametersPerCell);
    if (EndPoints.count > 0) headForEndPoints(first, count, seconds);
  }
}

function locateBatch(worldXs: Span<f64>, worldYs: Span<f64>, count: i32): void {
  let index = 0;
  do {
    const xs = toCellSizes(pairAt(worldXs, index), both(ORIGIN_X));
    const ys = toCellSizes(pairAt(worldYs, index), both(ORIGIN_Y));
    const coords = inline.always(coordsOfPair(xs, ys));
    v128.store(8 * index, xs, XS);
    v128.store(8 * index, ys, YS);
    v128.store(8 * index, coords, COORDS);
    v128.store64_lane(4 * index, cellsOf(coords), 0, CELLS);
  } while ((index += 2) < count);
}

function copyCachedHeadings(count: i32): void {
  const cache = spanAt<u64>(changetype<usize>(cachedHeading(0)));
  let index = 0;
  do store<u64>(8 * index, cache[load<i32>(4 * index, CELLS)], COPIES);
  while (++index < count);
}

/** Whether a cell's CachedHeading, as it is, holds for every agent in the cell. */
function suitsEveryone(bits: i32): bool {
  return (bits & (Flag.SafeEverywhere | Flag.AtTower)) === Flag.SafeEverywhere;
}

function copyAt(index: i32): CachedHeading {
  return changetype<CachedHeading>(COPIES + 8 * index);
}

/** Corrects an agent's copy of its cell's CachedHeading, for where the agent is in the cell. */
function correctCopy(index: i32): void {
  const cell = load<i32>(4 * index, CELLS);
  const headFor = cellToHeadFor(f64x2(load<f64>(8 * index, XS), load<f64>(8 * index, YS)), cell);
  const cached = cachedHeading(cell);
  // A horde stops at the towers of any field that breaches, and only a slow move reports an attack.
  const isStopped = (cached.bits & Flag.AtTower) !== 0;
  const isInWall = (cached.bits & Flag.HasHeading) === 0 || (isStopped && !isFree(cell));
  copyAt(index).bits = packLookahead(headFor) | (isStopped ? 0 : cached.bits & Flag.AllowsFastMove);
  copyAt(index).distance = isInWall ? Infinity : cached.distance;
}

function correctCopies(count: i32): void {
  for (let index = 0; index < count; index++) if (!suitsEveryone(copyAt(index).bits)) inline.always(correctCopy(index));
}

/** Copies and corrects from each agent's own field. A distance counts the later legs, which so have right of way. */
function copyHeadingsByLeg(legs: Span<u8>, count: i32): void {
  for (let index = 0; index < count; index++) {
    const cell = load<i32>(4 * index, CELLS);
    Route.leg = legs[index];
    Route.enter(cell);
    legs[index] = Route.leg as u8;
    const copy = copyAt(index);
    copy.bits = cachedHeading(cell).bits;
    copy.distance = cachedHeading(cell).distance;
    if (!suitsEveryone(copy.bits)) correctCopy(index);
    copy.distance += Route.costAfter;
  }
}

function writeHeadings(first: i32, count: i32, hasRadius: bool, diametersPerCell: f64): void {
  let index = 0;
  do {
    const agent = first + index;
    const xs = v128.load(8 * index, XS);
    const ys = v128.load(8 * index, YS);
    const copies = v128.load(8 * index, COPIES);
    const bits = v128.shuffle<i32>(copies, copies, 0, 2, 0, 2);
    const lookaheads = unpackLookaheadPair(bits);
    const towardsXs = minus(inline.always(centerXs(lookaheads)), xs);
    const towardsYs = minus(inline.always(centerYs(lookaheads)), ys);
    const lengths = f64x2.sqrt(dots(towardsXs, towardsYs, towardsXs, towardsYs));
    const haveNowhereToGo = lackLookaheads(bits);
    const headingXs = v128.andnot(f64x2.div(towardsXs, lengths), haveNowhereToGo);
    const headingYs = v128.andnot(f64x2.div(towardsYs, lengths), haveNowhereToGo);
    const coords = v128.load(8 * index, COORDS);
    const offsetXs = minus(xs, inline.always(centerXs(coords)));
    const offsetYs = minus(ys, inline.always(centerYs(coords)));
    const motion = motionAt(AgentArrays.motions, agent);
    motion.xs = headingXs;
    motion.ys = headingYs;
    // An f32 with all of its bits set is NaN.
    const needSlowMove = i32x4.eq(v128.and(bits, i32x4.splat(Flag.AllowsFastMove)), i32x4.splat(0));
    motion.offsets = v128.or(narrowed(offsetXs, offsetYs), needSlowMove);
    if (!hasRadius) continue;

    const areMoving = f64x2.gt(pairAt(AgentArrays.speeds, agent), both(0));
    const cellDistances = firstHalf(v128.shuffle<f32>(copies, copies, 1, 3, 1, 3));
    // An agent's distance to the goal is its cell's, less how far past the centre it is along its heading.
    const distances = minus(cellDistances, dots(offsetXs, offsetYs, headingXs, headingYs));
    const positions = narrowed(
      times(plus(xs, TO_MIDDLE), diametersPerCell),
      times(plus(ys, TO_MIDDLE), diametersPerCell),
    );
    SpatialHash.setBuckets(agent, positions);
    entryAt(AgentArrays.entries, agent).setPair(
      positions,
      narrowed(v128.and(headingXs, areMoving), v128.and(headingYs, areMoving)),
      f32x4.demote_f64x2_zero(v128.bitselect(f64x2.pmin(distances, both(NO_WAY_OUT)), both(Infinity), areMoving)),
    );
  } while ((index += 2) < count);
}

/** Rewrites the heading and the entry of each agent of the batch that goes on to an end point. */
function headForEndPoints(first: i32, count: i32, seconds: f64): void {
  for (let index = 0; index < count; index++) {
    const agent = first + index;
    const hasLookahead = copyAt(index).bits >= 0;
    if (hasLookahead || AgentArrays.speeds[agent] === 0) continue;
    const cell = load<i32>(4 * index, CELLS);
    const position = f64x2(load<f64>(8 * index, XS), load<f64>(8 * index, YS));
    Route.leg = AgentArrays.legs[agent];
    Route.enter(cell);
    const towards = towardsEndPoint(position, cell);
    if (isZero(towards)) continue;
    // Within a stride of the point the heading is shortened, so that the stride ends on it.
    const stride = min(AgentArrays.speeds[agent] * seconds, STRIDE);
    const heading = f64x2.div(towards, both(max(lengthOf(towards), stride)));
    motionAt(AgentArrays.motions, agent & ~1).setVector(agent & 1, heading);
    const entry = entryAt(AgentArrays.entries, agent);
    entry.headingX = xOf(heading) as f32;
    entry.headingY = yOf(heading) as f32;
    entry.distance = -Infinity;
  }
}
