import { hexGrid, NO_CELL } from "mazefield";
import { expect, it } from "vitest";
import { geometryOf } from "../oracle/geometry.js";
import { onEachBackend } from "../support/backends.js";
import { GRID_KINDS } from "../support/grids.js";
import { level } from "../support/levels.js";
import { seeded } from "../support/random.js";

onEachBackend("a flyer", (pathing, firstSeed) => {
  it("starts anywhere and goes straight over walls and costs", () => {
    const { crowd } = pathing.createBoard(level("#####/#####/##9##/###SE"));
    const id = crowd.add({ cell: 0, speed: 2.5, flying: true });
    expect(crowd.get(id).remainingCost).toBe(5);
    crowd.advance(1);
    expect(crowd.get(id)).toEqual({
      ...{ id, x: 2.5, y: 2, cell: 12, speed: 2.5, flying: true, remainingCost: 2.5, remainingLength: 2.5 },
      ...{ dx: 0.8, dy: 0.6, route: "main", leg: 0, attacking: NO_CELL },
    });
    expect(crowd.advance(1).arrived).toMatchObject([{ id, x: 4.5, y: 3.5, cell: 19, remainingCost: 0 }]);
  });

  it("makes for the nearest open exit, and of equals the lowest", () => {
    const { crowd } = pathing.createBoard({ ...level("..#..S."), exits: [6, 2, 0] });
    for (const cell of [3, 4]) crowd.add({ cell, speed: 1, flying: true });
    expect(crowd.advance(10).arrived.map(({ cell }) => cell)).toEqual([0, 6]);
  });

  it.each(Object.entries(GRID_KINDS))("finds the nearest of many exits on %s", (_, makeGrid) => {
    const grid = makeGrid(23, 19);
    const { cells, beeline } = geometryOf(grid);
    const random = seeded(firstSeed + 8);
    for (const exits of [cells.filter(() => random.chance(0.1)), grid.rect(22, 0, 1, 19), grid.rect(0, 9, 23, 1)]) {
      const { crowd } = pathing.createBoard({ grid, spawns: 0, exits: exits.toReversed() });
      for (const cell of cells) crowd.add({ cell, speed: 1, flying: true });
      const nearest = cells.map((cell) => exits.reduce((a, b) => (beeline(cell, b) < beeline(cell, a) ? b : a)));
      expect(crowd.advance(99).arrived.map(({ cell }) => cell)).toEqual(nearest);
    }
  });

  it("counts in no check", () => {
    const board = pathing.createBoard(level("S...E/##.##/##.##"));
    const before = board.placeable();
    board.crowd.add({ cell: 12, speed: 1, flying: true });
    expect(board.placeable()).toEqual(before);
    expect([board.place(7), board.place(12)]).toEqual([{ ok: true }, { ok: true }]);
  });

  it.each(["odd-r", "even-r", "odd-q", "even-q"])("always has a cell under it along the rim of %s", (layout) => {
    const grid = hexGrid(5, 5, { layout, cellSize: 0.7, origin: { x: 0.1, y: -3 } });
    const corners = [0, 4, 20, 24];
    for (const exits of corners) {
      const { crowd } = pathing.createBoard({ grid, spawns: 12, exits });
      for (const cell of corners) crowd.add({ cell, speed: 1, flying: true });
      while (crowd.size > 0) for (const id of crowd.advance(1 / 16).ids) expect(crowd.get(id).cell).not.toBe(NO_CELL);
    }
  });
});
