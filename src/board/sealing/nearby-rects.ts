import { type Rect, wholeRects } from "../../core/grid/rects.js";
import { bodyExtent } from "../../core/grid/shapes.js";
import type { Grid } from "../../core/grid/types.js";

/** How near a rect must come to a cell, as a margin in cells. */
export const enum Nearness {
  /** A body on that cell would cover some of the rect. */
  Closes = 0,
  /** So would one on that cell or on a neighbour of it. */
  Touches = 1,
}

/**
 * A quick filter for rects, each known by its anchor, its top-left cell. It leaves `anchors` at 1 only where the rect is
 * near one of the `marked` cells. It works on bounding boxes, so some more may be left, by the grid's edges and on hexagons.
 */
export function keepNear(
  grid: Grid,
  anchors: Uint8Array,
  marked: Uint8Array,
  { width, height }: Rect,
  bodySize: number,
  margin: Nearness,
): void {
  const growth = bodySize - 1 + 2 * margin;
  const isBoxClear = new Uint8Array(grid.size);
  for (let cell = 0; cell < isBoxClear.length; cell++) isBoxClear[cell] = marked[cell] === 0 ? 1 : 0;
  wholeRects(grid, isBoxClear, width + growth, height + growth);
  // A rect's box starts up and to the left of its anchor. One that would start left of the grid is looked up at the end of
  // the row above. It does not fit there, so it is not clear, and its anchor is kept.
  const boxToAnchor = (bodyExtent(grid, bodySize).after + margin) * (grid.width + 1);
  for (let anchor = boxToAnchor; anchor < anchors.length; anchor++)
    anchors[anchor] &= ~isBoxClear[anchor - boxToAnchor];
}
