/** Checks an edit as a game gives it. All of it is read before the board is looked at, since that may run the game's code. */

import { describe, entries, flag, isList, isRecord, withKeys, wrongType } from "../../core/arguments.js";
import { readCost } from "../../core/cell-arrays.js";
import { ascending, type Cell, NO_CELL, readCells } from "../../core/cells.js";
import { readFences } from "../../core/fences.js";
import { geometryOf } from "../../core/grid/base.js";
import type { Grid } from "../../core/grid/types.js";
import { readPortals } from "../../core/portals.js";
import { type LinkEdit, NO_LINK_EDIT } from "../../layers/link-edit.js";
import type { RouteEnds } from "../../routes/ends.js";
import { MAIN, readRouteExits, readSpawns } from "../../routes/options.js";
import { readCellsOnGrid } from "../placement/footprint.js";
import { readRouteName, readStrength } from "../placement/options.js";
import { MAX_STRENGTH } from "../state.js";
import type { Edit, Ends, TerrainEdit } from "./types.js";

const END_KEYS = ["spawns", "exits"];
const LINK_KEYS = ["removeFences", "addFences", "removePortals", "addPortals"];
const EDIT_KEYS = ["remove", "terrain", ...END_KEYS, "routes", ...LINK_KEYS, "place", "strength"];
const TERRAIN_KEYS = ["cells", "blocked", "highGround", "unbuildable", "cost", "route"];

export interface CheckedTerrainEdit extends Omit<TerrainEdit, "cells" | "route"> {
  readonly cells: readonly Cell[];
  /** An index. Undefined for every route. */
  readonly route?: number;
}

/** Lists of cells ascend, except for spawns and exits. */
export interface CheckedEdit {
  /** Whether a cell of `place` or `terrain` is off the grid. The lists then mean nothing. */
  readonly isOutside: boolean;
  readonly remove: readonly Cell[];
  readonly terrain: readonly CheckedTerrainEdit[];
  /** For "main", and the routes that have the same ends. */
  readonly sharedEnds: Partial<RouteEnds>;
  /** By the index of the route. */
  readonly routeEnds: ReadonlyMap<number, Partial<RouteEnds>>;
  readonly links: LinkEdit;
  readonly place: readonly Cell[];
  readonly strength: number;
}

export const EMPTY_EDIT: CheckedEdit = {
  isOutside: false,
  remove: [],
  terrain: [],
  sharedEnds: {},
  routeEnds: /* @__PURE__ */ new Map(),
  links: NO_LINK_EDIT,
  place: [],
  strength: MAX_STRENGTH,
};

/** Tells an edit from a footprint, and from a Set or a point that was meant as one. */
export function isEdit(change: unknown): change is Edit {
  if (!isRecord(change) || isList(change)) return false;
  return !(Symbol.iterator in (change as object)) && !("x" in (change as object) && "y" in (change as object));
}

function readEnds(routeName: string, { spawns, exits }: Ends, size: number): Partial<RouteEnds> {
  return {
    spawns: spawns === undefined ? undefined : readSpawns(routeName, spawns, size),
    exits: exits === undefined ? undefined : readRouteExits(routeName, exits, size),
  };
}

/** Undefined if a cell is off the grid. */
function readTerrainEdit(name: string, value: TerrainEdit, routeNames: readonly string[], size: number) {
  const { cells, blocked, highGround, unbuildable, cost, route } = withKeys(name, value, TERRAIN_KEYS);
  const optionalFlag = (key: string, given: unknown) =>
    given === undefined ? undefined : flag(`${name}.${key}`, given);
  const onGrid = readCellsOnGrid(`${name}.cells`, cells, size);
  const checked: CheckedTerrainEdit = {
    cells: onGrid ?? [],
    blocked: optionalFlag("blocked", blocked),
    highGround: optionalFlag("highGround", highGround),
    unbuildable: optionalFlag("unbuildable", unbuildable),
    cost: cost === undefined ? undefined : readCost(`${name}.cost`, cost),
    route: route === undefined ? undefined : readRouteName(`${name}.route`, route, routeNames),
  };
  if (route !== undefined && (highGround !== undefined || unbuildable !== undefined)) {
    const key = highGround === undefined ? "unbuildable" : "highGround";
    throw new TypeError(`${name} has both route and ${key}, but ${key} is the same for every route`);
  }
  return onGrid && checked;
}

function readLinkEdit(
  { removeFences = [], addFences = [], removePortals = [], addPortals = [] }: Edit,
  grid: Grid,
): LinkEdit {
  return {
    removeFences: readFences("removeFences", removeFences, geometryOf(grid)),
    addFences: readFences("addFences", addFences, geometryOf(grid)),
    removePortals: readPortals("removePortals", removePortals, grid.size),
    addPortals: readPortals("addPortals", addPortals, grid.size),
  };
}

/** `defaultStrength` is for an edit that gives none. */
export function readEdit(edit: Edit, defaultStrength: number, routeNames: readonly string[], grid: Grid): CheckedEdit {
  const { size } = grid;
  const { remove, terrain = [], routes, place, strength = defaultStrength } = withKeys("edit", edit, EDIT_KEYS);
  if (!Array.isArray(terrain)) throw wrongType("terrain", "an array of changes", terrain);
  const changes = Array.from(terrain, (change, index) =>
    readTerrainEdit(`terrain[${index}]`, change, routeNames, size),
  );
  const footprint = place === undefined ? [] : readCellsOnGrid("place", place, size);
  const routeEnds = new Map<number, Partial<RouteEnds>>();
  for (const [name, ends] of routes === undefined ? [] : entries("routes", routes)) {
    const route = readRouteName("each key of routes", name, routeNames);
    if (ends !== undefined)
      routeEnds.set(route, readEnds(name, withKeys(`route ${describe(name)}`, ends as Ends, END_KEYS), size));
  }
  return {
    isOutside: footprint === undefined || changes.includes(undefined),
    remove: remove === undefined ? [] : ascending(readCells("remove", remove, size, NO_CELL)),
    terrain: changes.filter((change) => change !== undefined),
    sharedEnds: readEnds(MAIN, edit, size),
    routeEnds,
    links: readLinkEdit(edit, grid),
    place: footprint ?? [],
    strength: readStrength(strength),
  };
}
