/** Keeps a mover in step with its terrain. */

import { Span } from "../memory/span";
import { Stack } from "../memory/stack";
import { deriveAll, deriveBox } from "./bodies";
import { fenceBodies, fenceMoves } from "./fences";
import { ARRAYS_START, Mover } from "./mover";
import { buildMoves } from "./moves";

/** Raising this many cells, or settling four times as many, takes up to a rebuild, so there a repair gives up. */
export function repairBudget(mover: Mover): i32 {
  return (mover.size >> 7) + 32;
}

/** The cells whose moves or offers one edited cell can change: where the body covers it, and one more all round. */
export function cellsNearEdit(mover: Mover): i32 {
  const side = mover.bodyBefore + mover.bodyAfter + 3;
  return side * side;
}

export function isLargeEdit(mover: Mover, count: i32): bool {
  return (count as i64) * cellsNearEdit(mover) > repairBudget(mover);
}

/** Works out the moves round a box of the body's cells, whose fit has just been worked out from the walls. */
function updateMoves(mover: Mover, left: i32, top: i32, right: i32, bottom: i32): void {
  if (mover.hasFences) fenceBodies(mover, left, top, right, bottom);
  buildMoves(mover, left - 1, top - 1, right + 1, bottom + 1);
  if (mover.movesInto !== mover.moves) fenceMoves(mover, left - 1, top - 1, right + 1, bottom + 1);
}

function updateAll(mover: Mover): void {
  if (mover.isDerived) deriveAll(mover);
  updateMoves(mover, 0, 0, mover.width, mover.height);
}

/** Takes from the stack what a mover would be after a rebuild. */
export function freshCopy(mover: Mover): Mover {
  const copy = changetype<Mover>(Stack.takeBytes(ARRAYS_START));
  memory.copy(changetype<usize>(copy), changetype<usize>(mover), ARRAYS_START);
  copy.moves = Stack.take<u8>(mover.size);
  copy.movesInto = Stack.take<u8>(mover.size);
  if (mover.isDerived) {
    copy.blocked = Stack.take<u8>(mover.size);
    copy.costs = Stack.take<u8>(mover.size);
    copy.towers = Stack.take<u8>(mover.size);
  }
  updateAll(copy);
  return copy;
}

/** Works a mover out afresh. Returns false, with nothing changed, if a cost is 0, which only a direct write can cause. */
export function rebuildMover(mover: Mover): bool {
  const costs = mover.terrain.costs;
  let lowest = i8x16.splat(1);
  let highest = lowest;
  // The last load may run past the end.
  v128.store(costs.addressOf(mover.size), lowest);
  for (let cell = 0, size = mover.size; cell < size; cell += 16) {
    const sixteen = v128.load(costs.addressOf(cell));
    lowest = i8x16.min_u(lowest, sixteen);
    highest = i8x16.max_u(highest, sixteen);
  }
  if (!i8x16.all_true(lowest)) return false;
  mover.costsVary = mover.breaching || !i8x16.all_true(i8x16.eq(highest, lowest));
  updateAll(mover);
  return true;
}

/** Catches up with an edit within some columns and rows of the terrain, bounds included. */
export function updateBox(mover: Mover, left: i32, top: i32, right: i32, bottom: i32): void {
  const before = mover.bodyBefore;
  const after = mover.bodyAfter;
  if (mover.isDerived) deriveBox(mover, left - after, top - after, right + before, bottom + before);
  updateMoves(mover, left - after, top - after, right + before, bottom + before);
}

/** Catches up with an edit to `count` cells of the terrain: cell by cell if they are few and far apart, else as a box. */
export function updateMover(mover: Mover, cells: Span<i32>, count: i32): void {
  const width = mover.width;
  let left = width;
  let top = mover.height;
  let right = 0;
  let bottom = 0;
  for (let index = 0; index < count; index++) {
    if (mover.terrain.costs[cells[index]] !== 1) mover.costsVary = true;
    const y = cells[index] / width;
    const x = cells[index] - y * width;
    left = min(left, x);
    top = min(top, y);
    right = max(right, x);
    bottom = max(bottom, y);
  }
  if (count === 0) return;
  if (isLargeEdit(mover, count) || (right - left + 1) * (bottom - top + 1) <= count * cellsNearEdit(mover)) {
    updateBox(mover, left, top, right, bottom);
    return;
  }
  for (let index = 0; index < count; index++) {
    const y = cells[index] / width;
    const x = cells[index] - y * width;
    updateBox(mover, x, y, x, y);
  }
}
