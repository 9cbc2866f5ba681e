import { withKeys, wrongType } from "../core/arguments.js";
import { readFormat, readLegend, sizeOnLine, type TextFormat } from "./formats.js";
import {
  emptyLevel,
  LEVEL_OPTION_KEYS,
  type Level,
  type LevelOptions,
  levelGrid,
  setTile,
  type Tile,
} from "./level.js";
import { Lines } from "./lines.js";
import { readRows } from "./rows.js";
import { Separators } from "./separators.js";

export type ParseLevelOptions = LevelOptions & {
  /** What each symbol means, in place of the built-in ones. A symbol may be several characters, if separators part the cells. */
  legend?: Record<string, Tile>;
};

const OPTION_KEYS = [...LEVEL_OPTION_KEYS, "legend"];

/** Moves past the current line if it gives the size of the rows after it. */
function skipSizeLine(lines: Lines, format: TextFormat): void {
  const [stated, rest] = [sizeOnLine(lines.text), lines.fork()];
  if (!stated || !rest.advance()) return;
  const { width, height } = readRows(rest, format);
  const { legend } = format;
  const words = lines.text.match(lines.separators.words) as string[];
  const isRow =
    words.length === 1
      ? legend.spells(words[0]) || legend.bySymbol.has(words[0])
      : width === words.length && words.every((word) => legend.bySymbol.has(word));
  // Some games put the height first. That order counts only for a line that is no row of cells.
  const isSize = stated.width === width && stated.height === height;
  if (isSize || (!isRow && stated.width === height && stated.height === width)) lines.advance();
  else if (!isRow) {
    throw lines.error(`this is neither a row of cells nor the size of the rows below, which is ${width} x ${height}`);
  }
}

/**
 * A level from text with one character a cell: `.` free, `#` wall, `^` high ground, `S` spawn, `E` exit, `_`
 * unbuildable and `1` to `9` for a cost; or with the symbols of a `legend`. White space, commas, semicolons, a
 * spreadsheet's quotes, blank lines and the kind of line end make no difference. Text that starts with a `type` line is
 * read as a Moving AI map. A mistake throws a RangeError with its line and column.
 */
export function parseLevel(text: string, options: ParseLevelOptions = {}): Required<Level> {
  if (typeof text !== "string") throw wrongType("text", "a string", text);
  const given = withKeys("options", options, OPTION_KEYS).legend;
  const legend = given === undefined ? undefined : readLegend(given);
  const lines = new Lines(text, new Separators(legend?.bySymbol.keys() ?? []));
  const format = readFormat(lines, legend);
  if (legend && !format.size) skipSizeLine(lines, format);
  // The first pass only measures, so that nothing is allocated for a text that will be refused.
  const { width, height } = readRows(lines.fork(), format);
  const level = emptyLevel(levelGrid(width, height, options));
  let cell = 0;
  readRows(lines, format, (tile) => setTile(level, cell++, tile));
  return level;
}
