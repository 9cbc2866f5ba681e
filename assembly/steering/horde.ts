/** A frame of `moveAgents`. src/reference/steering/horde.ts explains its rules. */

import { NO_CELL } from "../cells";
import { Span, spanAt } from "../memory/span";
import { Stack } from "../memory/stack";
import { CELL_SIZE, distanceAt, FIELD, fits } from "./host";
import { Flag, notesOf } from "./notes";
import { cellOf, centerOf, fromWorld, isWellInside, placeAt, toWorld } from "./plane";
import { agentAt, contactAt, findContacts, RECORD_BYTES } from "./spacing";
import { Spot } from "./spot";
import { aimFrom, headingTo, STRIDE } from "./steering";
import { dot, isZero, least, minus, plus, times } from "./vector";

const GIVING_WAY = 2.5;
const GIVING_WAY_PER_CELL = 10.0;
const NUDGE = 0.25;
const ESCAPE_SPEED = 2.0;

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

function findHeadings(toDiameters: f64): void {
  for (let agent = 0; agent < Horde.count; agent++) {
    const position = fromWorld(Horde.worldOf(agent));
    const place = placeAt(position);
    const cell = cellOf(place);
    const heading = inline.always(headingTo(position, aimFrom(position, cell)));
    const center = centerOf(place);
    const notes = notesOf(cell);
    const isFree = (notes.verdict & Flag.Surveyed) !== 0;
    const toGo = isFree ? notes.toGo : Infinity;
    Horde.headings[agent] = heading;
    Horde.homes[agent] = isFree && toGo > 0 ? center : f64x2.splat(NaN);
    if (Horde.records === 0) continue;

    const record = agentAt(Horde.records, agent);
    const narrow = f32x4.demote_f64x2_zero(Horde.speeds[agent] > 0 ? heading : f64x2.splat(0));
    v128.store64_lane(changetype<usize>(record), f32x4.demote_f64x2_zero(times(position, toDiameters)), 0);
    v128.store64_lane(changetype<usize>(record), narrow, 0, 8);
    record.toGo = ((toGo as f64) - dot(minus(position, center), heading)) as f32;
  }
}

/** Returns how many are in a goal's cell, and lists them. */
function advance(seconds: f64, push: f64, arrivals: Span<i32>): i32 {
  let arrived = 0;
  for (let agent = 0; agent < Horde.count; agent++) {
    const distance = Horde.speeds[agent] * seconds;
    const first = least(distance, STRIDE);
    let move = times(Horde.headings[agent], first);
    const contact = contactAt(Horde.records, agent);
    if (Horde.records !== 0 && contact.touches) {
      const ahead = contact.ahead as f64;
      const nudge = contact.onSamePoint > 1 ? 1 : NUDGE * least(ahead, 1);
      const shove = plus(f64x2(contact.pushX, contact.pushY), times(scatter(agent), nudge));
      const squared = dot(shove, shove);
      const stride = first - first * least((GIVING_WAY + GIVING_WAY_PER_CELL * first) * ahead, 1);
      move = plus(times(shove, squared > 1 ? push / sqrt(squared) : push), times(Horde.headings[agent], stride));
    }
    const world = asStored(plus(Horde.worldOf(agent), times(move, CELL_SIZE)));
    if (distance === first && isWellInside(minus(fromWorld(world), Horde.homes[agent]))) Horde.write(agent, world);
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
  findHeadings(toDiameters);
  if (Horde.records !== 0) findContacts(Horde.records, count, squeeze, disregard);
  return advance(seconds, push, changetype<Span<i32>>(Horde.speeds));
}
