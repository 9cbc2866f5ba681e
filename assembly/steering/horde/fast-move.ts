/**
 * The common case of a move, two agents at a time: a single stride that ends in the free cell where it began. Cells are
 * convex, so such a move meets no wall, and needs no look at the field.
 */

import { STRIDE, WELL_INSIDE } from "../../../src/constants/steering";
import { areWithin } from "../geometry-pairs";
import { CELL_SIZE } from "../host";
import { both, firstHalf, minus, plus, secondHalf, times } from "../vector";
import { AgentArrays, asStored, motionAt, pairAt } from "./agent-arrays";

/** Makes the planned moves that are of that kind, and lists the other agents. Returns how many it lists. */
export function makeFastMoves(seconds: f64): i32 {
  const motions = AgentArrays.motions;
  const xs = AgentArrays.xs;
  const ys = AgentArrays.ys;
  const speeds = AgentArrays.speeds;
  const slowAgents = AgentArrays.list;
  const count = AgentArrays.count;
  const float32MaskX = v128.shuffle<f64>(AgentArrays.float32Mask, AgentArrays.float32Mask, 0, 0);
  const float32MaskY = v128.shuffle<f64>(AgentArrays.float32Mask, AgentArrays.float32Mask, 1, 1);
  const cellsPerUnit = 1 / CELL_SIZE;
  let slowCount = 0;
  let agent = 0;
  do {
    const motion = motionAt(motions, agent);
    const fromXs = pairAt(xs, agent);
    const fromYs = pairAt(ys, agent);
    const toXs = asStored(plus(fromXs, times(motion.xs, CELL_SIZE)), float32MaskX);
    const toYs = asStored(plus(fromYs, times(motion.ys, CELL_SIZE)), float32MaskY);
    // On a wall, a goal or a portal the offsets are NaN, which is within nothing.
    const offsetXs = plus(firstHalf(motion.offsets), times(minus(toXs, fromXs), cellsPerUnit));
    const offsetYs = plus(secondHalf(motion.offsets), times(minus(toYs, fromYs), cellsPerUnit));
    const areOneStride = f64x2.le(times(pairAt(speeds, agent), seconds), both(STRIDE));
    const areFast = v128.and(areOneStride, inline.always(areWithin(offsetXs, offsetYs, WELL_INSIDE)));
    v128.store(xs.addressOf(agent), v128.bitselect(toXs, fromXs, areFast));
    v128.store(ys.addressOf(agent), v128.bitselect(toYs, fromYs, areFast));
    const fastBits = i64x2.bitmask(areFast);
    if (fastBits === 0b11) continue;
    if ((fastBits & 0b01) === 0) slowAgents[slowCount++] = agent;
    if ((fastBits & 0b10) === 0 && agent + 1 < count) slowAgents[slowCount++] = agent + 1;
    assert(slowCount <= count, "the list of slow agents overflows");
  } while ((agent += 2) < count);
  return slowCount;
}
