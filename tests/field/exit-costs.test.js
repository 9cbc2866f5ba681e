import assert from "node:assert/strict";
import { parseLevel, reference, squareGrid } from "mazefield";
import { checked } from "mazefield/checked";
import { createHorde } from "mazefield/steering";
import { expect, it } from "vitest";
import { onEachBackend } from "../support/backends.js";
import { wasmBuild } from "../support/builds.js";
import { expectError } from "../support/errors.js";
import { GRID_KINDS } from "../support/grids.js";
import { lazyGeometry, randomLinks, withRandomLinks } from "../support/links.js";
import { randomCells, randomCost, randomMaze, randomMoverMaze } from "../support/mazes.js";
import { seeded } from "../support/random.js";
import { oracleOf, randomExits, randomSmallField } from "../support/small-fields.js";
import { assertSameBytes } from "../support/validate.js";

/** The name and arguments of a call that changes a field. */
function randomEdit(random, { grid, fences, portals }) {
  const { exits, exitCosts } = random.chance(0.15) ? randomExits(random, grid) : {};
  if (exits) return ["setExits", exits, random.chance(0.8) ? exitCosts : undefined];
  if (random.chance(0.25)) return ["setCost", randomCells(random, grid), randomCost(random)];
  if (random.chance(0.67)) return [random.pick(["block", "unblock"]), randomCells(random, grid)];
  const added = randomLinks(random, lazyGeometry(grid));
  const [method, links] = random.pick([
    ["addFences", added.fences],
    ["addPortals", added.portals],
    ["removeFences", fences],
    ["removePortals", portals],
  ]);
  return [method, links.slice(0, 1)];
}

onEachBackend("a field with exit costs", (pathing, firstSeed) => {
  const corridor = (options) => pathing.createField({ ...parseLevel("E.S....E"), ...options });

  it("leads to the farther exit if the nearer is dear, until the costs are replaced", () => {
    const field = corridor({ exitCosts: [5, 0] });
    expect([field.path(2), [...field.distances]]).toEqual([
      [2, 3, 4, 5, 6, 7],
      [5, 6, 5, 4, 3, 2, 1, 0],
    ]);
    field.setExits([0, 7]);
    expect(field.path(2)).toEqual([2, 1, 0]);
  });

  it("crosses a dearer exit and a distance of 0, and stops at an exit that ties", () => {
    expect(corridor({ exits: [3, 7], exitCosts: [2.5, -2] }).path(2)).toEqual([2, 3, 4, 5, 6, 7]);
    expect(corridor({ exits: [3, 7], exitCosts: [2, -2] }).path(2)).toEqual([2, 3]);
  });

  it("rounds as diagonalCost does, never to -0, and takes the least for an exit given twice", () => {
    const { distances, exits } = corridor({ exits: [0, 7, 0], exitCosts: [9, -1e-9, 1.41] });
    expect([distances[0], distances[7], exits]).toEqual([squareGrid(1, 1).diagonalCost, 0, [0, 7]]);
  });

  it("refuses bad costs, with nothing changed", () => {
    const field = corridor({ exitCosts: [5, 0] });
    for (const [exitCosts, type, message] of [
      [[1], RangeError, /exitCosts must have one number for each of the 2 exits; got 1/],
      [[1, 2, 3], RangeError, /got 3/],
      [[1, NaN], RangeError, /exitCosts\[1\] must be a number from -16777216 to 16777216; got NaN/],
      [[Infinity, 1], RangeError, /exitCosts\[0\]/],
      [[1, -(2 ** 24) - 1], RangeError, /exitCosts\[1\]/],
      [[1, "2"], TypeError, /exitCosts\[1\]/],
      [null, TypeError, /exitCosts must be a list/],
    ]) {
      expectError(() => field.setExits([1, 2], exitCosts), type, message);
      expectError(() => corridor({ exitCosts }), type, message);
    }
    expectError(() => corridor({ exitCosts: 5 }), TypeError, /exitCosts must be a list/);
    field.rebuild();
    expect([field.exits, field.distances]).toEqual([[0, 7], corridor({ exitCosts: [5, 0] }).distances]);
  });

  it.each(Object.keys(GRID_KINDS))("agrees with brute force through edits on %s", (kind) => {
    let crossedExits = 0;
    for (let seed = firstSeed; seed < firstSeed + 12; seed++) {
      const random = seeded(seed);
      const options = randomSmallField(random, kind);
      Object.assign(options, randomExits(random, options.grid));
      const maxCost = random.pick([Infinity, Infinity, 0, 4.5]);
      const field = pathing.createField({ ...options, maxCost, solver: random.pick(["queue", "scan"]) });
      for (let turn = 0; turn < 5; turn++) {
        const oracle = oracleOf(field, options);
        const flow = field.flow();
        for (let cell = 0; cell < flow.length; cell++) {
          const [distance, step] = [oracle.distances[cell], oracle.stepFrom(cell)];
          assert.deepEqual(
            [field.distances[cell], field.next(cell), flow[cell], field.path(cell), field.waypoints(cell)],
            distance <= maxCost
              ? [distance, step?.to ?? -1, step?.direction ?? 255, oracle.path(cell), oracle.waypoints(cell)]
              : [Infinity, -1, 255, [], []],
            `seed ${seed}, cell ${cell}`,
          );
        }
        crossedExits += field.exits.filter((exit) => field.next(exit) >= 0).length;
        const [method, ...args] = randomEdit(random, field);
        field[method](...args);
        if (method === "setExits") [options.exits, options.exitCosts] = args;
      }
    }
    expect(crossedExits).toBeGreaterThan(20);
  });
});

