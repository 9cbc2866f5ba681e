import { Game } from "./game.js";
import { seeded } from "./random.js";

const MOVES_A_GAME = 100;
export const WEIGHTS = {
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
export const ROUTED_WEIGHTS = { ...WEIGHTS, setStrength: 2, laneFrom: 3 };
export const EDIT_WEIGHTS = {
  ...{ edit: 16, displace: 4, snapshot: 3, restore: 3, placeableWithDisplacing: 1, saveAndLoad: 1 },
  ...{ build: 4, preview: 2, sell: 1, setCost: 1, setStrength: 1, placeable: 1, laneFrom: 1 },
  ...{ advance: 7, spawn: 8, shoot: 1, move: 1, aim: 2, readLastFrame: 3 },
};
export const LINK_WEIGHTS = {
  ...EDIT_WEIGHTS,
  edit: 3,
  editLinks: 12,
  build: 8,
  preview: 6,
  placeable: 2,
  gains: 1,
  corner: 1,
};
export const AREA_WEIGHTS = {
  ...EDIT_WEIGHTS,
  ...{
    edit: 4,
    editLinks: 2,
    editCheckpoint: 3,
    preview: 5,
    laneFrom: 3,
    gains: 1,
    surveyShape: 1,
    knockBack: 12,
    ambush: 1,
  },
};
const movesOf = (weights) => Object.entries(weights).flatMap(([move, weight]) => Array(weight).fill(move));

/** One seeded game against the oracle. */
export function play(pathing, makeGrid, makeLevel, weights, seed, seen) {
  const random = seeded(seed);
  const grid = makeGrid(random.between(3, 12), random.between(3, 9), {
    diagonalCost: random.pick([1, 1.41, 1.41, 1.5, 2]),
    cellSize: random.pick([1, 0.3, 32]),
    origin: { x: random.pick([0, -7.5]), y: random.pick([0, 100]) },
  });
  const game = new Game(pathing, makeLevel(random, grid), random, seen);
  const moves = movesOf(weights);
  for (let turn = 0; turn < MOVES_A_GAME; turn++) {
    const move = random.pick(moves);
    try {
      game[move]();
      game.assertInStep();
    } catch (error) {
      error.message = `seed ${seed}, turn ${turn}, ${move} on ${game.pathing.backend}: ${error.message}`;
      throw error;
    }
  }
}
