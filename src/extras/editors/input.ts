/** What a reader is given: a document, its options, and the files that the document names. */

import { badNumber, callback, describe, isIntegerIn, isList, withKeys, wrongType } from "../../core/arguments.js";
import { DocumentNode, within } from "./document-node.js";
import type { MapOptions } from "./types.js";

export const MAP_KEYS = ["read", "walls", "file", "diagonals", "diagonalCost"];

/** `MapOptions`, checked. */
export interface MapSettings extends MapOptions {
  readonly walls?: readonly (string | number)[];
}

function readWall(name: string, wall: unknown): string | number {
  if (typeof wall === "string" || isIntegerIn(wall, 0, Infinity)) return wall;
  throw badNumber(name, "a name, or a tile's id", wall);
}

function readWalls(walls: unknown): (string | number)[] {
  return isList(walls)
    ? Array.from(walls, (wall, index) => readWall(`walls[${index}]`, wall))
    : [readWall("walls", walls)];
}

/** Copies the options, so that each getter has run before anything is read. */
export function readMapOptions(keys: readonly string[], options: MapOptions): MapSettings {
  const { read, walls, file, diagonals, diagonalCost } = withKeys("options", options, keys);
  if (read !== undefined) callback("read", read);
  if (file !== undefined) callback("file", file);
  if (read && walls !== undefined)
    throw new TypeError("read and walls each say what the walls are; pass one or the other");
  return { read, walls: walls === undefined ? undefined : readWalls(walls), file, diagonals, diagonalCost };
}

/** The first `most` of some names, for a message. */
export function listed(names: readonly string[], most: number): string {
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
