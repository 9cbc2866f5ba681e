import { cellsSetIn } from "../../core/cell-arrays.js";
import { ascending, type Cell, indexIn } from "../../core/cells.js";
import type { Grid } from "../../core/grid/types.js";
import type { Kernels, Solver } from "../../kernel/kernels.js";
import type { LinkPatch, Links } from "../../kernel/links.js";
import { readPatch } from "../../kernel/terrain-patch.js";
import {
  goalKey,
  type LayerEdit,
  type LayerPatch,
  type LayerSet,
  planOf,
  type TerrainPlan,
} from "../../layers/layer-set.js";
import { editThatMakes } from "../../layers/link-edit.js";
import { moveGoals, type RouteEnds, withEnds } from "../../routes/ends.js";
import { addRoutes, checkFieldCount, solveRoutes } from "../../routes/solve.js";
import { fieldsOf, type SolvedRoute } from "../../routes/solved-route.js";
import type { MapState } from "../state.js";
import { BuildMask, CellUse } from "./build-mask.js";
import type { MapPatch, PartialPatch, RouteColumns } from "./patch.js";
import { factionsOf, firstOnTerrain, lastLegOf } from "./sharing.js";

/** What a patch does to the links, as a list of one patch, or of none if it leaves them as they are. */
function linkPatchesOf(links: Links, { cells, closedSides, portals = links.portals }: PartialPatch): LinkPatch[] {
  if (!closedSides) return [];
  const refenced = cells.filter((cell, index) => closedSides[index] !== links.closedSides(cell));
  if (refenced.length === 0 && portals === links.portals) return [];
  const patch = links.read(ascending(refenced.concat(links.portals.differingEnds(portals))));
  for (const cell of refenced) patch.closedSides[indexIn(patch.cells, cell)] = closedSides[indexIn(cells, cell)];
  return [{ ...patch, portals }];
}

/** A board without its enemies: terrain, towers and routes, with their fields. It has no rules about what is written. */
export class BoardMap {
  readonly grid: Grid;
  readonly solver: Solver;
  readonly buildMask: BuildMask;
  readonly layers: LayerSet;
  /** A patch that moves ends or parts routes replaces these lists, and does not change them. */
  routes: readonly SolvedRoute[];
  ends: readonly RouteEnds[];

