// A legend for `parseLevel` as a user types it, on a command line or in a text box.

import type { Tile } from "mazefield";

export const LEGEND_EXAMPLE = "1=wall 2=free A=spawn B=exit";

const MEANINGS = new Map<string, Tile>([
  ["free", {}],
  ["wall", { blocked: true }],
  ["spawn", { spawn: true }],
  ["exit", { exit: true }],
  ["unbuildable", { unbuildable: true }],
  ["highground", { highGround: true }],
]);

function meaningOf(word: string): Tile {
  const tile = /^\d+$/.test(word) ? { cost: Number(word) } : MEANINGS.get(word.toLowerCase());
  if (tile) return tile;
  const choices = [...MEANINGS.keys()].join(", ");
  throw new RangeError(`a symbol in the legend means ${choices} or a cost; got ${JSON.stringify(word)}`);
}

/** Why `parseLevel` refused a text, without its advice to programmers: a user gives a legend in another way. */
export const problemWithText = (error: unknown): string => (error as Error).message.replace(/; pass a legend .*$/, "");

/** Spaces or commas part the entries, `+` joins meanings, and the symbol `space` is a space. Blank text is no legend. */
export function parseLegend(text = ""): Record<string, Tile> | undefined {
  const legend = new Map<string, Tile>();
  for (const [entry, name, words] of text.matchAll(/(\S+?)=([^\s,]+),?|\S+/g)) {
    if (!name) throw new RangeError(`write the legend like "${LEGEND_EXAMPLE}"; got ${JSON.stringify(entry)}`);
    const symbol = name === "space" ? " " : name;
    if (legend.has(symbol)) throw new RangeError(`the legend has ${JSON.stringify(name)} twice`);
    legend.set(symbol, Object.assign({}, ...words.split("+").map(meaningOf)));
  }
  return legend.size > 0 ? Object.fromEntries(legend) : undefined;
}
