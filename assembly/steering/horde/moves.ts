/** The first move of each agent in a frame, two at a time. src/reference/steering/horde.ts explains the rules. */

import { Span } from "../../memory/span";
import { CELL_SIZE } from "../host";
import { areWithin } from "../pairs";
import { STRIDE } from "../steering";
import { both, dots, firstHalf, minus, plus, product, secondHalf, swapped, times } from "../vector";
import { Agents, asStored, Course, courseAt, pairAt } from "./agents";

const GIVING_WAY = 2.5;
const GIVING_WAY_PER_CELL = 10.0;
const NUDGE = 0.25;
/** As in src/reference/steering/spot.ts. */
const WELL_INSIDE = 0.499;
/** Scales an i32 to between -0.5 and 0.5. */
const PER_INTEGER = 1.0 / 4294967296;

/** Bends and shortens the strides of a pair, by the contacts of the first and the second. */
function jostle(course: Course, agent: i32, strides: v128, first: v128, second: v128, push: f64): void {
  const pushes = v128.shuffle<f32>(first, second, 0, 4, 1, 5);
  const others = v128.shuffle<f32>(first, second, 2, 6, 3, 7);
  const ahead = firstHalf(others);
  const areOnOthers = f64x2.gt(secondHalf(others), both(1));

  const numbers = i32x4.add(i32x4.splat(agent), i32x4(1, 2, 1, 2));
  const scatter = i32x4.mul(numbers, i32x4(0xc13fa9a9, 0xc13fa9a9, 0x91e10da5, 0x91e10da5));
  const scatterXs = f64x2.convert_low_i32x4_s(scatter);
  const scatterYs = f64x2.convert_low_i32x4_s(swapped(scatter));
  const outward = dots(scatterXs, scatterYs, firstHalf(course.offsets), secondHalf(course.offsets));
  const parting = v128.bitselect(both(-1), both(1), f64x2.gt(outward, both(0)));
  const nudges = times(v128.bitselect(parting, times(f64x2.pmin(ahead, both(1)), NUDGE), areOnOthers), PER_INTEGER);

  const shoveXs = plus(firstHalf(pushes), product(scatterXs, nudges));
  const shoveYs = plus(secondHalf(pushes), product(scatterYs, nudges));
  const scales = f64x2.div(both(push), f64x2.sqrt(f64x2.pmax(dots(shoveXs, shoveYs, shoveXs, shoveYs), both(1))));
  const heldUp = f64x2.pmin(product(plus(both(GIVING_WAY), times(strides, GIVING_WAY_PER_CELL)), ahead), both(1));
  const shortened = minus(strides, product(strides, heldUp));
  course.xs = plus(product(shoveXs, scales), product(course.xs, shortened));
  course.ys = plus(product(shoveYs, scales), product(course.ys, shortened));
}

/** Turns each heading into a move. `contacts` is at 0 if the agents take no room. */
export function planMoves(contacts: Span<v128>, seconds: f64, push: f64): void {
  const courses = Agents.courses;
  const speeds = Agents.speeds;
  const count = Agents.count;
  let agent = 0;
  do {
    const course = courseAt(courses, agent);
    const strides = f64x2.pmin(times(pairAt(speeds, agent), seconds), both(STRIDE));
    if (contacts.addressOf(0) !== 0 && v128.any_true(v128.or(contacts[agent], contacts[agent + 1]))) {
      jostle(course, agent, strides, contacts[agent], contacts[agent + 1], push);
    } else {
      // Adding 0 turns -0 into 0, as adding a shove of 0 would.
      course.xs = plus(both(0), product(course.xs, strides));
      course.ys = plus(both(0), product(course.ys, strides));
    }
  } while ((agent += 2) < count);
}

/** Makes the moves that stay in their cells, and lists the other agents. Returns how many it lists. */
export function moveFreely(seconds: f64): i32 {
  const courses = Agents.courses;
  const xs = Agents.xs;
  const ys = Agents.ys;
  const speeds = Agents.speeds;
  const listed = Agents.listed;
  const count = Agents.count;
  const singleXs = v128.shuffle<f64>(Agents.singles, Agents.singles, 0, 0);
  const singleYs = v128.shuffle<f64>(Agents.singles, Agents.singles, 1, 1);
  const toCells = 1 / CELL_SIZE;
  let length = 0;
  let agent = 0;
  do {
    const course = courseAt(courses, agent);
    const fromXs = pairAt(xs, agent);
    const fromYs = pairAt(ys, agent);
    const toXs = asStored(plus(fromXs, times(course.xs, CELL_SIZE)), singleXs);
    const toYs = asStored(plus(fromYs, times(course.ys, CELL_SIZE)), singleYs);
    const offsetXs = plus(firstHalf(course.offsets), times(minus(toXs, fromXs), toCells));
    const offsetYs = plus(secondHalf(course.offsets), times(minus(toYs, fromYs), toCells));
    const areShort = f64x2.le(times(pairAt(speeds, agent), seconds), both(STRIDE));
    const areDone = v128.and(areShort, inline.always(areWithin(offsetXs, offsetYs, WELL_INSIDE)));
    v128.store(xs.addressOf(agent), v128.bitselect(toXs, fromXs, areDone));
    v128.store(ys.addressOf(agent), v128.bitselect(toYs, fromYs, areDone));
    const done = i64x2.bitmask(areDone);
    if (done === 0b11) continue;
    if ((done & 0b01) === 0) listed[length++] = agent;
    if ((done & 0b10) === 0 && agent + 1 < count) listed[length++] = agent + 1;
  } while ((agent += 2) < count);
  return length;
}
