import assert from "node:assert/strict";
import { describe, expect, it } from "vitest";
import { OracleBoard } from "../oracle/board.js";
import { onEachBackend } from "../support/backends.js";
import { wasmBuild } from "../support/builds.js";
import { expectError } from "../support/errors.js";
import { GRID_KINDS } from "../support/grids.js";
import { level, randomLevel, randomRoutedLevel, randomShape } from "../support/levels.js";
import { lazyGeometry, randomFence } from "../support/links.js";
import { seeded } from "../support/random.js";

/** Compares `gains` with a preview on every cell, and returns the gains. */
function expectPreviews(board, { strength, ...form }, message) {
  const { grid } = board;
  const gains = board.gains({ ...form, strength });
  gains.forEach((gain, cell) => {
    const { x, y } = grid.coords(cell);
    const footprint = form.shape ? grid.footprint(cell, form.shape) : grid.rect(x, y, form.width, form.height);
    assert.equal(gain, board.preview(footprint, { strength }).gain, `${message}, cell ${cell}`);
  });
  return gains;
}

onEachBackend("gains", (pathing, firstSeed) => {
  it.each(Object.keys(GRID_KINDS))("agrees with brute force on %s, and changes nothing", (kind) => {
    let worthwhile = 0;
    for (let seed = firstSeed; seed < firstSeed + 40; seed++) {
      const random = seeded(seed);
      const grid = GRID_KINDS[kind](random.between(1, 11), random.between(1, 8), {
        diagonalCost: random.pick([1, 1.41, 2]),
      });
      const options = randomLevel(random, grid);
      const [board, oracle] = [pathing.createBoard(options), new OracleBoard(options)];
      const expected = oracle.gains();
      expect([...board.gains()], `seed ${seed}`).toEqual(expected);
      expect([...board.field.distances]).toEqual(oracle.field.distances);
      worthwhile += expected.filter((gain) => gain > 0).length;
    }
    expect(worthwhile).toBeGreaterThan(10);
  });

  it.each(Object.keys(GRID_KINDS))("agrees with brute force for rects on routed %s boards", (kind) => {
    let worthwhile = 0;
    for (let seed = firstSeed + 100; seed < firstSeed + 108; seed++) {
      const random = seeded(seed);
      const options = randomRoutedLevel(random, GRID_KINDS[kind](random.between(4, 9), random.between(4, 7)));
      const rect = { width: random.between(1, 2), height: random.between(1, 2) };
      const expected = new OracleBoard(options).gains(rect);
      expect([...pathing.createBoard(options).gains(rect)], `seed ${seed}`).toEqual(expected);
      worthwhile += expected.filter((gain) => gain > 0).length;
    }
    expect(worthwhile).toBeGreaterThan(0);
  });

  it.each(Object.keys(GRID_KINDS))("agrees with previews of weak towers on routed %s boards", (kind) => {
    let shortCuts = 0;
    for (let seed = 0; seed < (pathing.backend === "wasm" ? 40 : 16); seed++) {
      const random = seeded(firstSeed + seed + 300);
      const options = randomRoutedLevel(random, GRID_KINDS[kind](random.between(4, 10), random.between(4, 8)));
      const costs = options.costs.map((cost) => Math.max(cost, random.between(1, 5)));
      const board = pathing.createBoard({ ...options, costs, breach: random.pick(["when-sealed", "when-cheaper"]) });
      for (let built = 0; built < 4; built++) board.place(random.below(board.grid.size), { strength: 1 + 3 * built });
      const tower = { width: random.between(1, 3), height: random.between(1, 3), strength: random.pick([1, 1, 2, 60]) };
      shortCuts += expectPreviews(board, tower, `seed ${seed}`).filter((gain) => gain < 0).length;
    }
    expect(shortCuts).toBeGreaterThan(0);
  });

  it("counts a short cut that is far from the lane, only for a route that would take it", () => {
    const options = level("S9E/.#./.#./...", { diagonals: false });
    const gainOn = (breach, strength) => pathing.createBoard({ ...options, breach }).gains({ strength })[1];
    expect([2, 7, undefined].map((strength) => gainOn("when-cheaper", strength))).toEqual([-5, 0, 0]);
    expect(["never", "when-sealed"].map((breach) => gainOn(breach, 2))).toEqual([0, 0]);
  });

  it("refuses a strength that no tower has", () => {
    const board = pathing.createBoard(level("S.E"));
    for (const strength of [0, 256, 1.5]) expectError(() => board.gains({ strength }), RangeError, /^strength must be/);
  });

  it("counts a wall beside a diagonal step, whatever enemy stands there", () => {
    const board = pathing.createBoard(level("S./.E", { diagonalCost: 1.5 }));
    board.crowd.add({ cell: 1, speed: 0 });
    expect([...board.gains()]).toEqual([NaN, 0.5, 0.5, NaN]);
  });
});

