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
   * The cells whose centres the object covers, ascending; or, for a point or anything too small, the cell that it is
   * in. For a line, the cells of its corners, in order. What lies off the grid is left out. A long list is made when
   * first read.
   *
   * A centre on an area's left or top edge is in, and one on its right or bottom edge is out. A point on the map's
   * border, or in a notch between its outer hexagons or staggered tiles, has the nearest cell. Without `read`, spawns,
   * exits, costs and unbuildable ground use these cells. Reading a polygon takes at most its rows times its corners,
   * and for an object of over 256 cells the list takes 8 bytes a cell.
   */
  readonly cells: readonly Cell[];
  /**
   * The cells along a polyline, or along the middle of a long area thinner than a cell, in order and each sharing a
   * side with the last. For a polygon with thin parts, the centres that it covers and a cell wherever it passes between
   * two, ascending. For anything else, `cells`.
   */
  readonly trace: readonly Cell[];
}

/** What one layer has on a cell. */
export interface MapTile {
  readonly layer: string;
  /** Tiled's global id without its flip bits, or LDtk's IntGrid value, or a painted tile's id in its tileset. */
  readonly id: number;
  /** The tile's class in Tiled, or the value's name in LDtk; "" if it has none. */
  readonly type: string;
  /** The tile's properties, over those of its layer and then of its groups. An IntGrid value has none. */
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
   *
   * The text "true" and any number but 0 are true, and a property that refers to an object or a file is neither true
   * nor false. A tileset's own name does not count, and its `cost` is ignored if it is out of range. For a cell's cost,
   * objects are above tiles.
   *
   * A guess leaves out anything that has a property with a name for walls set to false. In a layer or a group with such
   * a name, it takes every polyline and polygon, and a Tiled object with a name but no class unless others there are
   * named as walls.
   *
   * `read` is not called for the cells outside a staggered map, which are walls and count towards the limit on cells.
   */
  read?: (cell: MapCell) => Tile | undefined;
  /**
   * What the walls are, in place of the map's own words: names of layers, classes, values or true properties, or tile
   * ids. In an LDtk level with no IntGrid layer, a number is a painted tile's id. High ground and the other words still
   * count.
   */
  walls?: string | number | readonly (string | number)[];
  /** Names or tile ids, as for `walls`: every cell without one of these is a wall. `walls` may add more; `read` may not. */
  walkable?: string | number | readonly (string | number)[];
  /** The text of a file that the map names (a tileset, a template, a level), by its path from the map's folder. */
  file?: (path: string) => string;
  /** This and `diagonalCost` are as for `squareGrid`, and throw on a hexagonal map. */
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
