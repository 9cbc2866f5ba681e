import { assemble } from "../assemble.js";
import type { MapContents } from "../contents.js";
import { inLayer, within } from "../document-node.js";
import { MAP_KEYS, readMapOptions, readSource } from "../input.js";
import { gridOffset, shiftFrom } from "../offsets.js";
import type { MapLevel, MapOptions } from "../types.js";
import { openAssets } from "./assets.js";
import { parseDocument, propertiesOf } from "./document.js";
import { readLayers } from "./layers.js";
import { readObjects } from "./objects.js";
import { blockPadding, withPaintedBox } from "./padding.js";
import { readProjection, union } from "./projection.js";
import { readTileLayer } from "./tiles.js";

export type { MapCell, MapLevel, MapObject, MapOptions, MapTile, Properties } from "../types.js";

/**
 * A level from a Tiled map: TMX or JSON text, or parsed JSON. Tilesets and templates in files of their own are read
 * through `options.file`. A fault in a file throws a RangeError that names the file or the layer.
 */
export function levelFromTiled(map: string | object, options: MapOptions = {}): MapLevel {
  const source = readSource("map", map);
  const settings = readMapOptions(MAP_KEYS, options);
  const document = parseDocument("map", source);
  const projection = readProjection(document, settings);
  const layers = readLayers(document, projection.diamondSlope !== undefined);

  const tileLayers = layers.filter(({ blocks }) => blocks.length > 0);
  const chunks = document.flag("infinite") ? tileLayers.flatMap(({ blocks }) => blocks.map(({ rect }) => rect)) : [];
  const stated = () => ({ x: 0, y: 0, width: document.integer("width", 1), height: document.integer("height", 1) });
  const rect = union(chunks.length > 0 ? chunks : [within("the map", stated)]);
  const offset = gridOffset(tileLayers.map((layer) => layer.offset));
  const whole = projection.gridOver(rect, offset);

  const assets = openAssets(document, settings);
  const tiles = tileLayers.map((layer) =>
    inLayer(layer.name, () => readTileLayer(layer, assets.tiles, whole, shiftFrom(offset, layer.offset))),
  );
  const projected =
    chunks.length > 0 ? withPaintedBox(whole, rect, tiles, (box) => projection.gridOver(box, offset)) : whole;
  const objects = layers.flatMap((layer) =>
    inLayer(layer.name, () => readObjects(layer, assets, projection, projected)),
  );
  const properties = within("the map", () => propertiesOf(document));
  const contents: MapContents = {
    tileLayers: tiles,
    paintedLayers: [],
    objects,
    properties,
    listDefinedLabels: () => [...layers.flatMap(({ labels }) => labels), ...assets.tiles.listLabels()],
    definesTile: assets.tiles.defines,
    hasGlobalIds: true,
  };
  const level = assemble(projected, contents, settings);
  if (chunks.length > 0) blockPadding(level.blocked, projected, rect, objects);
  return level;
}
