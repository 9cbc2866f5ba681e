import { GRID_KINDS } from "../support/grids.js";
import { withRandomLinks } from "../support/links.js";
import { randomMaze, randomMoverMaze } from "../support/mazes.js";
import { play } from "../support/play.js";
import { seeded } from "../support/random.js";
import { TwinBoards, TwinFields } from "../support/twins.js";

/** These lie side by side in one memory, so a stray write by one shows when its neighbour is verified. */
const ALIVE = 24;

function randomTwins(pathing, random) {
  const cells = random.pick([30, 300, 300, 1500, 1500, 5000, 9000]);
  const maze = {
    ...(random.chance(0.15) ? randomMoverMaze(random, cells / 2) : randomMaze(random, cells)),
    solver: cells <= 300 && random.chance(0.2) ? "scan" : "queue",
  };
  if (random.chance(0.2)) Object.assign(maze, withRandomLinks(random, maze));
  return (random.chance(0.25) && TwinBoards.of(pathing, maze, random)) || new TwinFields(pathing, maze);
}

/** Makes `steps` random edits and queries, in short bursts on fields and boards picked at random. */
export function playAtRandom(pathing, seed, steps) {
  const random = seeded(seed);
  const alive = Array.from({ length: ALIVE }, () => randomTwins(pathing, random));
  const done = { edit: 0, query: 0 };
  while (done.edit + done.query < steps) {
    const index = random.below(ALIVE);
    for (const kind of ["edit", "query"]) {
      for (let burst = random.between(1, 12); burst > 0; burst--, done[kind]++) alive[index][kind](random);
    }
    if (alive[index].maze?.fences) alive[index].editLinks(random);
    random.pick(alive).verify();
    if (random.chance(0.05)) alive[index] = randomTwins(pathing, random);
  }
  for (const twins of alive) twins.verify();
  return `${done.edit} edits and ${done.query} queries agree`;
}

export function playRoutedGames(pathing, seed, games, makeLevel, weights) {
  const kinds = Object.values(GRID_KINDS);
  for (let game = 0; game < games; game++) {
    play(pathing, kinds[game % kinds.length], makeLevel, weights, 1e6 * seed + game, {});
  }
  return `${games} agree with the oracle`;
}
