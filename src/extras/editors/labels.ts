/** The words on a map's layers, tiles and objects, and what they make of a cell when there is no `read`. */

import { readCost } from "../../core/cell-arrays.js";
import type { Tile } from "../../levels/level.js";
import { asNumber } from "./document-node.js";
import type { Properties } from "./types.js";

/** Each kind is worded as `wallsFrom` shows it, as in `the layer "Collisions"`. */
export type LabelKind =
  | "group"
  | "layer"
  | "layer class"
  | "tileset class"
  | "tileset tag"
  | "class"
  | "name"
  | "value group"
  | "value"
  | "entity"
  | "tag"
  | "property";

/** A name or a property. */
export interface Label {
  readonly kind: LabelKind;
  readonly text: string;
  /** `text`, normalized. */
  readonly key: string;
  readonly value: unknown;
  /** A name is always true. A property is undefined if its value says neither yes nor no. */
  readonly truth: boolean | undefined;
}

/** Labels are in order of precedence: from the tile or object out to the outermost group, with properties before names. */
export type Labels = readonly Label[];

/** LDtk restyles what is typed, so that highGround may be saved as High_ground. */
export const normalized = (word: string): string => word.toLowerCase().replace(/[\s_-]/g, "");

/** A property is text unless its author chose a type. */
function truthOf(value: unknown): boolean | undefined {
  const plain = typeof value === "string" ? asNumber(value.trim().toLowerCase()) : value;
  if (typeof plain === "boolean" || typeof plain === "number") return Boolean(plain);
  return plain === "true" || plain === "false" ? plain === "true" : undefined;
}

/** Empty names are left out. */
export function nameLabels(kind: LabelKind, names: string | readonly string[]): Labels {
  return (typeof names === "string" ? [names] : names)
    .filter(Boolean)
    .map((text) => ({ kind, text, key: normalized(text), value: true, truth: true }));
}

/** The true properties come first, so that one yes among several noes stands. */
export function propertyLabels(properties: Properties): Labels {
  return Object.entries(properties)
    .map(([text, value]): Label => ({ kind: "property", text, key: normalized(text), value, truth: truthOf(value) }))
    .sort((a, b) => Number(b.truth === true) - Number(a.truth === true));
}

/** The first label that `matches` and says yes or no, if it says yes. */
export function affirmed(labels: Labels, matches: (label: Label) => boolean): Label | undefined {
  const deciding = labels.find((label) => label.truth !== undefined && matches(label));
  return deciding?.truth ? deciding : undefined;
}

/** `word` is normalized. */
export const says = (labels: Labels, word: string): boolean =>
  affirmed(labels, ({ key }) => key === word) !== undefined;

export const describeLabel = ({ kind, text }: Label): string => `the ${kind} ${JSON.stringify(text)}`;

export const isHighGround = ({ key }: Label): boolean => key === "highground";

export const isCostProperty = ({ kind, key, value }: Label): boolean =>
  kind === "property" && key === "cost" && value !== null && value !== "";

/** What labels say of a cell. It leaves out `blocked`, which is for the rules in walls/ to decide. */
export type Meaning = Omit<Tile, "blocked">;

export function meaningOf(labels: Labels): Meaning {
  const cost = labels.find(isCostProperty);
  return {
    spawn: says(labels, "spawn"),
    exit: says(labels, "exit"),
    unbuildable: says(labels, "unbuildable"),
    highGround: affirmed(labels, isHighGround) !== undefined,
    cost: cost && readCost(`without a \`read\` option, the property "${cost.text}"`, asNumber(cost.value)),
  };
}
