import type { Cell } from "../../cells.js";
import type { Grid } from "../../grid/types.js";
import type { Rect } from "../place-options.js";

/**
 * Leaves `mask` at 1 only where the whole `width` x `height` rect that starts there was 1, and returns it.
 * Two passes, whatever the size: each counts the unbroken run from a cell, first rightwards and then downwards.
 */
export function wholeRects(grid: Grid, mask: Uint8Array, width: number, height: number): Uint8Array {
  if (width === 1 && height === 1) return mask;
  const runsDown = new Int32Array(grid.width);
  for (let y = grid.height - 1; y >= 0; y--) {
    let runRight = 0;
    for (let x = grid.width - 1, cell = y * grid.width + x; x >= 0; x--, cell--) {
      runRight = mask[cell] ? runRight + 1 : 0;
      runsDown[x] = runRight >= width ? runsDown[x] + 1 : 0;
      mask[cell] = runsDown[x] >= height ? 1 : 0;
    }
  }
  return mask;
}

/**
 * Leaves `anchors` at 1 only where a rect would close one of the `marked` cells to a body or, with a `margin` of 1, come
 * next to one. Some more may be left, by the grid's edges and on hexagons.
 */
export function keepNear(
  grid: Grid,
  anchors: Uint8Array,
  marked: Uint8Array,
  { width, height }: Rect,
  bodySize: number,
  margin: number,
): void {
  const growth = bodySize - 1 + 2 * margin;
  const clear = new Uint8Array(grid.size);
  for (let cell = 0; cell < clear.length; cell++) clear[cell] = marked[cell] === 0 ? 1 : 0;
  wholeRects(grid, clear, width + growth, height + growth);
  // A box that would start left of the grid is looked up at the end of the row above, where it does not fit either.
  const shift = ((grid.kind === "hex" ? bodySize >> 1 : bodySize - 1) + margin) * (grid.width + 1);
  for (let anchor = shift; anchor < anchors.length; anchor++) anchors[anchor] &= ~clear[anchor - shift];
}

/** The size of a footprint, which ascends, if it is a rect. */
export function rectOf({ width: stride }: Grid, footprint: readonly Cell[]): Rect | undefined {
  const [first] = footprint;
  const width = (footprint[footprint.length - 1] % stride) - (first % stride) + 1;
  const height = footprint.length / width;
  const fits = (cell: Cell, index: number): boolean =>
    cell === first + ((index / width) | 0) * stride + (index % width);
  return width > 0 && Number.isInteger(height) && footprint.every(fits) ? { width, height } : undefined;
}
