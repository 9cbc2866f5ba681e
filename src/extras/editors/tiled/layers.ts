/** The tree of groups and layers, flattened. */

import { oneOf } from "../../../core/arguments.js";
import { checkArea } from "../../../core/grid/base.js";
import type { Point } from "../../../core/grid/types.js";
import { type Entry, inLayer } from "../entry.js";
import type { Marks } from "../marks.js";
import { plus, ZERO } from "../transform.js";
import { propertiesOf } from "./document.js";
import type { Area } from "./projection.js";

/** A rect of tiles: a chunk of an infinite map's layer, or the whole of any other. */
export interface Block {
  readonly entry: Entry;
  readonly area: Area;
}

export interface Layer {
  readonly entry: Entry;
  readonly name: string;
  /** Those of its groups, outermost first, and then its own. */
  readonly marks: readonly Marks[];
  /** In pixels, with those of its groups. */
  readonly offset: Point;
  readonly blocks: readonly Block[];
}

function blocksOf(layer: Entry, map: Entry): Block[] {
  // An infinite map's layer has no chunks until something is drawn on it.
  const chunked = layer.has("chunks") || (map.flag("infinite") && !/\S/.test(String(layer.members.data ?? "")));
  return (chunked ? layer.entries("chunks") : [layer]).map((entry) => {
    const [width, height] = ["width", "height"].map((key) => (entry.has(key) ? entry : map).integer(key, 1));
    checkArea("a layer", width, height);
    return { entry, area: { x: entry.integer("x", undefined, 0), y: entry.integer("y", undefined, 0), width, height } };
  });
}

/** Lowest first, hidden or not. */
export function readLayers(map: Entry, isometric: boolean): Layer[] {
  const layers: Layer[] = [];
  function visit(group: Entry, outerMarks: readonly Marks[], outerOffset: Point): void {
    for (const entry of group.entries("layers")) {
      const name = entry.text("name");
      inLayer(name, () => {
        const marks = [...outerMarks, { names: [name, entry.text("class")], properties: propertiesOf(entry) }];
        const own = { x: entry.number("offsetx", 0), y: entry.number("offsety", 0) };
        // In an isometric view, what is moved straight up is a storey higher over the same ground.
        const offset = isometric && own.x === 0 && own.y < 0 ? outerOffset : plus(outerOffset, own);
        const type = oneOf("type", entry.text("type"), ["tilelayer", "objectgroup", "imagelayer", "group"]);
        if (type === "group") visit(entry, marks, offset);
        else layers.push({ entry, name, marks, offset, blocks: type === "tilelayer" ? blocksOf(entry, map) : [] });
      });
    }
  }
  visit(map, [], ZERO);
  return layers;
}
