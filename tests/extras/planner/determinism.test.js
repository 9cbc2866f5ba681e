import { reference, squareGrid, wasm } from "mazefield";
import { checked } from "mazefield/checked";
import { createPlanner } from "mazefield/planner";
import { describe, expect, it } from "vitest";
import { GRID_KINDS } from "../../support/grids.js";
import { seeded } from "../../support/random.js";
import { boardOn, expectSound, FEATURES, randomSetup } from "./support.js";

const FEATURE_LIST = Object.values(FEATURES);
const OPEN = { grid: squareGrid(12, 9, { diagonals: false }), spawns: [0], checkpoints: [50], exits: [107] };

function expectOnePlan(setup, options, trials) {
  const [plan, ...others] = [reference, wasm, checked].map((pathing) =>
    createPlanner(boardOn(pathing, setup), options).run(trials),
  );
  expect(others).toEqual([plan, plan]);
  expectSound(plan, boardOn(wasm, setup), options);
}

describe("the backends give one plan", () => {
  it.each(Object.keys(GRID_KINDS))("on %s boards with features mixed", (kind) => {
    const random = seeded(kind.charCodeAt(0) + kind.length);
    for (const feature of FEATURE_LIST) {
      const grid = GRID_KINDS[kind](random.between(8, 11), random.between(7, 9));
      const other = feature === FEATURES["big enemies"] ? FEATURES.costs : random.pick(FEATURE_LIST.slice(0, 5));
      const options = {
        towers: random.pick([4, 9, 40]),
        width: random.pick([1, 1, 2]),
        height: random.pick([1, 1, 2]),
        measure: random.pick(["total", "shortest"]),
        seed: random.below(100),
      };
      expectOnePlan(randomSetup(grid, random, feature, other), options, 1200);
    }
  });

  // WebAssembly scores these a front at a time, with rows of 32 bits dealt out to vectors of four.
  it.each(["3x1", "1x9", "32x3", "31x4", "5x5", "4x32", "6x29", "32x32", "33x4", "4x33"])("on a 4-way %s", (size) => {
    const [width, height] = size.split("x").map(Number);
    const grid = squareGrid(width, height, { diagonals: false });
    const random = seeded(grid.size);
    const anyCell = () => random.below(grid.size);
    for (const measure of ["total", "shortest"]) {
      const spawns = [0, width - 1, anyCell()];
      const setup = { grid, spawns, checkpoints: [grid.size - 1], exits: [anyCell(), grid.size - width] };
      expectOnePlan(setup, { towers: 30, measure }, grid.size > 500 ? 700 : 2000);
    }
  });
});

describe("a planner", () => {
  it.each([10, 60])(
    "with %i towers gives one plan however its trials are sliced, and whenever they are read",
    (towers) => {
      const planner = () => createPlanner(wasm.createBoard(OPEN), { towers, seed: 3 });
      const sliced = planner();
      const random = seeded(towers);
      const plans = new Map();
      let total = 0;
      while (total < 12_000) {
        const trials = random.pick([0, 1, 2, 7, 60, 500]);
        total += trials;
        plans.set(total, sliced.run(trials));
        if (random.chance(0.5)) expect(plans.get(total).towers.length).toBeLessThanOrEqual(towers);
      }
      const scores = [...plans.values()].map(({ score }) => score);
      expect(scores).toEqual(scores.toSorted((a, b) => a - b));
      for (const [trials, plan] of [...plans].filter((_, index) => index % 9 === 0 || index === plans.size - 1)) {
        expect(plan).toEqual(planner().run(trials));
      }
    },
  );

  it("searches another way with another seed", () => {
    const plans = [0, 1, -1, 2 ** 32].map((seed) =>
      createPlanner(wasm.createBoard(OPEN), { towers: 12, seed }).run(3000),
    );
    expect(new Set(plans.map((plan) => JSON.stringify(plan))).size).toBe(4);
  });

  it("shares nothing with its board or another planner", () => {
    const expected = createPlanner(wasm.createBoard(OPEN), { towers: 8 }).run(2000);
    const board = wasm.createBoard(OPEN);
    board.crowd.add({ cell: expected.towers[0][0], speed: 1 });
    const saved = JSON.stringify(board);
    const [first, second] = [0, 1].map(() => createPlanner(board, { towers: 8 }));
    first.run(1000);
    expect(JSON.stringify(board)).toBe(saved);
    board.place([13, 14, 15]);
    board.setCost(20, 9);
    expect([second.run(2000), first.run(1000)]).toEqual([expected, expected]);
  });
});
