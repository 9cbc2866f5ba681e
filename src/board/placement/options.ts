import { describe, entries, flag, integerIn, oneOf } from "../../core/arguments.js";
import { type Cell, NO_CELL, readCells } from "../../core/cells.js";
import { MAX_STRENGTH } from "../state.js";
import type { PlaceOptions } from "../types.js";

/** The cells of the enemies that the game moves itself, by route. A route with none may have no entry. */
export type OwnEnemies = readonly (readonly Cell[] | undefined)[];

export function readRouteName(name: string, value: unknown, routeNames: readonly string[]): number {
  return routeNames.indexOf(oneOf(name, value, routeNames));
}

/** Who must be allowed for, besides the crowd; and what to do with those of the crowd who are in the way. */
export interface Traffic {
  readonly own: OwnEnemies;
  readonly displace: boolean;
}

export function readTraffic(options: PlaceOptions, routeNames: readonly string[], size: number): Traffic {
  const { displace = false } = options;
  return { own: readEnemies(options, routeNames, size), displace: flag("displace", displace) };
}

function readEnemies(options: PlaceOptions, routeNames: readonly string[], size: number): OwnEnemies {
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
