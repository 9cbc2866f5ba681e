import type { Cell } from "../core/cells.js";
import type { Grid } from "../core/grid/types.js";
import type { Kernels, Solver } from "../kernel/kernels.js";
import { writePatch } from "../kernel/terrain-patch.js";
import { goalFinder } from "../layers/goals.js";
import { type FieldPlan, LayerSet } from "../layers/layer-set.js";
import type { LinkEdit } from "../layers/link-edit.js";
import type { Leg, RouteState, SolvedRoute } from "./solved-route.js";

/** What routes are solved from. */
export interface RouteSetup {
  readonly grid: Grid;
  readonly solver: Solver;
  /** "main" comes first. Its walls are the board's, high ground included. */
  readonly routes: readonly RouteState[];
  /** Each tower cell's strength. */
  readonly towers: ReadonlyMap<Cell, number>;
  readonly links: LinkEdit;
}

export interface SolvedRoutes {
  readonly layers: LayerSet;
  readonly routes: readonly SolvedRoute[];
}

/** For each leg, the field to follow, and on a "when-sealed" route the breaching one after it. */
function planLegs(grid: Grid, route: RouteState, groups: readonly string[] = []): FieldPlan[][] {
  const { checkpoints, exits, bodySize, reach, breach, terrain } = route;
  const ends = [...checkpoints.map((cell) => [cell]), goalFinder(grid, bodySize, reach)(exits)];
  const breachings = { never: [false], "when-sealed": [false, true], "when-cheaper": [true] }[breach];
  return ends.map((goals, leg) =>
    breachings.map((breaching) => ({ terrain, bodySize, breaching, goals, group: groups[leg] })),
  );
}

/**
 * Makes and solves the layers of a board's routes, with its towers standing. Legs share all the layers that they agree on,
 * except that those in different `groups`, which are by route and then by leg, share no field.
 */
export function solveRoutes(
  kernels: Kernels,
  { grid, solver, routes, towers, links }: RouteSetup,
  groups: readonly (readonly string[])[] = [],
): SolvedRoutes {
  const plans = routes.map((route, index) => planLegs(grid, route, groups[index]));
  const layers = new LayerSet(kernels, grid, plans.flat(2), links, solver);
  const [cells, strengths] = [[...towers.keys()], [...towers.values()]];
  for (const terrain of layers.terrains) writePatch({ terrain, cells, strengths });
  layers.rebuild();
  let taken = 0;
  const solved = routes.map((route, index): SolvedRoute => {
    const legs = plans[index].map((legPlans, leg): Leg => {
      const [field, whenSealed] = legPlans.map(() => layers.planned[taken++]);
      const starts = leg === 0 ? route.spawns : [route.checkpoints[leg - 1]];
      return { starts, goals: legPlans[0].goals, field, whenSealed };
    });
    return { ...route, terrain: legs[0].field.mover.terrain, legs };
  });
  return { layers, routes: solved };
}
