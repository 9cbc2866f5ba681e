import { describe } from "../../../core/arguments.js";
import { isCost } from "../../../core/cell-arrays.js";
import type { Point } from "../../../core/grid/types.js";
import { asNumber, DocumentNode, within } from "../document-node.js";
import { isCostProperty, type Labels, nameLabels, propertyLabels } from "../labels.js";
import type { Properties } from "../types.js";
import { literalPropertiesOf, propertiesOf, typeOf } from "./document.js";

/** What a tileset says of one tile. */
export interface TileDefinition {
  readonly type: string;
  readonly properties: Properties;
  readonly literalProperties: Properties;
  readonly tilesetLabels: Labels;
  readonly hasShapes: boolean;
  /** The rest is for drawing the tile as an object: its size and offset in pixels, and the part at the object's position. */
  readonly size: Point;
  readonly offset: Point;
  readonly alignment: string;
  /** Whether the picture keeps its proportions in an object of other proportions. */
  readonly keepsAspect: boolean;
}

export interface Tileset {
  /** `id` counts from the tileset's first tile, or from the first of a map's tilesets. */
  tile(id: number): TileDefinition;
  defines(id: number): boolean;
  /** The labels of all the tiles. */
  listLabels(): Labels;
}

export function labelsOfTile({ type, literalProperties, tilesetLabels }: TileDefinition): Labels {
  return [...propertyLabels(literalProperties), ...nameLabels("class", type), ...tilesetLabels];
}

/** A tileset may have a "cost" of the game's own, such as a price, which must not keep its maps from opening. */
function labelsOfTileset(tileset: DocumentNode): Labels {
  const properties = propertyLabels(literalPropertiesOf(tileset));
  return [
    ...properties.filter((label) => !isCostProperty(label) || isCost(asNumber(label.value))),
    ...nameLabels("tileset class", tileset.text("class")),
  ];
}

/** Before Tiled 1.2, JSON kept tiles in an object by id, and their properties and the types of those in two others. */
function tilesOf(tileset: DocumentNode): DocumentNode[] {
  if (Array.isArray(tileset.members.tiles)) return tileset.children("tiles");
  const [tiles, properties, types] = ["tiles", "tileproperties", "tilepropertytypes"].map((key) => tileset.child(key));
  return Object.keys({ ...tiles.members, ...properties.members }).map(
    (id) =>
      new DocumentNode("a tile", {
        properties: properties.members[id],
        propertytypes: types.members[id],
        ...tiles.child(id).members,
        id,
      }),
  );
}

export function readTileset(tileset: DocumentNode): Tileset {
  const offset = tileset.child("tileoffset");
  const tilesetLabels = labelsOfTileset(tileset);
  const definitionOf = (tile: DocumentNode): TileDefinition => ({
    type: typeOf(tile),
    properties: propertiesOf(tile),
    literalProperties: literalPropertiesOf(tile),
    tilesetLabels,
    hasShapes: tile.child("objectgroup").list("objects").length > 0,
    size: {
      x: tile.number("width", 0) || tile.number("imagewidth", 0) || tileset.number("tilewidth", 0),
      y: tile.number("height", 0) || tile.number("imageheight", 0) || tileset.number("tileheight", 0),
    },
    offset: { x: offset.number("x", 0), y: offset.number("y", 0) },
    alignment: tileset.text("objectalignment"),
    keepsAspect: tileset.text("fillmode") === "preserve-aspect-fit",
  });
  const definitions = new Map(tilesOf(tileset).map((tile) => [tile.integer("id", 0), definitionOf(tile)]));
  const isCollection =
    asNumber(tileset.members.columns) === 0 && definitions.size === asNumber(tileset.members.tilecount);
  const plain = definitionOf(new DocumentNode("a tile", {}));
  return {
    tile: (id) => definitions.get(id) ?? plain,
    // A collection of images lists all its tiles, and its ids have gaps where some were removed.
    defines: (id) => definitions.has(id) || (!isCollection && id < tileset.integer("tilecount", 0, 0)),
    listLabels: () => [plain, ...definitions.values()].flatMap(labelsOfTile),
  };
}

export const blankTileset = (): Tileset => readTileset(new DocumentNode("a tileset", {}));

/** The tilesets of a map or a template as one, by global id. `load` reads the tilesets that are files of their own. */
export function joinTilesets(references: readonly DocumentNode[], load: (source: string) => Tileset): Tileset {
  const tilesets = references
    .map((reference) => {
      const source = reference.text("source");
      const place = `tileset ${describe(source || reference.text("name"))}`;
      return {
        first: within(place, () => reference.integer("firstgid", 1)),
        tileset: source ? load(source) : within(place, () => readTileset(reference)),
      };
    })
    .sort((a, b) => b.first - a.first);
  const ownerOf = (id: number) => tilesets.find(({ first }) => first <= id);
  return {
    tile(id) {
      const { first = 0, tileset = blankTileset() } = ownerOf(id) ?? {};
      return tileset.tile(id - first);
    },
    defines(id) {
      const owner = ownerOf(id);
      return owner?.tileset.defines(id - owner.first) ?? false;
    },
    listLabels: () => tilesets.flatMap(({ tileset }) => tileset.listLabels()),
  };
}
