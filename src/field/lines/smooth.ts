import type { Cell } from "../../core/cells.js";
import type { Geometry } from "../../core/geometry.js";
import type { MoverKernel } from "../../kernel/layers.js";
import { bestBend } from "./bends.js";
import { Hops } from "./hops.js";

/** Moving one bend can free the one before it to move, so there is more than one pass. */
const TIGHTENING_PASSES = 2;

/**
 * The end of a long hop from `from`, by exponential search. It goes on past one hop that is refused, since a cell may be
 * in sight beyond one that is not.
 */
function farthestHop(hops: Hops, from: number, last: number): number {
  let reached = from + 1;
  for (let hop = 2; reached < last && hop <= 4 * (reached - from); hop *= 2) {
    const to = Math.min(from + hop, last);
    if (hops.allows(from, to)) reached = to;
  }
  for (let more = (reached - from) >> 1; more > 0; more >>= 1) {
    if (reached + more <= last && hops.allows(from, reached + more)) reached += more;
  }
  return reached;
}

/** Drops each bend that is not needed, and moves each of the others along the path to where it saves the most. */
function tighten(hops: Hops, stops: readonly number[]): number[] {
  const kept = [stops[0]];
  for (let index = 1; index < stops.length - 1; index++) {
    const from = kept[kept.length - 1];
    const to = stops[index + 1];
    if (!hops.allows(from, to)) kept.push(bestBend(hops, from, stops[index], to));
  }
  kept.push(stops[stops.length - 1]);
  return kept;
}

/** Greedy string pulling: takes the longest hops that it can find, and then tightens them. Stops are indexes in `path`. */
export function smooth(geometry: Geometry, mover: MoverKernel, path: readonly Cell[], radius: number): Cell[] {
  if (path.length < 3) return [...path];
  const hops = new Hops(geometry, mover, path, radius);
  const last = path.length - 1;
  let stops = [0];
  for (let index = 0; index < last; ) {
    index = farthestHop(hops, index, last);
    stops.push(index);
  }
  for (let pass = 0; pass < TIGHTENING_PASSES; pass++) stops = tighten(hops, stops);
  return stops.map((index) => path[index]);
}
