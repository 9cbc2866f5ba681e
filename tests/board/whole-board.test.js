// `placeable` and `gains` answer for every rect at once, by other means than `check` and `preview` do for one. These
// boards are larger than the oracle can take, and have the long corridors and detours that those means are for.

import assert from "node:assert/strict";
import { reference } from "mazefield";
import { checked } from "mazefield/checked";
import { expect, it, vi } from "vitest";
import { RingTest } from "../../dist/internals.js";
import { GRID_KINDS } from "../support/grids.js";
import { randomRoutedLevel } from "../support/levels.js";
import { seeded } from "../support/random.js";

const GAMES = Number(process.env.MAZEFIELD_GAMES ?? 10);

/** A board with runs of towers, built as a player would: wherever they are allowed. */
function builtBoard(random, kind) {
  const grid = GRID_KINDS[kind](random.between(8, 26), random.between(8, 20), {
    diagonalCost: random.pick([1, 1.41, 2]),
  });
  const board = checked.createBoard(randomRoutedLevel(random, grid));
  for (let run = random.below(grid.size / 8); run > 0; run--) {
    const { x, y } = grid.coords(random.below(grid.size));
    const [width, height] = random.pick([
      [8, 1],
      [1, 8],
      [1, 1],
    ]);
    for (const cell of grid.rect(x, y, width, height)) board.place(cell, { strength: random.pick([3, 255]) });
  }
  return board;
}

function rectsOf({ grid }, { width, height }) {
  return Array.from({ length: grid.size }, (_, cell) =>
    grid.rect(cell % grid.width, Math.floor(cell / grid.width), width, height),
  );
}

it.each(Object.keys(GRID_KINDS))("placeable and gains agree with check and preview on %s", (kind) => {
  const seen = { sealing: 0, gaining: 0 };
  for (let seed = 0; seed < GAMES; seed++) {
    const random = seeded(seed);
    const board = builtBoard(random, kind);
    for (const [width, height] of [
      [1, 1],
      [2, 2],
      [random.between(1, 8), random.between(1, 3)],
    ]) {
      const enemies = Array.from({ length: random.pick([0, 3]) }, () => random.below(board.grid.size));
      // A board that has just been edited answers by search alone.
      const searched = (call) =>
        rectsOf(board, { width, height }).map((rect) => {
          if (board.place(rect).ok) board.remove(rect);
          return call(rect);
        });
      const label = `seed ${seed}, ${width} x ${height}`;
      const verdicts = searched((rect) => board.check(rect, { enemies }));
      const gains = searched((rect) => board.preview(rect).gain);
      assert.deepEqual(
        [...board.placeable({ width, height, enemies })],
        verdicts.map(({ ok }) => Number(ok)),
        label,
      );
      assert.deepEqual([...board.gains({ width, height })], gains, label);
      seen.sealing += verdicts.filter(({ reason }) => reason === "seals-route").length;
      seen.gaining += gains.filter((gain) => gain > 0).length;
    }
  }
  expect(Math.min(seen.sealing, seen.gaining)).toBeGreaterThan(20);
});

it.each(Object.keys(GRID_KINDS))("check agrees with the reference all along a %s serpentine with holes", (kind) => {
  const reasons = new Set();
  const ringTest = vi.spyOn(RingTest.prototype, "test");
  for (let seed = 0; seed < GAMES / 2; seed++) {
    const random = seeded(seed);
    const grid = GRID_KINDS[kind](20, 23);
    const pitch = random.pick([2, 3]);
    const isWall = (x, y) =>
      y % pitch === pitch - 1 && (Math.floor(y / pitch) % 2 ? x > 1 : x < 18) && random.chance(0.995);
    const blocked = Array.from({ length: grid.size }, (_, cell) => Number(isWall(cell % 20, Math.floor(cell / 20))));
    const free = [...blocked.keys()].filter((cell) => !blocked[cell]);
    const some = (most) => Array.from({ length: random.between(1, most) }, () => random.pick(free));
    const options = { grid, blocked, spawns: some(4), exits: some(3), reach: random.pick([0, 1]) };
    const [board, enemies] = [checked.createBoard(options), [free[0], free.at(-1), ...some(2)]];
    for (const rect of [...rectsOf(board, { width: 1, height: 1 }), ...rectsOf(board, { width: 1, height: 2 })]) {
      if (rect.some((cell) => blocked[cell] !== 0)) continue;
      const expected = reference.createBoard(options).check(rect, { enemies });
      assert.deepEqual(board.check(rect, { enemies }), expected, `seed ${seed}, cells ${rect}`);
      reasons.add(expected.reason);
    }
  }
  expect([...reasons]).toEqual(expect.arrayContaining([undefined, "seals-route", "traps-enemy"]));
  // The reference's boards are new each time, so only those under test can have got as far as the ring test.
  const outcomes = ringTest.mock.results.map(({ value }) => value);
  ringTest.mockRestore();
  const [connected, divides, seals] = [0, 1, 2];
  expect(outcomes).toEqual(expect.arrayContaining([connected, divides, seals]));
});
