/** Tiles layers, on which tiles are painted by hand. */

import type { Grid } from "../../../core/grid/types.js";
import { Labeled, type StackLookup } from "../contents.js";
import { DocumentNode, within } from "../document-node.js";
import { nameLabels } from "../labels.js";
import { memoized } from "../memoized.js";
import type { MapTile } from "../types.js";
import { enumTagsOf, labelsOfTileset, type ProjectDefinitions } from "./definitions.js";
import { underCenters } from "./grid.js";
import { type LdtkLayer, NO_DEFINITION, pairOf, sizeOf } from "./layers.js";

/** Early versions save the id as `tileId`, and then as the last item of `d`. */
function idOf(tile: DocumentNode): number {
  const t = tile.members.t ?? tile.members.tileId ?? tile.list("d")[1];
  return new DocumentNode("a tile", { t }).integer("t", 0);
}

/** Returns undefined for a tile that is left over past the layer's edge. */
function coordIdOf(tile: DocumentNode, layer: LdtkLayer): number | undefined {
  if (tile.has("coordId")) return tile.integer("coordId", 0);
  const pixel = pairOf(tile, "px");
  const [x, y] = [Math.floor(pixel.x / layer.cellSize), Math.floor(pixel.y / layer.cellSize)];
  const { x: width } = sizeOf(layer);
  return x >= 0 && x < width ? y * width + x : undefined;
}

export function tilesetOf({ node, definition }: LdtkLayer, { tilesets }: ProjectDefinitions): DocumentNode {
  const { __tilesetDefUid, overrideTilesetUid } = node.members;
  return tilesets.get(__tilesetDefUid ?? overrideTilesetUid ?? definition.members.tilesetDefUid) ?? NO_DEFINITION;
}

/** `isNumbered` is whether the ids in `walls` and `walkable` mean these tiles, as they do in a level with no IntGrid. */
export function readPaintedTiles(
  layer: LdtkLayer,
  definitions: ProjectDefinitions,
  grid: Grid,
  isNumbered: boolean,
): StackLookup {
  const tileset = tilesetOf(layer, definitions);
  const tagsById = enumTagsOf(tileset);
  const tileOf = memoized((id: number) => {
    const tags = tagsById.get(id) ?? [];
    const properties = Object.freeze(Object.fromEntries(tags.map((tag) => [tag, true])));
    const tile = { layer: layer.name, id, type: "", properties, hasShapes: false };
    const labels = [...nameLabels("tag", tags), ...labelsOfTileset(tileset), ...layer.labels];
    return new Labeled(tile, labels, isNumbered ? tile : undefined);
  });

  const stacks = new Map<number | undefined, Labeled<MapTile>[]>();
  for (const [index, tile] of layer.node.children("gridTiles").entries()) {
    within(`gridTiles[${index}]`, () => {
      const coordId = coordIdOf(tile, layer);
      if (!stacks.has(coordId)) stacks.set(coordId, []);
      stacks.get(coordId)?.push(tileOf(idOf(tile)));
    });
  }
  return underCenters(layer, grid, (coordId) => stacks.get(coordId));
}
