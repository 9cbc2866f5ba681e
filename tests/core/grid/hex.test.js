import { hexGrid, NO_CELL } from "mazefield";
import { expect, it } from "vitest";
import { geometryOf } from "../../oracle/geometry.js";

it("is odd-r by default", () => {
  expect(hexGrid(2, 2)).toMatchObject({ kind: "hex", layout: "odd-r" });
});

it.each([
  ["odd-r", "5,4 4,5 3,5 3,4 3,3 4,3"],
  ["even-r", "5,4 5,5 4,5 3,4 4,3 5,3"],
  ["odd-q", "5,4 4,5 3,4 3,3 4,3 5,3"],
  ["even-q", "5,5 4,5 3,5 3,4 4,3 5,4"],
])("in %s, column 4, row 4 touches %s", (layout, expected) => {
  const grid = hexGrid(9, 9, { layout });
  const touched = grid.neighbors(grid.cell(4, 4)).map((cell) => grid.coords(cell));
  expect(touched.map(({ x, y }) => `${x},${y}`).join(" ")).toBe(expected);
  expect(grid.directions).toHaveLength(6);
});

it.each(["odd-r", "even-r", "odd-q", "even-q"])("converts %s to and from axial coordinates", (layout) => {
  const grid = hexGrid(5, 6, { layout });
  const { places } = geometryOf(grid);
  for (const [cell, [q, r]] of places.entries()) expect(grid.toAxial(cell)).toEqual({ q, r });
  for (let q = -8; q <= 8; q++) {
    for (let r = -8; r <= 8; r++) {
      expect(grid.fromAxial(q, r)).toBe(places.findIndex((place) => place[0] === q && place[1] === r));
    }
  }
  expect(grid.fromAxial(0, 0)).toBe(0);
  expect(grid.fromAxial(2 ** 32, 2 ** 32)).toBe(NO_CELL);
});
