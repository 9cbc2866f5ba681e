import { TowerBoard } from "../../board/board.js";
import type { Board } from "../../board/types.js";
import { integerIn } from "../../core/arguments.js";
import { solveRoutes } from "../../routes/solve.js";
import { BitSurface } from "./bit-surface.js";
import { buildOrder } from "./build-order.js";
import { LayerSurface } from "./layer-surface.js";
import { Layout } from "./layout.js";
import { MOST, readOptions } from "./options.js";
import { Random } from "./random.js";
import { Scorer, SEALED } from "./scorer.js";
import { search } from "./search.js";
import type { Plan, Planner, PlannerOptions } from "./types.js";
import { type Maze, Workbench } from "./workbench.js";

/** Ordering the towers can take longer than a slice, so it waits for a caller who wants more than the score. */
function planOf(bench: Workbench, maze: Maze): Plan {
  let towers: Plan["towers"] | undefined;
  return Object.freeze({
    get towers() {
      towers ??= Object.freeze(buildOrder(bench, maze).map((site) => Object.freeze(bench.layout.footprint(site))));
      return towers;
    },
    score: maze.score,
  });
}

function searching(bench: Workbench, seed: number): Planner {
  const steps = search(bench, new Random(seed));
  let maze = bench.best;
  let plan = planOf(bench, maze);
  return {
    run(trials) {
      for (let left = integerIn("trials", trials, 0, MOST); left > 0; left--) steps.next();
      if (bench.best !== maze) {
        maze = bench.best;
        plan = planOf(bench, maze);
      }
      return plan;
    },
  };
}

function withNothingToBuild(score: number): Planner {
  const plan: Plan = Object.freeze({ towers: Object.freeze([]), score: score === SEALED ? Infinity : score });
  return {
    run(trials) {
      integerIn("trials", trials, 0, MOST);
      return plan;
    },
  };
}

/** Searches for the towers that make the lanes dearest. It works on a copy of the board as it is now, without enemies. */
export function createPlanner(board: Board, options: PlannerOptions): Planner {
  const { kernels, map } = TowerBoard.partsOf(board);
  const { towers, width, height, measure, seed } = readOptions(options);
  const original = map.state();
  const { grid } = original;
  const routes = original.routes.map((route) => ({ ...route, breach: "never" as const }));
  const { routes: courses } = solveRoutes(kernels, { ...original, routes, solver: "queue" });
  const surface = BitSurface.of(kernels, grid, courses) ?? new LayerSurface(courses);
  const scorer = new Scorer(surface, courses, measure);
  const baseline = scorer.score();
  if (baseline === SEALED || width > grid.width || height > grid.height) return withNothingToBuild(baseline);
  const layout = new Layout(surface, grid, map.buildMask.vacant, width, height, towers);
  return layout.spare > 0 ? searching(new Workbench(layout, scorer, courses), seed) : withNothingToBuild(baseline);
}
