/** From the layers and objects that a reader has found to a level. */

import { finite, record } from "../../core/arguments.js";
import type { Cell } from "../../core/cells.js";
import type { Point } from "../../core/grid/types.js";
import { emptyLevel, isTile, type Level, refuseTile, setTile } from "../../levels/level.js";
import type { MapContents } from "./contents.js";
import { levelFromLabels } from "./from-labels.js";
import type { MapSettings } from "./input.js";
import { ObjectSweep } from "./object-sweep.js";
import type { ProjectedGrid } from "./projected-grid.js";
import type { MapLevel, MapOptions, MapTile } from "./types.js";

function tilesOn(cell: Cell, { tileLayers }: MapContents): MapTile[] {
  const tiles: MapTile[] = [];
  for (const tileAt of tileLayers) {
    const found = tileAt(cell);
    if (found) tiles.push(found.item);
  }
  return tiles;
}

function paintedTilesOn(cell: Cell, { paintedLayers }: MapContents): MapTile[] {
  const tiles: MapTile[] = [];
  for (const stackAt of paintedLayers) for (const { item } of stackAt(cell) ?? []) tiles.push(item);
  return tiles;
}

/** Asks the game's `read` about each cell of the map, in order. */
function levelFromRead(
  { grid, cellsOnMap }: ProjectedGrid,
  contents: MapContents,
  read: NonNullable<MapOptions["read"]>,
): Required<Level> {
  const level = emptyLevel(grid);
  const sweep = new ObjectSweep(contents.objects);
  for (let y = 0; y < grid.height; y++) {
    const [start, end] = cellsOnMap(y);
    for (let x = 0, cell = y * grid.width; x < grid.width; x++, cell++) {
      const objects = sweep.advanceTo(cell);
      if (cell < start || cell >= end) continue;
      const paintedTiles = paintedTilesOn(cell, contents);
      const tile = read({ x, y, tiles: tilesOn(cell, contents), paintedTiles, objects }) ?? {};
      if (!isTile(tile)) refuseTile(`column ${x}, row ${y}`, tile);
      setTile(level, cell, tile);
    }
  }
  return level;
}

function blockCellsOffMap({ grid, cellsOnMap }: ProjectedGrid, blocked: Uint8Array): void {
  for (let row = 0; row < grid.height; row++) {
    const [start, end] = cellsOnMap(row);
    blocked.fill(1, row * grid.width, start).fill(1, end, (row + 1) * grid.width);
  }
}

function readPoint(point: Point): Point {
  const { x, y } = record("point", point);
  return { x: finite("point.x", x), y: finite("point.y", y) };
}

export function assemble(projected: ProjectedGrid, contents: MapContents, settings: MapSettings): MapLevel {
  const { read } = settings;
  const { grid, toPixels } = projected;
  const level = read
    ? { ...levelFromRead(projected, contents, read), wallsFrom: [] }
    : levelFromLabels(grid, contents, settings);
  blockCellsOffMap(projected, level.blocked);
  return {
    ...level,
    objects: contents.objects.map(({ item }) => item),
    properties: contents.properties,
    toMap: (point) => toPixels.apply(readPoint(point)),
    fromMap: (point) => toPixels.applyInverse(readPoint(point)),
  };
}
