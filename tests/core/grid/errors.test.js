import { hexGrid, NO_CELL, squareGrid } from "mazefield";
import { describe, it } from "vitest";
import { expectError } from "../../support/errors.js";

describe.each([
  ["squareGrid", squareGrid],
  ["hexGrid", hexGrid],
])("%s refuses", (_, make) => {
  const grid = make(4, 3);
  it.each([
    ["no columns", () => make(0, 3), RangeError, /width .*from 1 .*got 0/],
    ["a fraction of a row", () => make(3, 2.5), RangeError, /height .*integer.*got 2\.5/],
    ["a width in a string", () => make("3", 3), TypeError, /width .*got "3"/],
    ["a missing height", () => make(3), TypeError, /height .*got undefined/],
    ["too many cells", () => make(4097, 4096), RangeError, /at most 16777216 cells.*4097 x 4096/],
    ["null for options", () => make(3, 3, null), TypeError, /options .*got null/],
    ["a cell size of 0", () => make(3, 3, { cellSize: 0 }), RangeError, /cellSize .*got 0/],
    ["an infinite cell size", () => make(3, 3, { cellSize: Infinity }), RangeError, /cellSize .*got Infinity/],
    ["a cell size that overflows", () => make(3, 3, { cellSize: 1e308 }), RangeError, /cellSize .*got 1e\+308/],
    ["an origin in an array", () => make(3, 3, { origin: [1, 2] }), TypeError, /origin .*Array/],
    ["half an origin", () => make(3, 3, { origin: { x: 1 } }), TypeError, /origin\.y .*got undefined/],
    ["a fraction of a column", () => grid.cell(1.5, 0), RangeError, /x .*integer.*got 1\.5/],
    ["row NaN", () => grid.cell(0, NaN), RangeError, /y .*got NaN/],
    ["a position of NaN", () => grid.cellAt(NaN, 0), RangeError, /worldX .*got NaN/],
    ["a position in a string", () => grid.cellAt(0, "1"), TypeError, /worldY .*got "1"/],
    ["a rect between cells", () => grid.rect(0.5, 0, 1, 1), RangeError, /x .*got 0\.5/],
    ["an empty rect", () => grid.rect(0, 0, 1, 0), RangeError, /height .*got 0/],
    ["a vast rect", () => grid.rect(0, 0, 1e6, 1e6), RangeError, /at most 16777216 cells/],
  ])("%s", (_, action, type, message) => expectError(action, type, message));

  const lookups = ["coords", "center", "outline", "neighbors", ...(grid.kind === "hex" ? ["toAxial"] : [])];
  it.each(lookups)("what is no cell in %s", (method) => {
    for (const cell of [NO_CELL, 12, 1.5, NaN]) {
      expectError(() => grid[method](cell), RangeError, new RegExp(`cell .*0 to 11.*got ${cell}`));
    }
    expectError(() => grid[method]("1"), TypeError, /cell .*got "1"/);
  });
});

it.each([
  ["a diagonal cost under 1", () => squareGrid(2, 2, { diagonalCost: 0.99 }), RangeError, /1 to 2; got 0\.99/],
  ["a diagonal cost over 2", () => squareGrid(2, 2, { diagonalCost: 2.01 }), RangeError, /1 to 2; got 2\.01/],
  ["a diagonal cost of NaN", () => squareGrid(2, 2, { diagonalCost: NaN }), RangeError, /diagonalCost .*got NaN/],
  ["diagonals as a number", () => squareGrid(2, 2, { diagonals: 0 }), TypeError, /diagonals .*got 0/],
  ["an unknown layout", () => hexGrid(2, 2, { layout: "flat" }), RangeError, /layout .*"even-q".*got "flat"/],
  ["an axial fraction", () => hexGrid(2, 2).fromAxial(0, 0.5), RangeError, /r .*got 0\.5/],
])("refuses %s", (_, action, type, message) => expectError(action, type, message));
