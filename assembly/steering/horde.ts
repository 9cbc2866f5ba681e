/** A frame of `moveAgents`. src/reference/steering/horde.ts explains its rules. */

import { NO_CELL } from "../cells";
import { Span, spanAt } from "../memory/span";
import { Stack } from "../memory/stack";
import { CELL_SIZE, distanceAt, FIELD, fits } from "./host";
import { FLAG_BITS, Flag, Verdict, verdictOf } from "./notes";
import { cellOf, centerOf, fromWorld, isWellInside, placeAt, toWorld } from "./plane";
import { agentAt, contactAt, findContacts, RECORD_BYTES } from "./spacing";
import { Spot } from "./spot";
import { aimFrom, headingTo, STRIDE } from "./steering";
import { dot, isZero, least, minus, most, plus, times } from "./vector";

const GIVING_WAY = 2.5;
const GIVING_WAY_PER_CELL = 10.0;
const NUDGE = 0.25;
const ESCAPE_SPEED = 2.0;
const BATCH = 256;

/** The agents of the frame that is being moved. */
class Horde {
  static count: i32;
  static xs: Span<f64> = spanAt<f64>(0);
  static ys: Span<f64> = spanAt<f64>(0);
  static speeds: Span<f64> = spanAt<f64>(0);
  /** All bits are set in the lane of an axis that the game keeps in a Float32Array. */
  static singles: v128;
  static headings: Span<v128> = spanAt<v128>(0);
  /** For each agent, the centre of the cell that it may move about in with no more thought; NaN on a wall or a goal. */
  static homes: Span<v128> = spanAt<v128>(0);
  /** For spacing.ts, or 0 if the agents take no room. */
  static records: usize;

  @inline
  static worldOf(agent: i32): v128 {
    return v128.load64_lane(Horde.ys.addressOf(agent), v128.load64_zero(Horde.xs.addressOf(agent)), 1);
  }

  @inline
  static write(agent: i32, world: v128): void {
    v128.store64_lane(Horde.xs.addressOf(agent), world, 0);
    v128.store64_lane(Horde.ys.addressOf(agent), world, 1);
  }
}

/** A world position as the game's arrays will hold it. */
function asStored(world: v128): v128 {
  return v128.bitselect(f64x2.promote_low_f32x4(f32x4.demote_f64x2_zero(world)), world, Horde.singles);
}

/** Two numbers from -0.5 to 0.5 that are far from those of the agents just before and after. */
function scatter(agent: i32): v128 {
  const products = i32x4.mul(i32x4.splat(agent + 1), i32x4(0xc13fa9a9, 0x91e10da5, 0, 0));
  return times(f64x2.convert_low_i32x4_s(products), 1.0 / 4294967296);
}

/** The agents whose headings are being found. Each step is a loop of its own, so that their waits for memory overlap. */
class Batch {
  static positions: Span<v128> = spanAt<v128>(0);
  static cells: Span<i32> = spanAt<i32>(0);
  /** A copy of the verdict on each one's cell. */
  static verdicts: Span<u64> = spanAt<u64>(0);

  @inline
  static verdict(index: i32): Verdict {
    return changetype<Verdict>(Batch.verdicts.addressOf(index));
  }
}

function locate(first: i32, count: i32): void {
  for (let index = 0; index < count; index++) {
    const position = fromWorld(Horde.worldOf(first + index));
    const place = inline.always(placeAt(position));
    const cell = cellOf(place);
    Horde.homes[first + index] = centerOf(place);
    Batch.positions[index] = position;
    Batch.cells[index] = cell;
    Batch.verdicts[index] = load<u64>(changetype<usize>(verdictOf(cell)));
  }
}

/** For those whose cell is new, or is not open. */
function reconsider(count: i32): void {
  for (let index = 0; index < count; index++) {
    const copy = Batch.verdict(index);
    if (copy.aim & Flag.Open) continue;
    const cell = Batch.cells[index];
    const target = aimFrom(Batch.positions[index], cell);
    const isFree = verdictOf(cell).aim & Flag.Surveyed;
    copy.aim = (target << FLAG_BITS) | isFree;
    copy.toGo = isFree ? verdictOf(cell).toGo : Infinity;
  }
}

function head(first: i32, count: i32, toDiameters: f64): void {
  for (let index = 0; index < count; index++) {
    const agent = first + index;
    const position = Batch.positions[index];
    const verdict = Batch.verdict(index);
    const target = verdict.aim >> FLAG_BITS;
    const heading = inline.always(headingTo(position, target));
    const offset = minus(position, Horde.homes[agent]);
    Horde.headings[agent] = heading;
    if ((verdict.aim & Flag.Surveyed) === 0 || verdict.toGo === 0) Horde.homes[agent] = f64x2.splat(NaN);
    if (Horde.records === 0) continue;

    const record = agentAt(Horde.records, agent);
    const moving = v128.and(heading, f64x2.gt(v128.load64_splat(Horde.speeds.addressOf(agent)), f64x2.splat(0)));
    v128.store64_lane(changetype<usize>(record), f32x4.demote_f64x2_zero(times(position, toDiameters)), 0);
    v128.store64_lane(changetype<usize>(record), f32x4.demote_f64x2_zero(moving), 0, 8);
    record.toGo = ((verdict.toGo as f64) - dot(offset, heading)) as f32;
  }
}

