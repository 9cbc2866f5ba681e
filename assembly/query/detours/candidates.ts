/** The rects that one call tries a tower on, each known by its anchor: the cell at its top left. */

import { logFreeCells } from "../../edit/tower";
import { Mover } from "../../layers/mover";
import { updateBox } from "../../layers/update";
import { Span } from "../../memory/span";
import { isUnknown } from "../../solve/search";
import { Box, boxAround } from "./box";

@unmanaged
export class Candidates {
  mover: Mover;
  width: i32;
  height: i32;
  strength: u8;
  count: i32;
  anchors: Span<i32>;
  /** What the lane would cost with a tower on each rect. */
  costs: Span<f64>;
  /** The free cells of the rect that was last passed to `listFootprint`. */
  footprint: Span<i32>;
  footprintCount: i32;

  @inline
  isKnown(index: i32): bool {
    return !isUnknown(this.costs[index]);
  }
}

/** The cells from which the body could cover a rect, and `margin` more all round. */
export function bodiesOver(candidates: Candidates, anchor: i32, margin: i32): Box {
  const before = candidates.mover.bodyAfter + margin;
  const after = candidates.mover.bodyBefore + margin - 1;
  return boxAround(candidates.mover, anchor, before, before, candidates.width + after, candidates.height + after);
}

/** The anchors of the rects that the body at a cell could cover. */
export function anchorsUnder(candidates: Candidates, cell: i32): Box {
  const mover = candidates.mover;
  const before = mover.bodyBefore - 1;
  return boxAround(
    mover,
    cell,
    candidates.width + before,
    candidates.height + before,
    mover.bodyAfter,
    mover.bodyAfter,
  );
}

export function listFootprint(candidates: Candidates, anchor: i32): void {
  const footprint = candidates.footprint;
  let count = 0;
  for (let y = 0; y < candidates.height; y++) {
    for (let x = 0; x < candidates.width; x++) footprint[count++] = anchor + y * candidates.mover.width + x;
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
  updateRect(candidates, anchor);
}

/** Undoes the last `buildTower`. */
export function removeTower(candidates: Candidates, anchor: i32): void {
  const terrain = candidates.mover.terrain;
  for (let index = 0; index < candidates.footprintCount; index++) {
    const cell = candidates.footprint[index];
    terrain.blocked[cell] = 0;
    if (candidates.mover.breaching) terrain.towers[cell] = 0;
  }
  updateRect(candidates, anchor);
}

function updateRect(candidates: Candidates, anchor: i32): void {
  const y = anchor / candidates.mover.width;
  const x = anchor - y * candidates.mover.width;
  updateBox(candidates.mover, x, y, x + candidates.width - 1, y + candidates.height - 1);
}
