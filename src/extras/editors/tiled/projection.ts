/** Where Tiled draws the cells of each kind of map. */

import { oneOf } from "../../../core/arguments.js";
import { checkArea } from "../../../core/grid/base.js";
import { hexGrid } from "../../../core/grid/hex.js";
import { squareGrid } from "../../../core/grid/square.js";
import type { Point } from "../../../core/grid/types.js";
import type { DocumentNode } from "../document-node.js";
import { type ProjectedGrid, projectWholeGrid } from "../projected-grid.js";
import { IDENTITY, plus, Transform, times } from "../transform.js";
import type { MapOptions } from "../types.js";
import { staggeredGrid } from "./staggered.js";
import { isometricView, type TiledGrid, type TileRect } from "./tiled-grid.js";

export interface Projection {
  /** In an isometric view, a tile's height over its width. Undefined in any other view. */
  readonly diamondSlope?: number;
  /** The part of a tile object that is at its position, unless its tileset says otherwise. */
  readonly usualAlignment: "bottom" | "bottomleft";
  /** This maps the coordinates in which objects are saved to pixels. */
  readonly fromObjects: Transform;
  /** A grid over `rect`, moved by `offset` pixels. */
  gridOver(rect: TileRect, offset: Point): TiledGrid;
}

/** Makes the TiledGrid of a grid whose columns and rows are the editor's, counted from `corner`. */
function alignedWith(corner: Point, projected: ProjectedGrid): TiledGrid {
  return { ...projected, cellOfTile: (x, y) => projected.grid.cell(x - corner.x, y - corner.y) };
}

function squares(cellSize: number, toPixels: Transform, options: MapOptions): Projection["gridOver"] {
  const { diagonals, diagonalCost } = options;
  return (rect, offset) => {
    const origin = plus(times(rect, cellSize), toPixels.linear.applyInverse(offset));
    const grid = squareGrid(rect.width, rect.height, { cellSize, origin, diagonals, diagonalCost });
    return alignedWith(rect, projectWholeGrid(grid, toPixels));
  };
}

function orthogonal(_map: DocumentNode, tile: Point, options: MapOptions): Projection {
  const gridOver = squares(tile.x, Transform.scale(1, tile.y / tile.x), options);
  return { usualAlignment: "bottomleft", fromObjects: IDENTITY, gridOver };
}

/** An orthogonal map under a shear: each row is `skewx` pixels right of the last, and each column `skewy` lower. */
function oblique(map: DocumentNode, tile: Point, options: MapOptions): Projection {
  const skew = { x: map.number("skewx", 0), y: map.number("skewy", 0) };
  if (skew.x * skew.y >= tile.x * tile.y) {
    throw new RangeError(`a skew of ${skew.x}, ${skew.y} flattens or mirrors tiles of ${tile.x} x ${tile.y}`);
  }
  const shear = new Transform({ x: 1, y: skew.y / tile.x }, { x: skew.x / tile.y, y: 1 });
  const gridOver = squares(tile.x, shear.after(Transform.scale(1, tile.y / tile.x)), options);
  return { usualAlignment: "bottomleft", fromObjects: shear, gridOver };
}

/** Objects are saved as if seen from above, on squares as tall as a tile. Those squares are the grid's world too. */
function isometric(map: DocumentNode, tile: Point, options: MapOptions): Projection {
  const toPixels = isometricView(tile, { x: Math.floor((map.integer("height", 0) * tile.x) / 2), y: 0 });
  const gridOver = squares(tile.y, toPixels, options);
  return { diamondSlope: tile.y / tile.x, usualAlignment: "bottom", fromObjects: toPixels, gridOver };
}

function staggered(map: DocumentNode, tile: Point, options: MapOptions): Projection {
  const gridOver = (rect: TileRect, offset: Point) => staggeredGrid(map, tile, rect, offset, options);
  return { diamondSlope: tile.y / tile.x, usualAlignment: "bottomleft", fromObjects: IDENTITY, gridOver };
}

