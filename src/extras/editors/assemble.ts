/** From the layers and objects that a reader has found to a level. */

import { finite, isRecord, record } from "../../core/arguments.js";
import { isCost, readCost } from "../../core/cell-arrays.js";
import type { Cell } from "../../core/cells.js";
import type { Grid, Point } from "../../core/grid/types.js";
import { emptyLevel, type Level, setTile, type Tile } from "../../levels/level.js";
import type { MapContents } from "./contents.js";
import { ObjectSweep } from "./object-sweep.js";
import type { ProjectedGrid } from "./projected-grid.js";
import type { MapLevel, MapOptions, MapTile } from "./types.js";

function cellsSetIn(mask: Uint8Array): Cell[] {
  const cells: Cell[] = [];
  for (let cell = 0; cell < mask.length; cell++) if (mask[cell]) cells.push(cell);
  return cells;
}

/**
 * The painter's algorithm: tiles and then objects are written lowest first, an object a run at a time. So a cell is all
 * that anything on it is, and costs what the uppermost with a cost does.
 */
function levelFromLabels(grid: Grid, { tileLayers, objects }: MapContents): Required<Level> {
  const level = emptyLevel(grid);
  const [spawnMask, exitMask] = [new Uint8Array(grid.size), new Uint8Array(grid.size)];
  function paint(tile: Tile, start: Cell, end: Cell): void {
    if (tile.blocked || tile.highGround) level.blocked.fill(1, start, end);
    if (tile.highGround) level.highGround.fill(1, start, end);
    if (tile.cost !== undefined) level.costs.fill(tile.cost, start, end);
    if (tile.spawn) spawnMask.fill(1, start, end);
    if (tile.exit) exitMask.fill(1, start, end);
    if (tile.unbuildable) level.unbuildable.fill(1, start, end);
  }
  for (const tileAt of tileLayers) {
    for (let cell = 0; cell < grid.size; cell++) {
      const tile = tileAt(cell);
      if (tile) paint(tile.meaning, cell, cell + 1);
    }
  }
  for (const object of objects) object.runs.forEachRun((start, end) => paint(object.meaning, start, end));
  return { ...level, spawns: cellsSetIn(spawnMask), exits: cellsSetIn(exitMask) };
}

/** Asks the game's `read` about each cell, in order. */
function levelFromRead(grid: Grid, contents: MapContents, read: NonNullable<MapOptions["read"]>): Required<Level> {
  const level = emptyLevel(grid);
  const sweep = new ObjectSweep(contents.objects);
  for (let cell = 0; cell < grid.size; cell++) {
    const tiles: MapTile[] = [];
    for (const tileAt of contents.tileLayers) {
      const found = tileAt(cell);
      if (found) tiles.push(found.item);
    }
    const { x, y } = grid.coords(cell);
    const tile = read({ x, y, tiles, objects: sweep.advanceTo(cell) }) ?? {};
    if (!isRecord(tile)) record(`the result of read for column ${x}, row ${y}`, tile);
    if (tile.cost !== undefined && !isCost(tile.cost)) readCost(`the cost of column ${x}, row ${y}`, tile.cost);
    setTile(level, cell, tile);
  }
  return level;
}

function readPoint(point: Point): Point {
  const { x, y } = record("point", point);
  return { x: finite("point.x", x), y: finite("point.y", y) };
}

export function assemble({ grid, toPixels }: ProjectedGrid, contents: MapContents, { read }: MapOptions): MapLevel {
  return {
    ...(read ? levelFromRead(grid, contents, read) : levelFromLabels(grid, contents)),
    objects: contents.objects.map(({ item }) => item),
    toMap: (point) => toPixels.apply(readPoint(point)),
    fromMap: (point) => toPixels.applyInverse(readPoint(point)),
  };
}
