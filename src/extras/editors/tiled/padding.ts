/** An infinite map is saved in whole chunks, which reach past what was drawn. Enemies must not walk round by that padding. */

import type { Cell } from "../../../core/cells.js";
import type { MapContents } from "../contents.js";
import type { TiledGrid, TileRect } from "./tiled-grid.js";

/** Makes walls of the cells outside the box round all tiles and objects. The box is in Tiled's columns and rows. */
export function blockPadding(
  blocked: Uint8Array,
  { cellOfTile }: TiledGrid,
  chunks: TileRect,
  { tileLayers, objects }: MapContents,
): void {
  function forEachTile(visit: (cell: Cell, x: number, y: number) => void): void {
    for (let y = chunks.y; y < chunks.y + chunks.height; y++) {
      for (let x = chunks.x; x < chunks.x + chunks.width; x++) visit(cellOfTile(x, y), x, y);
    }
  }
  const hasObject = new Uint8Array(blocked.length);
  for (const object of objects) {
    for (const cells of [object.runs, object.findTrace()])
      cells.forEachRun((start, end) => hasObject.fill(1, start, end));
  }
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  forEachTile((cell, x, y) => {
    if (!hasObject[cell] && !tileLayers.some((tileAt) => tileAt(cell))) return;
    left = Math.min(left, x);
    right = Math.max(right, x);
    top = Math.min(top, y);
    bottom = y;
  });
  if (left === Infinity) return;
  forEachTile((cell, x, y) => {
    if (x < left || x > right || y < top || y > bottom) blocked[cell] = 1;
  });
}
