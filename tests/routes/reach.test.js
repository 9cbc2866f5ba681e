// A reach needs a clear line. The random games in tests/board play with such routes too.

import assert from "node:assert/strict";
import { NO_CELL, squareGrid } from "mazefield";
import { createPlanner } from "mazefield/planner";
import { createHorde } from "mazefield/steering";
import { expect, it } from "vitest";
import { geometryOf } from "../oracle/geometry.js";
import { onEachBackend } from "../support/backends.js";
import { expectError } from "../support/errors.js";
import { GRID_KINDS } from "../support/grids.js";
import { level } from "../support/levels.js";
import { randomFence } from "../support/links.js";
import { randomCells } from "../support/mazes.js";
import { seeded } from "../support/random.js";
import { oracleOf, randomExits, randomSmallField } from "../support/small-fields.js";

const FOUR_WAY = { diagonals: false };

onEachBackend("a reach with a clear line", (pathing, firstSeed) => {
  it("lets a tower between a goal and the exit seal the route, unless the reach is through walls", () => {
    const options = { ...level("S....E"), reach: 2 };
    expect(pathing.createBoard(options).place(4).reason).toBe("seals-route");
    expect(pathing.createBoard({ ...options, reachThroughWalls: true }).place(4).ok).toBe(true);
  });

  it("does not slip between two walls that meet at a corner", () => {
    const options = { ...level("S../..#/.#E"), reach: 1.5 };
    expectError(() => pathing.createBoard(options), RangeError, /cannot reach an exit/);
    expect(pathing.createField(options).path(0)).toEqual([]);
  });

  it("goes round a wall, and round a fence", () => {
    expect(
      pathing
        .createField({ ...level("S.#E/..#./....", FOUR_WAY), reach: 2 })
        .path(0)
        .at(-1),
    ).toBe(11);
    const fenced = { ...level("S.E/...", FOUR_WAY), reach: 1, fences: [{ from: 1, to: 2 }] };
    expect(pathing.createBoard(fenced).lanes[0].path).toEqual([0, 1, 4, 5]);
  });

  it("makes a breacher break the tower that is in the way", () => {
    const board = pathing.createBoard({ ...level("S....E"), reach: 3, breach: "when-sealed" });
    board.place(4, { strength: 7 });
    expect(board.lanes[0]).toMatchObject({ path: [0, 1, 2, 3, 4], breaches: [4], cost: 10 });
    board.remove(4);
    expect(board.lanes[0].path).toEqual([0, 1, 2]);
  });

  it("keeps a horde from arriving through a wall", () => {
    const board = pathing.createBoard({ ...level("S....E"), reach: 3, breach: "when-sealed" });
    const horde = createHorde(board.route("main"));
    const agents = { x: Float64Array.of(0.5), y: Float64Array.of(0.5), speed: 5 };
    const play = () => Array.from({ length: 60 }, () => horde.move(agents, 1 / 30)).at(-1);
    board.place(4, { enemies: [] });
    expect(play()).toEqual({ arrived: [], attacking: Int32Array.of(4) });
    board.remove(4);
    expect(play().arrived).toEqual([0]);
  });

  it("counts a direct write in `reaches`, and is none the worse once it is undone", () => {
    const field = pathing.createField({ ...level("S....E"), reach: 2 });
    field.blocked[4] = 1;
    expect(field.reaches(0)).toBe(false);
    field.blocked[4] = 0;
    expect([field.reaches(0), field.path(0)]).toEqual([true, [0, 1, 2, 3]]);
    field.blocked[4] = 1;
    field.rebuild();
    expect(field.path(0)).toEqual([]);
  });

  it("says which exit a walk ends at", () => {
    const field = pathing.createField({ grid: squareGrid(7, 1), exits: [6, 0], exitCosts: [0, 0], reach: 3 });
    expect([2, 3, 4, NO_CELL].map((cell) => field.exitOf(cell))).toEqual([0, 0, 6, NO_CELL]);
    field.setExits([6, 0], [0, 1]);
    expect(field.exitOf(3)).toBe(6);
    const board = pathing.createBoard({ ...level("S....E"), checkpoints: [[2, 3]], reach: 1 });
    expect(board.route("main").fields.map((leg) => leg.exitOf(0))).toEqual([2, 5]);
  });

  it.each(Object.keys(GRID_KINDS))("agrees with brute force between edits, on %s", (kind) => {
    let hidden = 0;
    for (let seed = firstSeed; seed < firstSeed + 14; seed++) {
      const random = seeded(seed);
      const setup = { ...randomSmallField(random, kind), reach: random.pick([1, 1.5, Math.sqrt(3), 2.3, 5, 64]) };
      const { grid } = setup;
      if (random.chance(0.4) && grid.size < 60) Object.assign(setup, randomExits(random, grid));
      const maxCost = random.pick([Infinity, Infinity, 4]);
      const field = pathing.createField({ ...setup, maxCost });
      for (let turn = 0; turn < 8; turn++) {
        const fence = randomFence(random, geometryOf(grid), random.below(grid.size));
        random.pick([
          () => field.block(random.below(grid.size)),
          () => field.unblock(randomCells(random, grid)),
          () => field.addFences([fence]),
          () => field.removeFences(field.fences.slice(0, 2)),
        ])();
        const oracle = oracleOf(field, setup);
        const isWithin = (cell) => oracle.distances[cell] <= maxCost;
        const cells = [...oracle.distances.keys()];
        const expected = cells.map((cell) =>
          isWithin(cell) ? [oracle.distances[cell], oracle.exitOf(cell)] : [Infinity, NO_CELL],
        );
        assert.deepEqual(
          cells.map((cell) => [field.distances[cell], field.exitOf(cell)]),
          expected,
          `seed ${seed}`,
        );
        hidden += String(oracle.distances) !== String(oracleOf(field, { ...setup, reachThroughWalls: true }).distances);
      }
    }
    expect(hidden).toBeGreaterThan(20);
  });

  it.each(Object.keys(GRID_KINDS))("has plans whose scores are those of the board, on %s", (kind) => {
    const grid = GRID_KINDS[kind](9, 7);
    const board = pathing.createBoard({ grid, spawns: 0, exits: 42, reach: 3.2 });
    const plan = createPlanner(board, { towers: 9, seed: firstSeed }).run(300);
    expect(plan.score).toBeGreaterThan(board.lanes[0].cost);
    for (const tower of plan.towers) expect(board.place(tower).ok).toBe(true);
    expect(board.lanes[0].cost).toBe(plan.score);
  });

  it.each(Object.keys(GRID_KINDS))("sees far between sparse walls and fences, from one exit or many, on %s", (kind) => {
    const grid = GRID_KINDS[kind](26, 22);
    for (let seed = firstSeed; seed < firstSeed + 4; seed++) {
      const random = seeded(seed);
      const exits = Array.from({ length: seed % 4 < 2 ? 1 : 8 }, () => random.below(grid.size));
      const setup = {
        grid,
        exits,
        exitCosts: seed % 2 ? exits.map(() => random.between(-1, 0)) : undefined,
        blocked: new Uint8Array(grid.size).map(() => random.chance(0.03)),
        fences: Array.from({ length: 25 }, () => randomFence(random, geometryOf(grid), random.below(grid.size))),
        reach: random.pick([13, 64]),
      };
      const field = pathing.createField(setup);
      assert.deepEqual([...field.distances], oracleOf(field, setup).distances, `seed ${seed}`);
    }
  });

  it.each(Object.keys(GRID_KINDS))("gives each goal the cheapest exit in a long reach through walls, on %s", (kind) => {
    const random = seeded(firstSeed);
    const grid = GRID_KINDS[kind](30, 16);
    const exits = Array.from({ length: 40 }, () => random.below(grid.size));
    const exitCosts = exits.map(() => random.between(-3, 0));
    const setup = { grid, exits, exitCosts, reach: 9.5, reachThroughWalls: true, bodySize: 3 };
    const field = pathing.createField(setup);
    expect([...field.distances]).toEqual(oracleOf(field, setup).distances);
  });

  it("takes only true or false as reachThroughWalls", () => {
    const options = { ...level("S.E"), routes: { guns: { reachThroughWalls: 1 } } };
    expectError(
      () => pathing.createBoard(options),
      TypeError,
      /reachThroughWalls of route "guns" must be true or false/,
    );
    expectError(() => pathing.createField({ ...level("S.E"), reachThroughWalls: "yes" }), TypeError, /true or false/);
  });
});
