import { NO_CELL, squareGrid } from "mazefield";
import { describe, expect, it } from "vitest";
import { geometryOf } from "../../oracle/geometry.js";
import { expectError } from "../../support/errors.js";
import { GRID_KINDS } from "../../support/grids.js";
import { randomShape } from "../../support/levels.js";
import { seeded } from "../../support/random.js";

describe.each(Object.keys(GRID_KINDS))("a shape on %s", (kind) => {
  const grid = GRID_KINDS[kind](11, 12);
  const sides = grid.kind === "hex" ? 6 : 4;

  it("has the oracle's footprint at every anchor", () => {
    const { cells, footprint } = geometryOf(grid);
    const random = seeded(1);
    for (const anchor of cells) {
      const shape = randomShape(random);
      const distinct = [...new Map(shape.map((offset) => [JSON.stringify(offset), offset])).values()];
      expect(grid.footprint(anchor, shape)).toEqual(footprint(anchor, distinct));
    }
  });

  it("turns clockwise round its anchor, by any number of turns", () => {
    const shape = [
      { x: 2, y: 1 },
      { x: 0, y: 0 },
      { x: -1, y: 0 },
    ];
    const anchor = grid.cell(5, 6);
    const middle = grid.center(anchor);
    const placesOf = (offsets) =>
      grid.footprint(anchor, offsets).map((cell) => [grid.center(cell).x - middle.x, grid.center(cell).y - middle.y]);
    for (let turns = -7; turns <= 7; turns++) {
      const [cos, sin] = [Math.cos, Math.sin].map((of) => of((2 * Math.PI * turns) / sides));
      const expected = placesOf(shape).map(([x, y]) => [
        expect.closeTo(x * cos - y * sin),
        expect.closeTo(x * sin + y * cos),
      ]);
      expect(placesOf(grid.rotate(shape, turns))).toEqual(expected);
    }
    expect([grid.rotate(shape), grid.rotate(grid.rotate(shape, sides - 1))]).toEqual([grid.rotate(shape, 1), shape]);
  });
});

describe("a shape", () => {
  const grid = squareGrid(99, 2);
  const row = (length) => Array.from({ length }, (_, x) => ({ x, y: 0 }));

  it("is off the grid at NO_CELL, so that a pointer may be anywhere", () => {
    expect(grid.footprint(NO_CELL, row(2))).toEqual([NO_CELL, NO_CELL]);
  });

  it("has from 1 to 64 different offsets, in whole cells", () => {
    expect(grid.footprint(0, [...row(64), ...row(64)])).toHaveLength(64);
    expectError(() => grid.footprint(0, row(65)), RangeError, /^shape may have at most 64 different offsets/);
    expectError(() => grid.rotate([]), RangeError, /^shape must hold at least one offset/);
    expectError(() => grid.rotate([{ x: 0.5, y: 0 }]), RangeError, /^shape\[0\].x must be an integer; got 0.5/);
    expectError(() => grid.rotate([{ q: 0, r: 0 }]), TypeError, /^shape\[0\].x must be an integer; got undefined/);
    expectError(() => grid.rotate(row(1), 0.5), RangeError, /^turns must be an integer/);
    expectError(() => grid.footprint(198, row(1)), RangeError, /^anchor must be a cell/);
    expectError(() => grid.footprint(0, 0, row(1)), TypeError, /^footprint got too many arguments/);
  });
});
