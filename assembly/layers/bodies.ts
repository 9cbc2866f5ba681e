/**
 * Where a body fits and what it costs to stand there, 16 cells at a time. With that written into a mover's own arrays,
 * a big or a breaching enemy is a one-cell walker on other ground.
 *
 *     terrain       a 2 x 2 body, by its top-left cell
 *     . . . 3       . . 3 #
 *     . . . .       # # . #       It takes the highest cost under it,
 *     . # . .       # # . #       and fits on no cell from which it would cover a wall
 *     . . . .       # # # #       or leave the grid.
 */

import { Marks } from "../memory/marks";
import { Span } from "../memory/span";
import { Mover } from "./mover";

const LANES = 16;

/** Writes the lanes that are set in `mask`. */
function storeLanes(target: usize, lanes: v128, mask: v128): void {
  v128.store(target, v128.bitselect(lanes, v128.load(target), mask));
}

/** Works out up to 16 cells of row `y` from column `x` on. The body must be on the grid at each. */
function deriveLanes(mover: Mover, x: i32, y: i32, count: i32): void {
  const terrain = mover.terrain;
  const cell = y * mover.width + x;
  const zero = i8x16.splat(0);
  let blocked = zero;
  let costs = zero;
  let towers = zero;
  for (let dy = -mover.bodyBefore; dy <= mover.bodyAfter; dy++) {
    for (let dx = -mover.bodyBefore; dx <= mover.bodyAfter; dx++) {
      // Flat hexagons alternate along a row, and so do their bodies.
      const pair = (mover.covers(x, y, dx, dy) ? 0xff : 0) | (mover.covers(x + 1, y, dx, dy) ? 0xff00 : 0);
      const covered = i16x8.splat(pair as i16);
      const under = cell + dy * mover.width + dx;
      const tower = mover.breaching ? v128.and(covered, v128.load(terrain.towers.addressOf(under))) : zero;
      const ground = v128.and(covered, i8x16.eq(tower, zero));
      blocked = v128.or(blocked, v128.and(ground, v128.load(terrain.blocked.addressOf(under))));
      costs = i8x16.max_u(costs, v128.or(tower, v128.and(ground, v128.load(terrain.costs.addressOf(under)))));
      towers = i8x16.max_u(towers, tower);
    }
  }
  const mask = i8x16.lt_s(i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15), i8x16.splat(count as i8));
  storeLanes(mover.blocked.addressOf(cell), i8x16.min_u(blocked, i8x16.splat(1)), mask);
  storeLanes(mover.costs.addressOf(cell), costs, mask);
  if (mover.breaching) storeLanes(mover.towers.addressOf(cell), towers, mask);
}

/** Works out a derived mover's arrays in a box of columns and rows, which includes its bounds and may overhang. */
export function deriveBox(mover: Mover, left: i32, top: i32, right: i32, bottom: i32): void {
  const end = min(right + 1, mover.width - mover.bodyAfter);
  for (let y = max(top, mover.bodyBefore); y < min(bottom + 1, mover.height - mover.bodyAfter); y++) {
    for (let x = max(left, mover.bodyBefore); x < end; x += LANES) deriveLanes(mover, x, y, min(end - x, LANES));
  }
}

export function deriveAll(mover: Mover): void {
  memory.fill(mover.blocked.addressOf(0), 1, mover.size);
  memory.fill(mover.costs.addressOf(0), 1, mover.size);
  deriveBox(mover, 0, 0, mover.width, mover.height);
}

/** Marks each cell where the body fits now and would cover one of `count` cells of the terrain. */
export function markBodiesOver(mover: Mover, cells: Span<i32>, count: i32, mark: u8): void {
  const width = mover.width;
  for (let index = 0; index < count; index++) {
    const y = cells[index] / width;
    const x = cells[index] - y * width;
    for (let row = max(y - mover.bodyAfter, 0); row < min(y + mover.bodyBefore + 1, mover.height); row++) {
      for (let column = max(x - mover.bodyAfter, 0); column < min(x + mover.bodyBefore + 1, width); column++) {
        const cell = row * width + column;
        if (mover.blocked[cell] === 0 && mover.covers(column, row, x - column, y - row)) Marks.add(cell, mark);
      }
    }
  }
}
