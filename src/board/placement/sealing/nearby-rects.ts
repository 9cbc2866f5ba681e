import { type Rect, wholeRects } from "../../../core/grid/rects.js";
import { bodyExtent } from "../../../core/grid/shapes.js";
import type { Grid } from "../../../core/grid/types.js";

/**
 * A quick filter for the first cells of rects. It leaves `anchors` at 1 only where the rect would close one of the
 * `marked` cells to a body or, with a `margin` of 1, close a neighbour of one. It works on bounding boxes, so some more
 * may be left, by the grid's edges and on hexagons.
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
  const isBoxClear = new Uint8Array(grid.size);
  for (let cell = 0; cell < isBoxClear.length; cell++) isBoxClear[cell] = marked[cell] === 0 ? 1 : 0;
  wholeRects(grid, isBoxClear, width + growth, height + growth);
  // A box that would start left of the grid is looked up at the end of the row above, where it does not fit either.
  const boxToAnchor = (bodyExtent(grid, bodySize).after + margin) * (grid.width + 1);
  for (let anchor = boxToAnchor; anchor < anchors.length; anchor++)
    anchors[anchor] &= ~isBoxClear[anchor - boxToAnchor];
}
