import { expect, it } from "vitest";
import { onEachBackend } from "../support/backends.js";
import { Game } from "../support/game.js";
import { GRID_KINDS } from "../support/grids.js";
import { randomRoutedLevel } from "../support/levels.js";
import { seeded } from "../support/random.js";

const GAMES = 16;
const WEIGHTS = {
  ...{ spawn: 8, advance: 8, move: 4, aim: 4, readLastFrame: 4, shoot: 1, saveAndLoad: 1 },
  ...{ build: 1, ambush: 1, sell: 1, setCost: 1, setStrength: 1 },
};
const MOVES = Object.entries(WEIGHTS).flatMap(([move, weight]) => Array(weight).fill(move));
const BREACHES = ["when-sealed", "when-cheaper"];
const EVENTS = ["moved", "not moved", "arrived", "landed", "passed", "attacking", "choice of targets", "traps-enemy"];

onEachBackend("crowds on routes", (pathing, firstSeed) => {
  it("agree with the oracle, with bodies, breaching and saves mixed in", () => {
    const seen = {};
    // A trapped enemy is rare, so it may take some games more to see one.
    const goesOn = (index) => index < GAMES || (index < 10 * GAMES && !EVENTS.every((event) => seen[event]));
    for (let index = 0; goesOn(index); index++) {
      const seed = firstSeed + index;
      const random = seeded(seed);
      const placing = random.chance(0.5) ? { cellSize: 37.3, origin: { x: -0.1, y: 1000 / 3 } } : {};
      const grid = Object.values(GRID_KINDS)[Math.max(0, (index % 8) - 2)](
        random.between(5, 9),
        random.between(4, 7),
        placing,
      );
      const level = randomRoutedLevel(random, grid);
      // A route that must be kept open leaves the others little to attack.
      if (index % 3 === 0) {
        for (const route of [level, ...Object.values(level.routes)]) route.breach = random.pick(BREACHES);
      }
      const game = new Game(pathing, level, random, seen);
      for (let turn = 0; turn < 120; turn++) {
        const move = random.pick(MOVES);
        expect(() => {
          game[move]();
          game.assertInStep();
        }, `seed ${seed}, turn ${turn}, ${move}`).not.toThrow();
      }
    }
    expect(Object.keys(seen)).toEqual(expect.arrayContaining(EVENTS));
  });
});
