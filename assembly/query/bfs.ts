/** Reachability on any graph, by breadth-first search. flood.ts gives the same answers for a planar mover, and quicker. */

import { NO_CELL } from "../layers/cells";
import { Field } from "../layers/field";
import { listOpenGoals } from "../layers/goals";
import { Mover } from "../layers/mover";
import { Span, spanAt } from "../memory/span";
import { Stack } from "../memory/stack";
import { openAdjacent } from "./adjacent";

/** Takes from the stack a byte for each cell, which is 0 until the cell is reached. */
function nothingReached(mover: Mover): Span<u8> {
  const reached = Stack.take<u8>(mover.size);
  memory.fill(reached.addressOf(0), 0, mover.size);
  return reached;
}

/** Searches from the first `count` cells of a queue that has room for all. It does not enter a cell that is `reached`. */
function search(mover: Mover, isBackwards: bool, queue: Span<i32>, count: i32, reached: Span<u8>): void {
  const adjacent = openAdjacent(mover, isBackwards);
  let tail = 0;
  for (let index = 0; index < count; index++) {
    if (reached[queue[index]] === 0) queue[tail++] = queue[index];
    reached[queue[index]] = 1;
  }
  for (let head = 0; head < tail; head++) {
    for (let other = adjacent.first(queue[head]); other !== NO_CELL; other = adjacent.next()) {
      if (reached[other] === 0) queue[tail++] = other;
      reached[other] = 1;
    }
  }
}

function searchFromGoals(field: Field, mover: Mover, reached: Span<u8>): void {
  const queue = Stack.take<i32>(mover.size);
  search(mover, true, queue, listOpenGoals(field, mover.blocked, queue), reached);
}

/** Writes a bit for each cell to `out`: whether it is free, and its byte of `reached` is `wanted`. */
function writeBits(mover: Mover, reached: Span<u8>, wanted: u8, out: usize): void {
  for (let cell = 0; cell < mover.size; cell += 16) {
    const areFree = i8x16.eq(v128.load(mover.blocked.addressOf(cell)), i8x16.splat(0));
    const match = i8x16.eq(v128.load(reached.addressOf(cell)), i8x16.splat(wanted));
    const onGrid = (1 << min(mover.size - cell, 16)) - 1;
    spanAt<u16>(out)[cell >> 4] = (i8x16.bitmask(v128.and(areFree, match)) & onGrid) as u16;
  }
}

/** Whether each of `count` cells has a way to an open goal, for a fresh copy of the field's mover. Takes from the stack. */
export function reachesByBfs(field: Field, mover: Mover, cells: Span<i32>, count: i32): bool {
  const reached = nothingReached(mover);
  searchFromGoals(field, mover, reached);
  for (let index = 0; index < count; index++) if (cells[index] !== NO_CELL && reached[cells[index]] === 0) return false;
  return true;
}

/** With `count` more cells closed, writes a bit for each cell to `out`: set if it is free but has no way to a goal. */
export function markUnreachableByBfs(field: Field, closed: Span<i32>, count: i32, out: usize): void {
  const savedTop = Stack.top;
  const reached = nothingReached(field.mover);
  for (let index = 0; index < count; index++) reached[closed[index]] = 1;
  searchFromGoals(field, field.mover, reached);
  writeBits(field.mover, reached, 0, out);
  Stack.top = savedTop;
}

/** Whether `to` cannot be reached from `from`. Writes a bit for each cell to `out`: set if it can. */
export function regionWithoutByBfs(mover: Mover, from: i32, to: i32, out: usize): bool {
  const savedTop = Stack.top;
  const reached = nothingReached(mover);
  const queue = Stack.take<i32>(mover.size);
  queue[0] = from;
  search(mover, false, queue, 1, reached);
  writeBits(mover, reached, 1, out);
  Stack.top = savedTop;
  return to === NO_CELL || reached[to] === 0;
}
