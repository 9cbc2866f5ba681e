import type { Cell } from "../core/cells.js";
import type { Grid } from "../core/grid/types.js";
import type { Kernels, Solver } from "../kernel/kernels.js";
import { goalKey, LayerSet } from "../layers/layer-set.js";
import type { LinkEdit } from "../layers/link-edit.js";
import { type LegEnds, lastLegEnds } from "./ends.js";
import type { Leg, RouteState, SolvedRoute } from "./solved-route.js";
import type { Breach, RouteRules } from "./types.js";

const MAX_FIELD_CELLS = 2 ** 26;

/** Whether each of a leg's fields breaches: the field to follow, and on a "when-sealed" route the one for when that fails. */
const BREACHING: Record<Breach, boolean[]> = { never: [false], "when-sealed": [false, true], "when-cheaper": [true] };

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

function endsByLeg(grid: Grid, route: RouteRules): LegEnds[] {
  const { checkpoints, exits, reachThroughWalls } = route;
  const areas = checkpoints.map((goals) => ({ goals, destination: { exits: goals, reach: 0, reachThroughWalls } }));
  return [...areas, lastLegEnds(grid, route, exits)];
}

/** Throws if routes need too many different fields. Two routes are on the same ground if their `grounds` are equal. */
export function checkFieldCount(grid: Grid, routes: readonly RouteRules[], grounds: readonly unknown[]): void {
  // A leg has at most two fields, which clears nearly every board without listing its goals.
  if (routes.reduce((sum, { checkpoints }) => sum + 2 * (checkpoints.length + 1), 0) * grid.size <= MAX_FIELD_CELLS)
    return;
  const keys = routes.flatMap((route, index) => {
    const movers = BREACHING[route.breach].map(
      (breaching) => `${grounds.indexOf(grounds[index])} ${route.bodySize} ${breaching}`,
    );
    return endsByLeg(grid, route).flatMap((ends) => movers.map((mover) => `${mover} ${goalKey(ends)}`));
  });
  const { size: count } = new Set(keys);
  if (count * grid.size <= MAX_FIELD_CELLS) return;
  const asked = `${count} fields of ${grid.size}`;
  throw new RangeError(`a board's fields may have at most ${MAX_FIELD_CELLS} cells in all; its routes need ${asked}`);
}

/**
 * Adds the layers of some routes to a set, with the towers standing. Legs share all the layers that they agree on, but for
 * two cases in which an edit may yet move the goals of one and not of the other: a leg to a checkpoint never shares a field
 * with a leg to the exits, nor do two legs to the exits whose `exitGroups`, which are by route, differ.
 */
export function addRoutes(
  layers: LayerSet,
  { grid, routes, towers, links }: RouteSetup,
  exitGroups: readonly string[] = routes.map(() => ""),
): SolvedRoute[] {
  const plans = routes.map((route, index) =>
    endsByLeg(grid, route).map((ends, leg) => {
      const { terrain, bodySize, breach, checkpoints } = route;
      const group = leg < checkpoints.length ? "checkpoint" : `exits ${exitGroups[index]}`;
      return BREACHING[breach].map((breaching) => ({ ...ends, terrain, bodySize, breaching, group }));
    }),
  );
  const fields = layers.add(plans.flat(2), links, towers);
  return routes.map((route, index): SolvedRoute => {
    const legs = plans[index].map((legPlans, leg): Leg => {
      const [field, whenSealed] = fields.splice(0, legPlans.length);
      const starts = leg === 0 ? route.spawns : route.checkpoints[leg - 1];
      const { goals, destination } = legPlans[0];
      return { starts, goals, destination, field, whenSealed };
    });
    return { ...route, terrain: legs[0].field.mover.terrain, legs };
  });
}

/** Solves routes on layers of their own. */
export function solveRoutes(kernels: Kernels, setup: RouteSetup): { layers: LayerSet; routes: SolvedRoute[] } {
  const { grid, solver, routes } = setup;
  checkFieldCount(
    grid,
    routes,
    routes.map(({ terrain }) => terrain),
  );
  const layers = new LayerSet(kernels, grid, solver);
  return { layers, routes: addRoutes(layers, setup) };
}
