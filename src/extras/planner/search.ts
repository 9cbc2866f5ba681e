import { Annealer, type Mix } from "./annealer.js";
import { Detours } from "./detours.js";
import type { Random } from "./random.js";
import { serpentines } from "./serpentines.js";
import type { Maze, Search, Workbench } from "./workbench.js";

/** For when towers are scarce, and each has to count. */
const SHIFTING: Mix = { nudge: 0.4, nudgePair: 0.25, lift: 0, add: 0.5, reroute: 0 };
/** For when there are enough to wall in one corridor, and the question is how to fold it. */
const FOLDING: Mix = { nudge: 0.1, nudgePair: 0, lift: 0.2, add: 0, reroute: 0.65 };
const GOOD_OPENINGS = 8;
const ENTRANTS = 32;
/** How long each kind of round is, in trials for each tower. */
const LENGTHS = { folding: 300, polishing: 150, firstHeat: 15 };

/** The share of the trials that goes to folding. It starts once the towers could fill a sixth of the sites. */
function foldingShare({ layout, bodySize }: Workbench): number {
  if (layout.width * layout.height * bodySize > 1) return 0;
  return Math.min(Math.max((6 * layout.sites.length) / layout.room - 1, 0), 0.9);
}

/**
 * The good mazes of a board often share no towers, and a round settles on one kind early. So many short rounds start
 * from nothing, and the better half of each heat goes on to a longer one.
 */
function* tournament(annealer: Annealer, firstTrials: number): Search {
  const mazes: Maze[] = [];
  while (mazes.length < ENTRANTS) {
    mazes.push(yield* annealer.cool({ from: [], trials: firstTrials, hot: 0.12, cold: 0.07, mix: SHIFTING }));
  }
  for (let trials = 1.5 * firstTrials; mazes.length > 1; trials *= 1.5) {
    mazes.sort((a, b) => b.score - a.score).length /= 2;
    for (const [index, { sites, score }] of mazes.entries()) {
      const maze = yield* annealer.cool({ from: sites, trials, hot: 0.2, cold: 0.05, mix: SHIFTING });
      if (maze.score >= score) mazes[index] = maze;
    }
  }
}

/** The whole search, which never ends: the openings, then laps of annealing. */
export function* search(bench: Workbench, random: Random): Search {
  const { layout, trail } = bench;
  const folding = foldingShare(bench);
  const annealer = new Annealer(bench, random, folding > 0 ? new Detours(layout, trail, random) : undefined);
  const openings = (yield* serpentines(bench)).slice(0, GOOD_OPENINGS);
  const between = (low: number, high: number): number => low + (high - low) * random.fraction();

  for (let lap = 1; ; lap++) {
    // Every second lap is longer, every fourth longer still, and so on, as no one length suits every board.
    const scale = layout.sites.length * Math.sqrt(lap & -lap);
    if (folding > 0) {
      const trials = folding * scale * LENGTHS.folding;
      for (const from of [bench.best.sites, openings[random.below(openings.length)].sites, []]) {
        yield* annealer.cool({ from, trials, hot: between(0.5, 1.2), cold: 0.35, mix: FOLDING });
      }
    }
    const shifting = (1 - folding) * scale;
    // A large board never gets further than this, so the first lap must not melt its opening.
    const hot = lap === 1 ? 0.05 : between(0.12, 0.35);
    const trials = shifting * LENGTHS.polishing;
    yield* annealer.cool({ from: bench.best.sites, trials, hot, cold: 0.05, mix: SHIFTING });
    yield* tournament(annealer, shifting * LENGTHS.firstHeat);
  }
}
