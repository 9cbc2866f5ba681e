import { Annealer, type ChangeShares } from "./annealer.js";
import type { Random } from "./random.js";
import { Rerouter } from "./rerouter.js";
import type { ScoredArrangement, SearchState, Trials } from "./search-state.js";
import { serpentines } from "./serpentines.js";

/** These shares suit a board on which towers are scarce, and each has to count. */
const MOSTLY_MOVES: ChangeShares = { nudge: 0.4, nudgePair: 0.25, remove: 0, add: 0.5, reroute: 0 };
/** These shares suit a board with enough towers to wall in one corridor, where the question is how it should run. */
const MOSTLY_REROUTES: ChangeShares = { nudge: 0.1, nudgePair: 0, remove: 0.2, add: 0, reroute: 0.65 };
const GOOD_SERPENTINES = 8;
const FIRST_STAGE_RUNS = 32;
/** How long each kind of run is, in trials for each tower. */
const LENGTHS = { rerouting: 300, refining: 150, firstStage: 15 };

/** The share of the trials that goes to rerouting, which starts once the towers could fill a sixth of the anchors. */
function reroutingShare({ arrangement, bodySize }: SearchState): number {
  if (arrangement.width > 1 || arrangement.height > 1 || bodySize > 1) return 0;
  return Math.min(Math.max((6 * arrangement.anchors.length) / arrangement.allowedCount - 1, 0), 0.9);
}

/**
 * The good mazes of a board often share no towers, and a run settles on one kind early. So, by successive halving,
 * many short runs start from nothing, and the better half of each stage goes on to a longer run.
 */
function* successiveHalving(annealer: Annealer, firstTrials: number): Trials {
  const results: ScoredArrangement[] = [];
  while (results.length < FIRST_STAGE_RUNS) {
    results.push(
      yield* annealer.anneal({
        from: [],
        trials: firstTrials,
        firstTemperature: 0.12,
        lastTemperature: 0.07,
        shares: MOSTLY_MOVES,
      }),
    );
  }
  for (let trials = 1.5 * firstTrials; results.length > 1; trials *= 1.5) {
    results.sort((a, b) => b.score - a.score).length /= 2;
    for (const [index, { anchors, score }] of results.entries()) {
      const result = yield* annealer.anneal({
        from: anchors,
        trials,
        firstTemperature: 0.2,
        lastTemperature: 0.05,
        shares: MOSTLY_MOVES,
      });
      if (result.score >= score) results[index] = result;
    }
  }
}

/** The whole search, which never ends: serpentines, then cycles of annealing. */
export function* search(state: SearchState, random: Random): Trials {
  const { arrangement, laneCells } = state;
  const rerouting = reroutingShare(state);
  const annealer = new Annealer(
    state,
    random,
    rerouting > 0 ? new Rerouter(arrangement, laneCells, random) : undefined,
  );
  const bestSerpentines = (yield* serpentines(state)).slice(0, GOOD_SERPENTINES);
  const between = (low: number, high: number): number => low + (high - low) * random.fraction();

  for (let cycle = 1; ; cycle++) {
    // Every second cycle is longer, every fourth longer still, and so on, as no one length suits every board.
    const scale = arrangement.anchors.length * Math.sqrt(cycle & -cycle);
    if (rerouting > 0) {
      const trials = rerouting * scale * LENGTHS.rerouting;
      for (const from of [state.best.anchors, bestSerpentines[random.below(bestSerpentines.length)].anchors, []]) {
        yield* annealer.anneal({
          from,
          trials,
          firstTemperature: between(0.5, 1.2),
          lastTemperature: 0.35,
          shares: MOSTLY_REROUTES,
        });
      }
    }
    const moving = (1 - rerouting) * scale;
    // A large board never gets further than this, so the first cycle must stay close to the best serpentine.
    const firstTemperature = cycle === 1 ? 0.05 : between(0.12, 0.35);
    const trials = moving * LENGTHS.refining;
    yield* annealer.anneal({
      from: state.best.anchors,
      trials,
      firstTemperature,
      lastTemperature: 0.05,
      shares: MOSTLY_MOVES,
    });
    yield* successiveHalving(annealer, moving * LENGTHS.firstStage);
  }
}
