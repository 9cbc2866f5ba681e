/** Checks the options that `check`, `preview`, `place` and `apply` all take. */

import { describe, entries, flag, integerIn, oneOf, withKeys } from "../../core/arguments.js";
import { type Cell, NO_CELL, readCells } from "../../core/cells.js";
import { MAX_STRENGTH } from "../state.js";
import type { BuildOptions, PlaceOptions } from "../types.js";

/** For each route, the cells of the enemies that the game moves itself. A route with none may have no entry. */
export type ListedEnemies = readonly (readonly Cell[] | undefined)[];

export interface BuildSettings {
  readonly listed: ListedEnemies;
  readonly displace: boolean;
  readonly strength: number;
}

export const PLACE_KEYS = ["enemies", "enemiesByRoute", "displace"];
const BUILD_KEYS = [...PLACE_KEYS, "strength"];
const DEFAULTS: BuildSettings = { listed: [], displace: false, strength: MAX_STRENGTH };

export function readRouteName(name: string, value: unknown, routeNames: readonly string[]): number {
  return routeNames.indexOf(oneOf(name, value, routeNames));
}

export function readStrength(strength: unknown): number {
  return integerIn("strength", strength, 1, MAX_STRENGTH);
}

function readEnemies({ enemies, enemiesByRoute }: PlaceOptions, routeNames: readonly string[], size: number) {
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

export function readBuildOptions(
  options: BuildOptions | undefined,
  routeNames: readonly string[],
  size: number,
  keys = BUILD_KEYS,
): BuildSettings {
  if (options === undefined) return DEFAULTS;
  const { displace = false, strength = MAX_STRENGTH } = withKeys("options", options, keys);
  return {
    listed: readEnemies(options, routeNames, size),
    displace: flag("displace", displace),
    strength: readStrength(strength),
  };
}
