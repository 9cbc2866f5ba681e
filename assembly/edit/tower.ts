/** Puts up a tower that is only being tried, and takes it down again. */

import { Mover } from "../layers/mover";
import { updateMover } from "../layers/update";
import { Span } from "../memory/span";

/** Writes those of `count` cells that are free ground to `log`, which may be the same list. Returns how many. */
export function logFreeCells(mover: Mover, cells: Span<i32>, count: i32, log: Span<i32>): i32 {
  let length = 0;
  for (let index = 0; index < count; index++)
    if (mover.terrain.blocked[cells[index]] === 0) log[length++] = cells[index];
  return length;
}

/** Puts a tower on logged cells or, with a strength of 0, restores them. Only this one mover is told. */
export function setTower(mover: Mover, log: Span<i32>, count: i32, strength: u8): void {
  for (let index = 0; index < count; index++) {
    mover.terrain.blocked[log[index]] = u8(strength !== 0);
    if (mover.breaching) mover.terrain.towers[log[index]] = strength;
  }
  updateMover(mover, log, count);
}
