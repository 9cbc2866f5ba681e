/** What a reader is given: a document, its options, and the files that the document names. */

import { badNumber, callback, describe, isIntegerIn, isList, withKeys, wrongType } from "../../core/arguments.js";
import { DocumentNode, within } from "./document-node.js";
import type { MapOptions } from "./types.js";

export const MAP_KEYS = ["read", "walls", "walkable", "file", "diagonals", "diagonalCost"];

/** Names and tile ids, which pick out some of a map's tiles and objects. */
export type Selection = readonly (string | number)[];

/** `MapOptions`, checked. */
export interface MapSettings extends MapOptions {
  readonly walls?: Selection;
  readonly walkable?: Selection;
}

function readNameOrId(name: string, value: unknown): string | number {
  if (typeof value === "string" || isIntegerIn(value, 0, Infinity)) return value;
  throw badNumber(name, "a name, or a tile's id", value);
}

/** Copies the options, so that each getter has run before anything is read. */
export function readMapOptions(keys: readonly string[], options: MapOptions): MapSettings {
  const { read, walls, walkable, file, diagonals, diagonalCost } = withKeys("options", options, keys);
  if (read !== undefined) callback("read", read);
  if (file !== undefined) callback("file", file);
  function selection(name: string, value: unknown): Selection | undefined {
    if (value === undefined) return undefined;
    if (read) throw new TypeError(`read and ${name} each say what the walls are; pass one or the other`);
    if (!isList(value)) return [readNameOrId(name, value)];
    return Array.from(value, (each, index) => readNameOrId(`${name}[${index}]`, each));
  }
  const selections = { walls: selection("walls", walls), walkable: selection("walkable", walkable) };
  return { read, ...selections, file, diagonals, diagonalCost };
}

/** The first `most` of some names or ids, for a message. */
export function listed(names: readonly (string | number)[], most: number): string {
  const more = names.length > most ? ` and ${names.length - most} more` : "";
  return names.slice(0, most).map(describe).join(", ") + more;
}

/** Text without its byte-order mark, or parsed JSON as it is. Bytes and promises are refused. */
export function readSource(name: string, source: unknown): string | object {
  if (typeof source === "string") return source.trim();
  if (describe(source) === "an object") return source as object;
  throw wrongType(name, "the text of a file, or parsed JSON", source);
}

/** `kind` is what the file should be, as in "a Tiled map". */
export function parseJson(kind: string, source: string | object): DocumentNode {
  if (typeof source !== "string") return new DocumentNode(kind, source);
  if (!source.startsWith("{")) {
    throw new RangeError(`expected the text of ${kind}; got ${source === "" ? "an empty file" : describe(source)}`);
  }
  return within(`expected ${kind}, but the JSON is damaged`, () => new DocumentNode(kind, JSON.parse(source)));
}

/** Whether a file is the data.json that LDtk's simplified export writes for a level. */
export function isSimplifiedExport(document: DocumentNode): boolean {
  return document.has("entities") && document.has("customFields");
}

export const SIMPLIFIED_EXPORT = "a file of LDtk's simplified export. Pass the project's .ldtk file to levelFromLdtk";

/** Passes the text of a file that the document names to `parse`. Any error names the file. */
export function readFile<T>(what: string, path: string, { file }: MapOptions, parse: (text: string) => T): T {
  const place = `${what} ${JSON.stringify(path)}`;
  if (!file) throw new TypeError(`${place} is a file of its own; pass a \`file\` option that returns its text`);
  return within(place, () => {
    const text = file(path);
    if (typeof text !== "string") throw wrongType("the result of `file`", "its text", text);
    return parse(text.trim());
  });
}
