import { reference } from "mazefield";
import { describe, expect, it } from "vitest";
import { expectError } from "../../support/errors.js";
import { GRID_KINDS } from "../../support/grids.js";

const LIMIT = 2 ** 40;

describe.each(Object.keys(GRID_KINDS))("%s grids", (kind) => {
  const make = (cellSize, x, y) => GRID_KINDS[kind](5, 4, { cellSize, origin: { x, y } });

  it.each([
    [1, 1e17, 0, /origin\.x .*2\^40 cells.*got 100000000000000000/],
    [1, 0, -1e17, /origin\.y .*2\^40 cells.*got -100000000000000000/],
    [1e-17, 1, 0, /origin\.x .*cellSize of 1e-17.*got 1/],
    [32, 0, 32 * (LIMIT + 1), /origin\.y /],
    [5e-324, 0, 0, /cellSize .*got 5e-324/],
  ])("refuse a cell size of %s at %s, %s", (cellSize, x, y, message) => {
    expectError(() => make(cellSize, x, y), RangeError, message);
  });

  it.each([2 ** -1022, 1e-17, 0.1, 1, 37.3, 1e290])(
    "place cells of size %s and flyers truly, up to the limit",
    (size) => {
      for (const far of [0, LIMIT * size, -LIMIT * size]) {
        const grid = make(size, far, -far);
        const { crowd } = reference.createBoard({ grid, spawns: 0, exits: 15 });
        for (let cell = 0; cell < grid.size; cell++) {
          const { x, y } = grid.center(cell);
          expect(grid.cellAt(x, y)).toBe(cell);
          for (const corner of grid.outline(cell)) {
            expect(grid.cellAt(x + 0.99 * (corner.x - x), y + 0.99 * (corner.y - y))).toBe(cell);
          }
          crowd.add({ cell, speed: 1, flying: true });
        }
        while (crowd.size > 0) {
          for (const id of crowd.advance(0.25).ids) expect(crowd.get(id).cell).toBeGreaterThanOrEqual(0);
        }
      }
    },
  );
});
