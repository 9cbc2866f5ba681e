/** Checks a tower or an edit as a game gives it, and makes a `Change` of either. */

import { describe, entries, flag, integer, isIntegerIn, isRecord, withKeys, wrongType } from "../../core/arguments.js";
import { readCost } from "../../core/cell-arrays.js";
import { ascending, asList, type Cell, type Cells, itemName, NO_CELL, readCells, sameCells } from "../../core/cells.js";
import { readFences } from "../../core/fences.js";
import { geometryOf } from "../../core/grid/base.js";
import type { Grid } from "../../core/grid/types.js";
import { readPortals } from "../../core/portals.js";
import { type LinkEdit, NO_LINK_EDIT } from "../../layers/link-edit.js";
import type { RouteEnds } from "../../routes/ends.js";
import { MAIN, readRouteExits, readSpawns } from "../../routes/options.js";
import { readRouteName, readStrength } from "./options.js";
import type { Edit, Ends, TerrainEdit } from "./types.js";

const END_KEYS = ["spawns", "exits"];
const LINK_KEYS = ["removeFences", "addFences", "removePortals", "addPortals"];
const EDIT_KEYS = ["place", "strength", "remove", "terrain", ...END_KEYS, "routes", ...LINK_KEYS];
const TERRAIN_KEYS = ["cells", "blocked", "highGround", "unbuildable", "cost", "route"];

export interface TerrainChange extends Omit<TerrainEdit, "cells" | "route"> {
  readonly cells: readonly Cell[];
  /** The index of the one route to change, or undefined for every route. */
  readonly route?: number;
}

/** All that an edit does besides building. Its lists of cells ascend, except for spawns and exits. */
export interface EditParts {
  readonly remove: readonly Cell[];
  readonly terrain: readonly TerrainChange[];
  /** The new ends of "main", and of the routes that have the same ends as it. */
  readonly sharedEnds: Partial<RouteEnds>;
  /** The new ends of single routes, by the index of the route. */
  readonly routeEnds: readonly (Partial<RouteEnds> | undefined)[];
  readonly links: LinkEdit;
}

export const NO_EDIT_PARTS: EditParts = { remove: [], terrain: [], sharedEnds: {}, routeEnds: [], links: NO_LINK_EDIT };

/** A tower or an edit, checked. */
export interface Change {
  /** Whether a cell of the footprint or of the terrain is off the grid. The rest then means nothing. */
  readonly isOutside: boolean;
  /** The cells to build on, ascending. */
  readonly footprint: readonly Cell[];
  readonly strength: number;
  /** Undefined if the change only builds, however the game spelt it. */
  readonly rest: EditParts | undefined;
}

export function sameChange(a: Change, b: Change): boolean {
  if (a.isOutside !== b.isOutside || a.strength !== b.strength || !sameCells(a.footprint, b.footprint)) return false;
  return a.rest === b.rest || JSON.stringify(a.rest) === JSON.stringify(b.rest);
}

/** Returns the cells, ascending, or undefined if any is off the grid. Each is read once. */
function readCellsOnGrid(name: string, cells: unknown, size: number): Cell[] | undefined {
  // Most hovers are over one cell, and growing a list for it would be a tenth of a check.
  if (isIntegerIn(cells, 0, size - 1)) return [cells | 0];
  const list = asList(name, cells);
  const { length } = list;
  const inside: Cell[] = [];
  for (let index = 0; index < length; index++) {
    const cell = list[index] as Cell;
    // The name is put together only for the error.
    if (!Number.isInteger(cell)) integer(itemName(name, cells, index), cell);
    if (cell >= 0 && cell < size) inside.push(cell);
  }
  return inside.length === length ? ascending(inside) : undefined;
}

function readEnds(routeName: string, { spawns, exits }: Ends, size: number): Partial<RouteEnds> {
  return {
    spawns: spawns === undefined ? undefined : readSpawns(routeName, spawns, size),
    exits: exits === undefined ? undefined : readRouteExits(routeName, exits, size),
  };
}

/** Returns undefined if a cell is off the grid. */
function readTerrainEdit(name: string, value: TerrainEdit, routeNames: readonly string[], size: number) {
  const { cells, blocked, highGround, unbuildable, cost, route } = withKeys(name, value, TERRAIN_KEYS);
  const optionalFlag = (key: string, given: unknown) =>
    given === undefined ? undefined : flag(`${name}.${key}`, given);
  const onGrid = readCellsOnGrid(`${name}.cells`, cells, size);
  const checked: TerrainChange = {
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

function readRouteEnds(routes: unknown, routeNames: readonly string[], size: number): EditParts["routeEnds"] {
  const byRoute: Partial<RouteEnds>[] = [];
  for (const [name, ends] of entries("routes", routes)) {
    const route = readRouteName("each key of routes", name, routeNames);
    if (ends !== undefined)
      byRoute[route] = readEnds(name, withKeys(`route ${describe(name)}`, ends as Ends, END_KEYS), size);
  }
  return byRoute;
}

/** Returns undefined if a cell of the terrain is off the grid. */
function readEditParts(edit: Edit, routeNames: readonly string[], grid: Grid): EditParts | undefined {
  const { size } = grid;
  const { remove = [], terrain = [], routes = {} } = edit;
  if (!Array.isArray(terrain)) throw wrongType("terrain", "an array of changes", terrain);
  const changes = Array.from(terrain, (change, index) =>
    readTerrainEdit(`terrain[${index}]`, change, routeNames, size),
  );
  const parts = {
    remove: ascending(readCells("remove", remove, size, NO_CELL)),
    terrain: changes as TerrainChange[],
    sharedEnds: readEnds(MAIN, edit, size),
    routeEnds: readRouteEnds(routes, routeNames, size),
    links: readLinkEdit(edit, grid),
  };
  return changes.includes(undefined) ? undefined : parts;
}

function onlyBuilds(edit: Edit): boolean {
  const { remove, terrain, spawns, exits, routes, removeFences, addFences, removePortals, addPortals } = edit;
  return (
    remove === undefined &&
    terrain === undefined &&
    spawns === undefined &&
    exits === undefined &&
    routes === undefined &&
    removeFences === undefined &&
    addFences === undefined &&
    removePortals === undefined &&
    addPortals === undefined
  );
}

export function readTower(cells: Cells, strength: number, grid: Grid): Change {
  const footprint = readCellsOnGrid("cells", cells, grid.size);
  if (footprint?.length === 0) throw new RangeError("cells must hold at least one cell; got none");
  return { isOutside: !footprint, footprint: footprint ?? [], strength, rest: undefined };
}

/** `defaultStrength` is for an edit that gives none. */
export function readEdit(edit: Edit, defaultStrength: number, routeNames: readonly string[], grid: Grid): Change {
  const { place, strength = defaultStrength } = withKeys("edit", edit, EDIT_KEYS);
  const footprint = place === undefined ? [] : readCellsOnGrid("place", place, grid.size);
  const isTower = onlyBuilds(edit) && footprint?.length !== 0;
  const rest = isTower ? undefined : readEditParts(edit, routeNames, grid);
  return {
    isOutside: !footprint || (!isTower && !rest),
    footprint: footprint ?? [],
    strength: readStrength(strength),
    rest,
  };
}

/** Tells an edit from a footprint, and from a Set or a point that was meant as one. */
export function isEdit(change: Cells | Edit): change is Edit {
  if (!isRecord(change)) return false;
  const given = change as object;
  return !("length" in given || Symbol.iterator in given || ("x" in given && "y" in given));
}
