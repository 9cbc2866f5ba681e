import { TowerBoard } from "../../board/board.js";
import type { Board } from "../../board/types.js";
import { integerIn, notSaveable } from "../../core/arguments.js";
import { refuseSurplus } from "../../core/cells.js";
import type { Kernels } from "../../kernel/kernels.js";
import type { TerrainPlan } from "../../layers/layer-set.js";
import { type RouteSetup, solveRoutes } from "../../routes/solve.js";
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

/** A copy of all that a search starts from. It holds nothing of the board or of any search. */
interface Problem {
  readonly kernels: Kernels;
  readonly setup: RouteSetup;
  readonly vacant: Uint8Array;
  readonly options: ReturnType<typeof readOptions>;
}

function copyProblem(board: Board, options: PlannerOptions): Problem {
  const { kernels, map } = TowerBoard.partsOf(board);
  const checked = readOptions(options);
  const { grid, routes, towers, links } = map.state();
  // A terrain's costs are a view of the board's memory, and a route's legs lead to its fields.
  const terrains = new Map(
    [...new Set(routes.map(({ terrain }) => terrain))].map((terrain) => [
      terrain,
      { ...terrain, costs: terrain.costs?.slice() },
    ]),
  );
  const unbreaching = routes.map((route) => ({
    ...route,
    terrain: terrains.get(route.terrain) as TerrainPlan,
    legs: undefined,
    breach: "never" as const,
  }));
  const setup: RouteSetup = { grid, solver: "queue", routes: unbreaching, towers: new Map(towers), links };
  return { kernels, setup, vacant: map.buildMask.vacant.slice(), options: checked };
}

/** A search with no tower yet; or if none can be built, just the board's score. */
function startSearch({ kernels, setup, vacant, options }: Problem): SearchState | number {
  const { grid } = setup;
  const { towers, width, height, measure } = options;
  const { routes, layers } = solveRoutes(kernels, setup);
  const hasFixedGoals = layers.hideable.length === 0;
  const evaluator = (hasFixedGoals && BitmapEvaluator.of(kernels, grid, routes)) || new LayerEvaluator(routes, layers);
  const scorer = new Scorer(evaluator, routes, measure);
  const baseline = scorer.score();
  if (baseline === SEALED || width > grid.width || height > grid.height) return baseline;
  const arrangement = new Arrangement(evaluator, grid, vacant, width, height, towers);
  return arrangement.spare > 0 ? new SearchState(arrangement, scorer, routes, layers) : baseline;
}

function orderedTowers(problem: Problem, result: ScoredArrangement): Plan["towers"] {
  const state = startSearch(problem) as SearchState;
  return Object.freeze(buildOrder(state, result).map((anchor) => Object.freeze(state.arrangement.footprint(anchor))));
}

/**
 * Ordering the towers can take longer than a slice, so it waits for a caller who wants more than the score. It has a
 * search of its own, which costs a few trials, so that a kept plan does not keep the planner's.
 */
function lazyPlan(problem: Problem | undefined, result: ScoredArrangement): Plan {
  let towers: Plan["towers"];
  return Object.freeze({
    get towers() {
      if (problem) towers = orderedTowers(problem, result);
      problem = undefined;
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

function searchingPlanner(problem: Problem, state: SearchState): Planner {
  const remainingTrials = search(state, new Random(problem.options.seed));
  let result = state.best;
  let plan = lazyPlan(problem, result);
  return plannerOf((trials) => {
    for (let left = trials; left > 0; left--) remainingTrials.next();
    if (state.best !== result) {
      result = state.best;
      plan = lazyPlan(problem, result);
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
  const problem = copyProblem(board, options);
  const start = startSearch(problem);
  return start instanceof SearchState ? searchingPlanner(problem, start) : emptyPlanner(start);
}
