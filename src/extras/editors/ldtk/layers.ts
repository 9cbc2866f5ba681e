import { describe, isIntegerIn, outOfRange } from "../../../core/arguments.js";
import type { Grid, Point } from "../../../core/grid/types.js";
import { Marked, memoized, type TileLayer } from "../assemble.js";
import type { Canvas } from "../canvas.js";
import { Entry, inLayer, within } from "../entry.js";
import { rectangle } from "../shapes.js";
import { minus, plus, Transform } from "../transform.js";
import type { MapObject } from "../types.js";

export interface Layer {
  readonly entry: Entry;
  readonly name: string;
  readonly isIntGrid: boolean;
  readonly cellSize: number;
  readonly offset: Point;
}

const NO_PROPERTIES = Object.freeze({});

/** Lowest first, which is the reverse of the file's order. */
export function readLayers(level: Entry): Layer[] {
  const layers = level.entries("layerInstances").map((entry) => {
    const name = entry.text("__identifier");
    return inLayer(name, () => ({
      entry,
      name,
      isIntGrid: entry.text("__type") === "IntGrid",
      cellSize: entry.integer("__gridSize", 1),
      offset: { x: entry.number("__pxTotalOffsetX", 0), y: entry.number("__pxTotalOffsetY", 0) },
    }));
  });
  return layers.reverse();
}

/** For each of a layer's values, its name and that of its group. */
function namesOfValues({ entry }: Layer, project: Entry): Map<number, { type: string; group: string }> {
  const definitions = project.entry("defs").entries("layers");
  const definition = definitions.find(({ members }) => members.uid === entry.members.layerDefUid);
  const groups = definition?.entries("intGridValuesGroups") ?? [];
  return new Map(
    definition?.entries("intGridValues").map((value, index) => {
      const group = groups.find(({ members }) => members.uid === value.members.groupUid)?.text("identifier") ?? "";
      return [value.integer("value", 1, index + 1), { type: value.text("identifier"), group }];
    }),
  );
}

function readValues({ entry }: Layer, count: number): readonly number[] {
  if (!entry.has("intGridCsv")) throw new RangeError('it has no "intGridCsv"; save the project with LDtk 1.0 or later');
  const values = entry.list("intGridCsv");
  if (values.length !== count) throw new RangeError(`it must have ${count} values; got ${values.length}`);
  const bad = values.findIndex((value) => !isIntegerIn(value, 0, Infinity));
  if (bad >= 0) throw outOfRange(`intGridCsv[${bad}]`, "an integer, 0 or more", values[bad]);
  return values as readonly number[];
}

/** Each cell of the grid has the value under its centre, since a layer may be coarser or `shift`ed. */
export function readIntGrid(layer: Layer, project: Entry, grid: Grid, shift: Point): TileLayer {
  const [width, height] = [layer.entry.integer("__cWid", 1), layer.entry.integer("__cHei", 1)];
  const values = readValues(layer, width * height);
  const names = namesOfValues(layer, project);
  const tileOf = memoized((id: number) => {
    const { type = "", group = "" } = names.get(id) ?? {};
    const tile = { layer: layer.name, id, type, properties: NO_PROPERTIES, hasShapes: false };
    return new Marked(tile, [{ names: [layer.name, group, type], properties: NO_PROPERTIES }]);
  });
  const corner = plus(grid.origin, shift);
  return (cell) => {
    const center = minus(grid.center(cell), corner);
    const [x, y] = [Math.floor(center.x / layer.cellSize), Math.floor(center.y / layer.cellSize)];
    const id = x >= 0 && y >= 0 && x < width && y < height ? values[y * width + x] : 0;
    return id === 0 ? undefined : tileOf(id);
  };
}

function pairOf(entity: Entry, key: string, fallback?: number): Point {
  const [x, y] = entity.list(key);
  const pair = new Entry(key, { x, y });
  return within(key, () => ({ x: pair.number("x", fallback), y: pair.number("y", fallback) }));
}

export function readEntities(layer: Layer, canvas: Canvas): Marked<MapObject>[] {
  return layer.entry.entries("entityInstances").map((entity) => {
    const name = entity.text("__identifier");
    return within(`entity ${describe(name)}`, () => {
      const [width, height] = [entity.number("width", layer.cellSize), entity.number("height", layer.cellSize)];
      // `px` is where the pivot is, and the pivot is given in shares of the size.
      const pivot = pairOf(entity, "__pivot", 0);
      const shape = rectangle(width, height, -pivot.x * width, -pivot.y * height);
      const cells = canvas.cellsOf(shape, Transform.scale(1, 1, plus(pairOf(entity, "px"), layer.offset)));
      const fields = entity.entries("fieldInstances");
      const properties = Object.fromEntries(fields.map((field) => [field.text("__identifier"), field.members.__value]));
      const names = [layer.name, name, ...entity.list("__tags").filter((tag) => typeof tag === "string")];
      return new Marked({ name, type: name, layer: layer.name, properties, cells }, [{ names, properties }]);
    });
  });
}
