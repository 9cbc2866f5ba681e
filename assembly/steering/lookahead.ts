/**
 * A cell's lookahead: the cell farther down the field's path that an agent heads straight for. The path is cut into runs
 * of one cost, so that no straight line takes a short cut through a swamp. The lookahead is the end of the run if that
 * is in sight, and otherwise the cell's bend: the next cell's bend if that is in sight, or else the next cell.
 *
 *     a . . . b . .          The run from a ends at E, which the wall hides from a. b is the first cell of the path
 *     # # # # #   . .        that sees E. So b is the bend of the cell before b, and is handed back as far as a.
 *     # # # # #       . E
 *
 * Each answer is memoised, and comes from a line trace of bounded length and from answers farther down the field. So it
 * takes amortised constant time, and does not depend on what was asked before. The recursion is unrolled into a list of
 * pending cells, which has room for them all since each is lower in the field than the last.
 */

import { NO_CELL } from "../layers/cells";
import { spanAt } from "../memory/span";
import { TO_NEXT_RELAY } from "./arena/trace-line";
import { CachedCells, cachedHeading, cachedPath, Flag } from "./cell-cache";
import { costAt, distanceAt, FIELD, next, traceLine } from "./host";
import { CELL_COUNT, pendingCellsAddress } from "./layout";

/** How many cells a line towards a bend is traced for. The rest of the line is traced from the cells nearer the bend. */
const BEND_TRACE_LIMIT = 4;
const UNKNOWN_VISIBILITY = 0;

/** NO_CELL on a goal, and where there is no way out. */
export function lookaheadOf(cell: i32): i32 {
  const after = nextOf(cell);
  if (after === NO_CELL) return NO_CELL;
  return seesRunEnd(cell) ? runEndOf(after) : bendOf(cell);
}

/** The field's `next`, cached since that is a call to another module. */
export function nextOf(cell: i32): i32 {
  if (!cachedPath(cell).hasRunEnd) cacheRun(cell);
  return cachedPath(cell).next;
}

/** The last cell that the path from `start` gets to without a change of cost. */
function runEndOf(start: i32): i32 {
  if (!cachedPath(start).hasRunEnd) cacheRun(start);
  return cachedPath(start).runEnd;
}

/** Walks to the end of the run, or to a cell that knows the end, and gives that end to every cell on the way. */
function cacheRun(start: i32): void {
  const firstNew = CachedCells.count;
  const cost = costAt(FIELD, start);
  let cell = start;
  while (!cachedPath(cell).hasRunEnd) {
    CachedCells.add(cell);
    const after = next(FIELD, cell);
    cachedPath(cell).next = after;
    if (after === NO_CELL || costAt(FIELD, after) !== cost) cachedPath(cell).runEnd = cell;
    else cell = after;
  }
  const end = cachedPath(cell).runEnd;
  for (let index = firstNew; index < CachedCells.count; index++) cachedPath(CachedCells.at(index)).runEnd = end;
}

function cachedVisibility(cell: i32): i32 {
  return cachedHeading(cell).bits & (Flag.RunEndVisible | Flag.RunEndHidden);
}

/** Whether the end of the next cell's run is in sight. A trace that stops part-way takes the answer of the cell there. */
function seesRunEnd(start: i32): bool {
  const pending = spanAt<i32>(pendingCellsAddress());
  let count = 0;
  let visibility = cachedVisibility(start);
  for (let cell = start; visibility === UNKNOWN_VISIBILITY; ) {
    assert(count < CELL_COUNT, "the list of pending cells overflows");
    pending[count++] = cell;
    const after = nextOf(cell);
    const end = after === NO_CELL ? cell : runEndOf(after);
    const reached = after === NO_CELL || after === end ? end : traceLine(FIELD, cell, end, TO_NEXT_RELAY);
    if (reached === end) visibility = Flag.RunEndVisible;
    else if (reached === NO_CELL || distanceAt(FIELD, reached) >= distanceAt(FIELD, cell))
      visibility = Flag.RunEndHidden;
    else visibility = cachedVisibility(reached);
    cell = reached;
  }
  for (let index = 0; index < count; index++) cachedHeading(pending[index]).bits |= visibility;
  return visibility === Flag.RunEndVisible;
}

/** Walks down to a known bend or the end of the run, and then hands the bend back for as long as it stays in sight. */
function bendOf(start: i32): i32 {
  const pending = spanAt<i32>(pendingCellsAddress());
  let count = 0;
  let ahead = start;
  let bend = cachedPath(start).bend;
  while (bend === NO_CELL) {
    const after = nextOf(ahead);
    // A path stops short of the end of its run only if the costs were written without a rebuild.
    if (after === NO_CELL) bend = ahead;
    else {
      assert(count < CELL_COUNT, "the list of pending cells overflows");
      pending[count++] = ahead;
      ahead = after;
      bend = runEndOf(ahead) === ahead ? ahead : cachedPath(ahead).bend;
    }
  }
  while (count > 0) {
    const cell = pending[--count];
    if (bend !== ahead && traceLine(FIELD, cell, bend, BEND_TRACE_LIMIT) === NO_CELL) bend = ahead;
    cachedPath(cell).bend = bend;
    ahead = cell;
  }
  return bend;
}
