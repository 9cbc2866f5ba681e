/**
 * A cell's lookahead: the cell farther down the field's path that an agent heads straight for. The path is cut into runs
 * of one cost, so that no straight line takes a short cut through a swamp, and a run also ends where it takes a portal.
 * The lookahead is the end of the run if that is in sight, and otherwise the cell's bend: the next cell's bend if that is
 * in sight, or else the next cell. "In sight" is an estimate, since only the start of a long line is traced, and only
 * between centres. It is heading.ts that makes each stride safe.
 *
 *     a . . . b . .          The run from a ends at E, which the wall hides from a. b is the first cell of the path
 *     # # # # #   . .        that sees E. So b is the bend of the cell before b, and is handed back as far as a.
 *     # # # # #       . E
 *
 * Each answer is memoised, and comes from a line trace of bounded length and from answers farther down the field. So it
 * takes amortised constant time, and does not depend on what was asked before. The recursion is unrolled into a list of
 * pending cells, which has room for them all since each is lower in the field than the last.
 */

import { BEND_TRACE_LIMIT, UP_TO_STOP_BAND } from "../../src/constants/steering";
import { NO_CELL } from "../layers/cells";
import { spanAt } from "../memory/span";
import { Active } from "./active-field";
import { cachedHeading, cachedPath, Flag, listAsCached, newTraceStopAt, VISIBILITY_FLAGS } from "./cell-cache";
import { costAt, distanceAt, next, ordinaryNext, traceLine } from "./host";
import { CELL_COUNT, pendingCellsAddress } from "./layout";

export const UNKNOWN_VISIBILITY = 0;

/** Returns NO_CELL on a goal, on a cell that takes a portal, and where there is no way out. */
export function lookaheadOf(cell: i32): i32 {
  const after = nextOf(cell);
  if (after === NO_CELL) return NO_CELL;
  return seesRunEnd(cell) ? runEndOf(after) : bendOf(cell);
}

/** The field's `ordinaryNext`, cached since that is a call to another module. */
export function nextOf(cell: i32): i32 {
  if (!cachedPath(cell).hasRunEnd) cacheRun(cell);
  return cachedPath(cell).next;
}

/** Whether the field's step from a cell where the body fits is a portal. */
export function takesPortal(cell: i32): bool {
  return Active.cache.hasPortals && nextOf(cell) === NO_CELL && next(Active.field, cell) !== NO_CELL;
}

/** The last cell that the path from `start` gets to without a change of cost or a portal. */
function runEndOf(start: i32): i32 {
  if (!cachedPath(start).hasRunEnd) cacheRun(start);
  return cachedPath(start).runEnd;
}

/** Whether a run of this `cost` ends before `after`, which is the next cell of the path. */
export function endsBefore(after: i32, cost: i32): bool {
  return after === NO_CELL || costAt(Active.field, after) !== cost;
}

/** Walks to the end of the run, or to a cell that knows the end, and gives that end to every cell on the way. */
function cacheRun(start: i32): void {
  const cost = costAt(Active.field, start);
  let last = start;
  while (!cachedPath(last).hasRunEnd) {
    inline.always(listAsCached(last));
    const after = ordinaryNext(Active.field, last);
    cachedPath(last).next = after;
    if (inline.always(endsBefore(after, cost))) cachedPath(last).runEnd = last;
    else last = after;
  }
  const end = cachedPath(last).runEnd;
  for (let cell = start; cell !== last; cell = cachedPath(cell).next) cachedPath(cell).runEnd = end;
}

export function cachedVisibility(cell: i32): i32 {
  return cachedHeading(cell).bits & VISIBILITY_FLAGS;
}

/** `traceToRunEnd` returns this if the trace gets all the way. */
const AT_RUN_END = -2;

/** Traces towards the end of the next cell's run. Returns its trace stop, AT_RUN_END, or NO_CELL if it is blocked. */
export function traceToRunEnd(cell: i32): i32 {
  const after = nextOf(cell);
  if (after === NO_CELL) return AT_RUN_END;
  const end = runEndOf(after);
  const reached = after === end ? end : traceLine(Active.field, cell, end, UP_TO_STOP_BAND);
  return reached === end ? AT_RUN_END : reached;
}

/** The cell on which a trace stopped part-way, or NO_CELL. */
export function traceStopOf(traced: i32): i32 {
  return traced === AT_RUN_END ? NO_CELL : traced;
}

/** The visibility that a trace from a cell shows. It is UNKNOWN_VISIBILITY if the trace stop's is not cached yet. */
export function visibilityOf(traced: i32, from: i32): i32 {
  if (traced === AT_RUN_END) return Flag.RunEndVisible;
  const isDownhill = traced !== NO_CELL && distanceAt(Active.field, traced) < distanceAt(Active.field, from);
  return isDownhill ? cachedVisibility(traced) : Flag.RunEndHidden;
}

function listNewTraceStop(cell: i32, traceStop: i32): void {
  assert(Active.cache.newTraceStopCount < CELL_COUNT, "the list of new trace stops overflows");
  const entry = newTraceStopAt(Active.cache.newTraceStopCount++);
  entry.cell = cell;
  entry.traceStop = traceStop;
}

/** Whether the end of the next cell's run is in sight. A trace that stops part-way takes the answer of the cell there. */
function seesRunEnd(start: i32): bool {
  const pending = spanAt<i32>(pendingCellsAddress());
  let count = 0;
  let visibility = cachedVisibility(start);
  for (let cell = start; visibility === UNKNOWN_VISIBILITY; ) {
    assert(count < CELL_COUNT, "the list of pending cells overflows");
    pending[count++] = cell;
    const traced = inline.always(traceToRunEnd(cell));
    visibility = inline.always(visibilityOf(traced, cell));
    const traceStop = traceStopOf(traced);
    if (traceStop !== NO_CELL) listNewTraceStop(cell, traceStop);
    cell = traceStop;
  }
  for (let index = 0; index < count; index++) cachedHeading(pending[index]).bits |= visibility;
  return visibility === Flag.RunEndVisible;
}

/** The bend that a cell hands back to those before it: itself if it ends its run. NO_CELL if that is not cached yet. */
export function bendOffered(cell: i32): i32 {
  return runEndOf(cell) === cell ? cell : cachedPath(cell).bend;
}

/** A cell's bend, given its next cell and the bend that the next cell offers. */
export function bendTaken(cell: i32, after: i32, offered: i32): i32 {
  return offered === after || traceLine(Active.field, cell, offered, BEND_TRACE_LIMIT) !== NO_CELL ? offered : after;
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
      bend = inline.always(bendOffered(ahead));
    }
  }
  while (count > 0) {
    const cell = pending[--count];
    bend = inline.always(bendTaken(cell, ahead, bend));
    cachedPath(cell).bend = bend;
    ahead = cell;
  }
  return bend;
}
