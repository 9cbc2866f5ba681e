import type { Cell } from "../../core/cells.js";
import type { Rect } from "../../core/grid/rects.js";
import type { DetourCosts } from "../../kernel/layers.js";
import { fieldFrom, type Leg, type SolvedRoute } from "../../routes/solved-route.js";

/** Adds what each tower adds to the walk from one start of a leg, which `lanes` lanes take. */
function addGains(gains: Float64Array, leg: Leg, start: Cell, lanes: number, allowed: Uint8Array, rect: Rect): void {
  const field = fieldFrom(leg, start);
  const { anchors, costs } = field.detours(start, allowed, rect.width, rect.height);
  let breached: Map<Cell, number> | undefined;
  for (let index = 0; index < anchors.length; index++) {
    let cost = costs[index];
    // The tower seals a "when-sealed" route, which then goes through whatever is cheapest.
    if (cost === Infinity && leg.whenSealed) {
      breached ??= byAnchor(leg.whenSealed.detours(start, allowed, rect.width, rect.height));
      cost = breached.get(anchors[index]) ?? leg.whenSealed.distances[start];
    }
    gains[anchors[index]] += lanes * (cost - field.distances[start]);
  }
}

function byAnchor({ anchors, costs }: DetourCosts): Map<Cell, number> {
  return new Map(Array.from(anchors, (anchor, index) => [anchor, costs[index]]));
}

/** The gain from a tower on the rect that starts on each cell, or NaN where `allowed` is 0. */
export function gainsOf(courses: readonly SolvedRoute[], allowed: Uint8Array, rect: Rect): Float64Array {
  const gains = new Float64Array(allowed.length);
  for (let cell = 0; cell < gains.length; cell++) if (allowed[cell] === 0) gains[cell] = NaN;
  if (!allowed.includes(1)) return gains;
  for (const { legs, spawns } of courses) {
    for (const [index, leg] of legs.entries()) {
      for (const start of leg.starts) addGains(gains, leg, start, index === 0 ? 1 : spawns.length, allowed, rect);
    }
  }
  return gains;
}
