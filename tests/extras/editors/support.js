// Small editor files, and views of what a reader makes of them.

import { deflateSync, gzipSync } from "node:zlib";

const attributes = (values) =>
  Object.entries(values)
    .map(([name, value]) => ` ${name}="${value}"`)
    .join("");

export const tag = (name, values = {}, ...children) => `<${name}${attributes(values)}>${children.join("\n")}</${name}>`;

const MAP = { orientation: "orthogonal", width: 4, height: 3, tilewidth: 10, tileheight: 10 };

export const tmx = (values, ...children) =>
  `<?xml version="1.0" encoding="UTF-8"?>\n${tag("map", { ...MAP, ...values }, ...children)}\n`;
export const tmj = (values, ...layers) => ({ type: "map", ...MAP, tilesets: [], layers, ...values });

export const csvLayer = (values, ids, ...children) =>
  tag("layer", values, ...children, tag("data", { encoding: "csv" }, `\n${ids}\n`));

/** Each is [name, value], or [name, value, type]. */
export const properties = (...list) =>
  tag("properties", {}, ...list.map(([name, value, type]) => tag("property", { name, value, ...(type && { type }) })));

export function base64(ids, compression) {
  const bytes = Buffer.from(Uint32Array.from(ids).buffer);
  return (compression ? { zlib: deflateSync, gzip: gzipSync }[compression](bytes) : bytes).toString("base64");
}

/** A `file` option that serves `texts`, and notes in `asked` what it was asked for. */
export function filesOf(texts, asked = []) {
  return (path) => {
    asked.push(path);
    if (!(path in texts)) throw new Error("no such file");
    return typeof texts[path] === "string" ? texts[path] : JSON.stringify(texts[path]);
  };
}

/** A level, with `cells`: what `read` was shown of each cell. */
export function survey(levelFrom, source, options) {
  const cells = [];
  return { ...levelFrom(source, { ...options, read: (cell) => void cells.push(cell) }), cells };
}

/** The id of the uppermost tile on each cell. */
export const idsOf = ({ cells }) => cells.map(({ tiles }) => tiles.at(-1)?.id ?? 0);

export const setIn = (mask) => [...mask.keys()].filter((cell) => mask[cell]);

/** Rows of "#" for `cells` and "." for the rest, with spaces between the rows. */
export function picture({ width, size }, cells) {
  const symbols = Array.from({ length: size }, (_, cell) => (cells.includes(cell) ? "#" : "."));
  return symbols
    .join("")
    .match(new RegExp(`.{${width}}`, "g"))
    .join(" ");
}
