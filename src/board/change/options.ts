/** Checks the options that `check`, `preview`, `place` and `apply` all take. */

import { describe, entries, flag, integerIn, oneOf, withKeys } from "../../core/arguments.js";
import { type Cell, NO_CELL, readCells } from "../../core/cells.js";
import { MAX_STRENGTH } from "../state.js";
import type { BuildOptions, PlaceOptions } from "../types.js";
import { agentsOfHorde, type HordeOnBoard } from "./hordes.js";

/** The enemies that the game moves itself. */
export interface ListedEnemies {
  /** For each route, their cells. A route with none may have no entry. */
  readonly byRoute: readonly (readonly Cell[] | undefined)[];
  readonly horde: HordeOnBoard | undefined;
}

/** A call has this very object if it was given neither `enemies` nor `enemiesByRoute`. */
export const NOT_LISTED: ListedEnemies = { byRoute: [], horde: undefined };

export interface BuildSettings {
  readonly listed: ListedEnemies;
  readonly displace: boolean;
  readonly strength: number;
}

export const PLACE_KEYS = ["enemies", "enemiesByRoute", "displace"];
const BUILD_KEYS = [...PLACE_KEYS, "strength"];
const DEFAULTS: BuildSettings = { listed: NOT_LISTED, displace: false, strength: MAX_STRENGTH };

export function readRouteName(name: string, value: unknown, routeNames: readonly string[]): number {
  return routeNames.indexOf(oneOf(name, value, routeNames));
}

export function readStrength(strength: unknown): number {
  return integerIn("strength", strength, 1, MAX_STRENGTH);
}

function readEnemies(
  { enemies, enemiesByRoute }: PlaceOptions,
  routeNames: readonly string[],
  size: number,
): ListedEnemies {
  if (enemies === undefined && enemiesByRoute === undefined) return NOT_LISTED;
  const horde = agentsOfHorde(enemies);
  const byRoute = enemies === undefined || horde ? [] : [readCells("enemies", enemies, size, NO_CELL)];
  if (enemiesByRoute === undefined) return { byRoute, horde };
  for (const [name, cells] of entries("enemiesByRoute", enemiesByRoute)) {
    const route = readRouteName("each key of enemiesByRoute", name, routeNames);
    if (cells === undefined) continue;
    const listed = readCells(`enemiesByRoute[${describe(name)}]`, cells, size, NO_CELL);
    byRoute[route] = byRoute[route]?.concat(listed) ?? listed;
  }
  return { byRoute, horde };
}

/** The board keeps no positions of a horde, so a change that is not told of them could shut its agents in for good. */
export function requireEnemies({ listed }: BuildSettings, routeWithHorde: string | undefined): void {
  if (routeWithHorde === undefined || listed !== NOT_LISTED) return;
  const remedy = "Pass { enemies: horde }, or { enemies: [] } to ignore it.";
  throw new TypeError(
    `enemies must be given, since a horde follows route ${describe(routeWithHorde)} and could be trapped. ${remedy}`,
  );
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
