import { parseLevel, pathing } from "mazefield";
import { expect, it } from "vitest";
import { expectError } from "../support/errors.js";

const EXPECTED = {
  grid: { kind: "square", width: 4, height: 3, diagonals: true },
  blocked: Uint8Array.of(0, 0, 1, 0, 0, 0, 0, 0, 0, 1, 0, 0),
  costs: Uint8Array.of(1, 1, 1, 1, 1, 9, 1, 2, 1, 1, 1, 1),
  unbuildable: Uint8Array.of(0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0),
  spawns: [0, 8],
  exits: [3, 11],
};

it.each([
  ["plain text", "S.#E\n_912\nS#.E\n"],
  ["no final line end", "S.#E\n_912\nS#.E"],
  ["Windows line ends and a byte-order mark", "\uFEFFS.#E\r\n_912\r\nS#.E\r\n"],
  ["old Mac line ends", "S.#E\r_912\rS#.E\r"],
  ["mixed and doubled line ends", "S.#E\r\r\n_912\nS#.E\r"],
  ["lower case", "s.#e\n_912\ns#.E"],
  ["an indented template literal", "\n    S.#E\n\n    _912\n\t\tS#.E\n  "],
  ["staggered cells with spaces between", "S . # E \n _ 9 1 2\nS # . E"],
  ["cells pasted from a spreadsheet", "S\t.\t#\tE\r\n_\t9\t1\t2\r\nS\t#\t.\tE\r\n"],
  ["commas", "S,.,#,E\r\n_,9,1,2\r\nS,#,.,E\r\n"],
  ["semicolons with spaces", "S; .; #; E\n_; 9; 1; 2\nS; #; .; E"],
  ["quotes", '"S",".","#","E"\n"_",9,1,2\n"S","#",".","E"'],
  ["a spreadsheet's empty rows and margins", ',,,,,\n,S,.,#,E,\n"","",""\n,_,9,1,2,\n,S,#,.,E\n;;;;'],
  ["a row to each field", '"S.#E",\n"_912",\nS#.E,'],
  ["typed tabs", "S\t\t.\t#\tE\n\t\t_\t9\t1\t2\nS\t#\t.\tE"],
  ["stray tabs round the rows", "\tS.#E\t\n\t\t_912\nS#.E\t\t"],
  ["characters in groups", "S. #E\n_9 12\nS# .E"],
  ["no-break spaces from a web page", "\u00A0S.#E\n\u00A0_912\n\u00A0S#.E"],
])("reads %s", (_, text) => {
  expect(parseLevel(text)).toMatchObject(EXPECTED);
});

it("reads ^ as high ground, which is a wall to a field", () => {
  const level = parseLevel("S^#E");
  expect(level).toMatchObject({ highGround: Uint8Array.of(0, 1, 0, 0), blocked: Uint8Array.of(0, 1, 1, 0) });
  expect(pathing.createField(parseLevel("S^E")).distances[0]).toBe(Infinity);
});

it("makes a board on which ^ can be built on, and # cannot", () => {
  const board = pathing.createBoard(parseLevel("S.E\n^#."));
  expect([board.place(3).ok, board.place(4).reason]).toEqual([true, "blocked"]);
  board.remove(3);
  expect(board.field.distances[3]).toBe(Infinity);
});

it("reads a single cell, with no spawn or exit", () => {
  expect(parseLevel("#")).toMatchObject({ grid: { size: 1 }, blocked: Uint8Array.of(1), spawns: [], exits: [] });
});

it.each([
  [{ diagonals: false, cellSize: 8 }, "square"],
  [{ diagonalCost: 1.5, origin: { x: 3, y: 4 } }, "square"],
  [{ layout: "even-q", cellSize: 8, origin: { x: 3, y: 4 } }, "hex"],
])("makes its grid with %j", (options, kind) => {
  expect(parseLevel("S.E", options).grid).toMatchObject({ ...options, kind });
});