  constructor(kernels: Kernels, state: MapState) {
    const { layers, routes } = solveRoutes(kernels, state);
    this.grid = state.grid;
    this.buildMask = new BuildMask(state);
    this.routes = routes;
    this.layers = layers;
    this.ends = routes.map(({ spawns, exits }) => ({ spawns, exits }));
    this.solver = state.solver;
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

  /** Whether writing a patch would leave `routes` the object that it is. */
  keepsRoutes({ ends = this.ends, terrains }: PartialPatch): boolean {
    return ends === this.ends && (!terrains || factionsOf(this.routes, terrains).length === 1);
  }

  /**
   * Returns the inverse of what it does to the terrains and links, if that is wanted. If there is no memory for the patch,
   * it throws, with nothing changed.
   */
  write(patch: PartialPatch, wantsInverse: boolean): LayerEdit {
    const { layers, buildMask } = this;
    const { cells, uses, strengths, ends = this.ends } = patch;
    const keepsRoutes = this.keepsRoutes(patch);
    let inverse: LayerEdit = [];
    try {
      const before = keepsRoutes ? this.routes : this.#partedFor(patch);
      const edit = this.#layerEditOf(patch, before);
      if (wantsInverse) inverse = layers.apply(edit);
      else layers.write(edit);
      this.routes = this.#withEnds(before, ends);
      this.ends = ends;
      if (this.routes !== before) moveGoals(layers, before, this.routes);
    } finally {
      if (!keepsRoutes) layers.keepOnly(this.routes.flatMap(({ legs }) => legs.flatMap(fieldsOf)));
    }
    for (let index = 0; strengths !== undefined && index < cells.length; index++) {
      const use = uses ? uses[index] : buildMask.uses[cells[index]] & ~CellUse.Tower;
      buildMask.set(cells[index], use, typeof strengths === "number" ? strengths : strengths[index]);
    }
    return inverse;
  }

  /**
   * Calls `inspect` once for each faction, while the routes whose indexes are its `members` are as a patch would leave them.
   * It undoes the patch after each call, and never writes the build mask.
   */
  tryPatch(patch: PartialPatch, inspect: (routes: readonly SolvedRoute[], members: readonly number[]) => void): void {
    const routes = this.#withEnds(this.routes, patch.ends);
    for (const members of factionsOf(routes, patch.terrains)) {
      const [before, after] = [this.routes, routes].map((all) => members.map((member) => all[member]));
      const terrains = patch.terrains?.filter((_, route) => members.includes(route));
      const inverse = this.layers.apply(this.#layerEditOf({ ...patch, terrains }, before));
      try {
        moveGoals(this.layers, before, after);
        inspect(routes, members);
      } finally {
        this.layers.write(inverse);
        moveGoals(this.layers, after, before);
      }
    }
  }

  /** It shares arrays with the map, so use it at once. */
  state(): MapState {
    const { uses, strengths } = this.buildMask;
    const plans = new Map(this.layers.terrains.map((terrain) => [terrain, planOf(terrain)]));
    return {
      grid: this.grid,
      solver: this.solver,
      routes: this.routes.map((route) => ({ ...route, terrain: plans.get(route.terrain) as TerrainPlan })),
      highGround: cellsSetIn(uses, CellUse.HighGround),
      unbuildable: uses.map((use) => (use & CellUse.Unbuildable ? 1 : 0)),
      towers: strengths,
      links: editThatMakes(this.grid, this.layers.links),
    };
  }

  /** A patch as an edit to the layers of some routes that agree on it. Its `terrains` must line up with those routes. */
  #layerEditOf(patch: PartialPatch, routes: readonly SolvedRoute[]): LayerEdit {
    const { cells, terrains, strengths, cost } = patch;
    const edit: LayerPatch[] = linkPatchesOf(this.layers.links, patch);
    const changesTerrain = cells.length > 0 && (terrains ?? strengths ?? cost) !== undefined;
    for (let route = 0; changesTerrain && route < routes.length; route++) {
      if (firstOnTerrain(routes, route) < route) continue;
      const own = terrains?.[route];
      edit.push({ terrain: routes[route].terrain, cells, walls: own?.walls, costs: own?.costs ?? cost, strengths });
    }
    return edit;
  }

  #withEnds(routes: readonly SolvedRoute[], ends = this.ends): readonly SolvedRoute[] {
    return ends === this.ends ? routes : routes.map((route, index) => withEnds(this.grid, route, ends[index]));
  }

  /** The routes as they are now, but with new layers for each faction after the first, so that the patch can be written. */
  #partedFor({ ends, terrains }: PartialPatch): SolvedRoute[] {
    const routes = [...this.routes];
    const after = this.#withEnds(routes, ends);
    const factions = factionsOf(after, terrains);
    const factionOf = (route: number): number => factions.findIndex((members) => members.includes(route));
    checkFieldCount(
      this.grid,
      after,
      after.map((_, route) => `${factionOf(route)} ${firstOnTerrain(after, route)}`),
    );
    const lastFields = routes.map((route) => lastLegOf(route).field);
    // Two routes may share their last field only if they do now, and the patch gives them the same goals.
    const exitGroupOf = (route: number): string =>
      `${lastFields.indexOf(lastFields[route])} ${goalKey(lastLegOf(after[route]))}`;
    for (const members of factions.slice(1)) {
      const state = this.state();
      const moved = addRoutes(
        this.layers,
        { ...state, routes: members.map((member) => state.routes[member]) },
        members.map(exitGroupOf),
      );
      for (const [index, member] of members.entries()) routes[member] = moved[index];
    }
    return routes;
  }
}
