/** Where Tiled draws the cells of each kind of map. */

import { describe } from "../../../core/arguments.js";
import { checkArea } from "../../../core/grid/base.js";
import { hexGrid } from "../../../core/grid/hex.js";
import { squareGrid } from "../../../core/grid/square.js";
import type { Point } from "../../../core/grid/types.js";
import type { DocumentNode } from "../document-node.js";
import type { ProjectedGrid } from "../projected-grid.js";
import { IDENTITY, plus, Transform } from "../transform.js";
import type { MapOptions } from "../types.js";

/** A rect of the editor's columns and rows. On an infinite map they may be negative. */
export interface TileRect extends Point {
  readonly width: number;
  readonly height: number;
}

export interface Projection {
  readonly isometric: boolean;
  /** From the coordinates in which objects are saved to pixels. */
  readonly fromObjects: Transform;
  /** A grid over `rect`, moved by `offset` pixels. */
  gridOver(rect: TileRect, offset: Point): ProjectedGrid;
}

function squares(cellSize: number, toPixels: Transform, options: MapOptions): Projection["gridOver"] {
  const { diagonals, diagonalCost } = options;
  return ({ x, y, width, height }, offset) => {
    const origin = plus({ x: x * cellSize, y: y * cellSize }, toPixels.linear.applyInverse(offset));
    return { grid: squareGrid(width, height, { cellSize, origin, diagonals, diagonalCost }), toPixels };
  };
}

function orthogonal(tile: Point, options: MapOptions): Projection {
  const gridOver = squares(tile.x, Transform.scale(1, tile.y / tile.x), options);
  return { isometric: false, fromObjects: IDENTITY, gridOver };
}

/** Objects are saved as if seen from above, on squares as tall as a tile. Those squares are the grid's world too. */
function isometric(map: DocumentNode, tile: Point, options: MapOptions): Projection {
  const across = tile.x / tile.y / 2;
  const top = { x: Math.floor((map.integer("height", 0) * tile.x) / 2), y: 0 };
  const toPixels = new Transform({ x: across, y: 0.5 }, { x: -across, y: 0.5 }, top);
  return { isometric: true, fromObjects: toPixels, gridOver: squares(tile.y, toPixels, options) };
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

  function gridOver({ width, height, ...corner }: TileRect, offset: Point): ProjectedGrid {
    const first = swapIfFlat(corner);
    const startsShifted = (first.y % 2 === 0) === (map.text("staggerindex") === "even");
    // A grid's origin is the corner of its bounding box, which a lone shifted row takes along.
    const indent = startsShifted && (pointy ? height : width) === 1 ? 0.5 : 0;
    const start = swapIfFlat({ x: (first.x + indent) * cellSize, y: first.y * regularPitch });
    const layout = `${startsShifted ? "even" : "odd"}-${pointy ? "r" : "q"}` as const;
    const origin = plus(start, toPixels.linear.applyInverse(offset));
    return { grid: hexGrid(width, height, { layout, cellSize, origin }), toPixels };
  }
  return { isometric: false, fromObjects: IDENTITY, gridOver };
}

export function readProjection(map: DocumentNode, options: MapOptions): Projection {
  const tile = { x: map.integer("tilewidth", 1), y: map.integer("tileheight", 1) };
  const orientation = map.text("orientation") || "orthogonal";
  if (orientation === "orthogonal") return orthogonal(tile, options);
  if (orientation === "isometric") return isometric(map, tile, options);
  if (orientation === "hexagonal") return hexagonal(map, tile, options);
  const kind = orientation === "staggered" ? "staggered isometric" : describe(orientation);
  throw new RangeError(
    `${kind} maps are not supported; in Tiled, set Map > Map Properties > Orientation to Orthogonal, Isometric or Hexagonal`,
  );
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
