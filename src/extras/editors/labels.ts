/** What cells are when there is no `read`: whatever the map's own words say. */

import { readCost } from "../../core/cell-arrays.js";
import type { Tile } from "../../levels/level.js";
import { asNumber } from "./document-node.js";
import type { Properties } from "./types.js";

/** The words on one group, layer, tile or object. */
export interface Labels {
  readonly names: readonly string[];
  readonly properties: Properties;
}

type TileFlag = Exclude<keyof Tile, "cost">;

const FLAGS = new Map<string, TileFlag>([
  ["blocked", "blocked"],
  ["collides", "blocked"],
  ["solid", "blocked"],
  ["spawn", "spawn"],
  ["exit", "exit"],
  ["unbuildable", "unbuildable"],
  ["highground", "highGround"],
]);

/** LDtk restyles what is typed, so that highGround may be saved as High_ground. */
const normalized = (word: string): string => word.toLowerCase().replace(/[\s_-]/g, "");

/** A property is text unless its author chose a type. Undefined if the value says neither yes nor no. */
function truthOf(value: unknown): boolean | undefined {
  const plain = typeof value === "string" ? asNumber(value.trim().toLowerCase()) : value;
  if (typeof plain === "boolean" || typeof plain === "number") return Boolean(plain);
  return plain === "true" || plain === "false" ? plain === "true" : undefined;
}

function fromProperties(properties: Properties): Tile {
  const tile: Tile = {};
  for (const [name, value] of Object.entries(properties)) {
    const flag = FLAGS.get(normalized(name));
    const truth = truthOf(value);
    if (flag && truth !== undefined) tile[flag] ||= truth;
    if (normalized(name) === "cost" && value !== null && value !== "") {
      tile.cost = readCost(`without a \`read\` option, the property "${name}"`, asNumber(value));
    }
  }
  return tile;
}

/** `labels` go from the outermost group inwards. The inner overrule the outer, and properties overrule names. */
export function meaningOf(labels: readonly Labels[]): Tile {
  const tile: Tile = {};
  for (const { names, properties } of labels) {
    for (const name of names) {
      const flag = FLAGS.get(normalized(name));
      if (flag) tile[flag] = true;
    }
    Object.assign(tile, fromProperties(properties));
  }
  return tile;
}
