/**
 * A staggered isometric map is a grid of squares turned by 45°. The grid here is the least that holds all of its tiles,
 * with columns counting down to the right and rows down to the left, as on an isometric map.
 *
 *     Tiled's tiles       the grid
 *
 *      a   b              . b d
 *        c   d            a c f        . is off the map
 *      e   f              . e .
 */

import { type Cell, NO_CELL } from "../../../core/cells.js";
import { checkArea } from "../../../core/grid/base.js";
import { squareGrid } from "../../../core/grid/square.js";
import type { Point } from "../../../core/grid/types.js";
import type { DocumentNode } from "../document-node.js";
import { boundsOf } from "../raster/shapes.js";
import { plus, Transform, times } from "../transform.js";
import type { MapOptions } from "../types.js";
import { isometricView, type TiledGrid, type TileRect } from "./tiled-grid.js";

/** The columns and rows of the tiles on the two outermost lines at each corner, which reach furthest in any direction. */
function cornerTiles({ x, y, width, height }: TileRect): Point[] {
  const ends = (first: number, count: number): number[] =>
    [0, 1, count - 2, count - 1].filter((index) => index >= 0 && index < count).map((index) => first + index);
  return ends(x, width).flatMap((column) => ends(y, height).map((row) => ({ x: column, y: row })));
}

export function staggeredGrid(
  map: DocumentNode,
  tile: Point,
  rect: TileRect,
  offset: Point,
  { diagonals, diagonalCost }: MapOptions,
): TiledGrid {
  // Tiled halves in whole pixels.
  const half = { x: Math.trunc(tile.x / 2), y: Math.trunc(tile.y / 2) };
  if (half.x === 0 || half.y === 0) throw new RangeError("staggered tiles must be 2 pixels or more across");
  const rowsAreShifted = map.text("staggeraxis") !== "x";
  const evenAreShifted = Number(map.text("staggerindex") === "even");
  const shiftOf = (line: number): number => (line & 1) ^ evenAreShifted;

  /** A tile's top left, in half tiles. The sum of x and y is odd for every tile if `evenAreShifted`, and else even. */
  const inHalves = (x: number, y: number): Point =>
    rowsAreShifted ? { x: 2 * x + shiftOf(y), y } : { x, y: 2 * y + shiftOf(x) };
  /** Converts half tiles to the column and row of an endless grid. */
  const turned = ({ x, y }: Point): Point => ({ x: (y + x - evenAreShifted) / 2, y: (y - x + evenAreShifted) / 2 });

  const corners = cornerTiles(rect).map(({ x, y }) => inHalves(x, y));
  const halves = boundsOf(corners);
  const { min, max } = boundsOf(corners.map(turned));
  const [width, height] = [max.x - min.x + 1, max.y - min.y + 1];
  checkArea("a staggered map, turned to lie on a square grid,", width, height);

  const cellSize = 2 * half.y;
  const toPixels = isometricView(times(half, 2), { x: (1 + evenAreShifted) * half.x, y: 0 });
  const origin = plus(times(min, cellSize), toPixels.linear.applyInverse(offset));
  const grid = squareGrid(width, height, { cellSize, origin, diagonals, diagonalCost });
  const border = Transform.scale(
    (halves.max.x - halves.min.x + 2) * half.x,
    (halves.max.y - halves.min.y + 2) * half.y,
    plus({ x: halves.min.x * half.x, y: halves.min.y * half.y }, offset),
  );

  function cellOfTile(x: number, y: number): Cell {
    if (x < rect.x || y < rect.y || x >= rect.x + rect.width || y >= rect.y + rect.height) return NO_CELL;
    const place = turned(inHalves(x, y));
    return grid.cell(place.x - min.x, place.y - min.y);
  }

  /** Solves `turned` for the columns at which a row is within `halves`. */
  function cellsOnMap(row: number): [start: Cell, end: Cell] {
    const y = min.y + row;
    const first = Math.max(halves.min.x + y - evenAreShifted, halves.min.y - y);
    const last = Math.min(halves.max.x + y - evenAreShifted, halves.max.y - y);
    return [row * width + first - min.x, row * width + last - min.x + 1];
  }
  return { grid, toPixels, border, cellsOnMap, cellOfTile };
}
