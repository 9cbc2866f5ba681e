/** Finds the ground that rays can cross: cells with the usual cost, and no tower or fence, in all of the 3 x 3 around them. */

import { forEachClosedSide } from "../layers/fences";
import { Mover } from "../layers/mover";
import { portalAt } from "../layers/portals";
import { isHex } from "../layers/steps";
import { Span } from "../memory/span";

/** A rough cell has this in place of its moves. Any cell that a ray can get to has some move, if only the one back. */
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

/** The result is not 0 in each SIMD lane where the cell, or one to its left or right, differs from `usual`. */
function differsInRow(cells: usize, usual: v128): v128 {
  const sides = v128.or(v128.xor(v128.load(cells - 1), usual), v128.xor(v128.load(cells + 1), usual));
  return v128.or(sides, v128.xor(v128.load(cells), usual));
}

/** Tests all of the 3 x 3 round each cell. At the grid's sides it reads too much, which only makes more cells rough. */
function differsNearby(cells: usize, up: usize, down: usize, usual: v128): v128 {
  const above = inline.always(differsInRow(cells - up, usual));
  const below = inline.always(differsInRow(cells + down, usual));
  return v128.or(v128.or(above, below), inline.always(differsInRow(cells, usual)));
}

function mostRough(mover: Mover): i32 {
  return (mover.size >> 2) + 16;
}

/** Copies the moves to `out`, with ROUGH on rough cells. False, part way, if there are too many for rays to pay. */
export function markRough(mover: Mover, cost: i32, out: Span<u8>): bool {
  const width = mover.width;
  const usual = i8x16.splat(cost as i8);
  const zero = i8x16.splat(0);
  let allowance = mostRough(mover);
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

/** `roughenFence` is a callback, and AssemblyScript has no closures, so what it would capture is kept here. */
class Roughening {
  static moves: Span<u8> = changetype<Span<u8>>(0);
  static count: i32;
}

/** Makes rough each cell whose 3 x 3 holds both ends of a step that a closed side takes away from the body. */
function roughenFence(mover: Mover, x: i32, y: i32, side: i32): void {
  const steps = mover.stepsAt(x, y);
  // Hexagons lean one way or the other by their line, so the step of a big body may be either.
  const isExact = mover.bodyAfter === 0 || !isHex(mover.topology);
  const dx = isExact ? steps.dx(side) : 0;
  const dy = isExact ? steps.dy(side) : 0;
  const left = max(x - mover.bodyAfter + max(dx, 0) - 1, 0);
  const right = min(x + mover.bodyBefore + min(dx, 0) + 1, mover.width - 1);
  const top = max(y - mover.bodyAfter + max(dy, 0) - 1, 0);
  const bottom = min(y + mover.bodyBefore + min(dy, 0) + 1, mover.height - 1);
  for (let row = top; row <= bottom; row++) {
    for (let cell = row * mover.width + left, last = row * mover.width + right; cell <= last; cell++) {
      Roughening.count += i32((Roughening.moves[cell] as u32) !== ROUGH);
      Roughening.moves[cell] = ROUGH as u8;
    }
  }
}

/**
 * Sets `moves` to ROUGH near fences, and where a portal comes out, since a ray must stop there to offer the portal. False if
 * that makes too many cells rough for rays to pay.
 */
export function markRoughLinks(mover: Mover, moves: Span<u8>): bool {
  Roughening.moves = moves;
  Roughening.count = 0;
  if (mover.hasFences) forEachClosedSide(mover, 0, 0, mover.width, mover.height, roughenFence);
  for (let index = 0; index < mover.portalCount; index++) moves[portalAt(mover.portalsByTo, index).here] = ROUGH as u8;
  return Roughening.count <= mostRough(mover);
}
