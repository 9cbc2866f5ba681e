/**
 * Which cells would a footprint cut off, on any graph? A cell can lose its way out only if it has a step into the
 * footprint, or into another cell that has lost its own. So each such cell is searched from, forwards, until the search
 * gets further downhill than the footprint, where the old way out still holds.
 *
 *     b > a → F → E       a's search runs out of cells, so a is cut off. b has a step into a, over the ledge,
 *                         and so is searched from next.
 *
 * With one-way steps, a search that succeeds proves only that its own start is safe, and not all that it has visited. The
 * footprint's cells are taken from the lowest up, so every lower cell that is cut off has been found already.
 */

import { NO_CELL } from "../layers/cells";
import { Field } from "../layers/field";
import { Marks } from "../memory/marks";
import { Heap } from "../queues/heap";
import { Adjacent, openAdjacent } from "./adjacent";
import { PocketMark, pocketBudget } from "./pocket-marks";

const OUT_OF_BUDGET = -1;

/** Searches breadth first from the marked cell at `head`. It gives up once more than `most` cells are marked. */
function search(field: Field, forwards: Adjacent, head: i32, safeBelow: f64, most: i32): PocketMark {
  for (; head < Marks.count; head++) {
    const cell = Marks.cells[head];
    if (field.distances[cell] < safeBelow) return PocketMark.Safe;
    if (Marks.count > most) return PocketMark.OutOfBudget;
    for (let next = forwards.first(cell); next !== NO_CELL; next = forwards.next()) {
      if (Marks.of[next] === PocketMark.Safe) return PocketMark.Safe;
      if (Marks.of[next] === PocketMark.None && field.distances[next] !== Infinity)
        Marks.add(next, PocketMark.Searching as u8);
    }
  }
  return PocketMark.CutOff;
}

/** Decides each cell that has a step into a lost one. Returns what is left of the budget, or OUT_OF_BUDGET. */
function decideBehind(
  field: Field,
  forwards: Adjacent,
  backwards: Adjacent,
  lost: i32,
  safeBelow: f64,
  budget: i32,
): i32 {
  for (let start = backwards.first(lost); start !== NO_CELL; start = backwards.next()) {
    if (Marks.of[start] !== PocketMark.None) continue;
    const head = Marks.count;
    Marks.add(start, PocketMark.Searching as u8);
    const outcome = search(field, forwards, head, safeBelow, head + budget);
    if (outcome === PocketMark.OutOfBudget) return OUT_OF_BUDGET;
    budget = max(budget - (Marks.count - head), 0);
    if (outcome === PocketMark.Safe) Marks.clearFrom(head + 1);
    for (let index = head; index < Marks.count; index++) Marks.of[Marks.cells[index]] = outcome as u8;
  }
  return budget;
}

/** Marks all that is cut off by the `count` cells marked so far. False if the budget runs out. Takes from the stack. */
export function markDirectedPockets(field: Field, count: i32): bool {
  let budget = pocketBudget(field.mover) - count;
  if (budget < 0) return false;
  const forwards = openAdjacent(field.mover, false);
  const backwards = openAdjacent(field.mover, true);
  Heap.open(count);
  for (let index = 0; index < count; index++) {
    const cell = Marks.cells[index];
    if (field.distances[cell] !== Infinity) Heap.push(cell, field.distances[cell]);
  }
  while (Heap.size > 0 && budget !== OUT_OF_BUDGET) {
    const closed = Heap.pop();
    // The footprint may close a goal, and then only another goal is safe.
    const safeBelow = max(field.distances[closed], 1);
    const firstNew = Marks.count;
    budget = decideBehind(field, forwards, backwards, closed, safeBelow, budget);
    for (let index = firstNew; index < Marks.count && budget !== OUT_OF_BUDGET; index++) {
      const cell = Marks.cells[index];
      if (Marks.of[cell] === PocketMark.CutOff)
        budget = decideBehind(field, forwards, backwards, cell, safeBelow, budget);
    }
  }
  return budget !== OUT_OF_BUDGET;
}
