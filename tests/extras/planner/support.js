import assert from "node:assert/strict";
import { reference } from "mazefield";
import { expect } from "vitest";
import { lazyGeometry, randomFence, randomPortal } from "../../support/links.js";

export function measureOf({ lanes }, measure = "total") {
  const costs = lanes.map(({ cost }) => cost);
  return measure === "total" ? costs.reduce((sum, cost) => sum + cost) : Math.min(...costs);
}

/** A board from its options, with `built` the cells of towers that are there already. */
export function boardOn(pathing, { built = [], ...options }) {
  const board = pathing.createBoard(options);
  for (const cell of built) board.place(cell);
  return board;
}

/** The best score of all the ways to build, through the board's own rules. */
export function exhaustiveBest(setup, { towers, width = 1, height = 1, measure }) {
  const board = boardOn(reference, setup);
  const { grid } = board;
  const bestFrom = (first, left) => {
    let best = measureOf(board, measure);
    for (let site = first; left > 0 && site < grid.size; site++) {
      const { x, y } = grid.coords(site);
      const footprint = grid.rect(x, y, width, height);
      if (!board.place(footprint).ok) continue;
      best = Math.max(best, bestFrom(site + 1, left - 1));
      board.remove(footprint);
    }
    return best;
  };
  return bestFrom(0, towers);
}

/** Builds a plan, and expects it to be legal, rightly scored and free of idle towers. */
export function expectSound(plan, board, { towers, width = 1, height = 1, measure }) {
  expect(plan.towers.length).toBeLessThanOrEqual(towers);
  for (const footprint of plan.towers) {
    const { x, y } = board.grid.coords(footprint[0]);
    assert.deepEqual(footprint, board.grid.rect(x, y, width, height));
    assert.equal(board.place(footprint).ok, true, `the tower on ${footprint} is refused`);
  }
  expect(measureOf(board, measure)).toBe(plan.score);
  for (const footprint of plan.towers) {
    board.remove(footprint);
    assert.ok(measureOf(board, measure) < plan.score, `the tower on ${footprint} is idle`);
    board.place(footprint);
  }
}

const maskOf = (grid, random, share) => new Uint8Array(grid.size).map(() => random.chance(share));
const cellsOf = (grid, random, count) => Array.from({ length: count }, () => random.below(grid.size));

/** What each kind of board adds to a plain one. */
export const FEATURES = {
  plain: () => ({}),
  costs: (grid, random) => ({ costs: new Uint8Array(grid.size).map(() => random.pick([1, 1, 2, 9, 255])) }),
  "several ends": (grid, random) => ({ spawns: cellsOf(grid, random, 3), exits: cellsOf(grid, random, 2) }),
  areas: (grid, random) => ({
    spawns: cellsOf(grid, random, 2),
    checkpoints: [cellsOf(grid, random, 3), cellsOf(grid, random, 2)],
  }),
  checkpoints: (grid, random) => ({ checkpoints: [...cellsOf(grid, random, 2), 0, 0].slice(0, random.between(1, 4)) }),
  reach: (_, random) => ({ reach: random.between(1, 2) }),
  "big enemies": (grid) => ({ bodySize: grid.kind === "hex" ? 3 : 2, spawns: [grid.cell(1, 1)], blocked: undefined }),
  "towers already built": (grid, random) => ({ built: cellsOf(grid, random, 4) }),
  "several routes, high and unbuildable ground": (grid, random) => ({
    highGround: maskOf(grid, random, 0.1),
    unbuildable: maskOf(grid, random, 0.1),
    routes: {
      back: { spawns: cellsOf(grid, random, 1), exits: cellsOf(grid, random, 1) },
      ghost: { blocked: maskOf(grid, random, 0.05), checkpoints: cellsOf(grid, random, 1) },
      twin: {},
    },
  }),
  "fences and portals": (grid, random) => {
    const geometry = lazyGeometry(grid);
    const some = (make, count) => cellsOf(grid, random, count).flatMap((cell) => make(random, geometry, cell) ?? []);
    return { fences: some(randomFence, Math.ceil(grid.size / 6)), portals: some(randomPortal, 3) };
  },
};

/** The options of a random board that can be walked, with these features. */
export function randomSetup(grid, random, ...features) {
  for (let attempt = 0; attempt < 1000; attempt++) {
    const plain = { grid, blocked: maskOf(grid, random, 0.1), spawns: [0], exits: [grid.size - 1 - grid.width - 1] };
    const setup = Object.assign(plain, ...features.map((feature) => feature(grid, random)));
    try {
      boardOn(reference, setup);
      return setup;
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
    }
  }
  throw new Error("no such board can be walked");
}
