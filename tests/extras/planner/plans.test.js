import { hexGrid, parseLevel, squareGrid, wasm } from "mazefield";
import { createPlanner } from "mazefield/planner";
import { describe, expect, it } from "vitest";
import { onEachBackend } from "../../support/backends.js";
import { expectError } from "../../support/errors.js";
import { GRID_KINDS } from "../../support/grids.js";
import { seeded } from "../../support/random.js";
import { boardOn, expectSound, FEATURES, measureOf, randomSetup } from "./support.js";

const ROOM = parseLevel("S....\n.....\n....E", { diagonals: false });

onEachBackend("a planner", (pathing) => {
  it.each([
    ["a budget of 0", ROOM, { towers: 0 }],
    ["no legal cell", { ...ROOM, unbuildable: new Uint8Array(15).fill(1) }, { towers: 5 }],
    ["a rect wider than the grid", ROOM, { towers: 5, width: 6 }],
    ["a rect far larger than the grid", ROOM, { towers: 5, width: 2 ** 24, height: 2 ** 24 }],
    ["only cells that seal", parseLevel("S.....E"), { towers: 5 }],
    ["too few towers to buy anything", ROOM, { towers: 1 }],
  ])("has an empty plan with %s", (_, level, options) => {
    expect(createPlanner(pathing.createBoard(level), options).run(500)).toEqual({ towers: [], score: 6 });
  });

  it("has an empty plan before its first trial", () => {
    expect(createPlanner(pathing.createBoard(ROOM), { towers: 5 }).run(0)).toEqual({ towers: [], score: 6 });
  });

  it.each(["when-sealed", "when-cheaper"])("plans for a route that breaches %s as if it could not", (breach) => {
    const [plain, breaching] = ["never", breach].map((kind) => {
      const board = pathing.createBoard({ ...ROOM, breach: kind });
      board.place(1, { strength: 1 });
      return createPlanner(board, { towers: 3 }).run(2000);
    });
    expect(plain.score).toBe(10);
    expect(breaching).toEqual(plain);
  });

  it("scores a breaching route that is already walled in as Infinity", () => {
    const board = pathing.createBoard({ ...ROOM, breach: "when-sealed" });
    board.place([1, 5]);
    expect(createPlanner(board, { towers: 3 }).run(10)).toEqual({ towers: [], score: Infinity });
  });

  it("plans for a loaded board as for the one that was saved", () => {
    const board = boardOn(pathing, { ...ROOM, checkpoints: [4], built: [7] });
    const [plan, loaded] = [board, pathing.loadBoard(board.toJSON())].map((b) =>
      createPlanner(b, { towers: 3 }).run(900),
    );
    expect(loaded).toEqual(plan);
  });
});

it.each([
  [undefined, TypeError, /^options must be an object; got undefined/],
  [{}, TypeError, /^towers must be an integer from 0 /],
  [{ towers: "3" }, TypeError, /^towers .* got "3"/],
  [{ towers: -1 }, RangeError, /^towers .* got -1/],
  [{ towers: 1.5 }, RangeError, /^towers .* got 1.5/],
  [{ towers: 1, width: 0 }, RangeError, /^width .* got 0/],
  [{ towers: 1, height: NaN }, RangeError, /^height .* got NaN/],
  [{ towers: 1, measure: "longest" }, RangeError, /^measure must be one of "total", "shortest"/],
  [{ towers: 1, seed: 0.5 }, RangeError, /^seed must be an integer/],
])("refuses the options %o", (options, type, message) => {
  expectError(() => createPlanner(wasm.createBoard(ROOM), options), type, message);
});

it("refuses what is not a board, or not a number of trials", () => {
  expectError(() => createPlanner(ROOM, { towers: 1 }), TypeError, /^board must be a board from createBoard/);
  for (const towers of [0, 3]) {
    const planner = createPlanner(wasm.createBoard(ROOM), { towers });
    expectError(() => planner.run(), TypeError, /^trials must be an integer/);
    for (const trials of [-1, 0.5, Infinity]) expectError(() => planner.run(trials), RangeError, /^trials must be/);
  }
});

it.each(Object.keys(GRID_KINDS))("on a %s board, each tower buys as much as any later one would", (kind) => {
  const board = boardOn(wasm, randomSetup(GRID_KINDS[kind](13, 9), seeded(5), FEATURES.checkpoints));
  const { towers } = createPlanner(board, { towers: 14 }).run(4000);
  expect(towers.length).toBeGreaterThan(8);
  towers.forEach((footprint, turn) => {
    const gains = towers.slice(turn).map((later) => board.preview(later).gain);
    expect(gains[0]).toBe(Math.max(...gains));
    board.place(footprint);
  });
});