it.each([
  ["nothing", "", /empty/],
  ["only white space", "\uFEFF \r\n\t\n", /empty/],
  ["an unknown character", "S..\n.x.\n..E", /line 2, column 2: .*"x"/],
  ["a cost of 0", "S0E", /line 1, column 2: .*"0"/],
  ["a fault after blank and indented lines", "\r\n\r\n  S.\r\n  .?", /line 4, column 4: .*"\?"/],
  ["a fault after a byte-order mark", "\uFEFFS?", /line 1, column 2/],
  ["an emoji", "S🌲E", /line 1, column 2: .*"🌲"/],
  ["a character that cannot be seen", "S\u200BE", /line 1, column 2: .*U\+200B/],
  ["numbers of several digits", "11 31\n33 12", /^line 1, column 1: "11" has several digits.*legend/],
  ["one such number", "S,.,E\n1,12", /^line 2, column 3: "12" has several digits/],
  ["decimals", "1.5;2.5", /^line 1, column 1: "1.5" has several digits/],
  ["decimal commas", "S;1,5;E\n.;2,5;.", /^line 1: "," parts only some of this row's cells/],
  ["decimal commas between tabs", "S\t1,5\tE", /^line 1: "," parts only some/],
  ["decimal commas in quotes", 'S,"1,5",E', /^line 1, column 3: unknown character "\\""/],
  ["two cells in a field", "S,..,E\n.,##,.", /^line 1: "," parts only some/],
  ["rows that are parted by semicolons", "S,.;.,E", /^line 1: "," parts only some/],
  ["an empty cell", "S,,#\n#,,E", /^line 1: a cell is empty/],
  ["empty cells at the ends", "S;#;\n;#;E", /^line 2: a cell is empty/],
  ["empty cells pasted from a spreadsheet", "S\t\t#\n\t#\tE", /^line 2: a cell is empty/],
  ["a sheet with only its ends filled in", "S,,\n,,\n,,E", /^line 3: a cell is empty/],
  ["such a sheet with tabs", "S\t\t\n\t\tE", /^line 2: a cell is empty/],
  ["a row with one cell filled in", "#;#;#\n;S;\n#;E;#", /^line 2: a cell is empty/],
  ["a quote in a row", 'S"E\n.".', /^line 1, column 2: unknown character "\\""/],
  ["a fault after quotes", '"S","."\n"E","?"', /^line 2, column 6: .*"\?"/],
  ["only empty fields", ",,\n;;", /empty/],
  ["a title", "\nLevel 1,,\nS,.,E", /^line 2, column 1: .*title or a header/],
  ["a size", "3 1\nS.E", /^line 2, .*first row, on line 1, has 2/],
  ["a short row", "S..\n..\n..E", /line 2, column 3: .*2 cells.* 3/],
  ["a long row", "S..\n...\n..E..", /line 3, column 4: .*5 cells.* 3/],
])("refuses %s", (_, text, message) => expectError(() => parseLevel(text), RangeError, message));

it("refuses more cells than a grid can have", () => {
  const text = `${".".repeat(4096)}\n`.repeat(4097);
  expectError(() => parseLevel(text), RangeError, /at most 16777216 cells.*got 4096 x 4097/);
});

it.each([
  ["a file that was not decoded", () => parseLevel(Buffer.from("S.E")), /text must be a string; got a Uint8Array/],
  ["a layout with diagonals", () => parseLevel("S.E", { layout: "odd-r", diagonals: false }), /diagonals .*layout/],
  ["a layout with their cost", () => parseLevel("S.E", { layout: "odd-r", diagonalCost: 1 }), /diagonalCost .*layout/],
  ["a layout in place of options", () => parseLevel("S.E", "odd-r"), /options .*got "odd-r"/],
])("refuses %s", (_, action, message) => expectError(action, TypeError, message));

it.each([
  ["a PNG", Buffer.from("89504e470d0a1a0a0000000d49484452", "hex")],
  ["a GIF", Buffer.from("GIF89a\x01\0\x01\0")],
  ["UTF-16", Buffer.from("S.E", "utf16le")],
])("%s read as UTF-8 is refused as the wrong kind of file, not for its first character", (_, bytes) => {
  expect(() => parseLevel(bytes.toString())).toThrow(/^the level is not plain text/);
});
