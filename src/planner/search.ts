import { Annealer, type Mix } from "./annealer.js";
import { Detours } from "./detours.js";
import type { Random } from "./random.js";
import { serpentines } from "./serpentines.js";
import type { Search, Workbench } from "./workbench.js";

/** For when towers are scarce, and each has to count. */
const SHIFTING: Mix = { nudge: 0.3, nudgePair: 0.25, lift: 0, add: 0.5, reroute: 0 };
/** For when there are enough to wall in one corridor, and the question is how to fold it. */
const FOLDING: Mix = { nudge: 0.1, nudgePair: 0, lift: 0.2, add: 0, reroute: 0.65 };
/** The share of the sites that towers must be able to fill for that. */
const PLENTY = 0.2;
const TRIALS_PER_TOWER = 300;
const GOOD_OPENINGS = 8;

/**
 * The whole search, which never ends. After the openings it anneals in rounds, some from the best maze and some from
 * elsewhere: the best mazes of a board often share no towers, so many short rounds do better than one long one.
 */
export function* search(bench: Workbench, random: Random): Search {
  const { layout, trail } = bench;
  const towers = layout.sites.length;
  const folds = layout.width * layout.height * bench.bodySize === 1 && towers >= PLENTY * layout.room;
  const annealer = new Annealer(bench, random, folds ? new Detours(layout, trail, random) : undefined);
  const openings = (yield* serpentines(bench)).slice(0, GOOD_OPENINGS);
  const between = (low: number, high: number): number => low + (high - low) * random.fraction();

  for (let lap = 1; ; lap++) {
    // Every second lap is longer, every fourth longer still, and so on, as no one length suits every board.
    const trials = TRIALS_PER_TOWER * towers * Math.sqrt(lap & -lap);
    if (folds) {
      const from = [bench.best.sites, openings[random.below(openings.length)].sites, []][(lap - 1) % 3];
      yield* annealer.cool({ from, trials, hot: between(0.5, 1.2), cold: 0.35, mix: FOLDING });
    }
    const shifts = folds ? trials / 8 : trials;
    const hot = lap === 1 ? 0.05 : between(0.12, 0.35);
    yield* annealer.cool({ from: bench.best.sites, trials: shifts / 3, hot, cold: 0.05, mix: SHIFTING });
    yield* annealer.cool({ from: [], trials: shifts, hot: 0.17, cold: 0.07, mix: SHIFTING });
  }
}
