import { cellsSetIn } from "../../core/cell-arrays.js";
import type { Cell } from "../../core/cells.js";
import { footprintOf, type Stencil } from "../../core/grid/rects.js";
import { discShape, stamp } from "../../core/grid/shapes.js";
import type { BoardMap } from "../map/map.js";

/**
 * The anchors on which `allowed` is 1 and whose towers cover a cell in reach of an exit, on a route whose reach needs a clear
 * line. Such a tower may hide goals, of which a survey knows nothing, so each is judged by itself.
 */
export function anchorsThatMayHideGoals({ grid, layers }: BoardMap, stencil: Stencil, allowed: Uint8Array): Cell[] {
  if (layers.hideable.length === 0) return [];
  const offsets = footprintOf(grid, stencil, 0);
  const anchors = new Uint8Array(grid.size);
  for (const { destination } of layers.hideable) {
    for (const cell of stamp(grid, destination.exits, discShape(grid, destination.reach))) {
      for (const offset of offsets) if (cell >= offset) anchors[cell - offset] = allowed[cell - offset];
    }
  }
  return cellsSetIn(anchors);
}
