import assert from "node:assert/strict";
import { expect, it } from "vitest";
import { onEachBackend } from "../support/backends.js";
import { expectError } from "../support/errors.js";
import { GRID_KINDS } from "../support/grids.js";
import { level, randomCells, randomLevel, randomRoutedLevel, randomShape } from "../support/levels.js";
import { randomLevelWithAreas, randomLinkedLevel } from "../support/links.js";
import { seeded } from "../support/random.js";

const shapeOf = (...pairs) => pairs.map(([x, y]) => ({ x, y }));
const TEE = shapeOf([0, 0], [1, 0], [2, 0], [1, 1]);
const RING = shapeOf([-1, -1], [0, -1], [1, -1], [1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0]);

onEachBackend("shapes", (pathing, firstSeed) => {
  it.each(Object.keys(GRID_KINDS))("are surveyed as a preview of each position would be, on %s", (kind) => {
    const [seeds, side] = pathing.backend === "wasm" ? [60, 18] : [16, 9];
    const seen = new Set();
    for (let seed = firstSeed; seed < firstSeed + seeds; seed++) {
      const random = seeded(seed);
      const grid = GRID_KINDS[kind](random.between(4, side), random.between(4, side));
      const makeLevel = [randomLevel, randomRoutedLevel, randomLinkedLevel, randomLevelWithAreas][seed % 4];
      const board = pathing.createBoard(makeLevel(random, grid));
      const shape = grid.rotate(random.pick([TEE, RING, randomShape(random), randomShape(random)]), random.below(6));
      const [strength, enemies] = [random.pick([1, 4, 255]), randomCells(random, grid.size, random.pick([0, 2, 20]))];
      const [placeable, gains] = [board.placeable({ shape, enemies }), board.gains({ shape, strength })];
      for (let anchor = 0; anchor < grid.size; anchor++) {
        const { ok, reason, gain } = board.preview(grid.footprint(anchor, shape), { strength, enemies });
        assert.deepEqual([placeable[anchor], gains[anchor]], [Number(ok), gain], `seed ${seed}, anchor ${anchor}`);
        seen.add(gain > 0 ? "detour" : reason);
      }
    }
    expect([...seen]).toEqual(expect.arrayContaining(["detour", "outside", "enemy", "seals-route"]));
  });

  it("may go round a spawn, and stand away from their anchor", () => {
    const board = pathing.createBoard(level("...../.S..E/.....", { diagonals: false }));
    expect([board.placeable({ shape: RING })[6], board.placeable({ shape: RING.slice(0, 4) })[6]]).toEqual([0, 1]);
    expect([...board.gains({ shape: shapeOf([2, 1]) })].slice(0, 5)).toEqual([2, 2, NaN, NaN, NaN]);
  });

  it("fit nowhere if they are larger than the grid", () => {
    const board = pathing.createBoard(level("S../..E"));
    for (const shape of [shapeOf([0, 0], [3, 1]), shapeOf([1e300, 0]), shapeOf([0, -(2 ** 40)], [1, 2 ** 40])]) {
      expect([[...board.placeable({ shape })], [...board.gains({ shape })]]).toEqual([
        Array(6).fill(0),
        Array(6).fill(NaN),
      ]);
    }
  });

  it.each([
    [{ shape: [] }, RangeError, /^shape must hold at least one offset; got none/],
    [{ shape: TEE, width: 2 }, TypeError, /^options has both shape and width/],
    [{ shape: TEE, height: 1 }, TypeError, /^options has both shape and height/],
    [{ shape: [[0, 0]] }, TypeError, /^shape\[0\] must be an object; got an Array/],
    [{ shape: null }, TypeError, /^shape must be an array of offsets/],
  ])("refuse %j", (options, type, message) => {
    const board = pathing.createBoard(level("S../..E"));
    expectError(() => board.placeable(options), type, message);
    expectError(() => board.gains(options), type, message);
  });
});
