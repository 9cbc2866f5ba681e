import { squareGrid } from "mazefield";
import { expect, it } from "vitest";
import { onEachBackend } from "../support/backends.js";
import { expectError } from "../support/errors.js";
import { level } from "../support/levels.js";

const NONE = Infinity;

onEachBackend("a field", (pathing) => {
  it("shows each edit in the buffers that it gave out before", () => {
    const field = pathing.createField(level("...E"));
    const { blocked, costs, distances } = field;
    field.block(1);
    expect([...blocked, ...distances]).toEqual([0, 1, 0, 0, NONE, NONE, 1, 0]);
    field.setCost(Int32Array.of(1, 2, 1), 5);
    field.unblock([0, 1, 1, 1, 1, 1]);
    expect([...costs, ...distances]).toEqual([1, 5, 5, 1, 11, 6, 1, 0]);
    field.setExits(0);
    expect([...distances]).toEqual([0, 1, 6, 11]);
  });

  it("closes an exit while it is blocked", () => {
    const field = pathing.createField(level("E..E"));
    field.block(3);
    expect([...field.distances]).toEqual([0, 1, 2, NONE]);
    field.block(0);
    expect([...field.distances]).toEqual([NONE, NONE, NONE, NONE]);
    field.unblock(3);
    expect([...field.distances]).toEqual([NONE, 2, 1, 0]);
    expect(field.exits).toEqual([0, 3]);
  });

  it("keeps exits in the order given, each once, and can do without any", () => {
    const field = pathing.createField({ grid: squareGrid(3, 1), exits: [2, 0, 2, 2] });
    expect(field.exits).toEqual([2, 0]);
    field.setExits([]);
    expect([field.exits, [...field.distances], field.reaches(0)]).toEqual([[], [NONE, NONE, NONE], false]);
  });

  it("takes an empty edit", () => {
    const field = pathing.createField(level(".E"));
    field.block([]);
    field.unblock([]);
    field.setCost([], 9);
    expect([...field.distances]).toEqual([1, 0]);
  });

  it("copies what it is made from", () => {
    const options = level("..E");
    const field = pathing.createField(options);
    options.blocked[1] = 1;
    options.costs[1] = 9;
    options.exits[0] = 0;
    field.rebuild();
    expect([[...field.distances], field.exits]).toEqual([[2, 1, 0], [2]]);
  });

  it.each([[[0.5, 256, 7, 0]], [Uint8Array.of(2, 128, 255, 0)], [Float64Array.of(1e-9, Infinity, 2 ** 32, -0)]])(
    "takes any number above 0 for a wall in %o",
    (blocked) => {
      const grid = squareGrid(4, 1);
      const exits = [0, 1, 2, 3];
      expect([...pathing.createField({ grid, blocked, exits }).blocked]).toEqual([1, 1, 1, 0]);
      expect([...pathing.mazeField(grid, blocked, exits)]).toEqual([NONE, NONE, NONE, 0]);
      expect(exits.map((cell) => pathing.mazeOpen(grid, blocked, exits, cell))).toEqual([false, false, false, true]);
    },
  );

  it("sees direct writes at once in `reaches`, and everywhere after `rebuild`", () => {
    const field = pathing.createField(level("S.E/..#", { diagonals: false }));
    field.blocked[1] = 200;
    expect(field.reaches(0)).toBe(false);
    field.blocked[5] = 0;
    expect(field.reaches(0)).toBe(true);
    field.costs[4] = 10;
    field.rebuild();
    expect([...field.distances]).toEqual([13, NONE, 0, 12, 2, 1]);
    expect(field.findPath(0, 2)).toEqual([0, 3, 4, 5, 2]);
    field.unblock(1);
    expect([...field.distances]).toEqual([2, 1, 0, 3, 2, 1]);
  });

  it("refuses to rebuild with a cost of 0, and recovers", () => {
    const field = pathing.createField(level("..E"));
    field.costs[1] = 0;
    expectError(() => field.rebuild(), RangeError, /costs\[1\] .*1 to 255; got 0/);
    field.costs[1] = 4;
    field.rebuild();
    expect([...field.distances]).toEqual([5, 1, 0]);
  });

  it("refuses new exits while a cost is 0, and keeps the old ones", () => {
    const field = pathing.createField(level("..E"));
    field.costs[1] = 0;
    expectError(() => field.setExits(0), RangeError, /costs\[1\] .*1 to 255; got 0/);
    field.costs[1] = 1;
    field.rebuild();
    expect([field.exits, [...field.distances]]).toEqual([[2], [2, 1, 0]]);
  });

  it("ends every call between a direct write and `rebuild`, and harms no other field", () => {
    const options = level("S..../.#.#./....E");
    const [before, field, after] = [0, 1, 2].map(() => pathing.createField(options));
    const expected = [...field.distances];
    field.costs.fill(0);
    field.blocked.fill(0).fill(7, 2, 3);
    for (let cell = 0; cell < 15; cell++) {
      for (const method of ["path", "waypoints", "next", "block", "unblock"]) field[method](cell);
      field.findPath(cell, 14 - cell);
      field.flow();
    }
    field.costs.fill(1);
    field.blocked.set(options.blocked);
    field.rebuild();
    for (const { distances } of [before, field, after]) expect([...distances]).toEqual(expected);
  });

  it("gives `mazeField` results that later calls leave alone", () => {
    const grid = squareGrid(3, 1);
    const first = pathing.mazeField(grid, [0, 0, 0], 0);
    pathing.mazeField(grid, [0, 0, 0], 2);
    expect(first).toEqual(Float64Array.of(0, 1, 2));
    expect(first.buffer.byteLength).toBe(24);
  });

  it("still reads right through its views after a 4096 x 4096 field is created", () => {
    const field = pathing.createField(level("#.3E"));
    const { blocked, costs, distances } = field;
    const vast = pathing.createField({ grid: squareGrid(4096, 4096), exits: [] });
    expect(vast.distances).toHaveLength(2 ** 24);
    field.unblock(0);
    expect([...blocked, ...costs, ...distances]).toEqual([0, 0, 0, 0, 1, 1, 3, 1, 5, 4, 1, 0]);
  });
});
