import { isIntegerIn, outOfRange } from "../../../core/arguments.js";
import type { Grid } from "../../../core/grid/types.js";
import { Labeled, type TileLookup } from "../contents.js";
import { within } from "../document-node.js";
import { memoized } from "../memoized.js";
import { valuesOf } from "./definitions.js";
import { underCenters } from "./grid.js";
import { type LdtkLayer, sizeOf } from "./layers.js";

const NO_PROPERTIES = Object.freeze({});

/** A layer's value at a coordId, or 0 where it has none. */
type ValueLookup = (coordId: number) => number;

function fromCsv(values: readonly unknown[], count: number): ValueLookup {
  if (values.length !== count) throw new RangeError(`it must have ${count} values; got ${values.length}`);
  const bad = values.findIndex((value) => !isIntegerIn(value, 0, Infinity));
  if (bad >= 0) throw outOfRange(`intGridCsv[${bad}]`, "an integer, 0 or more", values[bad]);
  return (coordId) => values[coordId] as number;
}

/** Early versions list only the squares that have a value, and count values from 0 where later versions count from 1. */
function fromSparseList({ node }: LdtkLayer, count: number): ValueLookup {
  const values = new Map<number, number>();
  for (const [index, entry] of node.children("intGrid").entries()) {
    within(`intGrid[${index}]`, () => {
      const coordId = entry.integer("coordId", 0);
      if (coordId >= count) throw outOfRange("coordId", `below ${count}`, coordId);
      values.set(coordId, entry.integer("v", -1) + 1);
    });
  }
  return (coordId) => values.get(coordId) ?? 0;
}

function readValues(layer: LdtkLayer): ValueLookup {
  const { x: width, y: height } = sizeOf(layer);
  if (layer.node.has("intGridCsv")) return fromCsv(layer.node.list("intGridCsv"), width * height);
  if (layer.node.has("intGrid")) return fromSparseList(layer, width * height);
  throw new RangeError('it has neither "intGridCsv" nor "intGrid"');
}

export function readIntGrid(layer: LdtkLayer, grid: Grid): TileLookup {
  const valueAt = readValues(layer);
  const definitions = valuesOf(layer.definition);
  const tileOf = memoized((id: number) => {
    const { type = "", labels = [] } = definitions.get(id) ?? {};
    const tile = { layer: layer.name, id, type, properties: NO_PROPERTIES, hasShapes: false };
    return new Labeled(tile, [...labels, ...layer.labels], tile);
  });
  return underCenters(layer, grid, (coordId) => {
    const id = valueAt(coordId);
    return id === 0 ? undefined : tileOf(id);
  });
}
