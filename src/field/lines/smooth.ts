import type { Cell } from "../../core/cells.js";
import type { Geometry } from "../../core/geometry.js";
import type { Point } from "../../core/grid/types.js";
import { crossingCost } from "../../kernel/crossing.js";
import type { MoverKernel } from "../../kernel/layers.js";
import { sweeps } from "./sweep.js";

/** Moving one bend can make room for the one before it to move. */
const TIGHTENING_PASSES = 2;
/** A saving below this is rounding. */
const WORTHWHILE = 1e-6;

/** Takes the longest hops that it can find, and then moves each bend along the path to where it saves the most. */
export function smooth(geometry: Geometry, mover: MoverKernel, path: readonly Cell[], radius: number): Cell[] {
  const points = path.map((cell): Point => {
    const column = cell % geometry.width;
    const row = (cell - column) / geometry.width;
    return { x: geometry.centerX(column, row), y: geometry.centerY(column, row) };
  });

  // From here on, a place on the path is its index.
  function length(from: number, to: number): number {
    const dx = points[to].x - points[from].x;
    const dy = points[to].y - points[from].y;
    return Math.sqrt(dx * dx + dy * dy);
  }

  function canHop(from: number, to: number): boolean {
    if (to === from + 1) return true;
    let dearest = 0;
    for (let place = from; place <= to; place++) dearest = Math.max(dearest, mover.costs[path[place]]);
    return sweeps(geometry, points[from], points[to], radius, (cell) => crossingCost(mover, cell) > dearest);
  }

  /** Tries hops of every power of two, since a place may be in sight beyond one that is not; then halves the rest. */
  function farthest(from: number): number {
    const last = path.length - 1;
    let reached = from + 1;
    for (let hop = 2; reached < last && hop <= 4 * (reached - from); hop *= 2) {
      const to = Math.min(from + hop, last);
      if (canHop(from, to)) reached = to;
    }
    for (let more = (reached - from) >> 1; more > 0; more >>= 1) {
      if (reached + more <= last && canHop(from, reached + more)) reached += more;
    }
    return reached;
  }

  function bestBend(from: number, bend: number, to: number): number {
    let shortest = length(from, bend) + length(bend, to);
    for (let place = from + 1; place < to; place++) {
      const total = length(from, place) + length(place, to);
      if (total < shortest - WORTHWHILE && canHop(from, place) && canHop(place, to)) [bend, shortest] = [place, total];
    }
    return bend;
  }

  if (path.length < 3) return [...path];
  let stops = [0];
  for (let place = 0; place < path.length - 1; ) stops.push((place = farthest(place)));
  for (let pass = 0; pass < TIGHTENING_PASSES; pass++) {
    const kept = [0];
    for (let index = 1; index < stops.length - 1; index++) {
      const from = kept[kept.length - 1];
      const to = stops[index + 1];
      if (!canHop(from, to)) kept.push(bestBend(from, stops[index], to));
    }
    stops = [...kept, path.length - 1];
  }
  return stops.map((place) => path[place]);
}
