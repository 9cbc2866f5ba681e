import type { Grid } from "../grid/types.js";
import { cellsWith } from "../layers.js";
import type { Lanes } from "./lanes/lanes.js";
import type { Rect } from "./place-options.js";
import { MAX_STRENGTH } from "./state.js";

/** The gain from a tower on the rect that starts on each cell, or NaN where `allowed` is 0. */
export function gainsOf(grid: Grid, lanes: Lanes, allowed: Uint8Array, { width, height }: Rect): Float64Array {
  const gains = new Float64Array(grid.size).fill(NaN);
  for (const anchor of cellsWith(allowed, 1)) {
    const { x, y } = grid.coords(anchor);
    gains[anchor] = lanes.gainOf(lanes.around({ footprint: grid.rect(x, y, width, height), strength: MAX_STRENGTH }));
  }
  return gains;
}
