/**
 * Routes share the layers that they agree on, and a patch may end that agreement. It then splits the routes into _factions_,
 * in each of which they still agree. The first faction has "main".
 *
 *     before                              after an edit of the swimmers' walls
 *     main, boss, swimmers ── terrain     main, boss ── the same terrain
 *                                         swimmers   ── a new copy
 *
 * To try such a patch, the factions take turns on the layers that they have. To write it, all but the first move to new
 * layers. Layers are never joined again, so any earlier state of the board fits the layers that it has now.
 */

import { goalKey } from "../../layers/layer-set.js";
import { fieldsOf, type Leg, type SolvedRoute } from "../../routes/solved-route.js";
import type { RouteColumns } from "./patch.js";

export function lastLegOf({ legs }: SolvedRoute): Leg {
  return legs[legs.length - 1];
}

/** The index of the first route that is on the same terrain as the route at this index. */
export function firstOnTerrain(routes: readonly SolvedRoute[], route: number): number {
  return routes.findIndex(({ terrain }) => terrain === routes[route].terrain);
}

function sameColumns(a: RouteColumns, b: RouteColumns): boolean {
  return a === b || a.walls.every((wall, index) => wall === b.walls[index] && a.costs[index] === b.costs[index]);
}

function agreeOnGoals(a: Leg, b: Leg): boolean {
  const shareField = fieldsOf(a).some((field) => field === b.field || field === b.whenSealed);
  return !shareField || a.goals === b.goals || goalKey(a) === goalKey(b);
}

/** The routes' indexes, by faction. `routes` have the patch's ends already, and `terrains` are the patch's, if it has any. */
export function factionsOf(routes: readonly SolvedRoute[], terrains: readonly RouteColumns[] | undefined): number[][] {
  const agree = (a: number, b: number): boolean =>
    routes[a].terrain !== routes[b].terrain ||
    ((!terrains || sameColumns(terrains[a], terrains[b])) && agreeOnGoals(lastLegOf(routes[a]), lastLegOf(routes[b])));
  const factions = [[0]];
  for (let route = 1; route < routes.length; route++) {
    const faction = factions.find((members) => members.every((member) => agree(member, route)));
    if (faction) faction.push(route);
    else factions.push([route]);
  }
  return factions;
}
