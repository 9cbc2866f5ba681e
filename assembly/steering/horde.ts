/** A frame of `moveAgents`. src/reference/steering/horde.ts explains its rules. */

import { NO_CELL } from "../cells";
import { Span, spanAt } from "../memory/span";
import { Stack } from "../memory/stack";
import { Agents, asStored, courseAt } from "./agents";
import { RECORD_BYTES, sizeTable } from "./buckets";
import { findHeadings } from "./headings";
import { CELL_SIZE, distanceAt, FIELD, fits } from "./host";
import { areWithin, swapped } from "./pairs";
import { cellOf, centerOf, fromWorld, placeAt, toWorld } from "./plane";
import { findContacts } from "./spacing";
import { Spot } from "./spot";
import { STRIDE } from "./steering";
import { both, isZero, minus, plus, product, times, xOf, yOf } from "./vector";

const GIVING_WAY = 2.5;
const GIVING_WAY_PER_CELL = 10.0;
const NUDGE = 0.25;
const ESCAPE_SPEED = 2.0;
const WELL_INSIDE = 0.499;

/** Turns each heading into the first move of the frame. `contacts` is 0 if the agents take no room. */
function planMoves(contacts: Span<v128>, seconds: f64, push: f64): void {
  const courses = Agents.courses;
  const speeds = Agents.speeds;
  const count = Agents.count;
  const factors = i32x4(0xc13fa9a9, 0xc13fa9a9, 0x91e10da5, 0x91e10da5);
  let agent = 0;
  do {
    const course = courseAt(courses, agent);
    const first = f64x2.pmin(times(v128.load(speeds.addressOf(agent)), seconds), both(STRIDE));
    if (changetype<usize>(contacts) === 0 || !v128.any_true(v128.or(contacts[agent], contacts[agent + 1]))) {
      course.xs = plus(both(0), product(course.xs, first));
      course.ys = plus(both(0), product(course.ys, first));
      continue;
    }
    const scatter = i32x4.mul(i32x4.add(i32x4.splat(agent), i32x4(1, 2, 1, 2)), factors);
    const pushes = v128.shuffle<f32>(contacts[agent], contacts[agent + 1], 0, 4, 1, 5);
    const others = v128.shuffle<f32>(contacts[agent], contacts[agent + 1], 2, 6, 3, 7);
    const ahead = f64x2.promote_low_f32x4(others);
    const areOnOthers = f64x2.gt(f64x2.promote_low_f32x4(swapped(others)), both(1));
    const scatterXs = f64x2.convert_low_i32x4_s(scatter);
    const scatterYs = f64x2.convert_low_i32x4_s(swapped(scatter));
    const outward = plus(
      product(scatterXs, f64x2.promote_low_f32x4(course.offsets)),
      product(scatterYs, f64x2.promote_low_f32x4(swapped(course.offsets))),
    );
    const parting = v128.bitselect(both(-1), both(1), f64x2.gt(outward, both(0)));
    const nudge = times(
      v128.bitselect(parting, times(f64x2.pmin(ahead, both(1)), NUDGE), areOnOthers),
      1.0 / 4294967296,
    );
    const shoveXs = plus(f64x2.promote_low_f32x4(pushes), product(scatterXs, nudge));
    const shoveYs = plus(f64x2.promote_low_f32x4(swapped(pushes)), product(scatterYs, nudge));
    const squared = plus(product(shoveXs, shoveXs), product(shoveYs, shoveYs));
    const scale = f64x2.div(both(push), f64x2.sqrt(f64x2.pmax(squared, both(1))));
    const heldUp = f64x2.pmin(product(plus(both(GIVING_WAY), times(first, GIVING_WAY_PER_CELL)), ahead), both(1));
    const stride = minus(first, product(first, heldUp));
    course.xs = plus(product(shoveXs, scale), product(course.xs, stride));
    course.ys = plus(product(shoveYs, scale), product(course.ys, stride));
  } while ((agent += 2) < count);
}

