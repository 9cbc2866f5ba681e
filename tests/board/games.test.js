import { expect, it } from "vitest";
import { onEachBackend } from "../support/backends.js";
import { GRID_KINDS } from "../support/grids.js";
import { randomLevel, randomRoutedLevel } from "../support/levels.js";
import { play, ROUTED_WEIGHTS, WEIGHTS } from "../support/play.js";

const GAMES = 16;
const REASONS = ["outside", "blocked", "spawn", "exit", "unbuildable", "enemy", "seals-route", "traps-enemy"];

onEachBackend("random games that start", (pathing, firstSeed) => {
  it.each(Object.keys(GRID_KINDS).map((kind, index) => [kind, index]))("agree with the oracle on %s", (kind, index) => {
    const seen = {};
    for (let game = 0; game < GAMES; game++)
      play(pathing, GRID_KINDS[kind], randomLevel, WEIGHTS, firstSeed + 1000 * index + game, seen);
    expect(Object.keys(seen).sort()).toEqual([...REASONS, "built", "detour", "arrived", "landed"].sort());
  });

  it("agree with the oracle on boards that mix routes, bodies, reach, high ground and breaching", () => {
    const seen = {};
    const kinds = ["4-way", "8-way", "8-way", ...Object.keys(GRID_KINDS)];
    for (let game = 0; game < 2 * kinds.length; game++) {
      const seed = firstSeed + 10_000 + game;
      play(pathing, GRID_KINDS[kinds[game % kinds.length]], randomRoutedLevel, ROUTED_WEIGHTS, seed, seen);
    }
    expect(Object.keys(seen)).toEqual(expect.arrayContaining([...REASONS, "built", "detour", "breach"]));
  });
});
