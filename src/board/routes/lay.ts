import { goalFinder } from "../../field/goals.js";
import { type FieldPlan, LayerSet } from "../../field/layer-set.js";
import type { Grid } from "../../grid/types.js";
import type { Kernels } from "../../kernel.js";
import type { BoardState, RouteState } from "../state.js";
import type { Course, Leg } from "./course.js";

export interface Layout {
  readonly layers: LayerSet;
  readonly courses: readonly Course[];
}

/** For each leg, the field to follow, and on a "when-sealed" route the breaching one after it. */
function planLegs(grid: Grid, { checkpoints, exits, bodySize, reach, breach, terrain }: RouteState): FieldPlan[][] {
  const ends = [...checkpoints.map((cell) => [cell]), goalFinder(grid, bodySize, reach)(exits)];
  const ways = { never: [false], "when-sealed": [false, true], "when-cheaper": [true] }[breach];
  return ends.map((goals) => ways.map((breaching) => ({ terrain, bodySize, breaching, goals })));
}

/** Makes and solves the layers of a board's routes, with its towers standing. */
export function layCourses(kernels: Kernels, { grid, solver, routes, towers }: BoardState): Layout {
  const plans = routes.map((route) => planLegs(grid, route));
  const layers = new LayerSet(kernels, grid, plans.flat(2), solver);
  for (const [cell, strength] of towers) layers.setTower(cell, strength);
  layers.rebuild();
  let taken = 0;
  const courses = routes.map((route, index): Course => {
    const legs = plans[index].map((ways, leg): Leg => {
      const [field, whenSealed] = ways.map(() => layers.planned[taken++]);
      const starts = leg === 0 ? route.spawns : [route.checkpoints[leg - 1]];
      return { starts, goals: ways[0].goals, field, whenSealed };
    });
    return { ...route, terrain: legs[0].field.mover.terrain, legs };
  });
  return { layers, courses };
}
