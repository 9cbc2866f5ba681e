import assert from "node:assert/strict";
import { hexGrid, squareGrid } from "mazefield";
import { expect, it } from "vitest";
import { geometryOf } from "../oracle/geometry.js";
import { OracleRoute } from "../oracle/route.js";
import { onEachBackend } from "../support/backends.js";
import { expectError } from "../support/errors.js";
import { GRID_KINDS } from "../support/grids.js";
import { randomLevel } from "../support/levels.js";
import { randomCells, randomCost } from "../support/mazes.js";
import { seeded } from "../support/random.js";

it("lists the cells under a body", () => {
  expect([squareGrid(4, 3).body(5, 2), squareGrid(4, 3).body(3, 2)]).toEqual([[5, 6, 9, 10], undefined]);
  expect([hexGrid(4, 3).body(5, 3), hexGrid(4, 3).body(4, 3)]).toEqual([[1, 2, 4, 5, 6, 9, 10], undefined]);
  expectError(() => hexGrid(4, 3).body(5, 2), RangeError, /odd on hexagons/);
});

onEachBackend("a field with a body, a reach or a limit", (pathing, firstSeed) => {
  it.each(Object.keys(GRID_KINDS))("agrees with brute force through edits on %s", (kind) => {
    let reached = 0;
    for (let seed = firstSeed; seed < firstSeed + 10; seed++) {
      const random = seeded(seed);
      const grid = GRID_KINDS[kind](random.between(3, 24), random.between(3, 12));
      const geometry = geometryOf(grid);
      const mover = {
        bodySize: random.pick(grid.kind === "hex" ? [1, 3, 5] : [1, 2, 4]),
        reach: random.pick([0, 0.5, 1, 1.5, 2.3, 3]),
      };
      const maxCost = random.pick([Infinity, 0, 2.5, 7]);
      const field = pathing.createField({ ...randomLevel(random, grid, 0.03), ...mover, maxCost });
      for (let turn = 0; turn < 6; turn++) {
        if (random.chance(0.25)) field.setCost(randomCells(random, grid), randomCost(random));
        else field[random.pick(["block", "unblock", "setExits"])](randomCells(random, grid));
        const [{ field: expected }] = new OracleRoute(geometry, "", { ...field, ...mover, spawns: [] }).legsWith(
          new Map(),
        );
        const isWithin = (cell) => expected.distances[cell] <= maxCost;
        for (const cell of geometry.cells) {
          assert.equal(field.distances[cell], isWithin(cell) ? expected.distances[cell] : Infinity, `seed ${seed}`);
          assert.equal(field.next(cell), isWithin(cell) ? (expected.stepFrom(cell)?.to ?? -1) : -1, `seed ${seed}`);
          if (cell % 11 === 0) assert.equal(field.reaches(cell), expected.distances[cell] < Infinity, `seed ${seed}`);
          if (field.next(cell) >= 0) reached++;
        }
      }
    }
    expect(reached).toBeGreaterThan(100);
  });

  it("counts direct writes in reaches, and is none the worse for it", () => {
    const field = pathing.createField({ grid: squareGrid(6, 2), exits: 5, bodySize: 2 });
    field.blocked[2] = 1;
    expect(field.reaches(0)).toBe(false);
    field.blocked[2] = 0;
    expect([field.reaches(0), field.findPath(0, 2)]).toEqual([true, [0, 1, 2]]);
  });

  it("finds paths past its limit, and refuses a limit that is no cost", () => {
    const options = { grid: squareGrid(9, 1), exits: 0 };
    const field = pathing.createField({ ...options, maxCost: 2 });
    expect([field.path(3), field.findPath(8, 6)]).toEqual([[], [8, 7, 6]]);
    for (const maxCost of [-1, NaN])
      expectError(() => pathing.createField({ ...options, maxCost }), RangeError, /maxCost/);
  });
});
