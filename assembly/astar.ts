/**
 * A* that gives the walker's path. That is the first, in tie-break order, of the cheapest walks, so once the
 * cheapest cost is known a depth-first descent that never exceeds it finds the path, with no need to settle the
 * many cells that merely tie. The estimate is often that cost already, so the descent is tried first.
 */

import { CELL_BITS, CELL_MASK, Field, NO_CELL } from "./field";
import { clearMarks, Scratch } from "./memory/scratch";
import { spanAt } from "./memory/span";
import { Heap } from "./queues/heap";
import { evenShift, isHex, isPointy } from "./steps";
import { NO_DIRECTION, pathEntry } from "./walker";

/** What `search` returns in place of a length if its budget runs out. */
export const GAVE_UP = -1;

// Marks. The spare space holds the cost from the start for each cell that is REACHED.
const REACHED: u8 = 1;
const SETTLED: u8 = 2;
const DESCENDED: u8 = 4;

/** What a search is for, and what it may spend. */
export class Goal {
  /** The cell to get to. With NO_CELL it is any exit, and the field's distances are the estimate. */
  static cell: i32;
  static x: i32;
  static y: i32;
  /** An estimate below this is known to be exact. */
  static exactBelow: f64;
  /** How many more cells may be settled or backed out of. */
  static budget: i32;
  /** The cost of the path last found. */
  static cost: f64;
}

/** How many cells of the trail have marks. */
let marked = 0;

function addMark(cell: i32, mark: u8): void {
  const marks = Scratch.marks[cell];
  assert(marks !== 0 || marked < Scratch.capacity, "the trail overflows");
  if (marks === 0) Scratch.trail[marked++] = cell;
  Scratch.marks[cell] = marks | mark;
}

/** A lower bound on the cost from a cell, which is at column `x` and row `y`, to the goal. */
function estimate(field: Field, cell: i32, x: i32, y: i32): f64 {
  if (Goal.cell === NO_CELL) return field.distances[cell];
  let dx = x - Goal.x;
  let dy = y - Goal.y;
  if (isHex(field.topology)) {
    const even = evenShift(field.topology);
    if (isPointy(field.topology)) dx -= ((y + even) >> 1) - ((Goal.y + even) >> 1);
    else dy -= ((x + even) >> 1) - ((Goal.x + even) >> 1);
    return max(max(abs(dx), abs(dy)), abs(dx + dy)) as f64;
  }
  dx = abs(dx);
  dy = abs(dy);
  return (abs(dx - dy) as f64) + field.diagonalCost * (min(dx, dy) as f64);
}

/** Writes the first walk that costs no more than `bound` to the path. Returns its length, 0 or GAVE_UP. */
function descend(field: Field, from: i32, bound: f64): i32 {
  const path = Scratch.path;
  let depth = 0;
  let cell = from;
  let x = from % field.width;
  let y = from / field.width;
  let spent: f64 = 0;
  let untried = field.directionBits;
  addMark(from, DESCENDED);
  while (spent < bound) {
    const moves = field.moves[cell] as u32;
    const steps = field.steps(moves);
    let pending = moves & untried;
    for (; pending !== 0; pending &= pending - 1) {
      const direction = ctz(pending);
      const neighbor = cell + steps.offset(direction);
      const cost = spent + field.lengths[direction] * (field.costs[neighbor] as f64);
      const nextX = x + steps.dx(direction);
      const nextY = y + steps.dy(direction);
      if (cost + inline.always(estimate(field, neighbor, nextX, nextY)) > bound) continue;
      // A cell within the bound that is not settled has no cheaper way to it, or it would have been.
      const marks = Scratch.marks[neighbor];
      if (marks & DESCENDED || (marks & SETTLED && Scratch.spare[neighbor] < cost)) continue;
      inline.always(addMark(neighbor, DESCENDED));
      path[depth++] = pathEntry(cell, direction);
      cell = neighbor;
      x = nextX;
      y = nextY;
      spent = cost;
      untried = field.directionBits & ~steps.behind(direction);
      break;
    }
    if (pending !== 0) continue;

    if (depth === 0) return 0;
    if (--Goal.budget < 0) return GAVE_UP;
    const direction = (path[--depth] >> CELL_BITS) as i32;
    spent -= field.lengths[direction] * (field.costs[cell] as f64);
    cell = path[depth] & CELL_MASK;
    x -= field.steps(field.moves[cell]).dx(direction);
    y -= field.steps(field.moves[cell]).dy(direction);
    untried = field.directionBits & (~1 << direction);
  }
  path[depth] = pathEntry(cell, NO_DIRECTION);
  return depth + 1;
}

/** A* proper, from the estimate in `Goal.cost`. Infinity if there is no way, and NaN if the budget runs out. */
function cheapestCost(field: Field, from: i32): f64 {
  const spent = Scratch.spare;
  // Cells that tie with the one being expanded go on a stack, which is quicker than the heap and dives for the goal.
  const ties = spanAt<i32>(Scratch.work);
  let tieCount = 0;
  let priority: f64 = 0;
  spent[from] = 0;
  addMark(from, REACHED);
  Heap.size = 0;
  Heap.push(from, Goal.cost);
  while (tieCount > 0 || Heap.size > 0) {
    if (tieCount === 0) priority = Heap.lowestKey;
    const cell = tieCount > 0 ? ties[--tieCount] : Heap.pop();
    if (Scratch.marks[cell] & SETTLED) continue;
    if (priority - spent[cell] < Goal.exactBelow) return priority;
    if (--Goal.budget < 0) return NaN;
    Scratch.marks[cell] |= SETTLED;

    const y = Goal.cell === NO_CELL ? 0 : cell / field.width;
    const x = cell - y * field.width;
    const moves = field.moves[cell] as u32;
    const steps = field.steps(moves);
    for (let pending = moves & field.directionBits; pending !== 0; pending &= pending - 1) {
      const direction = ctz(pending);
      const neighbor = cell + steps.offset(direction);
      const cost = spent[cell] + field.lengths[direction] * (field.costs[neighbor] as f64);
      if (Scratch.marks[neighbor] & REACHED && spent[neighbor] <= cost) continue;
      inline.always(addMark(neighbor, REACHED));
      spent[neighbor] = cost;
      const total = cost + inline.always(estimate(field, neighbor, x + steps.dx(direction), y + steps.dy(direction)));
      if (total === priority) ties[tieCount++] = neighbor;
      else Heap.push(neighbor, total);
    }
  }
  return Infinity;
}

function forgetMarks(): void {
  clearMarks(marked);
  marked = 0;
}

/** Writes the walker's path from `from` to the goal. Returns its length, 0 if there is none, or GAVE_UP. */
export function search(field: Field, from: i32): i32 {
  Goal.cost = estimate(field, from, from % field.width, from / field.width);
  let length = descend(field, from, Goal.cost);
  forgetMarks();
  if (length !== 0) return length;
  Goal.cost = cheapestCost(field, from);
  if (Number.isNaN(Goal.cost)) length = GAVE_UP;
  else if (Goal.cost !== Infinity) length = descend(field, from, Goal.cost);
  forgetMarks();
  return length;
}
