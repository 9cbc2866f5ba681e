import { TowerBoard } from "../../board/board.js";
import type { Board } from "../../board/types.js";
import { integerIn, notSaveable } from "../../core/arguments.js";
import { refuseSurplus } from "../../core/cells.js";
import { solveRoutes } from "../../routes/solve.js";
import { Arrangement } from "./arrangement.js";
import { BitmapEvaluator } from "./bitmap-evaluator.js";
import { buildOrder } from "./build-order.js";
import { LayerEvaluator } from "./layer-evaluator.js";
import { MAX_COUNT, readOptions } from "./options.js";
import { Random } from "./random.js";
import { Scorer, SEALED } from "./scorer.js";
import { search } from "./search.js";
import { type ScoredArrangement, SearchState } from "./search-state.js";
import type { Plan, Planner, PlannerOptions } from "./types.js";

/** Ordering the towers can take longer than a slice, so it waits for a caller who wants more than the score. */
function lazyPlan(state: SearchState, result: ScoredArrangement): Plan {
  let towers: Plan["towers"] | undefined;
  return Object.freeze({
    get towers() {
      towers ??= Object.freeze(
        buildOrder(state, result).map((anchor) => Object.freeze(state.arrangement.footprint(anchor))),
      );
      return towers;
    },
    score: result.score,
  });
}

function plannerOf(run: (trials: number) => Plan): Planner & { toJSON(): never } {
  return {
    run(trials, surplus?: unknown) {
      refuseSurplus("run", surplus);
      return run(integerIn("trials", trials, 0, MAX_COUNT));
    },
    toJSON() {
      throw notSaveable("a planner", "Save the plan that run returns.");
    },
  };
}

function searchingPlanner(state: SearchState, seed: number): Planner {
  const remainingTrials = search(state, new Random(seed));
  let result = state.best;
  let plan = lazyPlan(state, result);
  return plannerOf((trials) => {
    for (let left = trials; left > 0; left--) remainingTrials.next();
    if (state.best !== result) {
      result = state.best;
      plan = lazyPlan(state, result);
    }
    return plan;
  });
}

function emptyPlanner(score: number): Planner {
  const plan: Plan = Object.freeze({ towers: Object.freeze([]), score: score === SEALED ? Infinity : score });
  return plannerOf(() => plan);
}

/** Searches for the towers that make the lanes dearest. It works on a copy of the board as it is now, without enemies. */
export function createPlanner(board: Board, options: PlannerOptions): Planner {
  const { kernels, map } = TowerBoard.partsOf(board);
  const { towers, width, height, measure, seed } = readOptions(options);
  const original = map.state();
  const { grid } = original;
  const unbreaching = original.routes.map((route) => ({ ...route, breach: "never" as const }));
  const { routes, layers } = solveRoutes(kernels, { ...original, routes: unbreaching, solver: "queue" });
  const hasFixedGoals = layers.hideable.length === 0;
  const evaluator = (hasFixedGoals && BitmapEvaluator.of(kernels, grid, routes)) || new LayerEvaluator(routes, layers);
  const scorer = new Scorer(evaluator, routes, measure);
  const baseline = scorer.score();
  if (baseline === SEALED || width > grid.width || height > grid.height) return emptyPlanner(baseline);
  const arrangement = new Arrangement(evaluator, grid, map.buildMask.vacant, width, height, towers);
  return arrangement.spare > 0
    ? searchingPlanner(new SearchState(arrangement, scorer, routes, layers), seed)
    : emptyPlanner(baseline);
}
