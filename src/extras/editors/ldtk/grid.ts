/** The one grid of a level, whose layers may each have their own size of square and their own offset. */

import type { Cell } from "../../../core/cells.js";
import { squareGrid } from "../../../core/grid/square.js";
import type { Grid } from "../../../core/grid/types.js";
import { type DocumentNode, inLayer } from "../document-node.js";
import { gridOffset, shiftFrom } from "../offsets.js";
import { minus, plus } from "../transform.js";
import type { MapOptions } from "../types.js";
import { type LdtkLayer, levelSizeOf, sizeOf } from "./layers.js";

export function gridOf(
  project: DocumentNode,
  level: DocumentNode,
  layers: readonly LdtkLayer[],
  { diagonals, diagonalCost }: MapOptions,
): Grid {
  const intGrids = layers.filter(({ type }) => type === "IntGrid");
  const sizes = (intGrids.length > 0 ? intGrids : layers).map((layer) => layer.cellSize);
  const cellSize = sizes.length > 0 ? sizes.reduce((a, b) => Math.min(a, b)) : project.integer("defaultGridSize", 1);
  const ground = intGrids.length > 0 ? intGrids : layers.filter(({ type }) => type === "Tiles");
  const origin = gridOffset(ground.map(({ offset }) => offset));
  // An offset changes a layer's number of squares, so a layer that lies exactly on the grid gives the size.
  const exact = ground.find(
    (each) => each.cellSize === cellSize && each.offset.x === origin.x && each.offset.y === origin.y,
  );
  const pixels = minus(levelSizeOf(level), origin);
  const { x: width, y: height } = exact
    ? inLayer(exact.name, () => sizeOf(exact))
    : { x: Math.ceil(pixels.x / cellSize), y: Math.ceil(pixels.y / cellSize) };
  return squareGrid(width, height, { cellSize, origin, diagonals, diagonalCost });
}

/** For each column or row of the grid, the layer's own that is under its centre, or -1. */
function linesUnder(layer: LdtkLayer, grid: Grid, axis: "x" | "y"): Int32Array {
  const corner = plus(grid.origin, shiftFrom(grid.origin, layer.offset))[axis];
  const count = sizeOf(layer)[axis];
  return new Int32Array(axis === "x" ? grid.width : grid.height).map((_, index) => {
    const start = grid.origin[axis] + index * grid.cellSize;
    let sample = start + grid.cellSize / 2;
    // The level's edge may cut a cell short of its centre. The middle of what is left then stands in, or a wall that
    // reaches the edge would have a gap.
    if (sample >= Math.max(layer.levelSize[axis], corner + count * layer.cellSize)) {
      sample = Math.max(start, (start + layer.levelSize[axis]) / 2);
    }
    const line = Math.floor((sample - corner) / layer.cellSize);
    return line >= 0 && line < count ? line : -1;
  });
}

/** Gives each cell of the grid what a layer has under the cell's centre, since the layer may be coarser or moved. */
export function underCenters<T>(
  layer: LdtkLayer,
  grid: Grid,
  at: (coordId: number) => T,
): (cell: Cell) => T | undefined {
  const [columns, rows] = [linesUnder(layer, grid, "x"), linesUnder(layer, grid, "y")];
  const { x: width } = sizeOf(layer);
  return (cell) => {
    const [x, y] = [columns[cell % grid.width], rows[Math.floor(cell / grid.width)]];
    return x < 0 || y < 0 ? undefined : at(y * width + x);
  };
}
