/** The verdict on a tower at every anchor at once. */

import type { Cell } from "../../core/cells.js";
import { type Stencil, wholeStencils } from "../../core/grid/rects.js";
import type { Occupants } from "../change/occupants.js";
import type { BoardMap } from "../map/map.js";
import type { SealGuards } from "../sealing/seal-guards.js";

/**
 * Gives 1 for each anchor whose tower the judge would accept, with nobody displaced. The stencil must fit the grid.
 * With `asked`, it gives 0 wherever that is 0.
 */
export function placeableStencils(
  { grid, buildMask }: BoardMap,
  guards: SealGuards,
  occupants: Occupants,
  stencil: Stencil,
  asked: Uint8Array | undefined,
): Uint8Array {
  const free = buildMask.vacant.slice();
  occupants.clearHeld(free);
  const mustGetOut = guards.all.map((): Cell[] => []);
  occupants.forEach((cell, route, leg) => {
    mustGetOut[guards.indexOf(route, leg)]?.push(cell);
  });
  const anchors = wholeStencils(grid, free, stencil);
  if (asked) for (let anchor = 0; anchor < anchors.length; anchor++) anchors[anchor] &= asked[anchor];
  for (const [index, guard] of guards.all.entries()) guard.refuseSealing(anchors, stencil, mustGetOut[index]);
  return anchors;
}
