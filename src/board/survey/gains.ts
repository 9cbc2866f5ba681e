import type { Cell } from "../../core/cells.js";
import type { FieldKernel, TowerKind } from "../../kernel/layers.js";
import { fieldFrom, type SolvedRoute } from "../../routes/solved-route.js";

/** `preview(rect).gain` for a tower on the rect that starts on each cell, or NaN where `allowed` is 0. */
export function gainsOf(routes: readonly SolvedRoute[], allowed: Uint8Array, tower: TowerKind): Float64Array {
  const gains = new Float64Array(allowed.length);
  for (let cell = 0; cell < gains.length; cell++) if (allowed[cell] === 0) gains[cell] = NaN;
  if (!allowed.includes(1)) return gains;

  /** Adds what a tower on each of `among` adds to a walk that `lanes` lanes take. Returns the anchors that seal it. */
  function addDetours(field: FieldKernel, start: Cell, lanes: number, among: Uint8Array): Cell[] {
    const { anchors, costs } = field.detours(start, among, tower);
    const sealing: Cell[] = [];
    for (let index = 0; index < anchors.length; index++) {
      if (costs[index] === Infinity) sealing.push(anchors[index]);
      else gains[anchors[index]] += lanes * (costs[index] - field.distances[start]);
    }
    return sealing;
  }

  for (const { legs, spawns } of routes) {
    for (const [index, leg] of legs.entries()) {
      const lanes = index === 0 ? 1 : spawns.length;
      for (const start of leg.starts) {
        const field = fieldFrom(leg, start);
        const sealing = addDetours(field, start, lanes, allowed);
        if (sealing.length === 0 || !leg.whenSealed) continue;
        // Only a "when-sealed" route may be sealed. Its walk then follows the breaching field, and detours in that.
        const isSealing = new Uint8Array(allowed.length);
        for (const anchor of sealing) {
          isSealing[anchor] = 1;
          gains[anchor] += lanes * (leg.whenSealed.distances[start] - field.distances[start]);
        }
        addDetours(leg.whenSealed, start, lanes, isSealing);
      }
    }
  }
  return gains;
}
