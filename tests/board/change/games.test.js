import { expect, it } from "vitest";
import { onEachBackend } from "../../support/backends.js";
import { GRID_KINDS } from "../../support/grids.js";
import { randomLevel, randomRoutedLevel } from "../../support/levels.js";
import { randomLinkedLevel } from "../../support/links.js";
import { EDIT_WEIGHTS, LINK_WEIGHTS, play } from "../../support/play.js";

const GAMES = Number(process.env.MAZEFIELD_GAMES ?? 12);
const KINDS = Object.values(GRID_KINDS);
const REASONS = ["outside", "blocked", "spawn", "exit", "unbuildable", "enemy", "seals-route", "traps-enemy"];

onEachBackend("random edits in traffic", (pathing, firstSeed) => {
  it("agree with the oracle, across saves and restores", () => {
    const seen = {};
    for (let game = 0; game < GAMES; game++) {
      for (const makeLevel of [randomLevel, randomRoutedLevel]) {
        play(pathing, KINDS[game % KINDS.length], makeLevel, EDIT_WEIGHTS, firstSeed + game, seen);
      }
    }
    expect(Object.keys(seen)).toEqual(expect.arrayContaining([...REASONS, "edited", "displaced", "restored"]));
  });

  it("agree with it on maps with fences and portals, which come and go", () => {
    const seen = {};
    for (let game = 0; game < 1.5 * GAMES; game++) {
      play(pathing, KINDS[game % KINDS.length], randomLinkedLevel, LINK_WEIGHTS, firstSeed + game, seen);
    }
    expect(Object.keys(seen)).toEqual(expect.arrayContaining([...REASONS, "displaced", "restored", "in a portal"]));
  });
});
