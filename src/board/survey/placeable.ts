/** The verdict on a tower at every anchor at once. */

import type { Cell } from "../../core/cells.js";
import { type Rect, wholeRects } from "../../core/grid/rects.js";
import type { Occupants } from "../change/occupants.js";
import type { BoardMap } from "../map/map.js";
import type { SealGuards } from "../sealing/seal-guards.js";

/** Gives 1 for each anchor whose rect the judge would accept, with nobody displaced. */
export function placeableRects(
  { grid, buildMask }: BoardMap,
  guards: SealGuards,
  occupants: Occupants,
  rect: Rect,
): Uint8Array {
  if (rect.width > grid.width || rect.height > grid.height) return new Uint8Array(grid.size);
  const free = buildMask.vacant.slice();
  occupants.clearHeld(free);
  const mustGetOut = guards.all.map((): Cell[] => []);
  occupants.forEach((cell, route, leg) => {
    mustGetOut[guards.indexOf(route, leg)]?.push(cell);
  });
  const anchors = wholeRects(grid, free, rect.width, rect.height);
  for (const [index, guard] of guards.all.entries()) guard.refuseSealingRects(anchors, rect, mustGetOut[index]);
  return anchors;
}
