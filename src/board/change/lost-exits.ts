import { ascending, type Cell } from "../../core/cells.js";
import { bodyFits } from "../../kernel/crossing.js";
import { changedGoals } from "../../layers/goals.js";
import { regionsOf } from "../../layers/regions/regions.js";
import { needsSight } from "../../layers/sight/goals-in-sight.js";
import { lastLegEnds, type RouteEnds } from "../../routes/ends.js";
import type { SolvedRoute } from "../../routes/solved-route.js";
import type { BoardMap } from "../map/map.js";
import { lastLegOf } from "../map/sharing.js";

/** With this many exits, a game is likely to lose one after another, which pays for finding the regions. */
const LEAST_EXITS_FOR_REGIONS = 8;

/** Whether every goal that a route would lose with these exits can walk to one that it would have. It errs towards no. */
function keepsEveryWayOut({ grid }: BoardMap, route: SolvedRoute, exits: readonly Cell[]): boolean {
  const { goals: before, destination, field, whenSealed = field } = lastLegOf(route);
  const { mover } = whenSealed;
  if (route.exits.length < LEAST_EXITS_FOR_REGIONS || needsSight(grid, mover, destination)) return false;
  const goals = ascending(lastLegEnds(grid, route, exits).goals);
  // A goal that is gained passes at once, since it can walk to itself.
  const changed = changedGoals({ goals: ascending(before) }, { goals }).filter((goal) => bodyFits(mover, goal));
  if (changed.length > goals.length / 4) return false;
  const regions = regionsOf(grid, mover);
  return changed.every((lost) => goals.some((goal) => regions.hasWay(lost, goal)));
}

/** Whether these ends in place of the map's may leave a spawn, or any other cell, without the way out that it needs. */
export function endsMayCutOff(map: BoardMap, ends: readonly RouteEnds[]): boolean {
  return ends.some(({ spawns, exits }, index) => {
    const route = map.routes[index];
    return spawns !== route.spawns || (exits !== route.exits && !keepsEveryWayOut(map, route, exits));
  });
}
