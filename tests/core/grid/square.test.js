import { NO_CELL, squareGrid } from "mazefield";
import { expect, it } from "vitest";

it("has diagonals that cost 1.41 by default", () => {
  expect(squareGrid(2, 2)).toMatchObject({ kind: "square", diagonals: true, diagonalCost: 1478492 / 2 ** 20 });
});

it.each([
  [1, 2 ** 20],
  [Math.SQRT2, 1482910],
  [1.1, 1153434],
  [2, 2 ** 21],
])("rounds a diagonal cost of %d to %d parts in 2^20", (diagonalCost, parts) => {
  expect(squareGrid(2, 2, { diagonalCost }).diagonalCost).toBe(parts / 2 ** 20);
});

it("orders steps E, S, W, N, then SE, SW, NW, NE", () => {
  expect(squareGrid(3, 3).neighbors(4)).toEqual([5, 7, 3, 1, 8, 6, 0, 2]);
  expect(squareGrid(3, 3).directions).toHaveLength(8);
  expect(squareGrid(3, 3, { diagonals: false }).neighbors(4)).toEqual([5, 7, 3, 1]);
  expect(squareGrid(3, 3, { diagonals: false }).directions).toHaveLength(4);
});

it("gives a cell its left and top edges, and has nothing just before the origin", () => {
  const grid = squareGrid(3, 2, { cellSize: 10, origin: { x: 100, y: 200 } });
  expect([grid.cellAt(100, 200), grid.cellAt(110, 210), grid.cellAt(129.9, 219.9)]).toEqual([0, 4, 5]);
  expect([grid.cellAt(95, 205), grid.cellAt(105, 195), grid.cellAt(130, 205)]).toEqual([NO_CELL, NO_CELL, NO_CELL]);
});

it("takes 2^24 cells in any shape", () => {
  expect(squareGrid(4096, 4096).coords(2 ** 24 - 1)).toEqual({ x: 4095, y: 4095 });
  expect(squareGrid(1, 2 ** 24).cell(0, 2 ** 24 - 1)).toBe(2 ** 24 - 1);
});
