/** The walker's path from a free cell to the nearest of one or more free cells, on any map. ../jump/ is quicker on most. */

import { Mover } from "../layers/mover";
import { Span } from "../memory/span";
import { Stack } from "../memory/stack";
import { searchPath } from "../solve/astar";
import { aimAt, estimateFrom, openSearch } from "../solve/search";
import { solveForStart } from "../solve/solve";
import { walkDown } from "../solve/walker";

/** Among scattered walls, a path usually costs less than this many times what it would on open ground. */
const LIKELY_DETOUR = 1.125;

/** Writes the path and returns its length, or 0 if it would cost more than `maxCost`. Returns GAVE_UP past `budget` cells. */
export function findPathByAStar(
  mover: Mover,
  from: i32,
  goals: Span<i32>,
  count: i32,
  maxCost: f64,
  budget: i32,
  path: Span<u32>,
): i32 {
  const savedTop = Stack.top;
  const search = openSearch(mover, budget);
  aimAt(search, goals, count);
  search.maxCost = min(search.maxCost, maxCost);
  const length = searchPath(search, from, path);
  Stack.top = savedTop;
  return length;
}

/** As `findPathByAStar`, but it solves the grid, which is far quicker for each cell, and never gives up. */
export function findPathBySolving(
  mover: Mover,
  from: i32,
  goals: Span<i32>,
  count: i32,
  maxCost: f64,
  path: Span<u32>,
): i32 {
  const savedTop = Stack.top;
  const search = openSearch(mover, 0);
  aimAt(search, goals, count);
  // Among several goals, the estimate may be far below the way to any.
  const likelyCost = count === 1 ? LIKELY_DETOUR * estimateFrom(search, from) : maxCost;
  solveForStart(mover, search.spent, goals, count, from, likelyCost, maxCost);
  const length = search.spent[from] > maxCost ? 0 : walkDown(mover, search.spent, from, path);
  Stack.top = savedTop;
  return length;
}
