/** The verdict on a tower at every anchor at once. */

import { cellsSetIn } from "../../core/cell-arrays.js";
import type { Cell } from "../../core/cells.js";
import { footprintOf, type Rect, wholeStencils } from "../../core/grid/rects.js";
import { bodyShape, stamp } from "../../core/grid/shapes.js";
import type { Walker } from "../../crowd/walkers.js";
import { bodyIsClear } from "../../kernel/crossing.js";
import { fieldFrom } from "../../routes/solved-route.js";
import { judge } from "../change/judge.js";
import { Occupants } from "../change/occupants.js";
import type { BuildSettings } from "../change/options.js";
import { outlookOf } from "../change/outlook.js";
import { readTower } from "../change/read.js";
import { mayStrand } from "../change/stranded.js";
import { WalkerIndex } from "../change/walker-index.js";
import type { BoardMap } from "../map/map.js";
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

/**
 * Whether a walker's walk takes it, past no tower, too far from its cell for one rect to close both ends. The end that is
 * left open is then a spot for it, unless the rect cuts something off.
 */
function walksClearOf({ grid, routes }: BoardMap, { route, leg, cell }: Walker, { width, height }: Rect): boolean {
  const { legs, bodySize } = routes[route];
  const field = fieldFrom(legs[leg], cell);
  for (let here = cell; bodyIsClear(field.mover, here); here = field.next(here)) {
    const across = Math.abs((here % grid.width) - (cell % grid.width));
    const down = Math.abs(Math.floor(here / grid.width) - Math.floor(cell / grid.width));
    if (across >= width + bodySize - 1 || down >= height + bodySize - 1) return true;
  }
  return false;
}

/** Gives 1 for each cell that is held by a walker for whom a rect might leave no spot, though it cut nothing off. */
function heldByWalkersInDoubt(map: BoardMap, walkers: readonly Walker[], rect: Rect): Uint8Array {
  const held = new Uint8Array(map.grid.size);
  for (const walker of walkers) {
    if (walksClearOf(map, walker, rect)) continue;
    const body = bodyShape(map.grid, map.routes[walker.route].bodySize);
    for (const cell of stamp(map.grid, walker.stepCells, body)) held[cell] = 1;
  }
  return held;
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
  const isClearOfEnemies = wholeStencils(map.grid, isVacant, towers.stencil);
  const immovable = new Occupants(map, undefined, { ...listed, horde: undefined });
  const index = counted && new WalkerIndex(map.grid, counted.slots);
  const mayLackSpot = heldByWalkersInDoubt(map, index?.all ?? [], towers.stencil);
  for (const anchor of cellsSetIn(placeableAmong(parts, towers, immovable))) {
    if (isClearOfEnemies[anchor]) continue;
    const tower = readTower(footprintOf(map.grid, towers.stencil, anchor), MAX_STRENGTH, map.grid);
    const outlook = outlookOf(parts, tower, false);
    const mayShutIn = listed.horde ? mayStrand(map, outlook) : outlook.plan || outlook.cutOff;
    const isHarmless = !mayShutIn && !tower.footprint.some((cell) => mayLackSpot[cell]);
    anchors[anchor] = Number(
      isHarmless || judge(map, outlook, new Occupants(map, counted, listed, tower.footprint, index), true).verdict.ok,
    );
  }
  return anchors;
}
