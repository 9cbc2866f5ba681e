/** What the grids of all of Tiled's orientations have in common. */

import type { Cell } from "../../../core/cells.js";
import type { Point } from "../../../core/grid/types.js";
import type { ProjectedGrid } from "../projected-grid.js";
import { Transform } from "../transform.js";

/** A rect of the editor's columns and rows. On an infinite map they may be negative. */
export interface TileRect extends Point {
  readonly width: number;
  readonly height: number;
}

export interface TiledGrid extends ProjectedGrid {
  /** The cell of one of the editor's columns and rows, or NO_CELL off the map. */
  cellOfTile(x: number, y: number): Cell;
}

/** Maps squares as tall as a tile to diamonds of the tile's size, with the world's origin at the pixel `top`. */
export function isometricView(tile: Point, top: Point): Transform {
  const across = tile.x / tile.y / 2;
  return new Transform({ x: across, y: 0.5 }, { x: -across, y: 0.5 }, top);
}
