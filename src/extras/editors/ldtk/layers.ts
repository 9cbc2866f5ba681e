import type { Point } from "../../../core/grid/types.js";
import { DocumentNode, inLayer, within } from "../document-node.js";
import { type Labels, nameLabels } from "../labels.js";
import { checkPropertyDepth } from "../nesting.js";
import type { Properties } from "../types.js";
import type { ProjectDefinitions } from "./definitions.js";

export interface LdtkLayer {
  readonly node: DocumentNode;
  /** The definition is empty if the project has none for this layer. */
  readonly definition: DocumentNode;
  readonly name: string;
  readonly labels: Labels;
  /** "IntGrid", "Tiles", "Entities" or "AutoLayer". */
  readonly type: string;
  readonly cellSize: number;
  readonly offset: Point;
  /** The size of the layer's level, in pixels. */
  readonly levelSize: Point;
}

/** Stands in for a definition that a project lacks. */
export const NO_DEFINITION = /* @__PURE__ */ new DocumentNode("a definition", {});

export const levelSizeOf = (level: DocumentNode): Point => ({
  x: level.integer("pxWid", 1),
  y: level.integer("pxHei", 1),
});

/** The level's layers, lowest first, which is the reverse of the file's order. */
export function readLayers(level: DocumentNode, definitions: ProjectDefinitions): LdtkLayer[] {
  const levelSize = levelSizeOf(level);
  const layers = level.children("layerInstances").map((node) => {
    const name = node.text("__identifier");
    // The earliest files have no total, since only a layer's instance could be moved.
    const offset = (axis: string): number => node.number(`__pxTotalOffset${axis}`, node.number(`pxOffset${axis}`, 0));
    return inLayer(name, () => ({
      node,
      definition: definitions.layers.get(node.members.layerDefUid) ?? NO_DEFINITION,
      name,
      labels: nameLabels("layer", name),
      type: node.text("__type"),
      cellSize: node.integer("__gridSize", 1),
      offset: { x: offset("X"), y: offset("Y") },
      levelSize,
    }));
  });
  return layers.reverse();
}

/** A layer's own columns and rows. LDtk numbers their squares row by row, and calls that number a coordId. */
export const sizeOf = ({ node }: LdtkLayer): Point => ({ x: node.integer("__cWid", 1), y: node.integer("__cHei", 1) });

/** A point that is saved as [x, y]. */
export function pairOf(node: DocumentNode, key: string, fallback?: Point): Point {
  const [x, y] = node.list(key);
  const pair = new DocumentNode(key, { x, y });
  return within(key, () => ({ x: pair.number("x", fallback?.x), y: pair.number("y", fallback?.y) }));
}

/** The fields of a level or an entity. */
export function fieldsOf(node: DocumentNode): Properties {
  const fields = node.children("fieldInstances").map((field) => [field.text("__identifier"), field.members.__value]);
  return checkPropertyDepth(Object.fromEntries(fields));
}
