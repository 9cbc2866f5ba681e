import { cellsSetIn } from "../core/cell-arrays.js";
import type { Cell } from "../core/cells.js";
import type { Grid } from "../core/grid/types.js";
import type { Kernels, Solver } from "../kernel/kernels.js";
import { readPatch, type TerrainPatch } from "../kernel/terrain-patch.js";
import { type LayerEdit, type LayerSet, planOf, type TerrainPlan } from "../layers/layer-set.js";
import { goalsAgree, moveGoals, type RouteEnds, setKey, withEnds } from "../routes/ends.js";
import { type SolvedRoutes, solveRoutes } from "../routes/solve.js";
import type { SolvedRoute } from "../routes/solved-route.js";
import type { MapPatch, RouteColumns } from "./edit/map-patch.js";
import { BuildMask, CellUse } from "./placement/build-mask.js";
import type { MapState } from "./state.js";

function sameColumns(a: RouteColumns, b: RouteColumns): boolean {
  return a === b || a.walls.every((wall, index) => wall === b.walls[index] && a.costs[index] === b.costs[index]);
}

/** For each route, the first that is on the same terrain. */
function firstOnTerrain(routes: readonly SolvedRoute[], route: number): number {
  return routes.findIndex(({ terrain }) => terrain === routes[route].terrain);
}

/**
 * A board without its enemies: terrain, towers and routes, with their fields. It has no rules about what is written.
 *
 * Routes share the layers that they agree on. A patch on which they disagree gets a new layout, in which they have their
 * own. Layers that have been parted are never joined again, so a board is laid out only so many times, and any earlier
 * state of it fits the layout that it has.
 */
export class BoardMap {
  readonly grid: Grid;
  readonly buildMask: BuildMask;
  /** Both are replaced, and not changed, by a patch that moves ends or needs a new layout. */
  routes: readonly SolvedRoute[];
  layers: LayerSet;
  ends: readonly RouteEnds[];
  readonly #kernels: Kernels;
  readonly #solver: Solver;
  /** The last new layout that a patch needed. It shows the map as it is, so it serves until the next write. */
  #spare: SolvedRoutes | undefined;

  constructor(kernels: Kernels, state: MapState) {
    const { layers, routes } = solveRoutes(kernels, state);
    this.grid = state.grid;
    this.buildMask = new BuildMask(state);
    this.routes = routes;
    this.layers = layers;
    this.ends = routes.map(({ spawns, exits }) => ({ spawns, exits }));
    this.#kernels = kernels;
    this.#solver = state.solver;
  }

  /** `cells` must ascend. */
  read(cells: readonly Cell[]): MapPatch {
    const { buildMask, routes } = this;
    const uses = new Uint8Array(cells.length);
    const strengths = new Uint8Array(cells.length);
    for (let index = 0; index < cells.length; index++) {
      uses[index] = buildMask.uses[cells[index]] & ~CellUse.Tower;
      strengths[index] = buildMask.strengthOf(cells[index]);
    }
    const terrains: RouteColumns[] = [];
    for (let route = 0; route < routes.length; route++) {
      const first = firstOnTerrain(routes, route);
      if (first < route) terrains[route] = terrains[first];
      else {
        const { walls, costs } = readPatch(routes[route].terrain, cells);
        terrains[route] = { walls, costs };
      }
    }
    return { cells, uses, strengths, terrains, ends: this.ends };
  }

  /** Whether writing a patch would leave `routes` and `layers` the objects that they are. */
  keepsRoutes(patch: MapPatch): boolean {
    return patch.ends === this.ends && this.#fits(this, patch);
  }

  /** Returns the inverse of what it does to the terrains. If there is no memory for a new layout, it throws at once. */
  write(patch: MapPatch): LayerEdit {
    const layout = this.#layoutFor(patch);
    const { routes, inverse } = this.#apply(layout, patch);
    const { cells, uses, strengths } = patch;
    for (let index = 0; index < cells.length; index++) this.buildMask.set(cells[index], uses[index], strengths[index]);
    this.routes = routes;
    this.layers = layout.layers;
    this.ends = patch.ends;
    this.#spare = undefined;
    return inverse;
  }

  /** Runs `inspect` on the routes as a patch would leave them, and then undoes it. The build mask is not written. */
  withPatch<T>(patch: MapPatch, inspect: (routes: readonly SolvedRoute[]) => T): T {
    const layout = this.#layoutFor(patch);
    const { routes, inverse } = this.#apply(layout, patch);
    try {
      return inspect(routes);
    } finally {
      layout.layers.apply(inverse);
      moveGoals(routes, layout.routes);
    }
  }

  /** It shares arrays with the map, so use it at once. */
  state(): MapState {
    const { uses, strengths } = this.buildMask;
    const plans = new Map(this.layers.terrains.map((terrain) => [terrain, planOf(terrain)]));
    return {
      grid: this.grid,
      solver: this.#solver,
      routes: this.routes.map((route) => ({ ...route, terrain: plans.get(route.terrain) as TerrainPlan })),
      highGround: cellsSetIn(uses, CellUse.HighGround),
      unbuildable: uses.map((use) => (use & CellUse.Unbuildable ? 1 : 0)),
      towers: strengths,
    };
  }

  #apply({ layers, routes: before }: SolvedRoutes, patch: MapPatch) {
    const { cells, strengths } = patch;
    const edit: TerrainPatch[] = [];
    for (let route = 0; route < before.length && cells.length > 0; route++) {
      const { walls, costs } = patch.terrains[route];
      if (firstOnTerrain(before, route) === route)
        edit.push({ terrain: before[route].terrain, cells, walls, costs, strengths });
    }
    const inverse = layers.apply(edit);
    const routes = this.#withEndsOf(patch, before);
    if (routes !== before) moveGoals(before, routes);
    return { routes, inverse };
  }

  #withEndsOf({ ends }: MapPatch, routes: readonly SolvedRoute[]): readonly SolvedRoute[] {
    return ends === this.ends ? routes : routes.map((route, index) => withEnds(this.grid, route, ends[index]));
  }

  /** Whether the routes that share a layer would still agree on it. */
  #fits({ routes }: SolvedRoutes, patch: MapPatch): boolean {
    const { terrains } = patch;
    if (!terrains.every((own, route) => sameColumns(own, terrains[firstOnTerrain(routes, route)]))) return false;
    return patch.ends === this.ends || goalsAgree(this.#withEndsOf(patch, routes));
  }

  #layoutFor(patch: MapPatch): SolvedRoutes {
    if (this.#fits(this, patch)) return this;
    if (!this.#spare || !this.#fits(this.#spare, patch)) this.#spare = this.#layOutFor(patch);
    return this.#spare;
  }

  /** The map as it is now, sharing only what is shared now and still would be after the patch. */
  #layOutFor(patch: MapPatch): SolvedRoutes {
    const state = this.state();
    const plans: TerrainPlan[] = [];
    for (const [index, { terrain }] of state.routes.entries()) {
      const twin = state.routes.findIndex(
        (other, otherIndex) =>
          other.terrain === terrain && sameColumns(patch.terrains[otherIndex], patch.terrains[index]),
      );
      // A plan is known by its identity, so a copy gets a terrain of its own.
      plans[index] = plans[twin] ?? { ...terrain };
    }
    const groups = this.#withEndsOf(patch, this.routes).map(({ legs }) =>
      legs.map(({ field, goals }) => `${this.layers.planned.indexOf(field)} ${setKey(goals)}`),
    );
    const routes = state.routes.map((route, index) => ({ ...route, terrain: plans[index] }));
    return solveRoutes(this.#kernels, { ...state, routes }, groups);
  }
}
