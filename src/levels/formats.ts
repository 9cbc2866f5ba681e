/** The two text formats: what their characters mean, and what comes before their rows. */

import { describe } from "../core/arguments.js";
import { checkArea } from "../core/grid/base.js";
import type { Tile } from "./level.js";
import type { Lines } from "./lines.js";

export interface TextFormat {
  /** What each character stands for, by its code. */
  readonly tiles: readonly (Tile | undefined)[];
  /** Error messages list the allowed characters in these words. */
  readonly alphabet: string;
  /** The size that a header announces. */
  readonly size?: { readonly width: number; readonly height: number };
}

function legend(meanings: Record<string, Tile>): TextFormat {
  const tiles = new Array<Tile | undefined>(128).fill(undefined);
  for (const [character, tile] of Object.entries(meanings)) {
    tiles[character.charCodeAt(0)] = tile;
    tiles[character.toLowerCase().charCodeAt(0)] = tile;
  }
  return { tiles, alphabet: Object.keys(meanings).sort().join(" ") };
}

function levelFormat(): TextFormat {
  const meanings: Record<string, Tile> = {
    ".": {},
    "#": { blocked: true },
    "^": { highGround: true },
    S: { spawn: true },
    E: { exit: true },
    _: { unbuildable: true },
  };
  for (let cost = 1; cost <= 9; cost++) meanings[cost] = { cost };
  return legend(meanings);
}

/** Reads from the line after `type` up to and including `map`. */
function movingAiFormat(lines: Lines): TextFormat {
  const size: { width?: number; height?: number } = {};
  while (lines.advance() && !/^\s*map\s*$/i.test(lines.text)) {
    const [, word, value] = /^\s*(width|height)\s+(\d+)\s*$/i.exec(lines.text) ?? [];
    if (word === undefined) {
      throw lines.error(`expected "height N", "width N" or "map" in the header; got ${describe(lines.text.trim())}`);
    }
    const name = word.toLowerCase() as keyof typeof size;
    if (size[name] !== undefined) throw lines.error(`the header gives the ${name} twice`);
    size[name] = Number(value);
  }
  const { width, height } = size;
  if (width === undefined || height === undefined) {
    throw lines.error(`the header ends without a ${width === undefined ? "width" : "height"}`);
  }
  checkArea("a map", width, height);
  // W is water, which only those already in it may cross. A level is for those on land.
  const wall = { blocked: true };
  return { ...legend({ ".": {}, G: {}, S: {}, "@": wall, O: wall, T: wall, W: wall }), size: { width, height } };
}

/** Tells the format from the start of a text, and leaves `lines` on the first row. */
export function readFormat(lines: Lines): TextFormat {
  if (!lines.advance()) throw new RangeError("the level is empty: it must have at least one row of cells");
  if (!/^\s*type\b/i.test(lines.text)) return levelFormat();
  const format = movingAiFormat(lines);
  if (!lines.advance()) throw lines.error("the map ends after its header, with no rows");
  return format;
}