/** The cost of each cell, or 0 for a wall. */
const GROUNDS = {
  "one swamp": () => 3,
  "random costs": (random) => random.between(1, 9),
  "costs of 1 and 255": (random) => random.pick([1, 1, 255]),
  "walls and costs": (random) => random.pick([0, 1, 1, 1, 1, 2, 5, 30, 30, 200]),
  rivers: (_, x, y) => ((x + (y >> 1)) % 11 < 3 ? 120 : 1),
  "a serpentine with swamps": (random, x, y) =>
    y % 5 === 4 && (y % 10 === 4 ? x > 3 : x < 24) ? 0 : random.chance(0.05) ? 255 : 1,
  "a serpentine of moats": (_, x, y) => (y % 5 === 4 && (y % 10 === 4 ? x > 3 : x < 24) ? 255 : 1),
};

describe.each(Object.keys(GROUNDS))("gains for shapes, and rects up to 8 x 8, on %s", (ground) => {
  it.each(Object.keys(GRID_KINDS))("agree with previews on %s", (kind) => {
    let worthwhile = 0;
    for (let seed = 0; seed < 4; seed++) {
      const random = seeded(seed + 31 * kind.length);
      const grid = GRID_KINDS[kind](28, 24);
      const [spawn, exit] = [grid.cell(24, 1), grid.cell(random.between(1, 24), 21)];
      const bodySize = random.chance(0.3) && ground !== "walls and costs" ? 3 : 1;
      const costs = new Uint8Array(grid.size).map((_, cell) => GROUNDS[ground](random, cell % 28, (cell / 28) | 0));
      for (const cell of [...grid.body(spawn, 3), ...grid.body(exit, 3)]) costs[cell] ||= 1;
      const board = wasmBuild("checked").createBoard({
        grid,
        blocked: costs.map((cost) => cost === 0),
        costs: costs.map((cost) => cost || 1),
        spawns: [spawn],
        exits: [exit],
        bodySize,
        breach: seed === 0 ? "when-sealed" : "when-cheaper",
      });
      const [width, height] = [random.between(1, 8), random.between(1, 8)];
      const strength = random.pick([1, 2, 4, 20, 100, 255]);
      worthwhile += expectPreviews(board, { width, height, strength }, `seed ${seed}`).filter(Boolean).length;
      expectPreviews(board, { shape: randomShape(random), strength }, `seed ${seed}, a shape`);
    }
    expect(worthwhile).toBeGreaterThan(50);
  });
});

it.each(["8-way", "4-way"])(
  "agrees with previews for large rects among a few walls, costs, links and towers, on %s",
  (kind) => {
    let worthwhile = 0;
    for (let seed = 0; seed < 120; seed++) {
      const random = seeded(seed);
      const grid = GRID_KINDS[kind](24, 21);
      const anywhere = () => grid.cell(random.below(23), random.below(20));
      const [spawns, ...exits] = new Set(Array.from({ length: random.pick([2, 2, 3]) }, anywhere));
      const rate = random.pick([0, 0.003, 0.01]);
      const options = {
        grid,
        spawns,
        exits,
        blocked: new Uint8Array(grid.size).map((_, cell) => random.chance(rate) && cell !== spawns),
        costs: new Uint8Array(grid.size).map(() => (random.chance(10 * rate) ? 3 : 1)),
        fences: Array.from({ length: 1000 * rate }, () => randomFence(random, lazyGeometry(grid), anywhere())),
        portals: random.chance(0.3) ? [{ from: anywhere(), to: anywhere(), length: random.pick([1, 20]) }] : [],
        bodySize: random.pick([1, 1, 2]),
      };
      if (wasmBuild("checked").createField({ ...options }).distances[spawns] === Infinity) continue;
      const board = wasmBuild("checked").createBoard({ ...options, breach: random.pick(["never", "when-cheaper"]) });
      if (random.chance(0.4)) board.place(grid.rect(12, 0, 1, 21));
      for (let tower = 0; tower < 300 * rate; tower++) board.place(anywhere(), { strength: random.pick([2, 255]) });
      const rect = { width: random.between(3, 8), height: random.between(4, 8), strength: random.pick([2, 6, 255]) };
      worthwhile += expectPreviews(board, rect, `seed ${seed}`).filter(Boolean).length;
    }
    expect(worthwhile).toBeGreaterThan(200);
  },
);

it("adds nothing for a tower that a large body covers only while it is breaching another", () => {
  const open = level("......../.S....E./......../......../......../......../........", { diagonals: false });
  const board = wasmBuild("checked").createBoard({ ...open, bodySize: 2, breach: "when-cheaper" });
  board.place([13, 15], { strength: 2 });
  expect(expectPreviews(board, { width: 2, height: 2, strength: 2 })[21]).toBe(0);
});
