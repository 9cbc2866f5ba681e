/**
 * Brings a cache up to date after local repairs. Each entry that read a changed cell is worked out again from the entries
 * below it. If it comes out the same, nothing more is done; if not, it is dropped with all that was built on it:
 *
 *     a cell's next, run end and bend  ──►  those of each cell whose next it is
 *       └─► its visibility             ──►  that of each cell whose trace stop it is
 *             └─► the headings of the 3 x 3 cells around it
 *
 * A cell's trace stop is where its line trace ended part-way, and took the visibility of the cell there.
 *
 * So the cache holds just what a new one would come to hold, and an edit that is undone costs only a few headings.
 * Portals need no care: a run ends at one, so nothing that is cached at its near end comes from its far end.
 */

import { BEND_TRACE_LIMIT, LONG_STOP_SPACING } from "../../src/constants/steering";
import { NO_CELL } from "../layers/cells";
import { spanAt } from "../memory/span";
import { Active, FieldCache } from "./active-field";
import {
  cachedHeading,
  cachedPath,
  listAsCached,
  newTraceStopAt,
  traceStopLinks,
  VISIBILITY_FLAGS,
} from "./cell-cache";
import { centerOf, coordsOf, IS_HEX } from "./geometry";
import { BODY_SIZE, costAt, HEIGHT, ordinaryNext, WIDTH } from "./host";
import { CELL_COUNT, pendingCellsAddress } from "./layout";
import {
  bendOffered,
  bendTaken,
  cachedVisibility,
  endsBefore,
  traceStopOf,
  traceToRunEnd,
  UNKNOWN_VISIBILITY,
  visibilityOf,
} from "./lookahead";
import { dot, minus, xOf, yOf } from "./vector";

/** The most columns or rows that a trace crosses in one band: on hexagons, both of a band's steps may cross one. */
const CELLS_PER_BAND = IS_HEX ? 2 : 1;
/** A trace can start this many columns or rows from an edited cell, and still read a body that covers that cell. */
const RUN_END_TRACE_RANGE = CELLS_PER_BAND * LONG_STOP_SPACING + BODY_SIZE;
const BEND_TRACE_RANGE = CELLS_PER_BAND * BEND_TRACE_LIMIT + BODY_SIZE;
/** A trace strays up to a cell from its line, and a body reaches √2 farther for each cell of its size after the first. */
const TRACE_MARGIN = 1.5 * (BODY_SIZE as f64);
/** About how many cells can be looked over near an edit in the time that it takes to cache one afresh. */
const LOOKS_PER_REFILL = 16;

/** One of the 3 x 3 cells around a cell, by its place in reading order, or NO_CELL. It may wrap to the next row. */
function cellAround(cell: i32, place: i32): i32 {
  const around = cell + (place / 3 - 1) * WIDTH + (place % 3) - 1;
  return (around as u32) < (CELL_COUNT as u32) ? around : NO_CELL;
}

function dropHeading(cell: i32): void {
  cachedHeading(cell).bits &= VISIBILITY_FLAGS;
}

function linkNewTraceStops(cache: FieldCache): void {
  for (; cache.newTraceStopCount > 0; cache.newTraceStopCount--) {
    const entry = newTraceStopAt(cache.newTraceStopCount - 1);
    // A trace stop that is no lower than its dependent may have nothing cached. Its links must be cleared with the rest.
    if (!cachedPath(entry.traceStop).isListed) {
      listAsCached(entry.traceStop);
      cachedPath(entry.traceStop).next = NO_CELL;
    }
    traceStopLinks(entry.cell).traceStop = entry.traceStop;
    traceStopLinks(entry.cell).nextDependent = traceStopLinks(entry.traceStop).firstDependent;
    traceStopLinks(entry.traceStop).firstDependent = entry.cell;
    cache.hasTraceStopLinks = true;
  }
}

function unlinkFromTraceStop(cell: i32): void {
  const links = traceStopLinks(cell);
  if (links.traceStop === NO_CELL) return;
  let before = traceStopLinks(links.traceStop).firstDependent;
  if (before === cell) traceStopLinks(links.traceStop).firstDependent = links.nextDependent;
  else {
    while (traceStopLinks(before).nextDependent !== cell) before = traceStopLinks(before).nextDependent;
    traceStopLinks(before).nextDependent = links.nextDependent;
  }
  links.traceStop = NO_CELL;
}

/** A depth-first walk of the tree of dependents, which needs no stack since each cell's trace stop is its parent. */
function dropVisibility(root: i32): void {
  unlinkFromTraceStop(root);
  for (let cell = root; cell !== NO_CELL; ) {
    const links = traceStopLinks(cell);
    if (links.firstDependent !== NO_CELL) {
      cell = links.firstDependent;
      links.firstDependent = traceStopLinks(cell).nextDependent;
      continue;
    }
    cachedHeading(cell).bits = 0;
    for (let place = 0; place < 9; place++) dropHeading(cellAround(cell, place));
    cell = links.traceStop;
    links.traceStop = NO_CELL;
  }
}

