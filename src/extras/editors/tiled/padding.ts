/** An infinite map is saved in whole chunks, which reach past what was drawn. Enemies must not walk round by that padding. */

import type { Cell } from "../../../core/cells.js";
import type { LabeledObject, TileLookup } from "../contents.js";
import { isOnMap } from "../projected-grid.js";
import type { TiledGrid, TileRect } from "./tiled-grid.js";

function forEachTile(
  { cellOfTile }: TiledGrid,
  rect: TileRect,
  visit: (cell: Cell, x: number, y: number) => void,
): void {
  for (let y = rect.y; y < rect.y + rect.height; y++) {
    for (let x = rect.x; x < rect.x + rect.width; x++) visit(cellOfTile(x, y), x, y);
  }
}

/** The box round the cells that are drawn on, in Tiled's columns and rows, or undefined if there are none. */
function boxRound(projected: TiledGrid, chunks: TileRect, isDrawnOn: (cell: Cell) => boolean): TileRect | undefined {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  forEachTile(projected, chunks, (cell, x, y) => {
    if (!isDrawnOn(cell)) return;
    left = Math.min(left, x);
    right = Math.max(right, x);
    top = Math.min(top, y);
    bottom = y;
  });
  return left === Infinity ? undefined : { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
}

/** Adds the box round the tiles as `painted`. `gridOver` gives the grid that a finite map of some size would have. */
export function withPaintedBox(
  projected: TiledGrid,
  chunks: TileRect,
  tileLayers: readonly TileLookup[],
  gridOver: (rect: TileRect) => TiledGrid,
): TiledGrid {
  const box = boxRound(projected, chunks, (cell) => tileLayers.some((tileAt) => tileAt(cell)));
  if (!box) return projected;
  const { width, height, size } = projected.grid;
  const [starts, ends] = [new Int32Array(height).fill(size), new Int32Array(height)];
  forEachTile(projected, box, (cell) => {
    const row = Math.floor(cell / width);
    starts[row] = Math.min(starts[row], cell);
    ends[row] = Math.max(ends[row], cell + 1);
  });
  const { border } = gridOver(box);
  return { ...projected, painted: { ...projected, border, cellsOnMap: (row) => [starts[row], ends[row]] } };
}

/** Makes walls of the cells outside the box round all tiles and objects. */
export function blockPadding(
  blocked: Uint8Array,
  projected: TiledGrid,
  chunks: TileRect,
  objects: readonly LabeledObject[],
): void {
  const { painted } = projected;
  const hasObject = new Uint8Array(blocked.length);
  for (const object of objects) {
    for (const cells of [object.runs, object.findTrace()])
      cells.forEachRun((start, end) => hasObject.fill(1, start, end));
  }
  const box = boxRound(projected, chunks, (cell) => hasObject[cell] === 1 || (!!painted && isOnMap(painted, cell)));
  if (!box) return;
  forEachTile(projected, chunks, (cell, x, y) => {
    if (x < box.x || x >= box.x + box.width || y < box.y || y >= box.y + box.height) blocked[cell] = 1;
  });
}
