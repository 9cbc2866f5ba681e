/** What to head for from each cell. src/reference/steering/targets.ts explains runs and bends. */

import { NO_CELL } from "../cells";
import { spanAt } from "../memory/span";
import { costAt, FIELD, look, next } from "./host";
import { waitingAddress } from "./layout";
import { Flag, Noted, notesOf } from "./notes";

const LOOK_TO_BEND = 12;
const NO_LIMIT = 0;

/** NO_CELL on a goal, and where there is no way out. */
export function targetOf(cell: i32): i32 {
  runEnd(cell);
  const after = next(FIELD, cell);
  if (after === NO_CELL) return NO_CELL;
  return seesEnd(cell, after) ? runEnd(after) : bendOf(cell, after);
}

/** The last cell that the path from `start` gets to without a change of cost. */
function runEnd(start: i32): i32 {
  const known = notesOf(start).runEnd;
  return known !== 0 ? known - 1 : noteRun(start);
}

function noteRun(start: i32): i32 {
  const firstNew = Noted.count;
  const cost = costAt(FIELD, start);
  let cell = start;
  while (notesOf(cell).runEnd === 0) {
    Noted.add(cell);
    const after = next(FIELD, cell);
    if (after === NO_CELL || costAt(FIELD, after) !== cost) notesOf(cell).runEnd = cell + 1;
    else cell = after;
  }
  const end = notesOf(cell).runEnd;
  for (let index = firstNew; index < Noted.count; index++) notesOf(Noted.at(index)).runEnd = end;
  return end - 1;
}

/** Each cell that waits is lower than the last, so the list has room for them. */
function seesEnd(start: i32, afterStart: i32): bool {
  const waiting = spanAt<i32>(waitingAddress());
  let count = 0;
  let answer = notesOf(start).verdict & (Flag.SeesEnd | Flag.MissesEnd);
  for (let cell = start; answer === 0; ) {
    runEnd(cell);
    waiting[count++] = cell;
    const after = cell === start ? afterStart : next(FIELD, cell);
    const end = after === NO_CELL ? cell : runEnd(after);
    cell = after === NO_CELL || after === end ? end : look(FIELD, cell, end, NO_LIMIT);
    if (cell === end) answer = Flag.SeesEnd;
    else if (cell === NO_CELL) answer = Flag.MissesEnd;
    else answer = notesOf(cell).verdict & (Flag.SeesEnd | Flag.MissesEnd);
  }
  for (let index = 0; index < count; index++) notesOf(waiting[index]).verdict |= answer;
  return answer === Flag.SeesEnd;
}

function bendOf(start: i32, afterStart: i32): i32 {
  const waiting = spanAt<i32>(waitingAddress());
  let count = 0;
  let last = start;
  let bend = notesOf(start).bend - 1;
  while (bend === NO_CELL) {
    const after = last === start ? afterStart : next(FIELD, last);
    // A path stops short of the end of its run only if the costs were written without a rebuild.
    if (after === NO_CELL) bend = last;
    else {
      waiting[count++] = last;
      last = after;
      bend = runEnd(last) === last ? last : notesOf(last).bend - 1;
    }
  }
  while (count > 0) {
    const cell = waiting[--count];
    if (bend !== last && look(FIELD, cell, bend, LOOK_TO_BEND) === NO_CELL) bend = last;
    notesOf(cell).bend = bend + 1;
    last = cell;
  }
  return bend;
}