/** A breadth-first walk of the cells whose cached path leads through `root`. */
function dropPaths(root: i32): void {
  const pending = spanAt<i32>(pendingCellsAddress());
  pending[0] = root;
  cachedPath(root).dropRunEndAndBend();
  for (let index = 0, count = 1; index < count; index++) {
    const cell = pending[index];
    dropVisibility(cell);
    for (let place = 0; place < 9; place++) {
      const before = cellAround(cell, place);
      if (before === NO_CELL || !cachedPath(before).hasRunEnd || cachedPath(before).next !== cell) continue;
      assert(count < CELL_COUNT, "the list of pending cells overflows");
      pending[count++] = before;
      cachedPath(before).dropRunEndAndBend();
    }
  }
}

function isPathRight(cell: i32): bool {
  const path = cachedPath(cell);
  const after = ordinaryNext(Active.field, cell);
  if (after !== path.next || endsBefore(after, costAt(Active.field, cell)) !== (path.runEnd === cell)) return false;
  if (path.bend === NO_CELL) return true;
  const offered = after === NO_CELL ? NO_CELL : bendOffered(after);
  return offered !== NO_CELL && bendTaken(cell, after, offered) === path.bend;
}

function isVisibilityRight(cell: i32): bool {
  const visibility = cachedVisibility(cell);
  if (visibility === UNKNOWN_VISIBILITY) return true;
  const traced = inline.always(traceToRunEnd(cell));
  return (
    inline.always(visibilityOf(traced, cell)) === visibility && traceStopOf(traced) === traceStopLinks(cell).traceStop
  );
}

function revalidate(cell: i32): void {
  if (!cachedPath(cell).hasRunEnd) return;
  if (!isPathRight(cell)) dropPaths(cell);
  else if (!isVisibilityRight(cell)) dropVisibility(cell);
}

/** Whether the line from `start` through the centre of `to` passes within TRACE_MARGIN of `point`. */
function passesNear(start: v128, to: i32, point: v128): bool {
  const line = minus(centerOf(coordsOf(to)), start);
  const toPoint = minus(point, start);
  const cross = xOf(line) * yOf(toPoint) - yOf(line) * xOf(toPoint);
  return cross * cross <= TRACE_MARGIN * TRACE_MARGIN * dot(line, line);
}

/** Call for each cell whose distance has changed. */
export function revalidateAroundChange(cache: FieldCache, changed: i32): void {
  Active.select(cache);
  linkNewTraceStops(cache);
  for (let place = 0; place < 9; place++) {
    const cell = cellAround(changed, place);
    if (cell === NO_CELL) continue;
    dropHeading(cell);
    revalidate(cell);
  }
  // A cell that leaves the list keeps its link, so this gets to the end whatever is dropped on the way.
  for (let cell = traceStopLinks(changed).firstDependent; cell !== NO_CELL; cell = traceStopLinks(cell).nextDependent) {
    revalidate(cell);
  }
}

/** Call for each cell of the terrain that was edited. */
export function revalidateAroundEdit(cache: FieldCache, edited: i32): void {
  Active.select(cache);
  linkNewTraceStops(cache);
  const editedRow = edited / WIDTH;
  const editedColumn = edited - editedRow * WIDTH;
  const editedCenter = centerOf(coordsOf(edited));
  // A heading reads the cells around its own, and their fenced sides depend on the cells around those.
  const headingRange = BODY_SIZE + (cache.hasFences ? 1 : 0);
  const left = max(editedColumn - RUN_END_TRACE_RANGE, 0);
  const right = min(editedColumn + RUN_END_TRACE_RANGE, WIDTH - 1);
  const bottom = min(editedRow + RUN_END_TRACE_RANGE, HEIGHT - 1);
  for (let row = max(editedRow - RUN_END_TRACE_RANGE, 0); row <= bottom; row++) {
    for (let column = left; column <= right; column++) {
      const cell = row * WIDTH + column;
      const path = cachedPath(cell);
      if (!path.hasRunEnd) continue;
      const range = max(abs(row - editedRow), abs(column - editedColumn));
      if (range <= headingRange) dropHeading(cell);
      const hasTraced = path.next !== NO_CELL && cachedVisibility(cell) !== UNKNOWN_VISIBILITY;
      const mayHaveRead =
        range <= BEND_TRACE_RANGE ||
        (hasTraced && passesNear(centerOf(i32x4(column, row, 0, 0)), cachedPath(path.next).runEnd, editedCenter));
      if (mayHaveRead) revalidate(cell);
    }
  }
}

/** Whether to revalidate after so many edited and changed cells would take less time than to fill the cache afresh. */
export function isWorthRevalidating(cache: FieldCache, editedCount: f64, changedCount: f64): bool {
  const side = 2 * RUN_END_TRACE_RANGE + 1;
  const looksPerEdit = (min(side, WIDTH) * min(side, HEIGHT)) as f64;
  return (editedCount * looksPerEdit) / LOOKS_PER_REFILL + changedCount <= (cache.cellCount as f64);
}
