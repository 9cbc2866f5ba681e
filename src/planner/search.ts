import { Annealer, type Mix } from "./annealer.js";
import { Detours } from "./detours.js";
import type { Random } from "./random.js";
import { serpentines } from "./serpentines.js";
import type { Search, Workbench } from "./workbench.js";

/** For when towers are scarce, and each has to count. */
const SHIFTING: Mix = { nudge: 0.3, nudgePair: 0.25, lift: 0, add: 0.5, reroute: 0 };
/** For when there are enough to wall in one corridor, and the question is how to fold it. */
const FOLDING: Mix = { nudge: 0.1, nudgePair: 0, lift: 0.2, add: 0, reroute: 0.65 };
const GOOD_OPENINGS = 8;
const FOLDS_PER_TOWER = 300;
/** Each tower takes longer to settle the more others there are, up to a point. */
const shiftsPerTower = (towers: number): number => Math.min(16 * towers, 300);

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
    const length = towers * Math.sqrt(lap & -lap);
    if (folding > 0) {
      const from = [bench.best.sites, openings[random.below(openings.length)].sites, []][(lap - 1) % 3];
      const trials = folding * length * FOLDS_PER_TOWER;
      yield* annealer.cool({ from, trials, hot: between(0.5, 1.2), cold: 0.35, mix: FOLDING });
    }
    const trials = (1 - folding) * length * shiftsPerTower(towers);
    // A large board never gets past the first lap, so that must not melt its opening.
    const reheats = lap === 1 ? [0.05] : [between(0.12, 0.25), between(0.12, 0.35)];
    for (const hot of reheats) {
      yield* annealer.cool({ from: bench.best.sites, trials: trials / 2, hot, cold: 0.05, mix: SHIFTING });
    }
    yield* annealer.cool({ from: [], trials, hot: between(0.14, 0.24), cold: 0.07, mix: SHIFTING });
  }
}
