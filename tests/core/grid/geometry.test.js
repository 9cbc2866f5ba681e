import { NO_CELL } from "mazefield";
import { describe, expect, it } from "vitest";
import { geometryOf } from "../../oracle/geometry.js";
import { GRID_KINDS } from "../../support/grids.js";
import { seeded } from "../../support/random.js";

const PLACING = { cellSize: 24, origin: { x: -100, y: 7.5 } };
// biome-ignore format: a table
const SIZES = [[1, 1], [1, 4], [4, 1], [2, 2], [5, 4], [4, 5]];

const near = ({ x, y }) => ({ x: expect.closeTo(x, 9), y: expect.closeTo(y, 9) });
const between = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** For each edge of a convex outline, how far the point is to its right. All are positive inside a clockwise one. */
function depths(outline, { x, y }) {
  return outline.map((a, index) => {
    const b = outline[(index + 1) % outline.length];
    return ((b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x)) / between(a, b);
  });
}

describe.each(Object.keys(GRID_KINDS))("%s grids", (kind) => {
  const grids = SIZES.map(([width, height]) => GRID_KINDS[kind](width, height, PLACING));
  const eachCell = (check) => {
    for (const grid of grids) {
      const geometry = geometryOf(grid);
      for (const cell of geometry.cells) check(grid, cell, geometry);
    }
  };

  it("number their cells row by row", () => {
    const grid = GRID_KINDS[kind](5, 3);
    expect(grid).toMatchObject({ width: 5, height: 3, size: 15, cellSize: 1, origin: { x: 0, y: 0 } });
    expect([grid.cell(0, 0), grid.cell(-0, -0), grid.cell(3, 1), grid.cell(4, 2)]).toEqual([0, 0, 8, 14]);
    expect(grid.coords(8)).toEqual({ x: 3, y: 1 });
    expect([grid.cell(5, 0), grid.cell(-1, 1), grid.cell(0, 3), grid.cell(2 ** 32, 0)]).toEqual([-1, -1, -1, -1]);
  });

  it("list neighbours in tie-break order", () => {
    eachCell((grid, cell, { steps }) => expect(grid.neighbors(cell)).toEqual(steps[cell].map(({ to }) => to)));
  });

  it("put neighbours one step apart, along `directions`", () => {
    eachCell((grid, cell, { steps, centers }) => {
      const from = grid.center(cell);
      expect(from).toEqual(near(centers[cell]));
      for (const { to, direction, span } of steps[cell]) {
        const { x, y } = grid.directions[direction];
        expect(grid.center(to)).toEqual(near({ x: from.x + 24 * span * x, y: from.y + 24 * span * y }));
      }
    });
  });

  it("start their bounding box at the origin", () => {
    for (const grid of grids) {
      const corners = geometryOf(grid).cells.flatMap((cell) => grid.outline(cell));
      const [x, y] = ["x", "y"].map((axis) => Math.min(...corners.map((corner) => corner[axis])));
      expect({ x, y }).toEqual(near(PLACING.origin));
    }
  });

  it("outline each cell clockwise, with every edge half a cell from the centre", () => {
    eachCell((grid, cell) => {
      const edges = Array(grid.kind === "hex" ? 6 : 4).fill(expect.closeTo(12, 9));
      expect(depths(grid.outline(cell), grid.center(cell))).toEqual(edges);
    });
  });

  it("find the cell whose outline holds a point, or none", () => {
    const random = seeded(1);
    for (const grid of grids) {
      const outlines = geometryOf(grid).cells.map((cell) => grid.outline(cell));
      const points = Array.from({ length: 500 }, () => ({
        x: PLACING.origin.x + 24 * (random.fraction() * (grid.width + 3) - 1.5),
        y: PLACING.origin.y + 24 * (random.fraction() * (grid.height + 3) - 1.5),
      }));
      const holder = (point) => outlines.findIndex((outline) => depths(outline, point).every((depth) => depth > 0));
      expect(points.map(({ x, y }) => grid.cellAt(x, y))).toEqual(points.map(holder));
    }
  });

  it("have no cell far away", () => {
    const grid = GRID_KINDS[kind](4, 4);
    for (const far of [2 ** 32 + 1, -(2 ** 32) + 1, 1e300, Infinity, -Infinity]) {
      expect([grid.cellAt(far, 1), grid.cellAt(1, far), grid.cellAt(far, far)]).toEqual([NO_CELL, NO_CELL, NO_CELL]);
    }
  });

  it("never wrap a rect", () => {
    const grid = GRID_KINDS[kind](4, 3);
    expect(grid.rect(1, 1, 3, 2)).toEqual([5, 6, 7, 9, 10, 11]);
    expect(grid.rect(3, 0, 2, 2)).toEqual([3, NO_CELL, 7, NO_CELL]);
    expect(grid.rect(-1, 2, 2, 2)).toEqual([NO_CELL, 8, NO_CELL, NO_CELL]);
  });

  it("cannot be changed, not even through the origin that they were given", () => {
    const origin = { x: 1, y: 2 };
    const grid = GRID_KINDS[kind](2, 2, { origin });
    origin.x = 50;
    expect(grid.origin).toEqual({ x: 1, y: 2 });
    for (const part of [grid, grid.origin, grid.directions, grid.directions[0]]) {
      expect(Object.isFrozen(part)).toBe(true);
    }
  });
});