/** Makes the moves that stay in their cells, and lists the other agents. Returns how many it lists. */
function moveFreely(seconds: f64, listed: Span<i32>): i32 {
  const courses = Agents.courses;
  const xs = Agents.xs;
  const ys = Agents.ys;
  const speeds = Agents.speeds;
  const count = Agents.count;
  const singleXs = v128.shuffle<f64>(Agents.singles, Agents.singles, 0, 0);
  const singleYs = v128.shuffle<f64>(Agents.singles, Agents.singles, 1, 1);
  const toCells = 1 / CELL_SIZE;
  let length = 0;
  let agent = 0;
  do {
    const course = courseAt(courses, agent);
    const fromXs = v128.load(xs.addressOf(agent));
    const fromYs = v128.load(ys.addressOf(agent));
    const toXs = asStored(plus(fromXs, times(course.xs, CELL_SIZE)), singleXs);
    const toYs = asStored(plus(fromYs, times(course.ys, CELL_SIZE)), singleYs);
    const offsetXs = plus(f64x2.promote_low_f32x4(course.offsets), times(minus(toXs, fromXs), toCells));
    const offsetYs = plus(f64x2.promote_low_f32x4(swapped(course.offsets)), times(minus(toYs, fromYs), toCells));
    const areShort = f64x2.le(times(v128.load(speeds.addressOf(agent)), seconds), both(STRIDE));
    const areDone = v128.and(areShort, inline.always(areWithin(offsetXs, offsetYs, WELL_INSIDE)));
    v128.store(xs.addressOf(agent), v128.bitselect(toXs, fromXs, areDone));
    v128.store(ys.addressOf(agent), v128.bitselect(toYs, fromYs, areDone));
    const done = i64x2.bitmask(areDone);
    if (done === 3) continue;
    if ((done & 1) === 0) listed[length++] = agent;
    if ((done & 2) === 0 && agent + 1 < count) listed[length++] = agent + 1;
  } while ((agent += 2) < count);
  return length;
}

/** Takes an agent through cells and along walls. True if it ends in a goal's cell. */
function moveWithCare(agent: i32, seconds: f64): bool {
  const moves = spanAt<f64>(changetype<usize>(courseAt(Agents.courses, agent & ~1))).from(agent & 1);
  const move = f64x2(moves[0], moves[2]);
  const distance = Agents.speeds[agent] * seconds;
  const start = fromWorld(f64x2(Agents.xs[agent], Agents.ys[agent]));
  Spot.put(start);
  let cell = Spot.cell;
  let rest = distance - min(distance, STRIDE);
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
    const world = asStored(toWorld(position), Agents.singles);
    const stored = cellOf(placeAt(fromWorld(world)));
    if (stored === cell || cell === NO_CELL) {
      Agents.xs[agent] = xOf(world);
      Agents.ys[agent] = yOf(world);
      Spot.put(fromWorld(world));
      return true;
    }
    position = minus(Spot.position, times(offset, pull));
  }
  // The arrays are too coarse to hold any position in the cell.
  return false;
}

/**
 * Moves the agents that bindings/steering.ts has written to `room`, of which there is at least one. Returns how many are
 * in a goal's cell, whose indexes it writes over the speeds. The last seven are HordeFrame of src/steering/kernel.ts.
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
  Agents.lay(room, count, isSingleX, isSingleY);
  const records = toDiameters > 0 ? Stack.takeBytes((count as usize) * RECORD_BYTES) : 0;
  const buckets = Stack.take<i32>(count);
  sizeTable(count);
  findHeadings(records, changetype<usize>(buckets), toDiameters);
  planMoves(records === 0 ? spanAt<v128>(0) : findContacts(records, buckets, squeeze, disregard), seconds, push);

  const listed = Stack.take<i32>(count);
  const arrivals = changetype<Span<i32>>(Agents.speeds);
  let arrived = 0;
  for (let index = 0, length = moveFreely(seconds, listed); index < length; index++) {
    if (moveWithCare(listed[index], seconds)) arrivals[arrived++] = listed[index];
  }
  return arrived;
}
