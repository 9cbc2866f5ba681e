/**
 * The rules of fences. moves.ts works out the moves as if there were none, and each closed side then takes away the steps
 * that would cross it. On 8-way squares those are five, since a diagonal needs both of the ways round by straight steps:
 *
 *     c   d        The side from a to b is closed. That closes the step a → b;
 *     a │ b        the diagonals a → d and a → f, which could start with it;
 *     e   f        and the diagonals c → b and e → b, which could end with it.
 */

import { LinkBits } from "../../src/constants/encodings";
import { Topology } from "../../src/constants/wasm-layout";
import { Mover } from "./mover";
import { opposite } from "./steps";

const LANES = 16;

/** Calls `visit` for each closed side of each cell in a box of columns and rows, which includes its bounds and may overhang. */
export function forEachClosedSide(
  mover: Mover,
  left: i32,
  top: i32,
  right: i32,
  bottom: i32,
  visit: (mover: Mover, x: i32, y: i32, side: i32) => void,
): void {
  const end = min(right + 1, mover.width);
  const sides = i8x16.splat(LinkBits.ClosedSides as i8);
  for (let y = max(top, 0); y < min(bottom + 1, mover.height); y++) {
    const row = mover.links.from(y * mover.width);
    for (let start = max(left, 0); start < end; start += LANES) {
      const areFenced = i8x16.ne(v128.and(v128.load(row.addressOf(start)), sides), i8x16.splat(0));
      for (let lanes = i8x16.bitmask(areFenced); lanes !== 0 && start + ctz(lanes) < end; lanes &= lanes - 1) {
        const x = start + ctz(lanes);
        for (let closed = row[x] & LinkBits.ClosedSides; closed !== 0; closed &= closed - 1)
          visit(mover, x, y, ctz<i32>(closed));
      }
    }
  }
}

function isOnGrid(mover: Mover, x: i32, y: i32): bool {
  return (x as u32) < (mover.width as u32) && (y as u32) < (mover.height as u32);
}

/** Whether the body on one column and row covers another. */
function isUnderBody(mover: Mover, bodyX: i32, bodyY: i32, x: i32, y: i32): bool {
  const dx = x - bodyX;
  const dy = y - bodyY;
  const isInBox = min(dx, dy) >= -mover.bodyBefore && max(dx, dy) <= mover.bodyAfter;
  return isInBox && isOnGrid(mover, bodyX, bodyY) && mover.covers(bodyX, bodyY, dx, dy);
}

/** Takes one step out of the moves from its start, and the way back out of the moves into its end. */
function closeStep(mover: Mover, from: i32, to: i32, direction: i32, back: i32): void {
  mover.moves[from] &= ~((1 as u32) << direction) as u8;
  mover.movesInto[to] &= ~((1 as u32) << back) as u8;
}

/** Closes a straight step from a cell of the grid, and the diagonals that need it. */
function closeStraightStep(mover: Mover, x: i32, y: i32, side: i32): void {
  const steps = inline.always(mover.stepsAt(x, y));
  if (!inline.always(isOnGrid(mover, x + steps.dx(side), y + steps.dy(side)))) return;
  const from = y * mover.width + x;
  const to = from + steps.offset(side);
  const back = opposite(mover.topology, side);
  inline.always(closeStep(mover, from, to, side, back));
  if (mover.topology !== Topology.EightWay) return;
  for (let turn = 1; turn <= 3; turn += 2) {
    const across = (side + turn) & 3;
    const dx = steps.dx(across);
    const dy = steps.dy(across);
    const aside = steps.offset(across);
    // Each diagonal lies between the side of its own number, less 4, and the next one clockwise.
    const diagonal = 4 + (turn === 1 ? side : across);
    const diagonalBack = diagonal ^ 2;
    if (inline.always(isOnGrid(mover, x + dx, y + dy)))
      inline.always(closeStep(mover, from, to + aside, diagonal, diagonalBack));
    if (inline.always(isOnGrid(mover, x - dx, y - dy)))
      inline.always(closeStep(mover, from - aside, to, diagonal, diagonalBack));
  }
}

/** A step is closed if any cell of the body would cross the fence. */
function closeStepsAcross(mover: Mover, x: i32, y: i32, side: i32): void {
  for (let bodyY = y - mover.bodyAfter; bodyY <= y + mover.bodyBefore; bodyY++) {
    for (let bodyX = x - mover.bodyAfter; bodyX <= x + mover.bodyBefore; bodyX++) {
      if (isUnderBody(mover, bodyX, bodyY, x, y)) closeStraightStep(mover, bodyX, bodyY, side);
    }
  }
}

/** A body does not fit where a two-way fence lies between two of its cells. */
function blockBodiesAcross(mover: Mover, x: i32, y: i32, side: i32): void {
  const beyondX = x + mover.stepsAt(x, y).dx(side);
  const beyondY = y + mover.stepsAt(x, y).dy(side);
  const isTwoWay = (mover.links[beyondY * mover.width + beyondX] >> (opposite(mover.topology, side) as u8)) & 1;
  if (!isTwoWay) return;
  for (let bodyY = y - mover.bodyAfter; bodyY <= y + mover.bodyBefore; bodyY++) {
    for (let bodyX = x - mover.bodyAfter; bodyX <= x + mover.bodyBefore; bodyX++) {
      const coversBoth = isUnderBody(mover, bodyX, bodyY, x, y) && isUnderBody(mover, bodyX, bodyY, beyondX, beyondY);
      if (coversBoth) mover.blocked[bodyY * mover.width + bodyX] = 1;
    }
  }
}

/** Call once a big body's fit in a box has been worked out from the walls. The box includes its bounds and may overhang. */
export function fenceBodies(mover: Mover, left: i32, top: i32, right: i32, bottom: i32): void {
  const before = mover.bodyBefore;
  const after = mover.bodyAfter;
  if (after > 0)
    forEachClosedSide(mover, left - before, top - before, right + after, bottom + after, blockBodiesAcross);
}

/** Call once the moves in a box have been worked out from the walls. It gives the moves into those cells too. */
export function fenceMoves(mover: Mover, left: i32, top: i32, right: i32, bottom: i32): void {
  const start = max(left, 0);
  const length = min(right + 1, mover.width) - start;
  for (let y = max(top, 0); y < min(bottom + 1, mover.height); y++) {
    const first = y * mover.width + start;
    memory.copy(mover.movesInto.addressOf(first), mover.moves.addressOf(first), length);
  }
  const before = mover.bodyBefore + 1;
  const after = mover.bodyAfter + 1;
  const close = mover.bodyAfter > 0 ? closeStepsAcross : closeStraightStep;
  if (mover.hasFences) forEachClosedSide(mover, left - before, top - before, right + after, bottom + after, close);
}
