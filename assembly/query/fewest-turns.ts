/**
 * Of the cheapest paths from a cell to some goals, one with the fewest turns, by dynamic programming over the steps that lie on them.
 * From the goals back, each cell gets the fewest turns left for a walker with no heading, and the steps that achieve that. A
 * walker whose heading is none of those steps needs exactly one turn more, so no cell needs a count for each heading.
 *
 *     S # #        1↓  #   #
 *     . . .        1→↓ 1→↓ 0↓        From S, down twice and then right. Right from the second row costs a turn
 *     . . E        0→  0→  0         on top of that cell's 1.
 */

import { NO_CELL } from "../layers/cells";
import { Mover } from "../layers/mover";
import { Portal, portalsFrom } from "../layers/portals";
import { Marks } from "../memory/marks";
import { Span } from "../memory/span";
import { Stack } from "../memory/stack";
import { aimAt, openSearch } from "../solve/search";
import { settleFrom } from "./reachable";

// These marks are above those of `settleFrom`. ON_PATH is for the cells of every cheapest path.
const ON_PATH: u8 = 4;
const GOAL: u8 = 8;
const ANY_HEADING: u8 = 0xff;

/** The best ways on from a cell that is ON_PATH. */
@unmanaged
class Choice {
  turns: i32;
  /** Where the first portal leads that achieves `turns`, or NO_CELL. */
  portalTo: i32;
  /** A bit for each direction that achieves `turns`. */
  directions: u8;
  /** A bit for each heading with which a walker may enter the cell and need no more than `turns`. */
  freeHeadings: u8;
}

const CHOICE_BYTES: usize = 12;

function choiceAt(choices: usize, cell: i32): Choice {
  return changetype<Choice>(choices + CHOICE_BYTES * (cell as usize));
}

/** Whether an ordinary step joins the ends of a portal and is no longer, so that a walker takes that step instead. */
function losesToStep(mover: Mover, portal: Portal): bool {
  const moves = mover.moves[portal.here] as u32;
  for (let pending = moves & mover.directionBits; pending !== 0; pending &= pending - 1) {
    const direction = ctz(pending);
    if (portal.here + mover.steps(moves).offset(direction) === portal.there)
      return mover.lengths[direction] <= portal.length;
  }
  return false;
}

/** If a step from `cell` lies on a cheapest path, marks the cell and writes its choice. */
function choose(mover: Mover, spent: Span<f64>, choices: usize, cell: i32): void {
  const moves = mover.moves[cell] as u32;
  const steps = mover.steps(moves);
  let turns = i32.MAX_VALUE;
  let directions = 0;
  let portalTo = NO_CELL;
  for (let pending = moves & mover.directionBits; pending !== 0; pending &= pending - 1) {
    const direction = ctz(pending);
    const next = cell + steps.offset(direction);
    if ((Marks.of[next] & ON_PATH) === 0) continue;
    if (spent[cell] + mover.lengths[direction] * (mover.costs[next] as f64) !== spent[next]) continue;
    const after = choiceAt(choices, next);
    const total = after.turns + i32((((after.freeHeadings as u32) >> direction) & 1) === 0);
    if (total < turns) directions = 0;
    if (total <= turns) directions |= 1 << direction;
    turns = min(turns, total);
  }
  for (let portal = portalsFrom(mover, cell); portal.here === cell; portal = portal.next) {
    const next = portal.there;
    if ((Marks.of[next] & ON_PATH) === 0 || spent[cell] + portal.costOut(mover) !== spent[next]) continue;
    const total = choiceAt(choices, next).turns;
    if (total > turns || (total === turns && portalTo !== NO_CELL) || losesToStep(mover, portal)) continue;
    if (total < turns) directions = 0;
    turns = total;
    portalTo = next;
  }
  if (turns === i32.MAX_VALUE) return;
  const choice = choiceAt(choices, cell);
  choice.turns = turns;
  choice.portalTo = portalTo;
  choice.directions = directions as u8;
  choice.freeHeadings = portalTo === NO_CELL ? (directions as u8) : ANY_HEADING;
  Marks.of[cell] |= ON_PATH;
}

/** Goes straight on where that is a best step; else through a portal if that saves a turn; else by the first best step. */
function followChoices(mover: Mover, choices: usize, from: i32, path: Span<i32>): i32 {
  let length = 0;
  let headings = ANY_HEADING as u32;
  let cell = from;
  while ((Marks.of[cell] & GOAL) === 0) {
    path[length++] = cell;
    const choice = choiceAt(choices, cell);
    const straightOn = headings & choice.directions;
    if (straightOn === 0 && choice.portalTo !== NO_CELL) {
      cell = choice.portalTo;
      headings = ANY_HEADING;
    } else {
      const direction = ctz(straightOn !== 0 ? straightOn : (choice.directions as u32));
      cell += mover.steps(mover.moves[cell]).offset(direction);
      headings = 1 << direction;
    }
  }
  path[length] = cell;
  return length + 1;
}

/** Writes the path from a free cell to one of some free cells, whose cheapest walk has this `cost`. Returns its length. */
export function findPathWithFewestTurns(
  mover: Mover,
  from: i32,
  goals: Span<i32>,
  goalCount: i32,
  cost: f64,
  path: Span<i32>,
): i32 {
  const savedTop = Stack.top;
  const search = openSearch(mover, mover.size);
  aimAt(search, goals, goalCount);
  const settled = Stack.take<i32>(mover.size);
  const count = settleFrom(search, from, cost, settled);
  const choices = Stack.takeBytes(CHOICE_BYTES * (mover.size as usize));
  for (let index = 0; index < goalCount; index++) {
    const goal = goals[index];
    if (Marks.of[goal] === 0) continue;
    choiceAt(choices, goal).turns = 0;
    choiceAt(choices, goal).freeHeadings = ANY_HEADING;
    Marks.of[goal] |= ON_PATH | GOAL;
  }
  for (let index = count - 1; index >= 0; index--) {
    if ((Marks.of[settled[index]] & GOAL) === 0) choose(mover, search.spent, choices, settled[index]);
  }
  // Only a direct write with no rebuild can leave the start off every path.
  const length = Marks.of[from] & ON_PATH ? followChoices(mover, choices, from, path) : 0;
  Marks.clear();
  Stack.top = savedTop;
  return length;
}
