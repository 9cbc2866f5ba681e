/** Tiled's three kinds of file, in either format, and what any part of them may carry. */

import { describe, isRecord } from "../../../core/arguments.js";
import { DocumentNode } from "../document-node.js";
import { isSimplifiedExport, parseJson, SIMPLIFIED_EXPORT } from "../input.js";
import { checkPropertyDepth, MAX_DEPTH, propertyTooDeep } from "../nesting.js";
import type { Properties } from "../types.js";
import { fromXml } from "./xml.js";

/** A member that each kind must have. Early JSON has no `type` to go by. */
const REQUIRED_MEMBER = { map: "layers", tileset: "tilewidth", template: "object" };

export function parseDocument(kind: keyof typeof REQUIRED_MEMBER, source: string | object): DocumentNode {
  const name = `a Tiled ${kind}`;
  const document =
    typeof source === "string" && source.startsWith("<")
      ? new DocumentNode(name, fromXml(name, source))
      : parseJson(name, source);
  const { type = kind } = document.members;
  if (type !== kind) throw new RangeError(`expected ${name}; got a file of type ${describe(type)}`);
  if (document.has("defs")) throw new RangeError(`expected ${name}; got an LDtk project, which is for levelFromLdtk`);
  if (isSimplifiedExport(document)) throw new RangeError(`expected ${name}; got ${SIMPLIFIED_EXPORT}`);
  if (!document.has(REQUIRED_MEMBER[kind]))
    throw new RangeError(`expected ${name}; got a file with no "${REQUIRED_MEMBER[kind]}"`);
  return document;
}

/** Tiled 1.9 saved `class` where earlier and later versions save `type`. */
export function typeOf(node: DocumentNode): string {
  return node.text("type") || node.text("class");
}

/** JSON wraps each item of a list with its type, in a class too. `depth` counts the lists and classes around `value`. */
function unwrapLists(name: string, value: unknown, depth: number): unknown {
  if (!Array.isArray(value) && !isRecord(value)) return value;
  if (depth === MAX_DEPTH) throw propertyTooDeep(name);
  const unwrap = (inner: unknown): unknown => unwrapLists(name, inner, depth + 1);
  if (Array.isArray(value)) return value.map((item) => unwrap(isRecord(item) && "value" in item ? item.value : item));
  return Object.fromEntries(Object.entries(value as object).map(([key, member]) => [key, unwrap(member)]));
}

function readProperty(property: DocumentNode): [name: string, value: unknown] {
  const name = property.text("name");
  return [name, unwrapLists(name, property.members.value, 0)];
}

/** JSON has had a list of properties since Tiled 1.2, and had an object before. */
export function propertiesOf(node: DocumentNode): Properties {
  return Array.isArray(node.members.properties)
    ? Object.fromEntries(node.children("properties").map(readProperty))
    : checkPropertyDepth(node.child("properties").members);
}

/** The types of property whose value points at something else. An object's id is a number, but not a yes or a cost. */
const REFERENCE_TYPES: readonly unknown[] = ["object", "file"];

/** The properties as labels take them: a reference is null, which says nothing. */
export function literalPropertiesOf(node: DocumentNode): Properties {
  const types = Array.isArray(node.members.properties)
    ? Object.fromEntries(node.children("properties").map((property) => [property.text("name"), property.members.type]))
    : node.child("propertytypes").members;
  const entries = Object.entries(propertiesOf(node));
  return Object.fromEntries(
    entries.map(([name, value]) => [name, REFERENCE_TYPES.includes(types[name]) ? null : value]),
  );
}
