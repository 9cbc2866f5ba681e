/** What a reader is given: a document, its options, and the files that the document names. */

import { callback, describe, record, wrongType } from "../../core/arguments.js";
import { DocumentNode, within } from "./document-node.js";
import type { MapOptions } from "./types.js";

/** Copies the options, so that each getter has run once before anything is read. */
export function readMapOptions(options: MapOptions): MapOptions {
  const { read, file, diagonals, diagonalCost } = record("options", options);
  if (read !== undefined) callback("read", read);
  if (file !== undefined) callback("file", file);
  return { read, file, diagonals, diagonalCost };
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