/** Turns each heading into the first move of the frame. */
function planMoves(seconds: f64, push: f64): void {
  for (let agent = 0; agent < Horde.count; agent++) {
    const first = least(Horde.speeds[agent] * seconds, STRIDE);
    if (Horde.records === 0) {
      Horde.headings[agent] = times(Horde.headings[agent], first);
      continue;
    }
    const contact = contactAt(Horde.records, agent);
    const ahead = contact.ahead as f64;
    const nudge = contact.onSamePoint > 1 ? 1 : NUDGE * least(ahead, 1);
    const pushes = f64x2.promote_low_f32x4(v128.load64_zero(changetype<usize>(contact)));
    const shove = plus(pushes, times(scatter(agent), nudge));
    const stride = first - first * least((GIVING_WAY + GIVING_WAY_PER_CELL * first) * ahead, 1);
    const scale = push / sqrt(most(dot(shove, shove), 1));
    Horde.headings[agent] = plus(times(shove, scale), times(Horde.headings[agent], stride));
  }
}

/** Returns how many are in a goal's cell, and lists them. */
function advance(seconds: f64, arrivals: Span<i32>): i32 {
  let arrived = 0;
  for (let agent = 0; agent < Horde.count; agent++) {
    const distance = Horde.speeds[agent] * seconds;
    const move = Horde.headings[agent];
    const world = asStored(plus(Horde.worldOf(agent), times(move, CELL_SIZE)));
    const offset = minus(fromWorld(world), Horde.homes[agent]);
    if (distance <= STRIDE && inline.always(isWellInside(offset))) Horde.write(agent, world);
    else if (moveWithCare(agent, move, distance, seconds)) arrivals[arrived++] = agent;
  }
  return arrived;
}

/** Takes an agent through cells and along walls. True if it ends in a goal's cell. */
function moveWithCare(agent: i32, move: v128, distance: f64, seconds: f64): bool {
  const start = fromWorld(Horde.worldOf(agent));
  Spot.put(start);
  let cell = Spot.cell;
  let rest = distance - least(distance, STRIDE);
  // One that is not on free ground makes for it, whatever pushes it.
  if (!fits(FIELD, cell)) rest = max(distance, cell === NO_CELL ? 0 : ESCAPE_SPEED * seconds);
  else if (!isZero(move)) Spot.slide(move);
  if (rest > 0) Spot.pace(rest, distance);
  if (!isZero(minus(Spot.position, start)) && storeSpot(agent)) cell = Spot.cell;
  return cell !== NO_CELL && distanceAt(FIELD, cell) === 0;
}

/** Storing rounds a position, so it is drawn in from the edge of its cell if that took it astray. */
function storeSpot(agent: i32): bool {
  const cell = Spot.cell;
  const offset = minus(Spot.position, centerOf(Spot.place));
  let position = Spot.position;
  for (let pull = 1.0 / 65536; pull <= 2; pull *= 2) {
    const world = asStored(toWorld(position));
    const stored = cellOf(placeAt(fromWorld(world)));
    if (stored === cell || cell === NO_CELL) {
      Horde.write(agent, world);
      Spot.put(fromWorld(world));
      return true;
    }
    position = minus(Spot.position, times(offset, pull));
  }
  // The arrays are too coarse to hold any position in the cell.
  return false;
}

/**
 * `room` holds `count` x, y and speeds, and is `roomBytes` long. Returns how many are in a goal's cell, whose indexes
 * it writes over the speeds. The other arguments are the members of HordeFrame in src/steering/kernel.ts.
 */
export function moveHorde(
  room: usize,
  count: i32,
  isSingleX: bool,
  isSingleY: bool,
  seconds: f64,
  toDiameters: f64,
  push: f64,
  squeeze: f32,
  disregard: f32,
): i32 {
  Horde.count = count;
  Horde.xs = spanAt<f64>(room);
  Horde.ys = Horde.xs.from(count);
  Horde.speeds = Horde.ys.from(count);
  Horde.singles = i64x2(-i64(isSingleX), -i64(isSingleY));
  Stack.top = (Horde.speeds.addressOf(count) + 63) & ~63;
  Horde.headings = Stack.take<v128>(count);
  Horde.homes = Stack.take<v128>(count);
  Horde.records = toDiameters > 0 ? Stack.takeBytes((count as usize) * RECORD_BYTES) : 0;
  Batch.positions = Stack.take<v128>(BATCH);
  Batch.cells = Stack.take<i32>(BATCH);
  Batch.verdicts = Stack.take<u64>(BATCH);
  for (let first = 0; first < count; first += BATCH) {
    const size = min(BATCH, count - first);
    locate(first, size);
    reconsider(size);
    head(first, size, toDiameters);
  }
  if (Horde.records !== 0) findContacts(Horde.records, count, squeeze, disregard);
  planMoves(seconds, push);
  return advance(seconds, changetype<Span<i32>>(Horde.speeds));
}
