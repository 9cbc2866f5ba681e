/**
 * Turns each agent's heading into its planned move, two agents at a time: at most a stride along the heading, plus the
 * push of its neighbours. Pushing alone would not keep agents apart, since the back of a deep horde would crush the
 * front. So an agent also brakes as it overlaps those ahead, and pressure never builds up.
 */

import {
  BRAKING,
  BRAKING_PER_CELL,
  JITTER_STEP_X,
  JITTER_STEP_Y,
  NUDGE,
  STRIDE,
} from "../../../src/constants/steering";
import { Span } from "../../memory/span";
import { both, dots, firstHalf, minus, plus, product, secondHalf, swapped, times } from "../vector";
import { AgentArrays, motionAt, PairMotion, pairAt } from "./agent-arrays";

/** Scales an i32 to between -0.5 and 0.5. */
const JITTER_SCALE = 1.0 / 4294967296;

/** Plans the moves of agents that have no radius, and so no contacts. */
export function planMoves(seconds: f64): void {
  const motions = AgentArrays.motions;
  const speeds = AgentArrays.speeds;
  const count = AgentArrays.count;
  let agent = 0;
  do {
    const strides = firstStrides(speeds, agent, seconds);
    inline.always(planUnhindered(motionAt(motions, agent), strides));
  } while ((agent += 2) < count);
}

/**
 * A push of 1 or more moves an agent `pushDistance`, times its radius sum if radii are mixed: see mixed-contacts.ts.
 * `firstIndex` is the index of the group's first agent in the whole horde.
 */
export function planMovesWithContacts(seconds: f64, pushDistance: f64, hasMixedRadii: bool, firstIndex: i32): void {
  const contacts = AgentArrays.contacts;
  const radiusSums = AgentArrays.radiusSums;
  const motions = AgentArrays.motions;
  const speeds = AgentArrays.speeds;
  const count = AgentArrays.count;
  let agent = 0;
  do {
    const motion = motionAt(motions, agent);
    const strides = firstStrides(speeds, agent, seconds);
    const first = contacts[agent];
    const second = contacts[agent + 1];
    if (v128.any_true(v128.or(first, second))) {
      const scales = hasMixedRadii ? firstHalf(v128.load64_zero(radiusSums.addressOf(agent))) : both(1);
      // An agent with no speed holds its ground.
      const pushDistances = v128.and(times(scales, pushDistance), f64x2.gt(pairAt(speeds, agent), both(0)));
      planHindered(motion, firstIndex + agent, strides, first, second, pushDistances);
    } else inline.always(planUnhindered(motion, strides));
  } while ((agent += 2) < count);
}

/** slow-move.ts makes any further strides of the step. */
function firstStrides(speeds: Span<f64>, agent: i32, seconds: f64): v128 {
  return f64x2.pmin(times(pairAt(speeds, agent), seconds), both(STRIDE));
}

function planUnhindered(motion: PairMotion, strides: v128): void {
  // Adding 0 turns -0 into 0, as adding a push of 0 would.
  motion.xs = plus(both(0), product(motion.xs, strides));
  motion.ys = plus(both(0), product(motion.ys, strides));
}

/** `index` is that of the pair's first agent in the whole horde, and `first` and `second` are their contacts. */
function planHindered(
  motion: PairMotion,
  index: i32,
  strides: v128,
  first: v128,
  second: v128,
  pushDistances: v128,
): void {
  const pushes = v128.shuffle<f32>(first, second, 0, 4, 1, 5);
  const aheadAndCoincident = v128.shuffle<f32>(first, second, 2, 6, 3, 7);
  const ahead = firstHalf(aheadAndCoincident);
  const shareTheirPoints = f64x2.gt(secondHalf(aheadAndCoincident), both(1));

  const ordinals = i32x4.add(i32x4.splat(index), i32x4(1, 2, 1, 2));
  const jitter = i32x4.mul(ordinals, i32x4(JITTER_STEP_X, JITTER_STEP_X, JITTER_STEP_Y, JITTER_STEP_Y));
  const jitterXs = f64x2.convert_low_i32x4_s(jitter);
  const jitterYs = f64x2.convert_low_i32x4_s(swapped(jitter));
  // Agents on one point part by their whole jitter, turned inwards in the cell: in a corner they could not part outwards.
  // Where a cell allows no fast move the offsets are NaN, which is not above 0, so there the jitter is never turned.
  const outward = dots(jitterXs, jitterYs, firstHalf(motion.offsets), secondHalf(motion.offsets));
  const inwardSigns = v128.bitselect(both(-1), both(1), f64x2.gt(outward, both(0)));
  const brakingNudges = times(f64x2.pmin(ahead, both(1)), NUDGE);
  const nudges = times(v128.bitselect(inwardSigns, brakingNudges, shareTheirPoints), JITTER_SCALE);

  const pushXs = plus(firstHalf(pushes), product(jitterXs, nudges));
  const pushYs = plus(secondHalf(pushes), product(jitterYs, nudges));
  const lengths = f64x2.sqrt(dots(pushXs, pushYs, pushXs, pushYs));
  let scales = f64x2.div(pushDistances, f64x2.pmax(lengths, both(1)));
  const arePassing = f64x2.lt(secondHalf(aheadAndCoincident), both(0));
  if (v128.any_true(arePassing)) {
    // While passing another, a push of more than a stride could cancel the stride for good, where headings turn at a corner.
    const areTooHard = v128.and(arePassing, f64x2.gt(product(lengths, scales), strides));
    scales = v128.bitselect(f64x2.div(strides, lengths), scales, areTooHard);
  }
  const braking = f64x2.pmin(product(plus(both(BRAKING), times(strides, BRAKING_PER_CELL)), ahead), both(1));
  const braked = minus(strides, product(strides, braking));
  motion.xs = plus(product(pushXs, scales), product(motion.xs, braked));
  motion.ys = plus(product(pushYs, scales), product(motion.ys, braked));
}
