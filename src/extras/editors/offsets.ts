/** Layers that the editor draws away from the map's corner. */

import type { Point } from "../../core/grid/types.js";
import { ZERO } from "./transform.js";

/** If all the layers of tiles are moved alike, the grid moves with them. Otherwise the grid stays with the map. */
export function gridOffset(offsets: readonly Point[]): Point {
  const [first = ZERO] = offsets;
  return offsets.every(({ x, y }) => x === first.x && y === first.y) ? first : ZERO;
}

/** A layer's offset from the grid, slightly shortened, so that a layer moved by exactly half a cell keeps its cells. */
export function shiftFrom(grid: Point, layer: Point): Point {
  const nearly = 1 - 1e-9;
  return { x: (layer.x - grid.x) * nearly, y: (layer.y - grid.y) * nearly };
}
