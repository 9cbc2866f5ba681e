/** The arguments that `within` and `target` take, whoever moves the enemies. */

import { badNumber, callback, finite, integer, oneOf } from "../core/arguments.js";
import type { Preference } from "../kernel/crowd.js";

/** Whom `target` picks: the enemy with the least way left, the one with the most, or the nearest. */
export type Prefer = "first" | "last" | "nearest";

export interface QueryOptions {
  /** Leaves out the enemies for which it is false. It may read the board, but a change made from inside it throws. */
  where?: (id: number) => boolean;
}

export interface TargetOptions extends QueryOptions {
  /** The tower's last target. It is the answer for as long as `within` would list it. */
  keep?: number;
}

export type Where = NonNullable<QueryOptions["where"]>;

/** In the order of `Preference`. */
const PREFERENCES: readonly Prefer[] = ["first", "last", "nearest"];

export function checkCircle(x: number, y: number, radius: number): void {
  finite("x", x);
  finite("y", y);
  if (typeof radius !== "number" || !(radius >= 0)) throw badNumber("radius", "a number, 0 or more", radius);
}

export function readPreference(prefer: Prefer = "first"): Preference {
  const preference = PREFERENCES.indexOf(prefer);
  if (preference < 0) oneOf("prefer", prefer, PREFERENCES);
  return preference;
}

export function readWhere(where: Where | undefined): Where | undefined {
  return where === undefined ? undefined : callback("where", where);
}

export function readKeep(keep: number | undefined): number | undefined {
  return keep === undefined ? undefined : integer("keep", keep);
}
