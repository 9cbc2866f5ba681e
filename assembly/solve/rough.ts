/** Finds the ground that rays can cross: cells with the usual cost, and no tower, in all of the 3 x 3 around them. */

import { Mover } from "../layers/mover";
import { Span } from "../memory/span";

/** In place of the moves of any other cell. A cell that a ray can get to has some move, if only the one back. */
export const ROUGH: u32 = 0;

const SAMPLES = 61;

/** The cost of most of a sample of the free cells, if there is one (Boyer and Moore's vote). Any cost would be correct. */
export function usualCost(mover: Mover): i32 {
  let leader = 1;
  let lead = 0;
  for (let cell = 0, stride = (mover.size / SAMPLES) | 1; cell < mover.size; cell += stride) {
    if (mover.blocked[cell] !== 0) continue;
    if (lead === 0) leader = mover.costs[cell];
    lead += mover.costs[cell] === leader ? 1 : -1;
  }
  return leader;
}

/** Not 0 in each lane where the cell, or one to its left or right, differs from `usual`. */
function differsInRow(cells: usize, usual: v128): v128 {
  const sides = v128.or(v128.xor(v128.load(cells - 1), usual), v128.xor(v128.load(cells + 1), usual));
  return v128.or(sides, v128.xor(v128.load(cells), usual));
}

/** The same for all of the 3 x 3. At the grid's sides it reads too much, which only makes more cells rough. */
function differsNearby(cells: usize, up: usize, down: usize, usual: v128): v128 {
  const above = inline.always(differsInRow(cells - up, usual));
  const below = inline.always(differsInRow(cells + down, usual));
  return v128.or(v128.or(above, below), inline.always(differsInRow(cells, usual)));
}

/** Copies the moves to `out`, with ROUGH on rough cells. False, part way, if there are too many for rays to pay. */
export function markRough(mover: Mover, cost: i32, out: Span<u8>): bool {
  const width = mover.width;
  const usual = i8x16.splat(cost as i8);
  const zero = i8x16.splat(0);
  let allowance = (mover.size >> 2) + 16;
  for (let cell = 0; cell < mover.size; cell += 16) {
    const up = cell + 15 < width ? 0 : width;
    const down = cell + width < mover.size ? width : 0;
    const costs = mover.costs.addressOf(cell);
    let differs = inline.always(differsNearby(costs, up, down, usual));
    if (mover.breaching) differs = v128.or(differs, differsNearby(mover.towers.addressOf(cell), up, down, zero));
    const smooth = i8x16.eq(differs, zero);
    v128.store(out.addressOf(cell), v128.and(smooth, v128.load(mover.moves.addressOf(cell))));
    allowance -= popcnt(i8x16.bitmask(smooth) ^ 0xffff);
    if (allowance < 0) return false;
  }
  return true;
}
