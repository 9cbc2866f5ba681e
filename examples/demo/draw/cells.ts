import type { Cell, Grid } from "mazefield";
import { isLarge } from "../game/game.js";
import { Bitmap, pixelOf } from "./bitmap.js";
import type { Pen } from "./pen.js";

/** In CSS pixels. Below it, a large map has too many cells in view to trace each. */
const SMALLEST_TRACED_CELL = 12;
/** Bitmap pixels across a hexagon. Two are enough to show that the rows are staggered. */
const HEX_DENSITY = 2;

/** A bitmap over the whole grid, and the cell under each of its pixels. */
interface Raster {
  readonly bitmap: Bitmap;
  readonly cells: Int32Array;
}

const rasters = new WeakMap<Grid, Raster>();

function rasterOf({ grid, camera: { extent } }: Pen): Raster {
  let raster = rasters.get(grid);
  if (!raster) {
    const density = grid.kind === "hex" ? HEX_DENSITY : 1;
    const [width, height] = [Math.round(extent.x * density), Math.round(extent.y * density)];
    const cells = new Int32Array(width * height).map((_, pixel) =>
      grid.cellAt(
        (((pixel % width) + 0.5) * extent.x) / width,
        ((Math.floor(pixel / width) + 0.5) * extent.y) / height,
      ),
    );
    raster = { bitmap: new Bitmap(width, height), cells };
    rasters.set(grid, raster);
  }
  return raster;
}

/** Fills every cell in view that has a colour, and outlines it if there is room. */
export function fillCells(pen: Pen, colorOf: (cell: Cell) => string | undefined, outline: string): void {
  const { grid, camera } = pen;
  if (isLarge(grid) && camera.scale < SMALLEST_TRACED_CELL) {
    const { bitmap, cells } = rasterOf(pen);
    for (let pixel = 0; pixel < cells.length; pixel++) {
      const color = cells[pixel] >= 0 ? colorOf(cells[pixel]) : undefined;
      bitmap.pixels[pixel] = color ? pixelOf(color) : 0;
    }
    bitmap.draw(pen);
    return;
  }
  for (const cell of pen.cellsInView()) {
    const color = colorOf(cell);
    if (color) pen.cells([cell]).fill(color).stroke(outline, camera.atLeast(0, 1));
  }
}
