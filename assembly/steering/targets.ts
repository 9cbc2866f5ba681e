/** What to head for from each cell. src/reference/steering/targets.ts explains runs and bends. */

import { NO_CELL } from "../layers/cells";
import { spanAt } from "../memory/span";
import { costAt, distanceAt, FIELD, HEIGHT, next, traceLine, WIDTH } from "./host";
import { waitingAddress } from "./layout";
import { Flag, Noted, trailOf, verdictOf } from "./notes";

const LOOK_TO_BEND = 4;
const NO_LIMIT = 0;

/** NO_CELL on a goal, and where there is no way out. */
export function targetOf(cell: i32): i32 {
  const after = nextOf(cell);
  if (after === NO_CELL) return NO_CELL;
  return seesEnd(cell) ? runEnd(after) : bendOf(cell);
}

export function nextOf(cell: i32): i32 {
  runEnd(cell);
  return trailOf(cell).next - 1;
}

/** The last cell that the path from `start` gets to without a change of cost. */
function runEnd(start: i32): i32 {
  if (trailOf(start).runEnd === 0) noteRun(start);
  return trailOf(start).runEnd - 1;
}

function noteRun(start: i32): void {
  const firstNew = Noted.count;
  const cost = costAt(FIELD, start);
  let cell = start;
  while (trailOf(cell).runEnd === 0) {
    Noted.add(cell);
    const after = next(FIELD, cell);
    trailOf(cell).next = after + 1;
    if (after === NO_CELL || costAt(FIELD, after) !== cost) trailOf(cell).runEnd = cell + 1;
    else cell = after;
  }
  const end = trailOf(cell).runEnd;
  for (let index = firstNew; index < Noted.count; index++) trailOf(Noted.at(index)).runEnd = end;
}

/** Each cell that waits is lower than the last, so the list has room for them. */
function seesEnd(start: i32): bool {
  const waiting = spanAt<i32>(waitingAddress());
  let count = 0;
  let answer = verdictOf(start).aim & (Flag.SeesEnd | Flag.MissesEnd);
  for (let cell = start; answer === 0; ) {
    assert(count < WIDTH * HEIGHT, "the list of pending cells overflows");
    waiting[count++] = cell;
    const after = nextOf(cell);
    const end = after === NO_CELL ? cell : runEnd(after);
    const reached = after === NO_CELL || after === end ? end : traceLine(FIELD, cell, end, NO_LIMIT);
    if (reached === end) answer = Flag.SeesEnd;
    else if (reached === NO_CELL || distanceAt(FIELD, reached) >= distanceAt(FIELD, cell)) answer = Flag.MissesEnd;
    else answer = verdictOf(reached).aim & (Flag.SeesEnd | Flag.MissesEnd);
    cell = reached;
  }
  for (let index = 0; index < count; index++) verdictOf(waiting[index]).aim |= answer;
  return answer === Flag.SeesEnd;
}

function bendOf(start: i32): i32 {
  const waiting = spanAt<i32>(waitingAddress());
  let count = 0;
  let last = start;
  let bend = trailOf(start).bend - 1;
  while (bend === NO_CELL) {
    const after = nextOf(last);
    // A path stops short of the end of its run only if the costs were written without a rebuild.
    if (after === NO_CELL) bend = last;
    else {
      assert(count < WIDTH * HEIGHT, "the list of pending cells overflows");
      waiting[count++] = last;
      last = after;
      bend = runEnd(last) === last ? last : trailOf(last).bend - 1;
    }
  }
  while (count > 0) {
    const cell = waiting[--count];
    if (bend !== last && traceLine(FIELD, cell, bend, LOOK_TO_BEND) === NO_CELL) bend = last;
    trailOf(cell).bend = bend + 1;
    last = cell;
  }
  return bend;
}
