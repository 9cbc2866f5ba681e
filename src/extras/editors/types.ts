import type { Cell } from "../../core/cells.js";
import type { Point } from "../../core/grid/types.js";
import type { Level, Tile } from "../../levels/level.js";

/** Tiled's custom properties, or an LDtk entity's fields, by name. A class property is an object of its members. */
export type Properties = Readonly<Record<string, unknown>>;

/** A Tiled object or an LDtk entity. An entity's identifier is both its `name` and its `type`. */
export interface MapObject {
  /** Tiled's id or LDtk's iid, as other objects' properties refer to it. In a file too old to have one, 0 or "". */
  readonly id: number | string;
  readonly name: string;
  readonly type: string;
  readonly layer: string;
  readonly properties: Properties;
  /**
   * The cells whose centres the object covers, ascending; or, for a point or anything too small, the cell that it is in.
   * For a line, the cells of its corners, in order. What lies off the grid is left out. A long list is made when first read.
   */
  readonly cells: readonly Cell[];
  /** The cells along a polyline, or along the middle of an area thinner than a cell, with no gap; else `cells`. */
  readonly trace: readonly Cell[];
}

/** What one layer has on a cell. */
export interface MapTile {
  readonly layer: string;
  /** Tiled's global id without its flip bits, or LDtk's IntGrid value, or a painted tile's id in its tileset. */
  readonly id: number;
  /** The tile's class in Tiled, or the value's name in LDtk; "" if it has none. */
  readonly type: string;
  /** The tile's properties, over those of its layer. */
  readonly properties: Properties;
  /** Whether the tile has shapes from Tiled's collision editor. */
  readonly hasShapes: boolean;
}

export interface MapCell {
  /** The cell's column and row in the level's grid. */
  readonly x: number;
  readonly y: number;
  /** What each layer, hidden or not, has here, lowest first; empty ones are left out. */
  readonly tiles: readonly MapTile[];
  /** What LDtk's Tiles layers have here, lowest first, with each enum tag as a true property. */
  readonly paintedTiles: readonly MapTile[];
  readonly objects: readonly MapObject[];
}

export interface MapOptions {
  /**
   * Says what a cell is; undefined is free ground. By default, properties, types and names that are spelt as `Tile`'s
   * members decide, and `collides` or `solid` is a wall. If those give no wall, the walls are guessed.
   */
  read?: (cell: MapCell) => Tile | undefined;
  /** What the walls are, in place of the map's own words: names of layers, classes, values or true properties, or tile ids. */
  walls?: string | number | readonly (string | number)[];
  /** Names or tile ids, as for `walls`: every cell without one of these is a wall. `walls` may add more; `read` may not. */
  walkable?: string | number | readonly (string | number)[];
  /** The text of a file that the map names (a tileset, a template, a level), by its path from the map's folder. */
  file?: (path: string) => string;
  diagonals?: boolean;
  diagonalCost?: number;
}

/** The grid of an infinite map covers its chunks, and has walls outside the box round its tiles and objects. */
export interface MapLevel extends Required<Level> {
  /** The objects of the lowest layer come first. */
  readonly objects: readonly MapObject[];
  /** What was taken for walls, such as `the layer "Collisions"`. Empty with `read`, or if nothing was. */
  readonly wallsFrom: readonly string[];
  /** The map's own properties, or an LDtk level's fields. */
  readonly properties: Properties;
  /**
   * Converts the grid's world to the editor's pixels. They differ only for tiles that are stretched, skewed or
   * isometric.
   */
  toMap(point: Point): Point;
  /** Converts the editor's pixels to the grid's world. */
  fromMap(point: Point): Point;
}
