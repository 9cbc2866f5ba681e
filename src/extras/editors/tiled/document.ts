/** Tiled's three kinds of file, in either format, and what any part of them may carry. */

import { describe } from "../../../core/arguments.js";
import { Entry, within } from "../entry.js";
import { parseJson } from "../input.js";
import type { Properties } from "../types.js";
import { fromXml } from "./xml.js";

/** A member that each kind must have. Early JSON has no `type` to go by. */
const TELLTALES = { map: "layers", tileset: "tilewidth", template: "object" };

export function parseDocument(kind: keyof typeof TELLTALES, source: string | object): Entry {
  const name = `a Tiled ${kind}`;
  const document =
    typeof source === "string" && source.startsWith("<")
      ? within(`expected ${name}, but the XML is damaged`, () => new Entry(name, fromXml(source)))
      : parseJson(name, source);
  const { type = kind } = document.members;
  if (type !== kind) throw new RangeError(`expected ${name}; got a file of type ${describe(type)}`);
  if (document.has("defs")) throw new RangeError(`expected ${name}; got an LDtk project, which is for levelFromLdtk`);
  if (!document.has(TELLTALES[kind])) throw new RangeError(`expected ${name}; got a file with no "${TELLTALES[kind]}"`);
  return document;
}

/** Tiled 1.9 saved `class` where those before and after it save `type`. */
export function typeOf(entry: Entry): string {
  return entry.text("type") || entry.text("class");
}

function propertyValue(property: Entry): unknown {
  return property.text("type") === "list" ? property.entries("value").map(propertyValue) : property.members.value;
}

/** JSON has had a list of them since Tiled 1.2, and had an object before. */
export function propertiesOf(entry: Entry): Properties {
  if (!Array.isArray(entry.members.properties)) return entry.entry("properties").members;
  return Object.fromEntries(entry.entries("properties").map((each) => [each.text("name"), propertyValue(each)]));
}
