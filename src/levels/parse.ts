import { withKeys, wrongType } from "../core/arguments.js";
import { MAX_CELLS } from "../core/grid/base.js";
import { readFormat, type TextFormat } from "./formats.js";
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

function unknownCharacter(lines: Lines, index: number, format: TextFormat): RangeError {
  const code = lines.text.codePointAt(index) as number;
  const character = JSON.stringify(String.fromCodePoint(code));
  const unicode = code > 126 ? ` (U+${code.toString(16).toUpperCase().padStart(4, "0")})` : "";
  return lines.error(`unknown character ${character}${unicode}; a cell is one of ${format.alphabet}`, index + 1);
}

/** Checks the whole text, passing each cell's tile to `visit` in order, and returns its size. */
function readTiles(text: string, visit: (tile: Tile) => void): { width: number; height: number } {
  const lines = new Lines(text);
  const format = readFormat(lines);
  const standard = format.size ? "the header gives a width of" : "the first row has";
  let width = format.size?.width ?? Infinity;
  let height = 0;
  let total = 0;
  do {
    if (height === format.size?.height) throw lines.error(`the header gives a height of ${height}, but the rows go on`);
    const row = lines.text;
    let cells = 0;
    let faultColumn = 1;
    for (let index = 0; index < row.length; index++) {
      const tile = format.tiles[row.charCodeAt(index)];
      if (tile === undefined) {
        if (/\s/.test(row[index])) continue;
        if (!text.includes("\0")) throw unknownCharacter(lines, index, format);
        throw new RangeError(
          "the level is not plain text: it is a picture or other binary file, or UTF-16 read as UTF-8",
        );
      }
      if (++total > MAX_CELLS) throw lines.error(`a level may have at most ${MAX_CELLS} cells (4096 x 4096)`);
      // A long row goes wrong at its first extra cell, and a short one just after its last.
      if (++cells <= width + 1) faultColumn = cells > width ? index + 1 : index + 2;
      visit(tile);
    }
    if (width === Infinity) width = cells;
    if (cells !== width) throw lines.error(`this row has ${cells} cells, but ${standard} ${width}`, faultColumn);
    height++;
  } while (lines.advance());
  if (format.size && height !== format.size.height) {
    throw lines.error(`the header gives a height of ${format.size.height}, but the rows end after ${height}`);
  }
  return { width, height };
}

/**
 * A level from text with one character a cell: `.` free, `#` wall, `^` high ground, `S` spawn, `E` exit, `_`
 * unbuildable and `1` to `9` for a cost. Case, white space, blank lines and the kind of line end make no difference.
 * Text that starts with a `type` line is read as a Moving AI map. A mistake throws a RangeError with its line and
 * column.
 */
export function parseLevel(text: string, options: LevelOptions = {}): Required<Level> {
  if (typeof text !== "string") throw wrongType("text", "a string", text);
  withKeys("options", options, LEVEL_OPTION_KEYS);
  // The first pass only measures, so that nothing is allocated for a text that will be refused.
  const { width, height } = readTiles(text, () => {});
  const level = emptyLevel(levelGrid(width, height, options));
  let cell = 0;
  readTiles(text, (tile) => setTile(level, cell++, tile));
  return level;
}
