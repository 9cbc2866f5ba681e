/** The text formats: what their symbols mean, and what comes before their rows. */

import { describe, entries } from "../core/arguments.js";
import { checkArea } from "../core/grid/base.js";
import { isTile, refuseTile, type Tile } from "./level.js";
import type { Lines } from "./lines.js";

export interface Size {
  readonly width: number;
  readonly height: number;
}

export class Legend {
  /** The tiles of the symbols that are one character, by code point. */
  readonly byCode = new Array<Tile | undefined>(128).fill(undefined);

  /** A built-in legend takes either case, and has no symbol longer than a character. */
  constructor(
    readonly bySymbol: ReadonlyMap<string, Tile>,
    readonly isBuiltIn: boolean,
  ) {
    for (const [symbol, tile] of bySymbol) {
      if ([...symbol].length > 1) continue;
      this.byCode[symbol.codePointAt(0) as number] = tile;
      if (isBuiltIn) this.byCode[symbol.toLowerCase().charCodeAt(0)] = tile;
    }
  }

  /** Whether each character of `word` is a symbol. */
  spells(word: string): boolean {
    return [...word].every((character) => this.bySymbol.has(character));
  }
}

export function readLegend(legend: unknown): Legend {
  const meanings = new Map(entries("legend", legend) as [string, Tile][]);
  if (meanings.size === 0 || meanings.has("")) throw new RangeError("legend must have symbols, and no empty one");
  for (const [symbol, tile] of meanings) {
    const name = `legend[${describe(symbol)}]`;
    if (!isTile(tile)) refuseTile(name, tile, name);
  }
  return new Legend(meanings, false);
}

const builtIn = (meanings: Record<string, Tile>): Legend => new Legend(new Map(Object.entries(meanings)), true);

function levelLegend(): Legend {
  const meanings: Record<string, Tile> = {
    ".": {},
    "#": { blocked: true },
    "^": { highGround: true },
    S: { spawn: true },
    E: { exit: true },
    _: { unbuildable: true },
  };
  for (let cost = 1; cost <= 9; cost++) meanings[cost] = { cost };
  return builtIn(meanings);
}

function movingAiLegend(): Legend {
  // W is water, which only those already in it may cross. A level is for those on land.
  const wall = { blocked: true };
  return builtIn({ ".": {}, G: {}, S: {}, "@": wall, O: wall, T: wall, W: wall });
}

/** Reads from the line after `type` up to and including `map`. */
function readMovingAiHeader(lines: Lines): Size {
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
  return { width, height };
}

export interface TextFormat {
  readonly legend: Legend;
  /** The size that a header announces. */
  readonly size?: Size;
}

/** Tells the format from the start of a text, and leaves `lines` on the first line after any Moving AI header. */
export function readFormat(lines: Lines, legend: Legend | undefined): TextFormat {
  if (!lines.advance()) throw new RangeError("the level is empty: it must have at least one row of cells");
  if (!/^\s*type\b/i.test(lines.text)) return { legend: legend ?? levelLegend() };
  const size = readMovingAiHeader(lines);
  if (!lines.advance()) throw lines.error("the map ends after its header, with no rows");
  return { legend: legend ?? movingAiLegend(), size };
}

/** The size on a line such as "12 8", "12,8" or "12x8", or on one with only the side of a square. "0010" is a row. */
export function sizeOnLine(text: string): Size | undefined {
  const [, width, height = width] = /^[\s,;]*([1-9]\d*)(?:[\s,;x]+(\d+))?[\s,;]*$/i.exec(text) ?? [];
  return width === undefined ? undefined : { width: Number(width), height: Number(height) };
}