/**
 * Written for pointy tops; flat tops are the same with x and y swapped. The grid's hexagons are regular and as wide
 * as Tiled's, so only y needs a scale and a shift for the centres to meet.
 *
 *      / \ / \     ┬ slope  ┬
 *     |   |   |    ┼ side   ┴ from row to row
 *      \ / \ / \   ┴ slope
 *       |   |   |
 */
function hexagonal(map: DocumentNode, tile: Point, options: MapOptions): Projection {
  for (const name of ["diagonals", "diagonalCost"] as const) {
    if (options[name] !== undefined) throw new TypeError(`${name} is for square grids, but this map is hexagonal`);
  }
  const pointy = map.text("staggeraxis") !== "x";
  const swapIfFlat = ({ x, y }: Point): Point => (pointy ? { x, y } : { x: y, y: x });
  const side = map.integer("hexsidelength", 0, 0);
  // Tiled halves in whole pixels.
  const cellSize = 2 * Math.trunc(swapIfFlat(tile).x / 2);
  const slope = Math.trunc((swapIfFlat(tile).y - side) / 2);
  if (cellSize === 0 || slope + side === 0) throw new RangeError("hexagonal tiles must be 2 pixels or more across");
  const regularPitch = (cellSize * Math.sqrt(3)) / 2;
  const stretch = (slope + side) / regularPitch;
  const scale = swapIfFlat({ x: 1, y: stretch });
  // The first centre is at slope + side / 2, where that of a regular hexagon, stretched, is two thirds of a pitch down.
  const toPixels = Transform.scale(scale.x, scale.y, swapIfFlat({ x: 0, y: (2 * slope - side) / 6 }));

  function gridOver({ width, height, ...corner }: TileRect, offset: Point): TiledGrid {
    const first = swapIfFlat(corner);
    const startsShifted = (first.y % 2 === 0) === (map.text("staggerindex") === "even");
    // A grid's origin is the corner of its bounding box, which a lone shifted row takes along.
    const indent = startsShifted && (pointy ? height : width) === 1 ? 0.5 : 0;
    const start = swapIfFlat({ x: (first.x + indent) * cellSize, y: first.y * regularPitch });
    const layout = `${startsShifted ? "even" : "odd"}-${pointy ? "r" : "q"}` as const;
    const origin = plus(start, toPixels.linear.applyInverse(offset));
    const { x: places, y: lines } = swapIfFlat({ x: width, y: height });
    const size = swapIfFlat({ x: (places + (lines > 1 ? 0.5 : 0)) * cellSize, y: lines * (slope + side) + slope });
    const topLeft = swapIfFlat({ x: (first.x + indent) * cellSize, y: first.y * (slope + side) });
    const border = Transform.scale(size.x, size.y, plus(topLeft, offset));
    return alignedWith(
      corner,
      projectWholeGrid(hexGrid(width, height, { layout, cellSize, origin }), toPixels, border),
    );
  }
  return { usualAlignment: "bottomleft", fromObjects: IDENTITY, gridOver };
}

const PROJECTIONS = { orthogonal, oblique, isometric, staggered, hexagonal };

export function readProjection(map: DocumentNode, options: MapOptions): Projection {
  const tile = { x: map.integer("tilewidth", 1), y: map.integer("tileheight", 1) };
  const orientations = Object.keys(PROJECTIONS) as (keyof typeof PROJECTIONS)[];
  return PROJECTIONS[oneOf("orientation", map.text("orientation") || "orthogonal", orientations)](map, tile, options);
}

/** The least rect that holds all of `rects`, which must be within the limit on cells. */
export function union(rects: readonly TileRect[]): TileRect {
  const whole = rects.reduce((a, b) => {
    const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
    const [right, bottom] = [Math.max(a.x + a.width, b.x + b.width), Math.max(a.y + a.height, b.y + b.height)];
    return { x, y, width: right - x, height: bottom - y };
  });
  checkArea("a map", whole.width, whole.height);
  return whole;
}
