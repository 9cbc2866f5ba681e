/** Moves the spawns and exits of routes that have been solved. */

import { ascending, type Cell } from "../core/cells.js";
import type { Grid } from "../core/grid/types.js";
import type { FieldKernel } from "../kernel/layers.js";
import { goalFinder } from "../layers/goals.js";
import type { LayerSet } from "../layers/layer-set.js";
import { fieldsOf, type Leg, type SolvedRoute } from "./solved-route.js";
import type { RouteRules } from "./types.js";

/** A list that does not change is passed on as the same object. */
export type RouteEnds = Pick<RouteRules, "spawns" | "exits">;

export type LegEnds = Pick<Leg, "goals" | "destination">;

export function lastLegEnds(
  grid: Grid,
  { bodySize, reach, reachThroughWalls }: RouteRules,
  exits: readonly Cell[],
): LegEnds {
  return { goals: goalFinder(grid, bodySize, reach)(exits), destination: { exits, reach, reachThroughWalls } };
}

/** The same route on the same fields, with other ends. The fields' goals are still to be moved. */
export function withEnds(grid: Grid, route: SolvedRoute, { spawns, exits }: RouteEnds): SolvedRoute {
  const legs = route.legs.map((leg, index): Leg => {
    const movesGoals = index === route.checkpoints.length && exits !== route.exits;
    return { ...leg, ...(movesGoals && lastLegEnds(grid, route, exits)), starts: index === 0 ? spawns : leg.starts };
  });
  return { ...route, spawns, exits, legs };
}

/** The same text for the same set of cells. */
export function setKey(cells: readonly Cell[]): string {
  return String(ascending(cells));
}

/** Repairs each field whose goals `withEnds` has replaced. Routes that share a field must agree on its goals. */
export function moveGoals(layers: LayerSet, before: readonly SolvedRoute[], after: readonly SolvedRoute[]): void {
  const moved = new Set<FieldKernel>();
  for (const [index, { legs, checkpoints }] of after.entries()) {
    const last = legs[checkpoints.length];
    const old = before[index].legs[checkpoints.length];
    for (const field of last.goals === old.goals ? [] : fieldsOf(last)) {
      if (!moved.has(field)) layers.moveGoals(field, old, last);
      moved.add(field);
    }
  }
}
