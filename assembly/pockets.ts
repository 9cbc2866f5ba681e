/**
 * Which cells would a footprint cut off? Only those connected to its rim, so the search starts there, and it can
 * stop as soon as it is further downhill than the footprint: from there on, the old way out still holds.
 *
 *     5 4 3 2 1 0       From the 4 on the left of F, three steps lead to a 2, which is below F's 3: safe.
 *     6 4 F 2 1 #       A search that runs out of cells first has found a pocket.
 *
 * The footprint's cells are taken from the lowest up. So if the old way out meets a lower one, whatever lies on
 * its rim has been decided already, and a search could not have got into it if it were a pocket.
 */

import { Field } from "./field";
import { markUnreachable } from "./flood";
import { clearMarks, Scratch } from "./memory/scratch";
import { spanAt } from "./memory/span";
import { Heap } from "./queues/heap";
import { isHex } from "./steps";

enum Mark {
  None = 0,
  Footprint = 1,
  Searching = 2,
  Safe = 3,
  CutOff = 4,
}

/** The answer, as bits for the cells from `first` on. bindings/field.ts reads it from the spare space. */
@unmanaged
class CellSet {
  first: i32;
  bytes: i32;
}

const BITS_START: usize = 8;

/** How many cells of the trail have marks. */
let marked = 0;

/** Past this many cells, flooding the whole grid 64 cells at a time is quicker. */
function budgetOf(field: Field): i32 {
  return (field.size >> 7) + 64;
}

function mark(cell: i32, value: Mark): void {
  assert(marked < Scratch.capacity, "the trail overflows");
  Scratch.marks[cell] = value as u8;
  Scratch.trail[marked++] = cell;
}

/** The moves across a cell's edges. Diagonals reach nothing more. */
function sidesOf(field: Field, cell: i32): u32 {
  return (field.moves[cell] as u32) & (isHex(field.topology) ? field.directionBits : 0b1111);
}

/** Searches breadth first from the cell at `head` of the trail. Mark.None if the budget runs out. */
function search(field: Field, head: i32, safeBelow: f64): Mark {
  const marks = Scratch.marks;
  for (const budget = budgetOf(field); head < marked; head++) {
    const cell = Scratch.trail[head];
    if (field.distances[cell] < safeBelow) return Mark.Safe;
    if (marked > budget) return Mark.None;
    const steps = field.steps(field.moves[cell]);
    for (let pending = sidesOf(field, cell); pending !== 0; pending &= pending - 1) {
      const neighbor = cell + steps.offset(ctz(pending));
      if (marks[neighbor] === Mark.Safe) return Mark.Safe;
      if (marks[neighbor] === Mark.None) mark(neighbor, Mark.Searching);
    }
  }
  return Mark.CutOff;
}

/** Marks all that is cut off by the first `count` cells of the input. False if the budget runs out. */
function markPockets(field: Field, count: i32): bool {
  if (count > budgetOf(field)) return false;
  Heap.size = 0;
  for (let index = 0; index < count; index++) {
    const cell = Scratch.input[index];
    mark(cell, Mark.Footprint);
    if (field.distances[cell] !== Infinity) Heap.push(cell, field.distances[cell]);
  }
  while (Heap.size > 0) {
    const cell = Heap.pop();
    const steps = field.steps(field.moves[cell]);
    for (let pending = sidesOf(field, cell); pending !== 0; pending &= pending - 1) {
      const rim = cell + steps.offset(ctz(pending));
      if (Scratch.marks[rim] !== Mark.None) continue;
      const head = marked;
      mark(rim, Mark.Searching);
      const outcome = search(field, head, field.distances[cell]);
      if (outcome === Mark.None) return false;
      for (let index = head; index < marked; index++) Scratch.marks[Scratch.trail[index]] = outcome as u8;
    }
  }
  return true;
}

function collectPockets(field: Field, result: CellSet): void {
  let first = field.size;
  let last = -1;
  for (let index = 0; index < marked; index++) {
    const cell = Scratch.trail[index];
    if (Scratch.marks[cell] !== Mark.CutOff) continue;
    first = min(first, cell);
    last = max(last, cell);
  }
  result.first = first;
  result.bytes = last < 0 ? 0 : ((last - first) >> 3) + 1;
  if (last < 0) return;
  const bits = spanAt<u8>(changetype<usize>(result) + BITS_START);
  memory.fill(bits.addressOf(0), 0, result.bytes);
  for (let index = 0; index < marked; index++) {
    const bit = Scratch.trail[index] - first;
    if (Scratch.marks[first + bit] === Mark.CutOff) bits[bit >> 3] |= (1 as u8) << ((bit & 7) as u8);
  }
}

/** Writes the cells that walls on the first `count` cells of the input would cut off to the spare space. */
export function cutOffBy(field: Field, count: i32): void {
  const result = changetype<CellSet>(Scratch.spare);
  marked = 0;
  const isLocal = markPockets(field, count);
  if (isLocal) collectPockets(field, result);
  clearMarks(marked);
  if (isLocal) return;
  result.first = 0;
  result.bytes = (field.size + 7) >> 3;
  markUnreachable(field, count, changetype<usize>(result) + BITS_START);
}
