/**
 * Which cells would a footprint cut off? Only those connected to its rim, so the search starts there, and it can
 * stop as soon as it is further downhill than the footprint: from there on, the old way out still holds.
 *
 *     5 4 3 2 1 0       From the 4 on the left of F, three steps lead to a 2, which is below F's 3: safe.
 *     6 4 F 2 1 #       A search that runs out of cells first has found a pocket.
 *
 * The footprint's cells are taken from the lowest up. So if the old way out meets a lower one, whatever lies on
 * its rim has been decided already, and a search could not have got into it if it were a pocket.
 *
 * This needs moves that can be made both ways; directed-pockets.ts does without.
 *
 * For a big enemy, the footprint here is every cell from which its body would cover the tower.
 */

import { CutOffWord } from "../../src/constants/wasm-layout";
import { markBodiesOver } from "../layers/bodies";
import { Field } from "../layers/field";
import { Marks } from "../memory/marks";
import { Span, spanAt } from "../memory/span";
import { Stack } from "../memory/stack";
import { Heap } from "../queues/heap";
import { markUnreachableByBfs } from "./bfs";
import { markDirectedPockets } from "./directed-pockets";
import { markUnreachable } from "./flood";
import { PocketMark, pocketBudget } from "./pocket-marks";

/** Searches breadth first from the marked cell at `head`, and returns the mark for all that it has visited. */
function search(field: Field, head: i32, safeBelow: f64): PocketMark {
  const mover = field.mover;
  const marks = Marks.of;
  for (const budget = pocketBudget(mover); head < Marks.count; head++) {
    const cell = Marks.cells[head];
    if (field.distances[cell] < safeBelow) return PocketMark.Safe;
    if (Marks.count > budget) return PocketMark.OutOfBudget;
    const steps = mover.steps(mover.moves[cell]);
    for (let pending = (mover.moves[cell] as u32) & mover.sideBits; pending !== 0; pending &= pending - 1) {
      const neighbor = cell + steps.offset(ctz(pending));
      if (marks[neighbor] === PocketMark.Safe) return PocketMark.Safe;
      if (marks[neighbor] === PocketMark.None) Marks.add(neighbor, PocketMark.Searching as u8);
    }
  }
  return PocketMark.CutOff;
}

/** Marks all that is cut off by the `count` cells marked so far. False if the budget runs out. Takes from the stack. */
function markPockets(field: Field, count: i32): bool {
  const mover = field.mover;
  if (count > pocketBudget(mover)) return false;
  Heap.open(count);
  for (let index = 0; index < count; index++) {
    const cell = Marks.cells[index];
    if (field.distances[cell] !== Infinity) Heap.push(cell, field.distances[cell]);
  }
  while (Heap.size > 0) {
    const cell = Heap.pop();
    const steps = mover.steps(mover.moves[cell]);
    for (let pending = (mover.moves[cell] as u32) & mover.sideBits; pending !== 0; pending &= pending - 1) {
      const rim = cell + steps.offset(ctz(pending));
      if (Marks.of[rim] !== PocketMark.None) continue;
      const head = Marks.count;
      Marks.add(rim, PocketMark.Searching as u8);
      // The footprint may close a goal, and then only another goal is safe.
      const outcome = search(field, head, max(field.distances[cell], 1));
      if (outcome === PocketMark.OutOfBudget) return false;
      for (let index = head; index < Marks.count; index++) Marks.of[Marks.cells[index]] = outcome as u8;
    }
  }
  return true;
}

function collectPockets(result: Span<i32>): void {
  let first = i32.MAX_VALUE;
  let last = -1;
  for (let index = 0; index < Marks.count; index++) {
    const cell = Marks.cells[index];
    if (Marks.of[cell] !== PocketMark.CutOff) continue;
    first = min(first, cell);
    last = max(last, cell);
  }
  result[CutOffWord.FirstCell] = first;
  result[CutOffWord.ByteCount] = last < 0 ? 0 : ((last - first) >> 3) + 1;
  if (last < 0) return;
  const bits = spanAt<u8>(result.addressOf(CutOffWord.Bits));
  memory.fill(bits.addressOf(0), 0, result[CutOffWord.ByteCount]);
  for (let index = 0; index < Marks.count; index++) {
    const bit = Marks.cells[index] - first;
    if (Marks.of[first + bit] === PocketMark.CutOff) bits[bit >> 3] |= (1 as u8) << ((bit & 7) as u8);
  }
}

/** Writes the cells that a tower on `count` cells of the terrain would cut off to `result`. */
export function cutOffBy(field: Field, footprint: Span<i32>, count: i32, result: Span<i32>): void {
  const savedTop = Stack.top;
  markBodiesOver(field.mover, footprint, count, PocketMark.Footprint as u8);
  const closed = Marks.count;
  const isPlanar = field.mover.isPlanar;
  const isDecided = isPlanar ? markPockets(field, closed) : markDirectedPockets(field, closed);
  result[CutOffWord.TookFlood] = i32(!isDecided);
  if (isDecided) {
    collectPockets(result);
  } else {
    result[CutOffWord.FirstCell] = 0;
    result[CutOffWord.ByteCount] = (field.mover.size + 7) >> 3;
    const bits = result.addressOf(CutOffWord.Bits);
    if (isPlanar) markUnreachable(field, Marks.cells, closed, bits);
    else markUnreachableByBfs(field, Marks.cells, closed, bits);
  }
  Marks.clear();
  Stack.top = savedTop;
}
