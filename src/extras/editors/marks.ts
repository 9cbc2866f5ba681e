/** What cells are when there is no `read`: whatever the map's own words say. */

import { readCost } from "../../core/cell-arrays.js";
import type { Tile } from "../../levels/level.js";
import { asNumber } from "./entry.js";
import type { Properties } from "./types.js";

/** The words on one group, layer, tile or object. */
export interface Marks {
  readonly names: readonly string[];
  readonly properties: Properties;
}

type Flag = Exclude<keyof Tile, "cost">;

const FLAGS = new Map<string, Flag>([
  ["blocked", "blocked"],
  ["collides", "blocked"],
  ["solid", "blocked"],
  ["spawn", "spawn"],
  ["exit", "exit"],
  ["unbuildable", "unbuildable"],
  ["highground", "highGround"],
]);

/** LDtk restyles what is typed, so that highGround may be saved as High_ground. */
const spelling = (word: string): string => word.toLowerCase().replace(/[\s_-]/g, "");

/** A property is text unless its author chose a type. Undefined if it says neither yes nor no. */
function truthOf(value: unknown): boolean | undefined {
  const plain = typeof value === "string" ? asNumber(value.trim().toLowerCase()) : value;
  if (typeof plain === "boolean" || typeof plain === "number") return Boolean(plain);
  return plain === "true" || plain === "false" ? plain === "true" : undefined;
}

function fromProperties(properties: Properties): Tile {
  const tile: Tile = {};
  for (const [name, value] of Object.entries(properties)) {
    const flag = FLAGS.get(spelling(name));
    const truth = truthOf(value);
    if (flag && truth !== undefined) tile[flag] ||= truth;
    if (spelling(name) === "cost" && value !== null && value !== "") {
      tile.cost = readCost(`without a \`read\` option, the property "${name}"`, asNumber(value));
    }
  }
  return tile;
}

/** `marks` go from the outermost group inwards. The inner overrule the outer, and properties overrule names. */
export function meaningOf(marks: readonly Marks[]): Tile {
  const tile: Tile = {};
  for (const { names, properties } of marks) {
    for (const name of names) {
      const flag = FLAGS.get(spelling(name));
      if (flag) tile[flag] = true;
    }
    Object.assign(tile, fromProperties(properties));
  }
  return tile;
}

/** A cell is all that anything on it is, and costs what the uppermost with a cost does. */
export function stack(lower: Tile, upper: Tile): Tile {
  return {
    blocked: lower.blocked || upper.blocked,
    spawn: lower.spawn || upper.spawn,
    exit: lower.exit || upper.exit,
    unbuildable: lower.unbuildable || upper.unbuildable,
    highGround: lower.highGround || upper.highGround,
    cost: upper.cost ?? lower.cost,
  };
}
