import { describe, isIntegerIn, outOfRange } from "../../../core/arguments.js";
import type { Grid, Point } from "../../../core/grid/types.js";
import { Labeled, LabeledObject, type TileLookup } from "../contents.js";
import { DocumentNode, inLayer, within } from "../document-node.js";
import { memoized } from "../memoized.js";
import { checkPropertyDepth } from "../nesting.js";
import type { ProjectedGrid } from "../projected-grid.js";
import { rasterize } from "../raster/rasterize.js";
import { rectangle } from "../raster/shapes.js";
import { minus, plus, Transform } from "../transform.js";

export interface LdtkLayer {
  readonly node: DocumentNode;
  readonly name: string;
  readonly isIntGrid: boolean;
  readonly cellSize: number;
  readonly offset: Point;
}

const NO_PROPERTIES = Object.freeze({});

/** The level's layers, lowest first, which is the reverse of the file's order. */
export function readLayers(level: DocumentNode): LdtkLayer[] {
  const layers = level.children("layerInstances").map((node) => {
    const name = node.text("__identifier");
    return inLayer(name, () => ({
      node,
      name,
      isIntGrid: node.text("__type") === "IntGrid",
      cellSize: node.integer("__gridSize", 1),
      offset: { x: node.number("__pxTotalOffsetX", 0), y: node.number("__pxTotalOffsetY", 0) },
    }));
  });
  return layers.reverse();
}

/** For each of a layer's values, its name and that of its group. */
function namesOfValues({ node }: LdtkLayer, project: DocumentNode): Map<number, { type: string; group: string }> {
  const definitions = project.child("defs").children("layers");
  const definition = definitions.find(({ members }) => members.uid === node.members.layerDefUid);
  const groups = definition?.children("intGridValuesGroups") ?? [];
  return new Map(
    definition?.children("intGridValues").map((value, index) => {
      const group = groups.find(({ members }) => members.uid === value.members.groupUid)?.text("identifier") ?? "";
      return [value.integer("value", 1, index + 1), { type: value.text("identifier"), group }];
    }),
  );
}

function readValues({ node }: LdtkLayer, count: number): readonly number[] {
  if (!node.has("intGridCsv")) throw new RangeError('it has no "intGridCsv"; save the project with LDtk 1.0 or later');
  const values = node.list("intGridCsv");
  if (values.length !== count) throw new RangeError(`it must have ${count} values; got ${values.length}`);
  const bad = values.findIndex((value) => !isIntegerIn(value, 0, Infinity));
  if (bad >= 0) throw outOfRange(`intGridCsv[${bad}]`, "an integer, 0 or more", values[bad]);
  return values as readonly number[];
}

/** Each cell of the grid has the value under its centre, since a layer may be coarser or `shift`ed. */
export function readIntGrid(layer: LdtkLayer, project: DocumentNode, grid: Grid, shift: Point): TileLookup {
  const [width, height] = [layer.node.integer("__cWid", 1), layer.node.integer("__cHei", 1)];
  const values = readValues(layer, width * height);
  const names = namesOfValues(layer, project);
  const tileOf = memoized((id: number) => {
    const { type = "", group = "" } = names.get(id) ?? {};
    const tile = { layer: layer.name, id, type, properties: NO_PROPERTIES, hasShapes: false };
    return new Labeled(tile, [{ names: [layer.name, group, type], properties: NO_PROPERTIES }]);
  });
  const corner = plus(grid.origin, shift);
  return (cell) => {
    const center = minus(grid.center(cell), corner);
    const [x, y] = [Math.floor(center.x / layer.cellSize), Math.floor(center.y / layer.cellSize)];
    const id = x >= 0 && y >= 0 && x < width && y < height ? values[y * width + x] : 0;
    return id === 0 ? undefined : tileOf(id);
  };
}

function pairOf(entity: DocumentNode, key: string, fallback?: number): Point {
  const [x, y] = entity.list(key);
  const pair = new DocumentNode(key, { x, y });
  return within(key, () => ({ x: pair.number("x", fallback), y: pair.number("y", fallback) }));
}

export function readEntities(layer: LdtkLayer, projected: ProjectedGrid): LabeledObject[] {
  return layer.node.children("entityInstances").map((entity) => {
    const name = entity.text("__identifier");
    return within(`entity ${describe(name)}`, () => {
      const [width, height] = [entity.number("width", layer.cellSize), entity.number("height", layer.cellSize)];
      // `px` is where the pivot is, and the pivot is given in shares of the size.
      const pivot = pairOf(entity, "__pivot", 0);
      const shape = rectangle(width, height, -pivot.x * width, -pivot.y * height);
      const coverage = rasterize(projected, shape, Transform.scale(1, 1, plus(pairOf(entity, "px"), layer.offset)));
      const fields = entity.children("fieldInstances");
      const properties = Object.fromEntries(fields.map((field) => [field.text("__identifier"), field.members.__value]));
      checkPropertyDepth(properties);
      const names = [layer.name, name, ...entity.list("__tags").filter((tag) => typeof tag === "string")];
      return new LabeledObject({ name, type: name, layer: layer.name, properties }, coverage, [{ names, properties }]);
    });
  });
}
