/**
 * Paths that the field's own distances do not give: between any two cells, and around walls that are not built.
 * Each tries A*, and if that grows past what solving the whole grid would cost, solves it in the spare space.
 */

import { GAVE_UP, Goal, search } from "./astar";
import { listOpenExits } from "./exits";
import { Field, NO_CELL } from "./field";
import { Scratch } from "./memory/scratch";
import { setWall } from "./moves";
import { solve } from "./solvers/solve";
import { walkDown } from "./walker";

// Each cell settled adds up to eight entries to the heap, which has room for either budget.

/** About what solving the grid would take. A search with so good an estimate seldom needs it. */
function trialBudget(field: Field): i32 {
  return (field.size >> 5) + 64;
}

/** Less, since a search that is still going by then has usually been misled and would run out anyway. */
function pathBudget(field: Field): i32 {
  return (field.size >> 7) + 40;
}

/** Writes the walker's path between two cells, and returns its length. */
export function findPath(field: Field, from: i32, to: i32): i32 {
  if (field.blocked[to] !== 0) return 0;
  Goal.cell = to;
  Goal.x = to % field.width;
  Goal.y = to / field.width;
  // Only the goal's own estimate is below 1.
  Goal.exactBelow = 1;
  Goal.budget = pathBudget(field);
  const length = search(field, from);
  if (length !== GAVE_UP) return length;

  Scratch.trail[0] = to;
  return solve(field, Scratch.spare, 1, from) ? walkDown(field, Scratch.spare, from) : 0;
}

let trialIsSolved = false;

/**
 * Puts up walls on the first `count` cells of the input until `endTrial`, leaving the distances as they are. They
 * can only be too low now, and seldom by much, which makes them an ideal estimate for A*.
 */
export function beginTrial(field: Field, count: i32): void {
  Goal.cell = NO_CELL;
  Goal.exactBelow = Infinity;
  Goal.budget = trialBudget(field);
  trialIsSolved = false;
  for (let index = 0; index < count; index++) {
    const cell = Scratch.input[index];
    Goal.exactBelow = min(Goal.exactBelow, field.distances[cell]);
    setWall(field, cell, 1);
  }
}

/** Writes the path from `from` with the trial's walls up, and returns its length. */
export function trialWalk(field: Field, from: i32): i32 {
  if (!trialIsSolved) {
    const length = search(field, from);
    if (length !== GAVE_UP) return length;
    if (!solve(field, Scratch.spare, listOpenExits(field), NO_CELL)) return 0;
    trialIsSolved = true;
  }
  Goal.cost = Scratch.spare[from];
  return walkDown(field, Scratch.spare, from);
}

/** The cost of the last `trialWalk`. */
export function trialCost(): f64 {
  return Goal.cost;
}

export function endTrial(field: Field, count: i32): void {
  for (let index = 0; index < count; index++) setWall(field, Scratch.input[index], 0);
}