it("has the reference's bits on maps large enough for rays and local repairs", () => {
  for (let seed = 0; seed < Number(process.env.MAZEFIELD_SEEDS ?? 60); seed++) {
    const random = seeded(seed);
    const maze = random.chance(0.3) ? randomMoverMaze(random, 1200) : randomMaze(random, 3000);
    const options = {
      ...(random.chance(0.3) ? withRandomLinks(random, maze) : maze),
      maxCost: random.pick([Infinity, Infinity, 3]),
      ...(random.chance(0.8) ? randomExits(random, maze.grid) : {}),
    };
    const [fast, plain] = [checked, reference].map((pathing) => pathing.createField(options));
    for (let turn = 0; turn < 10; turn++) {
      assertSameBytes(fast.distances, plain.distances, `seed ${seed}: distances`);
      const [method, ...args] = randomEdit(random, fast);
      for (const field of [fast, plain]) field[method](...args);
    }
    assertSameBytes(fast.flow(), plain.flow(), `seed ${seed}: flows`);
  }
});

it("gives a map to flee by the reference's bits, where most goals are undercut and where they only tie", () => {
  for (let seed = 0; seed < 40; seed++) {
    const random = seeded(seed);
    const maze = randomMaze(random, 1500);
    const { distances } = reference.createField(maze);
    const exits = [...distances.keys()].filter((cell) => distances[cell] < Infinity && random.chance(0.95));
    const factor = random.pick([-1, -1.2, -3, 1]);
    const exitCosts = exits.map((cell) => factor * distances[cell]);
    const options = { ...maze, exits, exitCosts, maxCost: random.pick([Infinity, Infinity, 3]) };
    const [fast, plain] = [wasmBuild("checked"), reference].map((pathing) => pathing.createField(options));
    assertSameBytes(fast.distances, plain.distances, `seed ${seed}`);
    assert.deepEqual(
      fast.paths(exits.slice(0, 40)),
      exits.slice(0, 40).map((exit) => plain.path(exit)),
    );
  }
});

it.each(Object.keys(GRID_KINDS))(
  "leads a horde to where walks end on %s, with the same bits on both backends",
  (kind) => {
    let arrivals = 0;
    for (let seed = 0; seed < 8; seed++) {
      const random = seeded(seed);
      const { grid, blocked, costs } = randomSmallField(random, kind);
      const options = { grid, blocked, costs, ...randomExits(random, grid) };
      const wall = random.below(grid.size);
      const [fast, plain] = [checked, reference].map((pathing) => {
        const field = pathing.createField(options);
        const horde = createHorde(field);
        const starts = [...blocked.keys()].filter((cell) => field.distances[cell] < Infinity);
        const [x, y] = ["x", "y"].map((axis) => Float64Array.from(starts, (cell) => grid.center(cell)[axis]));
        const moveFor = (frames, radius) => {
          for (let frame = 0; frame < frames; frame++) {
            const { arrived } = horde.move({ x, y, speed: 4, radius }, 0.1);
            const cells = starts.map((_, agent) => grid.cellAt(x[agent], y[agent]));
            const hasEnded = (agent) => field.path(cells[agent]).length === 1;
            assert.deepEqual(arrived, [...cells.keys()].filter(hasEnded), `seed ${seed}`);
          }
        };
        moveFor(5, 0.2);
        field.block(wall);
        moveFor(120, 0);
        const waysLeft = starts.map((_, agent) => field.path(grid.cellAt(x[agent], y[agent])).length);
        assert.ok(Math.max(...waysLeft) <= 1, `seed ${seed}`);
        arrivals += waysLeft.filter(Boolean).length;
        return [x, y];
      });
      assert.deepEqual(fast, plain, `seed ${seed}`);
    }
    expect(arrivals).toBeGreaterThan(200);
  },
);

it("has room for the costs of every field in a memory, of any size that the pool comes to", () => {
  const pathing = wasmBuild("checked");
  const fieldsOn = (grid, length) => Array.from({ length }, () => pathing.createField({ grid, exits: 0, maxCost: 9 }));
  // The small fields fill several memories. They leave the pool at a size that the large ones double past its usual most.
  const fields = [...fieldsOn(squareGrid(79, 79), 450), ...fieldsOn(squareGrid(1250, 1250), 3)];
  for (const [index, field] of fields.entries())
    field.setExits([0, field.grid.size - 1], [index / 64, -index / 64 - 1]);
  for (const field of fields) field.rebuild();
  expect(fields.map(({ distances }) => [distances[0], distances.at(-1)])).toEqual(
    fields.map((_, index) => [index / 64, -index / 64 - 1]),
  );
});
