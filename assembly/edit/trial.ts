/**
 * A tower that stands only until the trial ends. The terrain and one mover are edited, and the field's distances are
 * left as they are. Those can then only be too low, and seldom by much, which makes them an ideal estimate for A*.
 * If that grows past what solving the whole grid would cost, the trial solves it, once for all its walks.
 */

import { markBodiesOver } from "../layers/bodies";
import { NO_CELL } from "../layers/cells";
import { Field } from "../layers/field";
import { listOpenGoals } from "../layers/goals";
import { Marks } from "../memory/marks";
import { Span } from "../memory/span";
import { Stack } from "../memory/stack";
import { searchCost } from "../solve/astar";
import { AStarSearch, isUnknown, openSearch } from "../solve/search";
import { solveForStart, solveFrom } from "../solve/solve";
import { logFreeCells, setTower } from "./tower";

/** What a walk is likely to cost at most, once a tower is in its way. */
function likelyCost(today: f64): f64 {
  return today + today / 64 + 12;
}

@unmanaged
export class Trial {
  field: Field;
  search: AStarSearch;
  /** Once the trial is solved these hold for every walk still to come, and until then only below `search.exactBelow`. */
  distances: Span<f64>;
  /** The undo log: the cells that were free ground, and now have the tower. */
  built: Span<i32>;
  builtCount: i32;

  @inline
  get isSolved(): bool {
    return this.distances !== this.field.distances;
  }
}

/** The lowest distance from which the body would cover the tower. Nothing nearer the goals can be affected. */
function lowestAffected(field: Field, cells: Span<i32>, count: i32): f64 {
  let lowest = Infinity;
  markBodiesOver(field.mover, cells, count, 1);
  for (let index = 0; index < Marks.count; index++) lowest = min(lowest, field.distances[Marks.cells[index]]);
  Marks.clear();
  // A goal that the tower leaves open is still at 0.
  return max(lowest, 1);
}

/** Takes a trial from the stack, and puts up its tower on those of `count` cells that are free. */
export function beginTrial(field: Field, footprint: Span<i32>, count: i32, strength: u8): Trial {
  const mover = field.mover;
  const trial = changetype<Trial>(Stack.takeBytes(offsetof<Trial>()));
  trial.field = field;
  trial.distances = field.distances;
  trial.built = Stack.take<i32>(count);
  trial.builtCount = logFreeCells(mover, footprint, count, trial.built);
  // The budget is about what solving the grid would take. A search with so good an estimate seldom spends it.
  trial.search = openSearch(mover, (mover.size >> 5) + 64);
  trial.search.estimates = field.distances;
  trial.search.exactBelow = lowestAffected(field, trial.built, trial.builtCount);
  setTower(mover, trial.built, trial.builtCount, strength);
  // A weak tower in a swamp is a short cut for those who breach, and today's distances may then be too high.
  for (let index = 0; mover.breaching && index < trial.builtCount && !trial.isSolved; index++) {
    if (strength < mover.terrain.costs[trial.built[index]]) solveTrial(trial, NO_CELL);
  }
  return trial;
}

/** Solves the grid with the tower standing. Unless `lastStart` is NO_CELL, only the walk from that cell is then right. */
export function solveTrial(trial: Trial, lastStart: i32): void {
  const savedTop = Stack.top;
  const field = trial.field;
  const goals = Stack.take<i32>(field.goalCount);
  trial.distances = trial.search.spent;
  const count = listOpenGoals(field, field.mover.blocked, goals);
  if (lastStart === NO_CELL) solveFrom(field.mover, trial.distances, goals, count);
  else
    solveForStart(
      field.mover,
      trial.distances,
      goals,
      count,
      lastStart,
      likelyCost(field.distances[lastStart]),
      Infinity,
    );
  Stack.top = savedTop;
}

/** Whether `trial.distances` has the right value for a cell. */
export function isKnown(trial: Trial, cell: i32): bool {
  const distance = trial.distances[cell];
  return trial.isSolved || distance < trial.search.exactBelow || distance === Infinity;
}

/** The cost of the walk from a cell that the tower leaves free, or Infinity. Call once a trial: it may solve for `from` alone. */
export function trialCost(trial: Trial, from: i32): f64 {
  if (!isKnown(trial, from)) {
    const cost = searchCost(trial.search, from);
    if (!isUnknown(cost)) return cost;
    solveTrial(trial, from);
  }
  return trial.distances[from];
}

/** Takes the tower down. The caller gives back the stack. */
export function endTrial(trial: Trial): void {
  setTower(trial.field.mover, trial.built, trial.builtCount, 0);
}
