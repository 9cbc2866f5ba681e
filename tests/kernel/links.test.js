// These maps are too large for the oracle, and large enough for rays, repairs and the local searches to finish by themselves.

import assert from "node:assert/strict";
import { reference, squareGrid } from "mazefield";
import { checked } from "mazefield/checked";
import { expect, it, vi } from "vitest";
import { DominatorTest } from "../../dist/internals.js";
import { GRID_KINDS } from "../support/grids.js";
import { withIdleLinks, withRandomLinks } from "../support/links.js";
import { randomMaze, randomMoverMaze } from "../support/mazes.js";
import { seeded } from "../support/random.js";
import { TwinBoards, TwinFields } from "../support/twins.js";
import { assertSameBytes } from "../support/validate.js";

const SEEDS = Number(process.env.MAZEFIELD_SEEDS ?? 40);

function forSeeds(count, test) {
  for (let seed = 0; seed < count; seed++) {
    try {
      test(seeded(seed));
    } catch (error) {
      error.message = `seed ${seed}: ${error.message}`;
      throw error;
    }
  }
}

const anyMaze = (random, cells) =>
  random.chance(0.3) ? randomMoverMaze(random, cells / 2) : randomMaze(random, cells);

it("solves a map with links as the reference does", () => {
  forSeeds(5 * SEEDS, (random) => new TwinFields(checked, withRandomLinks(random, anyMaze(random, 3000))));
});

it("stays the same as the reference through edits of walls, costs and links", () => {
  forSeeds(SEEDS, (random) => {
    const maze = anyMaze(random, 2500);
    const twins = new TwinFields(checked, random.chance(0.8) ? withRandomLinks(random, maze) : maze);
    for (let turn = 0; turn < 15; turn++) {
      twins.editLinks(random);
      twins.edit(random);
      twins.query(random);
      twins.query(random);
    }
    twins.verify();
  });
});

it("gives the reference's verdicts and previews, and the same for every rect at once", () => {
  forSeeds(SEEDS, (random) => {
    const twins = TwinBoards.of(checked, withRandomLinks(random, anyMaze(random, 900)), random);
    if (!twins) return;
    for (let turn = 0; turn < 10; turn++) {
      twins.edit(random);
      twins.query(random);
    }
    twins.verify();
    const { fast, plain } = twins;
    const { grid } = fast;
    const [width, height] = random.pick([
      [1, 1],
      [1, 1],
      [2, 2],
      [3, 1],
    ]);
    const strength = random.pick([1, 255]);
    const enemies = Array.from({ length: random.pick([0, 3, 25]) }, () => random.below(grid.size));
    const rects = Array.from({ length: grid.size }, (_, cell) =>
      grid.rect(cell % grid.width, (cell / grid.width) | 0, width, height),
    );
    const placeable = fast.placeable({ width, height, enemies });
    assertSameBytes(
      placeable,
      Uint8Array.from(rects, (rect) => fast.check(rect, { enemies }).ok),
      "placeable and check",
    );
    if (width === 1 && fast.routes[0].bodySize === 1)
      assertSameBytes(placeable, plain.placeable({ enemies }), "placeable");
    assert.deepEqual(
      [...fast.gains({ width, height, strength })],
      rects.map((rect) => fast.preview(rect, { strength }).gain),
    );
  });
});

it("gives the fast paths' answers when the general ones are forced on an ordinary map", () => {
  let boards = 0;
  forSeeds(SEEDS, (random) => {
    const { maxCost: _, ...maze } = anyMaze(random, 3000);
    const forced = withIdleLinks(random, maze);
    if (!forced) return;
    const { fences: __, portals: ___, ...ordinary } = forced;
    const [fast, general] = [ordinary, forced].map((options) => checked.createField(options));
    const anyCell = () => random.below(maze.grid.size);
    const [from, to] = [anyCell(), anyCell()];
    const askField = (field) => [
      field.distances,
      field.flow(),
      field.reaches(from),
      field.findPath(from, to, { closest: true }),
    ];
    assert.deepEqual(askField(general), askField(fast));
    const spawns = fast.distances.findLastIndex(Number.isFinite);
    if (spawns < 0) return;
    const options = { width: random.between(1, 2), enemies: [anyCell(), anyCell()] };
    const askBoard = (board) => [
      board.placeable(options),
      board.gains({ width: options.width }),
      board.lanes[0].path.slice(0, 60).map((cell) => board.preview(cell, { enemies: options.enemies })),
    ];
    assert.deepEqual(...[forced, ordinary].map((level) => askBoard(checked.createBoard({ ...level, spawns }))));
    boards++;
  });
  expect(boards).toBeGreaterThan(SEEDS / 4);
});

it.each(Object.keys(GRID_KINDS))(
  "checks all along a %s serpentine with a ledge and a portal, by dominators",
  (kind) => {
    const grid = GRID_KINDS[kind](40, 41);
    const isWall = (x, y) => y % 2 === 1 && (y % 4 === 1 ? x < 39 : x > 0);
    const blocked = Array.from({ length: grid.size }, (_, cell) => Number(isWall(cell % 40, Math.floor(cell / 40))));
    const links = {
      fences: [{ from: 5, to: 6, oneWay: true }],
      portals: [{ from: grid.cell(9, 20), to: grid.cell(9, 24), length: 255 }],
    };
    const options = { grid, blocked, spawns: [0, grid.cell(3, 30)], exits: grid.size - 1, ...links };
    const board = checked.createBoard(options);
    const test = vi.spyOn(DominatorTest.prototype, "dominatesAny");
    for (const cell of board.lanes[0].path.filter((_, index) => index % 9 === 1)) {
      assert.deepEqual(board.check(cell), reference.createBoard(options).check(cell));
    }
    expect(test.mock.results.map(({ value }) => value)).toEqual(expect.arrayContaining([true, false]));
    test.mockRestore();
  },
);

it("takes as many portals as it allows, all at one cell or on a small grid", () => {
  const hub = (grid) =>
    Array.from({ length: 2 ** 15 }, (_, index) => ({ from: 7, to: grid.size - 1 - index, length: 1 + (index % 255) }));
  const everyPair = () =>
    Array.from({ length: 256 * 256 }, (_, pair) => ({
      from: pair >> 8,
      to: pair & 255,
      length: 255 - (pair % 251),
      oneWay: true,
    })).filter(({ from, to }) => from !== to);
  for (const [grid, make] of [
    [squareGrid(200, 200), hub],
    [squareGrid(16, 16), everyPair],
  ]) {
    const options = {
      grid,
      exits: 0,
      portals: make(grid),
      costs: new Uint8Array(grid.size).map((_, cell) => 1 + (cell % 3) * 100),
    };
    const [fast, plain] = [checked, reference].map((pathing) => pathing.createField(options));
    for (const field of [fast, plain]) field.block([1, 6]);
    assertSameBytes(fast.distances, plain.distances, "distances");
    expect(fast.findPath(grid.size - 9, 3)).toEqual(plain.findPath(grid.size - 9, 3));
    const board = checked.createBoard({ ...options, spawns: grid.size - 1 });
    expect(board.gains()[7]).toBe(board.preview(7).gain);
  }
});
