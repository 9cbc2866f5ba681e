import { cellsSetIn } from "../core/cell-arrays.js";
import { ascending, type Cell, indexIn } from "../core/cells.js";
import type { Grid } from "../core/grid/types.js";
import type { Kernels, Solver } from "../kernel/kernels.js";
import type { LinkPatch, Links } from "../kernel/links.js";
import { readPatch, type TerrainPatch } from "../kernel/terrain-patch.js";
import { type LayerEdit, type LayerPatch, type LayerSet, planOf, type TerrainPlan } from "../layers/layer-set.js";
import { editThatMakes } from "../layers/link-edit.js";
import { goalsAgree, moveGoals, type RouteEnds, setKey, withEnds } from "../routes/ends.js";
import { type SolvedRoutes, solveRoutes } from "../routes/solve.js";
import type { SolvedRoute } from "../routes/solved-route.js";
import { cellsWhere, type MapPatch, type RouteColumns } from "./edit/map-patch.js";
import { BuildMask, CellUse } from "./placement/build-mask.js";
import type { MapState } from "./state.js";

function sameColumns(a: RouteColumns, b: RouteColumns): boolean {
  return a === b || a.walls.every((wall, index) => wall === b.walls[index] && a.costs[index] === b.costs[index]);
}

/** What a patch does to the links: one patch, or none if it leaves them as they are. */
function linkPatchesOf(links: Links, patch: MapPatch): LinkPatch[] {
  const refenced = cellsWhere(patch, (index) => patch.closedSides[index] !== links.closedSides(patch.cells[index]));
  if (refenced.length === 0 && patch.portals === links.portals) return [];
  const { cells, closedSides } = links.read(ascending(refenced.concat(links.portals.differingEnds(patch.portals))));
  for (const cell of refenced) closedSides[indexIn(cells, cell)] = patch.closedSides[indexIn(patch.cells, cell)];
  return [{ cells, closedSides, portals: patch.portals }];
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
  /** The finer layout that tried patches have needed, kept so that hovering does not solve the grid again and again. */
  #trialLayout: SolvedRoutes | undefined;
  /** The cells that have been written since that layout last caught up. */
  readonly #behindInTrialLayout = new Set<Cell>();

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
    const { closedSides, portals } = this.layers.links.read(cells);
    return { cells, uses, strengths, closedSides, terrains, ends: this.ends, portals };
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
    if (routes !== this.routes) this.#trialLayout = undefined;
    this.routes = routes;
    this.layers = layout.layers;
    this.ends = patch.ends;
    this.#noteWritten(cells);
    return inverse;
  }

  /**
   * The quick way to give cells one cost, or towers of one strength, on every route. Most edits of most games are such. It
   * works out the inverse only if that is wanted.
   */
  writeEverywhere(
    cells: readonly Cell[],
    costs: number | undefined,
    strengths: number | undefined,
    wantsInverse: boolean,
  ) {
    const { layers, buildMask } = this;
    const edit = layers.terrains.map((terrain): TerrainPatch => ({ terrain, cells, costs, strengths }));
    if (strengths !== undefined)
      for (const cell of cells) buildMask.set(cell, buildMask.uses[cell] & ~CellUse.Tower, strengths);
    this.#noteWritten(cells);
    if (wantsInverse) return layers.apply(edit);
    for (const patch of edit) layers.write(patch);
    return [];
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
      links: editThatMakes(this.grid, this.layers.links),
    };
  }

  #apply({ layers, routes: before }: SolvedRoutes, patch: MapPatch) {
    const { cells, strengths } = patch;
    const edit: LayerPatch[] = linkPatchesOf(layers.links, patch);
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

  #noteWritten(cells: readonly Cell[]): void {
    const behind = this.#behindInTrialLayout;
    // Past this, catching up would take as long as laying out again; and the game has probably stopped hovering.
    if (this.#trialLayout && behind.size + cells.length > this.grid.size >> 6) this.#trialLayout = undefined;
    if (this.#trialLayout) for (const cell of cells) behind.add(cell);
  }

  #layoutFor(patch: MapPatch): SolvedRoutes {
    if (this.#fits(this, patch)) return this;
    const kept = this.#trialLayout;
    const serves = kept !== undefined && this.#fits(kept, patch);
    if (serves) this.#apply(kept, this.read(ascending([...this.#behindInTrialLayout])));
    const layout = (this.#trialLayout = serves ? kept : this.#layOutFor(kept ?? this, patch));
    this.#behindInTrialLayout.clear();
    return layout;
  }

  /** The map as it is now, sharing only what `base` shares and what would still be shared after the patch. */
  #layOutFor(base: SolvedRoutes, patch: MapPatch): SolvedRoutes {
    const state = this.state();
    const plans: TerrainPlan[] = [];
    for (const [index, { terrain }] of base.routes.entries()) {
      const twin = base.routes.findIndex(
        (other, otherIndex) =>
          other.terrain === terrain && sameColumns(patch.terrains[otherIndex], patch.terrains[index]),
      );
      // A plan is known by its identity, so a copy gets a terrain of its own.
      plans[index] = plans[twin] ?? { ...state.routes[index].terrain };
    }
    const groups = this.#withEndsOf(patch, base.routes).map(({ legs }) =>
      legs.map(({ field, goals }) => `${base.layers.planned.indexOf(field)} ${setKey(goals)}`),
    );
    const routes = state.routes.map((route, index) => ({ ...route, terrain: plans[index] }));
    return solveRoutes(this.#kernels, { ...state, routes }, groups);
  }
}