// The longest snakes between opposite corners are OEIS A357234.
it.each([
  [7, 30],
  [8, 38],
  [9, 50],
])("folds the longest corridor that a board of side %i has room for", (side, steps) => {
  const grid = squareGrid(side, side, { diagonals: false });
  const board = wasm.createBoard({ grid, spawns: [0], exits: [grid.size - 1] });
  const plan = createPlanner(board, { towers: grid.size }).run(100_000);
  expect(plan.score).toBe(steps);
  expectSound(plan, board, { towers: grid.size });
});

describe.each([
  ["4-way", squareGrid(128, 128, { diagonals: false })],
  ["8-way", squareGrid(128, 128)],
  ["hex", hexGrid(128, 128)],
])("1,000 towers on an empty %s 128 x 128 board", (_, grid) => {
  it.each([
    ["corners", grid.cell(0, 0), grid.cell(127, 127)],
    ["sides", grid.cell(0, 64), grid.cell(127, 64)],
  ])("buy as much as a serpentine between opposite %s", (_, spawn, exit) => {
    const [planned, plain] = [0, 1].map(() => wasm.createBoard({ grid, spawns: [spawn], exits: [exit] }));
    for (let wall = 0, left = 1000; left > 0; wall++, left -= 127) {
      const length = Math.min(left, 127);
      expect(plain.place(grid.rect(1 + 2 * wall, wall % 2 ? 128 - length : 0, 1, length)).ok).toBe(true);
    }
    const plan = createPlanner(planned, { towers: 1000 }).run(1000);
    expect(plan.score).toBeGreaterThanOrEqual(measureOf(plain));
    expect(planned.place(plan.towers.flat()).ok).toBe(true);
    expect(measureOf(planned)).toBe(plan.score);
  });
});

// Thousands of towers on 11,000 cells are too many to score one by one.
describe("a plan that fills a large board", () => {
  it.each([
    ["checkpoints", "even-r", "shortest", 3],
    ["reach", "odd-q", "total", 4],
    ["big enemies", "8-way", "total", 5],
    ["several routes, high and unbuildable ground", "4-way", "shortest", 7],
  ])("has no idle tower with %s on %s, by the %s", (feature, kind, measure, seed) => {
    const random = seeded(seed);
    const board = boardOn(wasm, randomSetup(GRID_KINDS[kind](110, 100), random, FEATURES[feature]));
    const options = { towers: 11_000, measure };
    const plan = createPlanner(board, options).run(300);
    expect(plan.towers.length).toBeGreaterThan(200);
    expectSound(plan, board, options);
  });

  it("has no idle tower with fences and portals", () => {
    const grid = squareGrid(100, 100, { diagonals: false });
    const fences = [1020, 4050, 7080].map((from, index) => ({ from, to: from + 1, oneWay: index > 0 }));
    const portals = [2020, 5050, 8030].map((from, index) => ({ from, to: from + 606, length: 9, oneWay: index > 0 }));
    const board = wasm.createBoard({ grid, spawns: [0], exits: [grid.size - 1], fences, portals });
    const plan = createPlanner(board, { towers: 5000 }).run(300);
    expect(plan.towers.length).toBeGreaterThan(2 ** 24 / grid.size);
    expectSound(plan, board, { towers: 5000 });
  });

  it("has no tower for a route with no spawns", () => {
    const grid = squareGrid(100, 100, { diagonals: false });
    const routes = { unused: { spawns: [], checkpoints: [99, 9900] } };
    const board = wasm.createBoard({ grid, spawns: [0], exits: [5050], routes });
    expectSound(createPlanner(board, { towers: 5000 }).run(300), board, { towers: 5000 });
  });

  it("buys a fair share of its score with the first half of its towers", () => {
    const grid = squareGrid(200, 200);
    const board = wasm.createBoard({ grid, spawns: [0], exits: [grid.size - 1] });
    const { towers, score } = createPlanner(board, { towers: grid.size }).run(600);
    expect(towers.length).toBeGreaterThan(15_000);
    expect(board.place(towers.slice(0, towers.length >> 1).flat()).ok).toBe(true);
    expect(measureOf(board)).toBeGreaterThan(score / 3);
  });

  it("leaves the search as it was when its towers are read", () => {
    const grid = squareGrid(100, 100);
    const board = wasm.createBoard({ grid, spawns: [0], exits: [grid.size - 1] });
    const [read, unread] = [0, 1].map(() => createPlanner(board, { towers: grid.size }));
    expect(read.run(150).towers.length).toBeGreaterThan(2 ** 24 / grid.size);
    expect(read.run(450)).toEqual(unread.run(600));
  });
});
