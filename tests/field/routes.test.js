import assert from "node:assert/strict";
import { NO_CELL, squareGrid } from "mazefield";
import { expect, it } from "vitest";
import { solve } from "../oracle/field.js";
import { geometryOf } from "../oracle/geometry.js";
import { onEachBackend } from "../support/backends.js";
import { GRID_KINDS } from "../support/grids.js";
import { level, randomLevel } from "../support/levels.js";
import { seeded } from "../support/random.js";

onEachBackend("routes", (pathing, firstSeed) => {
  it.each(Object.keys(GRID_KINDS))("are the oracle's on random %s maps, from either solver", (kind) => {
    for (let seed = firstSeed; seed < firstSeed + 24; seed++) {
      const random = seeded(seed);
      const grid = GRID_KINDS[kind](random.between(1, 18), random.between(1, 9), {
        diagonalCost: random.pick([1, 1.41, 1.5, 2]),
      });
      const { blocked, costs, exits, spawns } = randomLevel(random, grid);
      const solver = seed % 2 ? "scan" : "queue";
      const field = pathing.createField({ grid, blocked, costs, exits, solver });
      const geometry = geometryOf(grid);
      const oracle = solve(geometry, blocked, costs, exits);
      const toSpawn = solve(geometry, blocked, costs, [spawns[0]]);
      const oneOff = pathing.mazeField(grid, blocked, exits, { costs, solver });
      const flow = field.flow();
      for (const cell of geometry.cells) {
        const actual = {
          distances: [field.distances[cell], oneOff[cell]],
          open: [field.reaches(cell), pathing.mazeOpen(grid, blocked, exits, cell)],
          step: [field.next(cell), flow[cell]],
          walks: [field.path(cell), field.waypoints(cell), field.findPath(cell, spawns[0])],
        };
        const [distance, step] = [oracle.distances[cell], oracle.stepFrom(cell)];
        const expected = {
          distances: [distance, distance],
          open: [distance < Infinity, distance < Infinity],
          step: step ? [step.to, step.direction] : [NO_CELL, 255],
          walks: [oracle.path(cell), oracle.waypoints(cell), toSpawn.path(cell)],
        };
        assert.deepEqual({ seed, cell, ...actual }, { seed, cell, ...expected });
      }
    }
  });

  it("never squeeze between two walls", () => {
    const field = pathing.createField(level("S#/#E"));
    expect([field.path(0), field.findPath(0, 3), field.reaches(0)]).toEqual([[], [], false]);
  });

  it("never cut the corner of one wall", () => {
    const field = pathing.createField(level("S#/.E"));
    expect([field.path(0), field.findPath(0, 3), field.distances[0]]).toEqual([[0, 2, 3], [0, 2, 3], 2]);
  });

  it("do not zigzag across open ground", () => {
    const waypointsTo = (exits) => pathing.createField({ grid: squareGrid(10, 10), exits }).waypoints(0);
    expect(waypointsTo(7)).toEqual([0, 7]);
    expect(waypointsTo(37)).toEqual([0, 4, 37]);
  });

  it("pay for the cell entered, not the one left", () => {
    expect([...pathing.createField(level("935E")).distances]).toEqual([9, 6, 1, 0]);
  });

  it.each([
    ["a cell that is shut in", 0],
    ["a wall", 1],
    ["NO_CELL", NO_CELL],
  ])("are empty from %s", (_, cell) => {
    const field = pathing.createField(level("S#.E"));
    expect(field.next(cell)).toBe(NO_CELL);
    expect([field.path(cell), field.waypoints(cell)]).toEqual([[], []]);
    expect([field.findPath(cell, 3), field.findPath(3, cell)]).toEqual([[], []]);
  });

  it("are one cell long where they start at their end, unless that is a wall", () => {
    const field = pathing.createField(level("S#.E"));
    expect([field.path(3), field.waypoints(3), field.findPath(0, 0), field.findPath(1, 1)]).toEqual([
      [3],
      [3],
      [0],
      [],
    ]);
  });

  it("are sought for all the cells given, NO_CELL apart", () => {
    const { grid, blocked, exits } = level("S#.E");
    const field = pathing.createField({ grid, blocked, exits });
    const lists = [[], NO_CELL, [2, NO_CELL, 3], Array(50).fill(2), Int32Array.of(2, 0), [...Array(50).fill(2), 1]];
    const expected = [true, true, true, true, false, false];
    expect(lists.map((cells) => field.reaches(cells))).toEqual(expected);
    expect(lists.map((cells) => pathing.mazeOpen(grid, blocked, exits, cells))).toEqual(expected);
  });

  it("go into the flow array that is passed, all of it", () => {
    const out = new Uint8Array(4).fill(9);
    expect(pathing.createField(level("S#.E")).flow(out)).toBe(out);
    expect([...out]).toEqual([255, 255, 0, 255]);
  });
});
