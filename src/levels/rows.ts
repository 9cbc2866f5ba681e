/** From the lines of a text to its cells. */

import { describe } from "../core/arguments.js";
import type { Legend, Size, TextFormat } from "./formats.js";
import type { Tile } from "./level.js";
import type { Lines } from "./lines.js";

type CellVisitor = (tile: Tile, start: number, end: number) => void;

const SEVERAL_DIGITS = /^\d(\d*\.)?\d+$/;

function unknownSymbol(lines: Lines, symbol: string, index: number, legend: Legend, isFirstRow: boolean): RangeError {
  if (lines.source.includes("\0")) {
    return new RangeError("the level is not plain text: it is a picture or other binary file, or UTF-16 read as UTF-8");
  }
  const code = symbol.codePointAt(0) as number;
  const unicode = code > 126 ? ` (U+${code.toString(16).toUpperCase().padStart(4, "0")})` : "";
  const known = [...legend.bySymbol.keys()].sort().map((each) => (/\s/.test(each) ? describe(each) : each));
  const problem = `unknown ${legend.isBuiltIn ? "character" : "symbol"} ${describe(symbol)}${unicode}`;
  const advice = isFirstRow ? ". If this line is a title or a header, remove it" : "";
  return lines.error(`${problem}; a cell is one of ${known.join(" ")}${advice}`, index + 1);
}

/** Read a digit at a time, "11 31" would be four costs. Characters that are only grouped, as in "S.. 111 ..E", may be. */
function refuseLongNumbers(lines: Lines): void {
  const { text, separators } = lines;
  if (!/\d\.?\d/.test(text) || !separators.between.test(text)) return;
  const long = [...text.matchAll(separators.words)].filter(([word]) => word.length > 1);
  if (long.length === 0 || !long.every(([word]) => SEVERAL_DIGITS.test(word))) return;
  const problem = `${describe(long[0][0])} has several digits, but a cell is one character`;
  throw lines.error(`${problem}; pass a legend that says what each number means`, long[0].index + 1);
}

/** With a game's own legend, each word is a cell. A lone word is a row of characters, unless it can only be one symbol. */
function hasWholeSymbols({ text, separators }: Lines, legend: Legend): boolean {
  if (legend.isBuiltIn) return false;
  if (separators.between.test(text)) return true;
  const [word] = text.match(separators.words) as string[];
  return legend.bySymbol.has(word) && !legend.spells(word);
}

function forEachCell(lines: Lines, legend: Legend, isFirstRow: boolean, visit: CellVisitor): void {
  const { text, separators } = lines;
  if (hasWholeSymbols(lines, legend)) {
    for (const { 0: word, index } of text.matchAll(separators.words)) {
      const tile = legend.bySymbol.get(word);
      if (!tile) throw unknownSymbol(lines, word, index, legend, isFirstRow);
      visit(tile, index, index + word.length);
    }
    return;
  }
  if (legend.isBuiltIn) refuseLongNumbers(lines);
  for (let start = 0, end = 0; start < text.length; start = end) {
    const code = text.codePointAt(start) as number;
    end += code > 0xffff ? 2 : 1;
    const tile = legend.byCode[code];
    if (tile) visit(tile, start, end);
    else if (!separators.one.test(text[start])) {
      throw unknownSymbol(lines, text.slice(start, end), start, legend, isFirstRow);
    }
  }
}

/** Read a character at a time, the field "1,5" of a sheet with semicolons, or the field "##", would be two cells. */
function refuseSharedFields(lines: Lines, cells: number): void {
  const { text, separators } = lines;
  for (const delimiter of [",", ";"]) {
    if (!separators.one.test(delimiter) || !text.includes(delimiter)) continue;
    const filled = text.split(delimiter).filter((field) => separators.other.test(field)).length;
    if (filled > 1 && filled < cells) {
      throw lines.error(
        `${describe(delimiter)} parts only some of this row's cells; give each cell a field of its own`,
      );
    }
  }
}

/**
 * Makes a check for the rows of one text. Passing over an empty field of a spreadsheet would move the cells after it,
 * so only a margin may be empty. Typed tabs are mere white space, and are told by their uneven number.
 */
function emptyFieldCheck(): (lines: Lines, cells: number) => void {
  /** The first row with a field to each cell, as "x" for each that is filled and "-" for each that is empty. */
  let first: string | undefined;
  return (lines, cells) => {
    const { delimiter, other } = lines.separators;
    const fields = lines.text.split(delimiter);
    const shape = fields.map((field) => (other.test(field) ? "x" : "-")).join("");
    // A whole row in one field has no place among the columns.
    if (cells > 1 && shape.indexOf("x") === shape.lastIndexOf("x")) return;
    first ??= shape;
    const isTabbed = lines.text[fields[0].length] === "\t";
    const isUneven = isTabbed
      ? shape.length === first.length && shape !== first
      : /x-+x/.test(shape) || shape.indexOf("x") !== first.indexOf("x");
    if (isUneven) throw lines.error("a cell is empty in this row or the first; give each cell a symbol");
  };
}

/** Checks the rows from the current line on, and returns their size. A second pass may `visit` each cell's tile, in order. */
export function readRows(lines: Lines, { legend, size }: TextFormat, visit?: (tile: Tile) => void): Size {
  const standard = size ? "the header gives a width of" : `the first row, on line ${lines.number}, has`;
  const checkFields = emptyFieldCheck();
  let width = size?.width ?? Infinity;
  let [height, cells, faultColumn] = [0, 0, 1];
  const count: CellVisitor = (tile, start, end) => {
    // A long row goes wrong at its first extra cell, and a short one just after its last.
    if (++cells <= width + 1) faultColumn = (cells > width ? start : end) + 1;
    visit?.(tile);
  };
  do {
    if (height === size?.height) throw lines.error(`the header gives a height of ${height}, but the rows go on`);
    cells = 0;
    forEachCell(lines, legend, height === 0 && !size, count);
    if (!visit) {
      refuseSharedFields(lines, cells);
      checkFields(lines, cells);
    }
    if (width === Infinity) width = cells;
    if (cells !== width) throw lines.error(`this row has ${cells} cells, but ${standard} ${width}`, faultColumn);
    height++;
  } while (lines.advance());
  if (size && height !== size.height) {
    throw lines.error(`the header gives a height of ${size.height}, but the rows end after ${height}`);
  }
  return { width, height };
}
