/** Spreads distances from goals that each have a cost of their own. */

import { NO_CELL } from "../layers/cells";
import { Field } from "../layers/field";
import { listOpenGoals } from "../layers/goals";
import { Mover } from "../layers/mover";
import { Span } from "../memory/span";
import { Stack } from "../memory/stack";
import { Buckets, levelOf, NO_LEVEL } from "../queues/buckets";
import { openQueues, sourceEntry, spread } from "./spread";

const DIGIT_BITS = 11;
const DIGITS = 1 << DIGIT_BITS;

/** Returns 1 if a straight step into a cell, and finishing there, costs less than `own`. */
function undercuts(distances: Span<f64>, costs: Span<u8>, cell: i32, own: f64): i32 {
  return i32(distances[cell] + (costs[cell] as f64) < own);
}

/**
 * Drops the goals that a neighbouring goal undercuts, and returns how many are left. On a map to flee by, few are left. The goals
 * ascend, and only they have a distance, which is their own cost. The mover must be planar: then, away from the grid's edge, the
 * cells left, right, above and below are a step away on squares and hexagons alike.
 */
function dropUndercut(mover: Mover, distances: Span<f64>, goals: Span<i32>, count: i32): i32 {
  const costs = mover.costs;
  const width = mover.width;
  const lastRow = mover.size - width;
  let kept = 0;
  for (let index = 0, row = 0; index < count; index++) {
    const goal = goals[index];
    while (goal >= row + width) row += width;
    goals[kept++] = goal;
    if (row === 0 || row === lastRow || goal === row || goal === row + width - 1) continue;
    const own = distances[goal];
    // Which side undercuts a goal cannot be predicted, so nothing branches on it.
    kept -=
      inline.always(undercuts(distances, costs, goal - 1, own)) |
      inline.always(undercuts(distances, costs, goal + 1, own)) |
      inline.always(undercuts(distances, costs, goal - width, own)) |
      inline.always(undercuts(distances, costs, goal + width, own));
  }
  return kept;
}

/** How many levels a cost lies above the `lowest` level: the digit of that number that starts at bit `shift`. */
function digitOf(cost: f64, lowest: f64, shift: i32): i32 {
  return (((cost - lowest) as i32) >> shift) & (DIGITS - 1);
}

/**
 * Returns `count` goals in the order of the levels of their own costs, by LSD radix sort: every cell may be a goal,
 * and a heap of them would take longer than the solve. It overwrites `goals`, and takes from the stack.
 */
function sortByOwnCost(field: Field, goals: Span<i32>, count: i32): Span<i32> {
  const costs = field.goalCosts;
  const lowest = floor(field.lowestGoalCost);
  const range = (field.highestGoalCost - lowest) as i32;
  const starts = Stack.take<i32>(DIGITS + 1);
  let sorted = Stack.take<i32>(count);
  for (let shift = 0; shift < 32 - clz(range); shift += DIGIT_BITS) {
    const digits = min((range >> shift) + 1, DIGITS);
    memory.fill(starts.addressOf(0), 0, 4 * (digits + 1));
    for (let index = 0; index < count; index++) {
      const cost = costs[goals[index]];
      const digit = inline.always(digitOf(cost, lowest, shift));
      starts[digit + 1] += 1;
    }
    for (let digit = 1; digit < digits; digit++) starts[digit] += starts[digit - 1];
    for (let index = 0; index < count; index++) {
      const cost = costs[goals[index]];
      const digit = inline.always(digitOf(cost, lowest, shift));
      sorted[starts[digit]] = goals[index];
      starts[digit] += 1;
    }
    const spare = goals;
    goals = sorted;
    sorted = spare;
  }
  return goals;
}

/**
 * Goal costs may lie farther apart than the buckets span, so each goal is queued only when the search gets to its level, and
 * not at all if by then a cheaper walk leads from it. The distances must be all Infinity. False if the solver gave up.
 */
export function spreadFromCostedGoals(field: Field, byRays: bool): bool {
  const savedTop = Stack.top;
  const mover = field.mover;
  const distances = field.distances;
  const costs = field.goalCosts;
  const open = Stack.take<i32>(field.goalCount);
  const openCount = listOpenGoals(field, mover.blocked, open);
  for (let index = 0, maxCost = field.maxCost; index < openCount; index++) {
    const goal = open[index];
    if (costs[goal] <= maxCost) distances[goal] = costs[goal];
  }
  const isWorthThinning = mover.isPlanar && openCount > mover.height;
  const count = isWorthThinning ? dropUndercut(mover, distances, open, openCount) : openCount;
  const goals = sortByOwnCost(field, open, count);
  openQueues(mover, 0);
  let isSpreading: bool = true;
  for (let index = 0; index < count && isSpreading; ) {
    const level = levelOf(costs[goals[index]]);
    for (const above = (level + 1) as f64; index < count; index++) {
      const goal = goals[index];
      if (costs[goal] >= above) break;
      if (distances[goal] === costs[goal]) Buckets.push(costs[goal], sourceEntry(mover, goal, byRays));
    }
    const endLevel = index < count ? levelOf(costs[goals[index]]) : NO_LEVEL;
    isSpreading = spread(mover, distances, byRays, level, endLevel, NO_CELL, field.maxCost, i32.MAX_VALUE);
  }
  Stack.top = savedTop;
  return isSpreading;
}
