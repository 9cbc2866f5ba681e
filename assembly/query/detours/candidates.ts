/**
 * The rects that one call tries a tower on, each known by its anchor: the cell at its top left. The tower is made of
 * equal blocks: one that fills its rect, or else one for each of its cells.
 */

import { logFreeCells } from "../../edit/tower";
import { Mover } from "../../layers/mover";
import { updateBox } from "../../layers/update";
import { Span } from "../../memory/span";
import { Stack } from "../../memory/stack";
import { isUnknown } from "../../solve/search";
import { Box, boxAround } from "./box";

@unmanaged
export class Candidates {
  mover: Mover;
  width: i32;
  height: i32;
  blockWidth: i32;
  blockHeight: i32;
  /** What to add to an anchor for the top-left cell of each block. */
  blockOffsets: Span<i32>;
  blockCount: i32;
  strength: u8;
  count: i32;
  anchors: Span<i32>;
  /** What the lane would cost with a tower on each rect. */
  costs: Span<f64>;
  /** The free cells of the tower that was last passed to `listFootprint`. */
  footprint: Span<i32>;
  footprintCount: i32;

  @inline
  isKnown(index: i32): bool {
    return !isUnknown(this.costs[index]);
  }
}

/** Takes an empty list of candidates from the stack. With no `offsets`, the tower fills its rect. It copies the offsets. */
export function openCandidates(
  mover: Mover,
  width: i32,
  height: i32,
  offsets: Span<i32>,
  offsetCount: i32,
): Candidates {
  const candidates = changetype<Candidates>(Stack.takeBytes(offsetof<Candidates>()));
  const fillsRect = offsetCount === 0;
  candidates.mover = mover;
  candidates.width = width;
  candidates.height = height;
  candidates.blockWidth = fillsRect ? width : 1;
  candidates.blockHeight = fillsRect ? height : 1;
  candidates.blockCount = fillsRect ? 1 : offsetCount;
  candidates.blockOffsets = Stack.take<i32>(candidates.blockCount);
  for (let block = 0; block < candidates.blockCount; block++)
    candidates.blockOffsets[block] = fillsRect ? 0 : offsets[block];
  candidates.footprint = Stack.take<i32>(fillsRect ? width * height : offsetCount);
  candidates.count = 0;
  return candidates;
}

function bodiesOverBox(mover: Mover, topLeft: i32, width: i32, height: i32, margin: i32): Box {
  const before = mover.bodyAfter + margin;
  const after = mover.bodyBefore + margin - 1;
  return boxAround(mover, topLeft, before, before, width + after, height + after);
}

/** The cells from which the body could cover a rect, and `margin` more all round. */
export function bodiesOver(candidates: Candidates, anchor: i32, margin: i32): Box {
  return bodiesOverBox(candidates.mover, anchor, candidates.width, candidates.height, margin);
}

/** The same for one block of the tower on a rect. */
export function bodiesOverBlock(candidates: Candidates, anchor: i32, block: i32, margin: i32): Box {
  const topLeft = anchor + candidates.blockOffsets[block];
  return bodiesOverBox(candidates.mover, topLeft, candidates.blockWidth, candidates.blockHeight, margin);
}

/** The top-left cells of the blocks that the body at a cell could cover. */
export function blocksUnder(candidates: Candidates, cell: i32): Box {
  const mover = candidates.mover;
  const left = candidates.blockWidth + mover.bodyBefore - 1;
  const up = candidates.blockHeight + mover.bodyBefore - 1;
  return boxAround(mover, cell, left, up, mover.bodyAfter, mover.bodyAfter);
}

export function listFootprint(candidates: Candidates, anchor: i32): void {
  const footprint = candidates.footprint;
  let count = 0;
  for (let block = 0; block < candidates.blockCount; block++) {
    const topLeft = anchor + candidates.blockOffsets[block];
    for (let y = 0; y < candidates.blockHeight; y++) {
      for (let x = 0; x < candidates.blockWidth; x++) footprint[count++] = topLeft + y * candidates.mover.width + x;
    }
  }
  candidates.footprintCount = logFreeCells(candidates.mover, footprint, count, footprint);
}

/** Builds on a rect. With `lowersNoCost`, the tower is at least as strong on each cell as the ground there is costly. */
export function buildTower(candidates: Candidates, anchor: i32, lowersNoCost: bool): void {
  const terrain = candidates.mover.terrain;
  const strength = candidates.strength;
  listFootprint(candidates, anchor);
  for (let index = 0; index < candidates.footprintCount; index++) {
    const cell = candidates.footprint[index];
    terrain.blocked[cell] = 1;
    if (candidates.mover.breaching) terrain.towers[cell] = lowersNoCost ? max(strength, terrain.costs[cell]) : strength;
  }
  updateBlocks(candidates, anchor);
}

/** Undoes the last `buildTower`. */
export function removeTower(candidates: Candidates, anchor: i32): void {
  const terrain = candidates.mover.terrain;
  for (let index = 0; index < candidates.footprintCount; index++) {
    const cell = candidates.footprint[index];
    terrain.blocked[cell] = 0;
    if (candidates.mover.breaching) terrain.towers[cell] = 0;
  }
  updateBlocks(candidates, anchor);
}

function updateBlocks(candidates: Candidates, anchor: i32): void {
  const mover = candidates.mover;
  for (let block = 0; block < candidates.blockCount; block++) {
    const topLeft = anchor + candidates.blockOffsets[block];
    const y = topLeft / mover.width;
    const x = topLeft - y * mover.width;
    updateBox(mover, x, y, x + candidates.blockWidth - 1, y + candidates.blockHeight - 1);
  }
}
