/** Chooses the solver. */

import { NO_CELL } from "../layers/cells";
import { Field, forgetDistances } from "../layers/field";
import { forgetAroundGoals, listOpenGoals } from "../layers/goals";
import { Mover } from "../layers/mover";
import { Span } from "../memory/span";
import { Stack } from "../memory/stack";
import { Buckets, NO_LEVEL } from "../queues/buckets";
import { spreadFromCostedGoals } from "./costed-goals";
import { MAX_RAY_COST, prepareRays } from "./rays";
import { markRough, markRoughLinks, usualCost } from "./rough";
import { solveByScan } from "./scan";
import { openQueues, sourceEntry, spread } from "./spread";

/** Readies the rays, on the stack. False if the ground is too rough for them. */
function suitsRays(mover: Mover): bool {
  const cost = mover.costsVary ? usualCost(mover) : 1;
  if (cost < 1 || cost > MAX_RAY_COST) return false;
  const moves = mover.costsVary || !mover.isPlanar ? Stack.take<u8>(mover.size) : mover.moves;
  if (mover.costsVary) {
    if (!markRough(mover, cost, moves)) return false;
  } else if (!mover.isPlanar) {
    memory.copy(moves.addressOf(0), mover.moves.addressOf(0), mover.size);
  }
  if (!mover.isPlanar && !markRoughLinks(mover, moves)) return false;
  prepareRays(mover, moves, cost);
  return true;
}

/** `distances` must be all Infinity. False if the solver gave up. */
function spreadFrom(
  mover: Mover,
  distances: Span<f64>,
  sources: Span<i32>,
  count: i32,
  byRays: bool,
  until: i32,
  maxCost: f64,
): bool {
  const savedTop = Stack.top;
  openQueues(mover, 0);
  for (let index = 0; index < count; index++) {
    const cell = sources[index];
    distances[cell] = 0;
    Buckets.push(0, sourceEntry(mover, cell, byRays));
  }
  const finished = spread(mover, distances, byRays, 0, NO_LEVEL, until, maxCost, i32.MAX_VALUE);
  Stack.top = savedTop;
  return finished;
}

/** Fills `distances` from `count` free cells. Unless `until` is NO_CELL, it may stop once that can be walked from. */
export function solveFrom(mover: Mover, distances: Span<f64>, sources: Span<i32>, count: i32, until: i32): void {
  const savedTop = Stack.top;
  const byRays = suitsRays(mover);
  forgetDistances(distances, mover.size);
  if (!spreadFrom(mover, distances, sources, count, byRays, until, Infinity) && byRays) {
    forgetDistances(distances, mover.size);
    spreadFrom(mover, distances, sources, count, false, until, Infinity);
  }
  Stack.top = savedTop;
}

/** Takes from the stack. */
function solveWithGoalCosts(field: Field): void {
  const mover = field.mover;
  const isLimited = field.maxCost < Infinity;
  if (!isLimited && suitsRays(mover)) {
    forgetDistances(field.distances, mover.size);
    if (spreadFromCostedGoals(field, true)) return;
  }
  if (isLimited) forgetAroundGoals(field);
  else forgetDistances(field.distances, mover.size);
  spreadFromCostedGoals(field, false);
}

/** Takes from the stack. */
function solveWithoutGoalCosts(field: Field): void {
  const mover = field.mover;
  const goals = Stack.take<i32>(field.goalCount);
  const count = listOpenGoals(field, mover.blocked, goals);
  if (field.maxCost < Infinity) {
    forgetAroundGoals(field);
    spreadFrom(mover, field.distances, goals, count, false, NO_CELL, field.maxCost);
  } else if (field.usesScan && mover.isPlanar) {
    solveByScan(mover, field.distances, goals, count);
  } else {
    solveFrom(mover, field.distances, goals, count, NO_CELL);
  }
}

/** Works out all of a field's distances, from a mover that is up to date. */
export function solveField(field: Field): void {
  const savedTop = Stack.top;
  if (field.hasGoalCosts) solveWithGoalCosts(field);
  else solveWithoutGoalCosts(field);
  Stack.top = savedTop;
}
