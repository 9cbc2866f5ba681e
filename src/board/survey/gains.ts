import type { Cell } from "../../core/cells.js";
import { footprintOf } from "../../core/grid/rects.js";
import type { DetourCosts, FieldKernel, TowerKind } from "../../kernel/layers.js";
import { endsInArea, fieldFrom } from "../../routes/solved-route.js";
import { outlookOf } from "../change/outlook.js";
import { readTower } from "../change/read.js";
import { type LegWalk, type WalksFromStarts, walkAfter } from "../lanes/leg-walks.js";
import type { BoardParts } from "../parts.js";
import type { Lane } from "../types.js";
import { towersThatMayMoveEnd } from "./moved-ends.js";
import { anchorsThatMayHideGoals } from "./near-exits.js";

/** How many of a route's lanes take each of its walks. */
function countLanes(legs: readonly WalksFromStarts[]): Map<LegWalk, number> {
  const counts = new Map<LegWalk, number>();
  for (let walk of legs[0].all) {
    for (let leg = 0; leg < legs.length; leg++) {
      if (leg > 0) walk = walkAfter(legs[leg], walk);
      counts.set(walk, (counts.get(walk) ?? 0) + 1);
    }
  }
  return counts;
}

/** `preview(footprint).gain` for the tower whose rect starts on each cell, or NaN where `allowed` is 0. */
export function gainsOf(parts: BoardParts, allowed: Uint8Array, tower: TowerKind): Float64Array {
  const { map, lanes } = parts;
  const { grid, routes } = map;
  const gains = new Float64Array(allowed.length);
  for (let cell = 0; cell < gains.length; cell++) if (allowed[cell] === 0) gains[cell] = NaN;
  if (!allowed.includes(1)) return gains;

  /** Adds some detours of a walk that `count` lanes take. Returns the anchors that seal it. */
  function addDetours({ anchors, costs }: DetourCosts, field: FieldKernel, start: Cell, count: number): Cell[] {
    const sealing: Cell[] = [];
    for (let index = 0; index < anchors.length; index++) {
      if (costs[index] === Infinity) sealing.push(anchors[index]);
      else gains[anchors[index]] += count * (costs[index] - field.distances[start]);
    }
    return sealing;
  }

  // No sum of detours gives the gain of a tower that hides goals, or that sends a walk to another cell of an area.
  const toPreview = new Set(anchorsThatMayHideGoals(map, tower, allowed));
  for (const [routeIndex, route] of routes.entries()) {
    const walks = lanes.walksOf(routeIndex);
    const counts = countLanes(walks);
    for (const [index, leg] of route.legs.entries()) {
      for (const [place, start] of walks[index].starts.entries()) {
        const count = counts.get(walks[index].all[place]) ?? 0;
        const field = fieldFrom(leg, start);
        const detours = field.detours(start, allowed, tower);
        if (endsInArea(route, index)) {
          for (const anchor of towersThatMayMoveEnd(grid, field, start, tower, detours)) toPreview.add(anchor);
        }
        const sealing = addDetours(detours, field, start, count);
        if (sealing.length === 0 || !leg.whenSealed) continue;
        // Only a "when-sealed" route may be sealed. Its walk then follows the breaching field, and detours in that.
        const isSealing = new Uint8Array(allowed.length);
        for (const anchor of sealing) {
          isSealing[anchor] = 1;
          gains[anchor] += count * (leg.whenSealed.distances[start] - field.distances[start]);
        }
        addDetours(leg.whenSealed.detours(start, isSealing, tower), leg.whenSealed, start, count);
      }
    }
  }
  for (const anchor of toPreview) {
    const outlook = outlookOf(parts, readTower(footprintOf(grid, tower, anchor), tower.strength, grid), true);
    gains[anchor] = lanes.gainOf(outlook.lanes as readonly Lane[]);
  }
  return gains;
}
