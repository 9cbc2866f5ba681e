import { Mover } from "../layers/mover";
import { Span } from "../memory/span";
import { Stack } from "../memory/stack";
import { searchPath } from "../solve/astar";
import { aimAt, estimateFrom, GAVE_UP, openSearch } from "../solve/search";
import { solveForStart } from "../solve/solve";
import { walkDown } from "../solve/walker";

/** Among scattered walls, a path usually costs less than this many times what it would on open ground. */
const LIKELY_DETOUR = 1.125;

/** Well short of what a solve takes, since a search that is still going by then has usually been misled. */
function budgetOf(mover: Mover): i32 {
  return (mover.size >> 7) + 40;
}

/** Writes the walker's path between two cells, and returns its length. It tries A*, and then solves the grid. */
export function findPath(mover: Mover, from: i32, to: i32, path: Span<u32>): i32 {
  if (mover.blocked[from] | mover.blocked[to]) return 0;
  const savedTop = Stack.top;
  const search = openSearch(mover, budgetOf(mover));
  aimAt(search, to);
  let length = searchPath(search, from, path);
  if (length === GAVE_UP) {
    const sources = Stack.take<i32>(1);
    sources[0] = to;
    solveForStart(mover, search.spent, sources, 1, from, LIKELY_DETOUR * estimateFrom(search, from));
    length = walkDown(mover, search.spent, from, path);
  }
  Stack.top = savedTop;
  return length;
}
