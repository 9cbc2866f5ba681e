import type { Cell } from "../../../core/cells.js";
import { type Rect, wholeRects } from "../../../core/grid/rects.js";
import type { Grid } from "../../../core/grid/types.js";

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
