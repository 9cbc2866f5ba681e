import { expect, it } from "vitest";
import { onEachBackend } from "../support/backends.js";
import { Game } from "../support/game.js";
import { GRID_KINDS } from "../support/grids.js";
import { randomLevel, randomRoutedLevel } from "../support/levels.js";
import { seeded } from "../support/random.js";

const GAMES = 16;
const MOVES_A_GAME = 100;
const WEIGHTS = {
  build: 12,
  corner: 2,
  preview: 8,
  advance: 7,
  spawn: 6,
  sell: 2,
  setCost: 2,
  shoot: 2,
  saveAndLoad: 1,
  placeable: 1,
};
const ROUTED_WEIGHTS = { ...WEIGHTS, setStrength: 2, laneFrom: 3 };
const movesOf = (weights) => Object.entries(weights).flatMap(([move, weight]) => Array(weight).fill(move));
const REASONS = ["outside", "blocked", "spawn", "exit", "unbuildable", "enemy", "seals-route", "traps-enemy"];

function play(pathing, makeGrid, makeLevel, weights, seed, seen) {
  const random = seeded(seed);
  const grid = makeGrid(random.between(3, 12), random.between(3, 9), {
    diagonalCost: random.pick([1, 1.41, 1.41, 1.5, 2]),
    cellSize: random.pick([1, 0.3, 32]),
    origin: { x: random.pick([0, -7.5]), y: random.pick([0, 100]) },
  });
  const game = new Game(pathing, makeLevel(random, grid), random, seen);
  for (let turn = 0; turn < MOVES_A_GAME; turn++) {
    const move = random.pick(movesOf(weights));
    try {
      game[move]();
      game.assertInStep();
    } catch (error) {
      error.message = `seed ${seed}, turn ${turn}, ${move} on ${game.pathing.backend}: ${error.message}`;
      throw error;
    }
  }
}

onEachBackend("random games that start", (pathing) => {
  it.each(Object.keys(GRID_KINDS).map((kind, index) => [kind, index]))("agree with the oracle on %s", (kind, index) => {
    const seen = {};
    const firstSeed = 1000 * index + (pathing.backend === "wasm" ? 0 : 500);
    for (let game = 0; game < GAMES; game++)
      play(pathing, GRID_KINDS[kind], randomLevel, WEIGHTS, firstSeed + game, seen);
    expect(Object.keys(seen).sort()).toEqual([...REASONS, "built", "detour", "arrived", "landed"].sort());
  });

  it("agree with the oracle on boards that mix routes, bodies, reach, high ground and breaching", () => {
    const seen = {};
    const firstSeed = pathing.backend === "wasm" ? 10_000 : 20_000;
    const kinds = ["4-way", "8-way", "8-way", ...Object.keys(GRID_KINDS)];
    for (let game = 0; game < 2 * kinds.length; game++) {
      play(pathing, GRID_KINDS[kinds[game % kinds.length]], randomRoutedLevel, ROUTED_WEIGHTS, firstSeed + game, seen);
    }
    expect(Object.keys(seen)).toEqual(expect.arrayContaining([...REASONS, "built", "detour", "breach"]));
  });
});
