import { describe } from "../../../core/arguments.js";
import type { Point } from "../../../core/grid/types.js";
import { DocumentNode, within } from "../document-node.js";
import type { Properties } from "../types.js";
import { propertiesOf, typeOf } from "./document.js";

/** What a tileset says of one tile. */
export interface TileDefinition {
  readonly type: string;
  readonly properties: Properties;
  readonly hasShapes: boolean;
  /** The rest is for drawing the tile as an object: its size and offset in pixels, and the part at the object's position. */
  readonly size: Point;
  readonly offset: Point;
  readonly alignment: string;
}

/** Finds a tile by an id that counts from the tileset's first tile, or from the first of a map's tilesets. */
export type Tileset = (id: number) => TileDefinition;

/** Before Tiled 1.2, JSON kept tiles in an object by id, and their properties in another. */
function tilesOf(tileset: DocumentNode): DocumentNode[] {
  if (Array.isArray(tileset.members.tiles)) return tileset.children("tiles");
  const [tiles, properties] = [tileset.child("tiles"), tileset.child("tileproperties")];
  return Object.keys({ ...tiles.members, ...properties.members }).map(
    (id) => new DocumentNode("a tile", { properties: properties.members[id], ...tiles.child(id).members, id }),
  );
}

export function readTileset(tileset: DocumentNode): Tileset {
  const offset = tileset.child("tileoffset");
  const definitionOf = (tile: DocumentNode): TileDefinition => ({
    type: typeOf(tile),
    properties: propertiesOf(tile),
    hasShapes: tile.child("objectgroup").list("objects").length > 0,
    size: {
      x: tile.number("width", 0) || tile.number("imagewidth", 0) || tileset.number("tilewidth", 0),
      y: tile.number("height", 0) || tile.number("imageheight", 0) || tileset.number("tileheight", 0),
    },
    offset: { x: offset.number("x", 0), y: offset.number("y", 0) },
    alignment: tileset.text("objectalignment"),
  });
  const definitions = new Map(tilesOf(tileset).map((tile) => [tile.integer("id", 0), definitionOf(tile)]));
  const plain = definitionOf(new DocumentNode("a tile", {}));
  return (id) => definitions.get(id) ?? plain;
}

export const BLANK_TILESET: Tileset = (id) => readTileset(new DocumentNode("a tileset", {}))(id);

/** The tilesets of a map or a template as one, by global id. `load` reads the tilesets that are files of their own. */
export function joinTilesets(references: readonly DocumentNode[], load: (source: string) => Tileset): Tileset {
  const tilesets = references
    .map((reference) => {
      const source = reference.text("source");
      const place = `tileset ${describe(source || reference.text("name"))}`;
      return {
        first: within(place, () => reference.integer("firstgid", 1)),
        definitionOf: source ? load(source) : within(place, () => readTileset(reference)),
      };
    })
    .sort((a, b) => b.first - a.first);
  return (id) => {
    const { first = 0, definitionOf = BLANK_TILESET } = tilesets.find(({ first }) => first <= id) ?? {};
    return definitionOf(id - first);
  };
}
