import fc from "fast-check";
import { levelFromRows, parseLevel } from "mazefield";
import { expect, it } from "vitest";
import { expectError } from "../support/errors.js";

const WALL = { blocked: true };
const legend = { 1: WALL, 2: {}, 12: { cost: 12 }, A: { spawn: true }, a: { highGround: true }, "🌲": WALL };
const plain = ({ grid: { kind, width, height }, ...rest }) => ({ kind, width, height, ...rest });
const levelOf = (rows, tiles = legend, layout) =>
  plain(levelFromRows(rows, { layout, read: (symbol) => tiles[symbol] }));

it("any table of symbols reads as its rows do, however it is saved", () => {
  const symbol = fc.constantFrom(...Object.keys(legend));
  const tables = fc
    .integer({ min: 3, max: 6 })
    .chain((width) => fc.array(fc.array(symbol, { minLength: width, maxLength: width }), { minLength: 1 }));
  const styles = fc.record({
    separator: fc.constantFrom(" ", "  ", "\t", ",", ", ", ";"),
    quote: fc.constantFrom("", '"'),
    size: fc.constantFrom("none", "width first", "height first"),
    hasMargins: fc.boolean(),
    lineEnd: fc.constantFrom("\n", "\r\n"),
    layout: fc.constantFrom(undefined, "odd-r"),
  });
  const property = fc.property(tables, styles, (rows, { separator, quote, size, hasMargins, lineEnd, layout }) => {
    const sides = [rows[0].length, rows.length];
    const head = { none: [], "width first": [sides], "height first": [sides.toReversed()] }[size];
    const table = hasMargins ? [[], ...head, [], ...rows, []].map((row) => ["", ...row, ""]) : [...head, ...rows];
    const text = table.map((row) => row.map((cell) => quote + cell + quote).join(separator)).join(lineEnd);
    expect(plain(parseLevel(text, { legend, layout }))).toEqual(levelOf(rows, legend, layout));
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

it.each([
  ["rows with no separators, a character to a cell", "A12\na🌲2", ["A12", ["a", "🌲", 2]]],
  ["a size with an x", "3x1\nA12", ["A12"]],
  ["the side of a square", "3\nA12\n222\n111", ["A12", "222", "111"]],
  ["a size that could be a row", "2 1\nA 2", ["A2"]],
  ["a row that is not the size", "2 2\nA 2", ["22", "A2"]],
  ["a row that is the size backwards", "1 2\nA 2", ["12", "A2"]],
  ["a row of digits", "12\nA2", ["12", "A2"]],
  ["a Moving AI map", "type octile\nheight 1\nwidth 2\nmap\nA1", ["A1"]],
])("reads %s", (_, text, rows) => expect(plain(parseLevel(text, { legend }))).toEqual(levelOf(rows)));

it.each([
  ["a space", "# #\n   \n\n## ", ["# #", "   ", "## "], { "#": WALL, " ": {} }],
  ["a comma and a quote", '",#\n,,,\n"#"', ['",#', ",,,", '"#"'], { "#": WALL, ",": { cost: 2 }, '"': {} }],
  ["words with spaces", 'tall grass,"rock"', [["tall grass", "rock"]], { "tall grass": { cost: 2 }, rock: WALL }],
  ["one column of words", "road\nrock", [["road"], ["rock"]], { road: {}, rock: WALL }],
  ["digits that spell the size after zeros", "02\n00\n20", ["02", "00", "20"], { 0: {}, 2: WALL }],
  ["negative numbers", "-1,0", [[-1, 0]], { "-1": {}, 0: WALL }],
])("takes %s for symbols", (_, text, rows, tiles) =>
  expect(plain(parseLevel(text, { legend: tiles }))).toEqual(levelOf(rows, tiles)),
);

it.each([
  ["a built-in character", "A2\n2#", /^line 2, column 2: unknown symbol "#"; a cell is one of 1 12 2 A a 🌲$/],
  ["two symbols in a cell", "A 2\n21 2", /^line 2, column 1: unknown symbol "21"/],
  ["the name of an object's method", "A constructor", /unknown symbol "constructor"/],
  ["a title", "\nMy map\nA 2", /^line 2, column 1: unknown symbol "My".*title or a header/],
  ["a title after the size", "2 1\nMy map\nA 2", /^line 2, column 1: unknown symbol "My"/],
  ["the wrong size", "\n12 12\nA 2 2", /^line 2: .*size of the rows below, which is 3 x 1$/],
  ["a header of three numbers", "2 1 1\nA 2", /first row, on line 1, has 3/],
  ["a short row under the size", "3 2\nA 2 2\n1 1", /^line 3, column 4: this row has 2 cells/],
  ["an empty cell", "A,,2\n1,,1", /^line 1: a cell is empty/],
])("refuses %s", (_, text, message) => expectError(() => parseLevel(text, { legend }), RangeError, message));

it.each([
  [new Map([["A", {}]]), TypeError, /^legend must be a plain object/],
  [{}, RangeError, /^legend must have symbols/],
  [{ A: {}, "": {} }, RangeError, /no empty one/],
  [{ A: "wall" }, TypeError, /^legend\["A"\] must be an object; got "wall"/],
  [{ A: {}, B: { wall: true } }, RangeError, /^each key of legend\["B"\] must be one of "blocked"/],
  [{ A: { cost: 0 } }, RangeError, /^the cost of legend\["A"\]/],
])("refuses the legend %o", (bad, kind, message) => expectError(() => parseLevel("A", { legend: bad }), kind, message));
