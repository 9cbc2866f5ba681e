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

/** Spreads distances from `count` sources. The distances must be all Infinity. Returns false if the solver gave up. */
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

/** Forgets the distances and spreads them again, falling back on Dial's algorithm if the rays give up. */
function solveAfresh(
  mover: Mover,
  distances: Span<f64>,
  sources: Span<i32>,
  count: i32,
  byRays: bool,
  until: i32,
  maxCost: f64,
): void {
  forgetDistances(distances, mover.size);
  if (spreadFrom(mover, distances, sources, count, byRays, until, maxCost) || !byRays) return;
  forgetDistances(distances, mover.size);
  spreadFrom(mover, distances, sources, count, false, until, maxCost);
}

/** Fills `distances` from `count` free cells. */
export function solveFrom(mover: Mover, distances: Span<f64>, sources: Span<i32>, count: i32): void {
  const savedTop = Stack.top;
  solveAfresh(mover, distances, sources, count, suitsRays(mover), NO_CELL, Infinity);
  Stack.top = savedTop;
}

/**
 * Fills `distances` so that they are right on the cheapest walks from `start`; others may be too high. It first tries
 * just the cells that a walk could pass for no more than `likelyCost`, and if that misses `start`, solves again up to
 * `maxCost`. On open ground those cells form an ellipse, with the two ends as its foci.
 *
 *           . . . . . . . .
 *       . S . . . # . . . . E .        A cell is left out if its distance from E, plus the least that the way from S
 *           . . . . . . . .            to it can cost, is more than `likelyCost`.
 */
export function solveForStart(
  mover: Mover,
  distances: Span<f64>,
  sources: Span<i32>,
  count: i32,
  start: i32,
  likelyCost: f64,
  maxCost: f64,
): void {
  const savedTop = Stack.top;
  const byRays = suitsRays(mover);
  const limit = mover.isBounded ? min(likelyCost, maxCost) : Infinity;
  solveAfresh(mover, distances, sources, count, byRays, start, limit);
  if (distances[start] > limit && limit < maxCost)
    solveAfresh(mover, distances, sources, count, byRays, start, maxCost);
  Stack.top = savedTop;
}

/** The caller must give back the stack. */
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

/** The caller must give back the stack. */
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
    solveFrom(mover, field.distances, goals, count);
  }
}

/** Works out all of a field's distances, from a mover that is up to date. */
export function solveField(field: Field): void {
  const savedTop = Stack.top;
  if (field.hasGoalCosts) solveWithGoalCosts(field);
  else solveWithoutGoalCosts(field);
  Stack.top = savedTop;
}
