/** Tiled's three kinds of file, in either format, and what any part of them may carry. */

import { describe } from "../../../core/arguments.js";
import { DocumentNode, within } from "../document-node.js";
import { isSimplifiedExport, parseJson, SIMPLIFIED_EXPORT } from "../input.js";
import { checkPropertyDepth, MAX_DEPTH, propertyTooDeep } from "../nesting.js";
import type { Properties } from "../types.js";
import { fromXml } from "./xml.js";
import { checkElementDepth } from "./xml-depth.js";

/** A member that each kind must have. Early JSON has no `type` to go by. */
const REQUIRED_MEMBER = { map: "layers", tileset: "tilewidth", template: "object" };

function parseXmlDocument(name: string, text: string): DocumentNode {
  checkElementDepth(text);
  return within(`expected ${name}, but the XML is damaged`, () => new DocumentNode(name, fromXml(text)));
}

export function parseDocument(kind: keyof typeof REQUIRED_MEMBER, source: string | object): DocumentNode {
  const name = `a Tiled ${kind}`;
  const document =
    typeof source === "string" && source.startsWith("<") ? parseXmlDocument(name, source) : parseJson(name, source);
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

/** JSON wraps each item of a list with its type. `depth` counts the lists around `item`, in the property called `name`. */
function unwrapValue(name: string, item: DocumentNode, depth: number): unknown {
  if (item.text("type") !== "list") return item.members.value;
  if (depth === MAX_DEPTH) throw propertyTooDeep(name);
  return item.children("value").map((inner) => unwrapValue(name, inner, depth + 1));
}

function readProperty(property: DocumentNode): [name: string, value: unknown] {
  const name = property.text("name");
  return [name, unwrapValue(name, property, 0)];
}

/** JSON has had a list of properties since Tiled 1.2, and had an object before. */
export function propertiesOf(node: DocumentNode): Properties {
  return checkPropertyDepth(
    Array.isArray(node.members.properties)
      ? Object.fromEntries(node.children("properties").map(readProperty))
      : node.child("properties").members,
  );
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
