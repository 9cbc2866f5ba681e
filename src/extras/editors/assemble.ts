/** From the layers and objects that a reader has found to a level. */

import { finite, isRecord, record } from "../../core/arguments.js";
import { isCost, readCost } from "../../core/cell-arrays.js";
import type { Cell } from "../../core/cells.js";
import type { Point } from "../../core/grid/types.js";
import { emptyLevel, setTile, type Tile } from "../../levels/level.js";
import type { Canvas } from "./canvas.js";
import { inLayer } from "./entry.js";
import { type Marks, meaningOf, stack } from "./marks.js";
import type { MapLevel, MapObject, MapOptions, MapTile } from "./types.js";

/** A tile or an object as `read` sees it, with the words that decide when there is no `read`. */
export class Marked<T extends MapTile | MapObject> {
  readonly #marks: readonly Marks[];
  #meaning?: Tile;

  constructor(
    readonly item: T,
    marks: readonly Marks[],
  ) {
    this.item = Object.freeze(item);
    this.#marks = marks;
  }

  /** Found late, since a game with a `read` may mean something else by "cost". */
  get meaning(): Tile {
    return (this.#meaning ??= inLayer(this.item.layer, () => meaningOf(this.#marks)));
  }
}

/** What a layer has on a cell, if anything. */
export type TileLayer = (cell: Cell) => Marked<MapTile> | undefined;

/** Remembers what `make` gives for each key. */
export function memoized<K, V>(make: (key: K) => V): (key: K) => V {
  const made = new Map<K, V>();
  return (key) => {
    if (!made.has(key)) made.set(key, make(key));
    return made.get(key) as V;
  };
}

function objectsByCell(objects: readonly Marked<MapObject>[]): Map<Cell, Marked<MapObject>[]> {
  const byCell = new Map<Cell, Marked<MapObject>[]>();
  for (const object of objects) {
    for (const cell of object.item.cells) {
      const here = byCell.get(cell);
      if (!here) byCell.set(cell, [object]);
      // A line may come back to a cell.
      else if (here.at(-1) !== object) here.push(object);
    }
  }
  return byCell;
}

function readPoint(point: Point): Point {
  const { x, y } = record("point", point);
  return { x: finite("point.x", x), y: finite("point.y", y) };
}

/** `layers` and `objects` are lowest first. */
export function assemble(
  { grid, toPixels }: Canvas,
  layers: readonly TileLayer[],
  objects: readonly Marked<MapObject>[],
  read: MapOptions["read"],
): MapLevel {
  const byCell = objectsByCell(objects);

  function tileAt(cell: Cell): Tile {
    const tiles = layers.map((layer) => layer(cell)).filter((tile) => tile !== undefined);
    const here = byCell.get(cell) ?? [];
    if (!read) return [...tiles, ...here].reduce<Tile>((tile, { meaning }) => stack(tile, meaning), {});
    const { x, y } = grid.coords(cell);
    const tile = read({ x, y, tiles: tiles.map(({ item }) => item), objects: here.map(({ item }) => item) }) ?? {};
    if (!isRecord(tile)) record(`the result of read for column ${x}, row ${y}`, tile);
    if (tile.cost !== undefined && !isCost(tile.cost)) readCost(`the cost of column ${x}, row ${y}`, tile.cost);
    return tile;
  }

  const level = emptyLevel(grid);
  for (let cell = 0; cell < grid.size; cell++) setTile(level, cell, tileAt(cell));
  return {
    ...level,
    objects: objects.map(({ item }) => item),
    toMap: (point) => toPixels.apply(readPoint(point)),
    fromMap: (point) => toPixels.undo(readPoint(point)),
  };
}
