import { wasm } from "mazefield";
import { createPlanner } from "mazefield/planner";
import { describe, expect, it } from "vitest";
import { GRID_KINDS } from "../../support/grids.js";
import { seeded } from "../../support/random.js";
import { boardOn, exhaustiveBest, expectSound, FEATURES, randomSetup } from "./support.js";

function expectBest(setup, options) {
  const board = boardOn(wasm, setup);
  const plan = createPlanner(board, options).run(8000);
  expect(plan.score).toBe(exhaustiveBest(setup, options));
  expectSound(plan, board, options);
}

describe.each(["4-way", "8-way", "odd-r", "even-q"])("on a tiny %s board, the plan is the best there is", (kind) => {
  it.each(Object.keys(FEATURES))("%s", (feature) => {
    const random = seeded(kind.length + 10 * feature.length);
    const isBig = feature === "big enemies";
    const grid = isBig ? GRID_KINDS[kind](8, 7) : GRID_KINDS[kind](5, 4);
    for (const measure of ["total", "shortest"]) {
      expectBest(randomSetup(grid, random, FEATURES[feature]), { towers: isBig ? 2 : 3, measure });
    }
  });

  it.each([
    [2, 2],
    [1, 3],
    [3, 1],
  ])("towers of %i x %i", (width, height) => {
    const setup = randomSetup(GRID_KINDS[kind](7, 6), seeded(width), FEATURES.checkpoints);
    expectBest(setup, { towers: 3, width, height });
  });

  it("more towers than cells", () => {
    expectBest({ grid: GRID_KINDS[kind](4, 3), spawns: [0], exits: [3] }, { towers: 1e9 });
  });
});
