// Prices every contender's routes by one rule, whatever it believes that they cost.

import type { BenchMap } from "../../shared/maps.js";
import { planeOf } from "./adapters/plane.js";
import type { Route } from "./contender.js";

export interface Audit {
  /** Summed over the routes, with a diagonal step at √2. */
  readonly cost: number;
  /** Whether any step jumps, enters a wall of the map or cuts the corner of one. */
  readonly breaksRules: boolean;
}

export function audit(map: BenchMap, routes: readonly (Route | undefined)[]): Audit {
  const { xOf, yOf, cellAt } = planeOf(map);
  let cost = 0;
  let breaksRules = false;
  for (const route of routes) {
    const path = route?.() ?? [];
    for (let step = 1; step < path.length; step++) {
      const [from, to] = [path[step - 1], path[step]];
      const length = Math.hypot(xOf(to) - xOf(from), yOf(to) - yOf(from));
      const swept = [to, cellAt(xOf(from), yOf(to)), cellAt(xOf(to), yOf(from))];
      cost += length;
      breaksRules ||= length >= 2 || swept.some((cell) => map.blocked[cell]);
    }
  }
  return { cost, breaksRules };
}

/** mazefield rounds √2 to 20 binary places, so equally good routes may differ by this share of their cost. */
const ROUNDING = 1e-6;

export function isOptimal({ cost, breaksRules }: Audit, best: Audit): boolean {
  return !breaksRules && Math.abs(cost - best.cost) <= ROUNDING * best.cost;
}
