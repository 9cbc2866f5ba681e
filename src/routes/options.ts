/** Checks the options of routes, as a game gives them or a save holds them. */

import { MAX_CHECKPOINTS } from "../constants/encodings.js";
import { describe, flag, oneOf, withKeys } from "../core/arguments.js";
import { readCosts, readMask } from "../core/cell-arrays.js";
import { asList, type Cell, inGivenOrder, itemName, readCells } from "../core/cells.js";
import { readBodySize } from "../core/grid/shapes.js";
import type { Grid } from "../core/grid/types.js";
import { readReach } from "../layers/goals.js";
import type { TerrainPlan } from "../layers/layer-set.js";
import type { RouteState } from "./solved-route.js";
import type { Breach, RouteOptions } from "./types.js";

export const MAIN = "main";
export const MAX_ROUTES = 32;
export { MAX_CHECKPOINTS };

const BREACHES: readonly Breach[] = ["never", "when-sealed", "when-cheaper"];
const KEYS = [
  "spawns",
  "checkpoints",
  "exits",
  "blocked",
  "costs",
  "bodySize",
  "reach",
  "reachThroughWalls",
  "breach",
  "spread",
];

/** What a route has unless it says otherwise. */
type RouteDefaults = Pick<RouteState, "exits" | "bodySize" | "reach" | "terrain"> & Partial<RouteState>;

function readEnds(name: string, value: unknown, size: number, mayBeEmpty: boolean): readonly Cell[] {
  const cells = inGivenOrder(readCells(name, value, size), size);
  if (cells.length === 0 && !mayBeEmpty) throw new RangeError(`${name} must hold at least one cell; got none`);
  return Object.freeze(cells);
}

/** What to call one of a route's options in an error. */
function labelOf(key: string, routeName: string): string {
  return routeName === MAIN ? key : `${key} of route ${describe(routeName)}`;
}

/** Any route but "main" may have none. */
export function readSpawns(routeName: string, value: unknown, size: number): readonly Cell[] {
  return readEnds(labelOf("spawns", routeName), value, size, routeName !== MAIN);
}

export function readRouteExits(routeName: string, value: unknown, size: number): readonly Cell[] {
  return readEnds(labelOf("exits", routeName), value, size, false);
}

function readCheckpoints(name: string, value: unknown, size: number): RouteState["checkpoints"] {
  const list = asList(name, value);
  const { length } = list;
  if (length > MAX_CHECKPOINTS) {
    throw new RangeError(`${name} may have at most ${MAX_CHECKPOINTS} cells or areas; got ${length}`);
  }
  return Array.from({ length }, (_, index) => readEnds(itemName(name, value, index), list[index], size, false));
}

export function readRoute(grid: Grid, name: string, options: RouteOptions, defaults: RouteDefaults): RouteState {
  const { size } = grid;
  const label = (key: string): string => labelOf(key, name);
  const {
    spawns = defaults.spawns,
    checkpoints = defaults.checkpoints ?? [],
    exits = defaults.exits,
    bodySize = defaults.bodySize,
    reach = defaults.reach,
    reachThroughWalls = defaults.reachThroughWalls ?? false,
    breach = defaults.breach ?? "never",
    spread = defaults.spread ?? false,
    blocked,
    costs,
  } = options;
  return {
    name,
    spawns: readSpawns(name, spawns, size),
    checkpoints: readCheckpoints(label("checkpoints"), checkpoints, size),
    exits: readRouteExits(name, exits, size),
    bodySize: readBodySize(label("bodySize"), bodySize, grid),
    reach: readReach(label("reach"), reach),
    reachThroughWalls: flag(label("reachThroughWalls"), reachThroughWalls),
    breach: oneOf(label("breach"), breach, BREACHES),
    spread: flag(label("spread"), spread),
    terrain: {
      blocked: blocked === undefined ? defaults.terrain.blocked : readMask(label("blocked"), blocked, size),
      costs: costs === undefined ? defaults.terrain.costs : readCosts(label("costs"), costs, size),
    },
  };
}

export function sameWalls({ blocked: a }: TerrainPlan, { blocked: b }: TerrainPlan): boolean {
  return a === b || a.every((wall, cell) => (wall === 0) === (b[cell] === 0));
}

export function sameCosts({ costs: a }: TerrainPlan, { costs: b }: TerrainPlan): boolean {
  return a === b || ((a ?? b) as Uint8Array).every((_, cell) => (a?.[cell] ?? 1) === (b?.[cell] ?? 1));
}

/** All of a board's routes, from the main one and the options of the others. */
export function readRoutes(grid: Grid, main: RouteState, others: readonly [string, unknown][]): RouteState[] {
  if (others.length >= MAX_ROUTES) {
    throw new RangeError(`routes may have at most ${MAX_ROUTES - 1} routes besides "main"; got ${others.length}`);
  }
  const routes = [main];
  for (const [name, value] of others) {
    const label = `route ${describe(name)}`;
    if (name === MAIN) throw new RangeError(`routes may not have a ${label}: the board's own options are that route`);
    if (routes.some((route) => route.name === name)) throw new RangeError(`routes has ${label} twice`);
    const route = readRoute(grid, name, withKeys(label, value as RouteOptions, KEYS), main);
    const twin = routes.find(({ terrain }) => sameWalls(terrain, route.terrain) && sameCosts(terrain, route.terrain));
    routes.push({ ...route, terrain: (twin ?? route).terrain });
  }
  return routes;
}
