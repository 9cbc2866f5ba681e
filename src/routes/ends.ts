/** Moves the spawns and exits of routes that have been solved. */

import { ascending, type Cell } from "../core/cells.js";
import type { Grid } from "../core/grid/types.js";
import type { FieldKernel } from "../kernel/layers.js";
import { goalFinder } from "../layers/goals.js";
import { fieldsOf, type Leg, type SolvedRoute } from "./solved-route.js";
import type { RouteRules } from "./types.js";

/** A list that does not change is passed on as the same object. */
export type RouteEnds = Pick<RouteRules, "spawns" | "exits">;

/** The same route on the same fields, with other ends. The fields' goals are still to be moved. */
export function withEnds(grid: Grid, route: SolvedRoute, { spawns, exits }: RouteEnds): SolvedRoute {
  const legs = route.legs.map((leg, index): Leg => {
    const movesGoals = index === route.checkpoints.length && exits !== route.exits;
    const goals = movesGoals ? goalFinder(grid, route.bodySize, route.reach)(exits) : leg.goals;
    return { ...leg, starts: index === 0 ? spawns : leg.starts, goals };
  });
  return { ...route, spawns, exits, legs };
}

/** The same text for the same set of cells. */
export function setKey(cells: readonly Cell[]): string {
  return String(ascending(cells));
}

/** Solves again each field whose goals `withEnds` has replaced. Routes that share a field must agree on its goals. */
export function moveGoals(before: readonly SolvedRoute[], after: readonly SolvedRoute[]): void {
  const moved = new Map<FieldKernel, readonly Cell[]>();
  for (const [index, { legs, checkpoints }] of after.entries()) {
    const last = legs[checkpoints.length];
    if (last.goals === before[index].legs[checkpoints.length].goals) continue;
    for (const field of fieldsOf(last)) moved.set(field, last.goals);
  }
  for (const [field, goals] of moved) {
    field.setGoals(goals);
    field.solve();
  }
}
