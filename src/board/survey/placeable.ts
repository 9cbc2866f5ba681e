/** The verdict on a tower at every anchor at once. */

import { cellsSetIn } from "../../core/cell-arrays.js";
import type { Cell } from "../../core/cells.js";
import { footprintOf, wholeStencils } from "../../core/grid/rects.js";
import { judge } from "../change/judge.js";
import { Occupants } from "../change/occupants.js";
import type { BuildSettings } from "../change/options.js";
import { outlookOf } from "../change/outlook.js";
import { readTower } from "../change/read.js";
import type { BoardParts } from "../parts.js";
import { MAX_STRENGTH } from "../state.js";
import type { Surveyed } from "./anchors.js";
import { anchorsThatMayHideGoals } from "./near-exits.js";

/** Gives 1 for each tower that the judge would accept, with nobody displaced. */
export function placeableAmong(parts: BoardParts, { stencil, asked }: Surveyed, occupants: Occupants): Uint8Array {
  const { map, guards } = parts;
  const free = map.buildMask.vacant.slice();
  occupants.clearHeld(free);
  const mustGetOut = guards.all.map((): Cell[] => []);
  occupants.forEach((cell, route, leg) => {
    mustGetOut[guards.indexOf(route, leg)]?.push(cell);
  });
  const anchors = wholeStencils(map.grid, free, stencil);
  if (asked) for (let anchor = 0; anchor < anchors.length; anchor++) anchors[anchor] &= asked[anchor];
  for (const [index, guard] of guards.all.entries()) guard.refuseSealing(anchors, stencil, mustGetOut[index]);
  for (const anchor of anchorsThatMayHideGoals(map, stencil, anchors)) {
    const tower = readTower(footprintOf(map.grid, stencil, anchor), MAX_STRENGTH, map.grid);
    anchors[anchor] = Number(judge(map, outlookOf(parts, tower, false), occupants, false).verdict.ok);
  }
  return anchors;
}

/** Gives 1 for each tower that the judge would accept with these settings. */
export function placeableOf(
  parts: BoardParts,
  towers: Surveyed,
  { listed, displace }: BuildSettings,
  countsCrowd: boolean,
): Uint8Array {
  const { map, crowd } = parts;
  const counted = countsCrowd ? crowd : undefined;
  const occupants = new Occupants(map, counted, listed);
  const anchors = placeableAmong(parts, towers, occupants);
  if (!displace || (!counted && !listed.horde)) return anchors;
  // Only a tower that the crowd or a horde alone stands in the way of can become allowed by displacing.
  const isVacant = new Uint8Array(map.grid.size).fill(1);
  occupants.clearHeld(isVacant);
  const immovable = new Occupants(map, undefined, { ...listed, horde: undefined });
  for (const anchor of cellsSetIn(placeableAmong(parts, towers, immovable))) {
    if (anchors[anchor] === 1) continue;
    const tower = readTower(footprintOf(map.grid, towers.stencil, anchor), MAX_STRENGTH, map.grid);
    if (tower.footprint.every((cell) => isVacant[cell])) continue;
    const displaced = new Occupants(map, counted, listed, tower.footprint);
    anchors[anchor] = Number(judge(map, outlookOf(parts, tower, false), displaced, true).verdict.ok);
  }
  return anchors;
}
