import { describe } from "../../../core/arguments.js";
import type { Point } from "../../../core/grid/types.js";
import { Entry, within } from "../entry.js";
import type { Properties } from "../types.js";
import { propertiesOf, typeOf } from "./document.js";

/** What a tileset says of one tile. */
export interface TileKind {
  readonly type: string;
  readonly properties: Properties;
  readonly hasShapes: boolean;
  /** The rest is for drawing it as an object: its size and offset in pixels, and the part that is at its position. */
  readonly size: Point;
  readonly offset: Point;
  readonly alignment: string;
}

/** By an id that counts from the tileset's first tile, or from the first of a map's tilesets. */
export type Tileset = (id: number) => TileKind;

/** Before Tiled 1.2, JSON kept tiles in an object by id, and their properties in another. */
function tilesOf(tileset: Entry): Entry[] {
  if (Array.isArray(tileset.members.tiles)) return tileset.entries("tiles");
  const [tiles, properties] = [tileset.entry("tiles"), tileset.entry("tileproperties")];
  return Object.keys({ ...tiles.members, ...properties.members }).map(
    (id) => new Entry("a tile", { properties: properties.members[id], ...tiles.entry(id).members, id }),
  );
}

export function readTileset(tileset: Entry): Tileset {
  const offset = tileset.entry("tileoffset");
  const kindOf = (tile: Entry): TileKind => ({
    type: typeOf(tile),
    properties: propertiesOf(tile),
    hasShapes: tile.entry("objectgroup").list("objects").length > 0,
    size: {
      x: tile.number("width", 0) || tile.number("imagewidth", 0) || tileset.number("tilewidth", 0),
      y: tile.number("height", 0) || tile.number("imageheight", 0) || tileset.number("tileheight", 0),
    },
    offset: { x: offset.number("x", 0), y: offset.number("y", 0) },
    alignment: tileset.text("objectalignment"),
  });
  const kinds = new Map(tilesOf(tileset).map((tile) => [tile.integer("id", 0), kindOf(tile)]));
  const plain = kindOf(new Entry("a tile", {}));
  return (id) => kinds.get(id) ?? plain;
}

export const BLANK_TILESET: Tileset = (id) => readTileset(new Entry("a tileset", {}))(id);

/** The tilesets of a map or a template as one, by global id. `load` reads those that are files of their own. */
export function joinTilesets(references: readonly Entry[], load: (source: string) => Tileset): Tileset {
  const tilesets = references
    .map((reference) => {
      const source = reference.text("source");
      const place = `tileset ${describe(source || reference.text("name"))}`;
      return {
        first: within(place, () => reference.integer("firstgid", 1)),
        kindOf: source ? load(source) : within(place, () => readTileset(reference)),
      };
    })
    .sort((a, b) => b.first - a.first);
  return (id) => {
    const { first = 0, kindOf = BLANK_TILESET } = tilesets.find(({ first }) => first <= id) ?? {};
    return kindOf(id - first);
  };
}
