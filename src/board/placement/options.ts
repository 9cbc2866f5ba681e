import { describe, entries, integerIn, oneOf } from "../../core/arguments.js";
import { type Cell, NO_CELL, readCells } from "../../core/cells.js";
import { MAX_STRENGTH } from "../state.js";
import type { PlaceOptions } from "../types.js";

/** The cells of the enemies that the game moves itself, by route. A route with none may have no entry. */
export type OwnEnemies = readonly (readonly Cell[] | undefined)[];

export function readRouteName(name: string, value: unknown, routeNames: readonly string[]): number {
  return routeNames.indexOf(oneOf(name, value, routeNames));
}

export function readEnemies(options: PlaceOptions, routeNames: readonly string[], size: number): OwnEnemies {
  const { enemies, enemiesByRoute } = options;
  const byRoute = enemies === undefined ? [] : [readCells("enemies", enemies, size, NO_CELL)];
  if (enemiesByRoute === undefined) return byRoute;
  for (const [name, cells] of entries("enemiesByRoute", enemiesByRoute)) {
    const route = readRouteName("each key of enemiesByRoute", name, routeNames);
    if (cells === undefined) continue;
    const listed = readCells(`enemiesByRoute[${describe(name)}]`, cells, size, NO_CELL);
    byRoute[route] = byRoute[route]?.concat(listed) ?? listed;
  }
  return byRoute;
}

export function readStrength(strength: unknown): number {
  return integerIn("strength", strength, 1, MAX_STRENGTH);
}
