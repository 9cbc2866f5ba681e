import { Annealer, type Mix } from "./annealer.js";
import { Detours } from "./detours.js";
import type { Random } from "./random.js";
import { serpentines } from "./serpentines.js";
import type { Search, Workbench } from "./workbench.js";

/** For when towers are scarce, and each has to count. */
const SHIFTING: Mix = { nudge: 0.3, nudgePair: 0.25, lift: 0, add: 0.5, reroute: 0 };
/** For when there are enough to wall in one corridor, and the question is how to fold it. */
const FOLDING: Mix = { nudge: 0.1, nudgePair: 0, lift: 0.2, add: 0, reroute: 0.65 };
const TRIALS_PER_TOWER = 300;
const GOOD_OPENINGS = 8;

/** The share of the trials that goes to folding. It starts once the towers could fill a sixth of the sites. */
function foldingShare({ layout, bodySize }: Workbench): number {
  if (layout.width * layout.height * bodySize > 1) return 0;
  return Math.min(Math.max((6 * layout.sites.length) / layout.room - 1, 0), 0.9);
}

/**
 * The whole search, which never ends. After the openings it anneals in rounds, some from the best maze and some from
 * elsewhere: the best mazes of a board often share no towers, so many short rounds do better than one long one.
 */
export function* search(bench: Workbench, random: Random): Search {
  const { layout, trail } = bench;
  const towers = layout.sites.length;
  const folding = foldingShare(bench);
  const annealer = new Annealer(bench, random, folding > 0 ? new Detours(layout, trail, random) : undefined);
  const openings = (yield* serpentines(bench)).slice(0, GOOD_OPENINGS);
  const between = (low: number, high: number): number => low + (high - low) * random.fraction();

  for (let lap = 1; ; lap++) {
    // Every second lap is longer, every fourth longer still, and so on, as no one length suits every board.
    const trials = TRIALS_PER_TOWER * towers * Math.sqrt(lap & -lap);
    if (folding > 0) {
      const from = [bench.best.sites, openings[random.below(openings.length)].sites, []][(lap - 1) % 3];
      yield* annealer.cool({ from, trials: folding * trials, hot: between(0.5, 1.2), cold: 0.35, mix: FOLDING });
    }
    const shifts = (1 - folding) * trials;
    const hot = lap === 1 ? 0.05 : between(0.12, 0.35);
    yield* annealer.cool({ from: bench.best.sites, trials: shifts / 3, hot, cold: 0.05, mix: SHIFTING });
    yield* annealer.cool({ from: [], trials: shifts, hot: 0.17, cold: 0.07, mix: SHIFTING });
  }
}
