/** The tree of groups and layers, flattened. */

import { isRecord, oneOf } from "../../../core/arguments.js";
import { checkArea } from "../../../core/grid/base.js";
import type { Point } from "../../../core/grid/types.js";
import { type DocumentNode, inLayer } from "../document-node.js";
import { type Labels, nameLabels, propertyLabels } from "../labels.js";
import { isTooDeep, nestedTooDeep } from "../nesting.js";
import { plus, ZERO } from "../transform.js";
import type { Properties } from "../types.js";
import { literalPropertiesOf, propertiesOf } from "./document.js";
import type { TileRect } from "./tiled-grid.js";

/** A rect of tiles: a chunk of an infinite map's layer, or the whole of any other layer. */
export interface TileBlock {
  readonly node: DocumentNode;
  readonly rect: TileRect;
}

export interface TiledLayer {
  readonly node: DocumentNode;
  readonly name: string;
  /** The layer's own labels come first, and then those of its groups. */
  readonly labels: Labels;
  /** The layer's own properties override those of its groups. */
  readonly properties: Properties;
  /** The offset is in pixels, and includes those of the layer's groups. */
  readonly offset: Point;
  readonly blocks: readonly TileBlock[];
}

function isBlank(data: unknown): boolean {
  return typeof data === "string" ? data.trim() === "" : Array.isArray(data) && data.length === 0;
}

function blocksOf(layer: DocumentNode, map: DocumentNode): TileBlock[] {
  // An infinite map's layer has no chunks until something is drawn on it.
  const isChunked = layer.has("chunks") || (map.flag("infinite") && isBlank(layer.members.data ?? ""));
  return (isChunked ? layer.children("chunks") : [layer]).map((node) => {
    const [width, height] = ["width", "height"].map((key) => (node.has(key) ? node : map).integer(key, 1));
    checkArea("a layer", width, height);
    return { node, rect: { x: node.integer("x", undefined, 0), y: node.integer("y", undefined, 0), width, height } };
  });
}

/** The members of a map or a group, unchecked. */
type LayerParent = { readonly type?: unknown; readonly layers?: unknown };

/** Passes over anything malformed, which `readLayers` refuses later, with its place in the file. */
function groupsIn({ layers }: LayerParent): LayerParent[] {
  return Array.isArray(layers) ? layers.filter((layer) => isRecord(layer) && layer.type === "group") : [];
}

/** The map's layers, lowest first, hidden or not. Image layers have no cells, and are left out. */
export function readLayers(map: DocumentNode, isometric: boolean): TiledLayer[] {
  if (isTooDeep(groupsIn(map.members), groupsIn)) throw nestedTooDeep("groups");
  const layers: TiledLayer[] = [];
  function visit(group: DocumentNode, outer: Pick<TiledLayer, "labels" | "properties" | "offset">): void {
    for (const node of group.children("layers")) {
      const name = node.text("name");
      inLayer(name, () => {
        const type = oneOf("type", node.text("type"), ["tilelayer", "objectgroup", "imagelayer", "group"]);
        const labels = [
          ...propertyLabels(literalPropertiesOf(node)),
          ...nameLabels(type === "group" ? "group" : "layer", name),
          ...nameLabels("layer class", node.text("class")),
          ...outer.labels,
        ];
        const own = { x: node.number("offsetx", 0), y: node.number("offsety", 0) };
        // In an isometric view, what is moved straight up is a storey higher over the same ground.
        const offset = isometric && own.x === 0 && own.y < 0 ? outer.offset : plus(outer.offset, own);
        const inherited = { labels, properties: { ...outer.properties, ...propertiesOf(node) }, offset };
        if (type === "group") visit(node, inherited);
        else if (type !== "imagelayer")
          layers.push({ node, name, ...inherited, blocks: type === "tilelayer" ? blocksOf(node, map) : [] });
      });
    }
  }
  visit(map, { labels: [], properties: {}, offset: ZERO });
  return layers;
}
