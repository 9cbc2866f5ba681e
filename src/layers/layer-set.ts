import { copyAsZeroOrOne } from "../core/cell-arrays.js";
import { ascending, type Cell } from "../core/cells.js";
import type { Grid } from "../core/grid/types.js";
import type { Kernels, Solver } from "../kernel/kernels.js";
import type { FieldKernel, MoverKernel, MoverKind, Terrain } from "../kernel/layers.js";
import type { LinkPatch, Links } from "../kernel/links.js";
import { readPatch, type TerrainPatch, writePatch } from "../kernel/terrain-patch.js";
import { changedGoals, type Destination, type Goals } from "./goals.js";
import { type LinkEdit, linkPatchFor } from "./link-edit.js";
import { tellRegions } from "./regions/regions.js";
import { fencesCanHide, wallsCanHide } from "./sight/goals-in-sight.js";
import { SightedGoals } from "./sight/sighted-goals.js";

/** What a terrain starts as, before any towers. The arrays may be the caller's. */
export interface TerrainPlan {
  /** Any byte but 0 is a wall. */
  readonly blocked: Uint8Array;
  /** If this is undefined, every cell costs 1. */
  readonly costs: Uint8Array | undefined;
}

/** A terrain as it would be without its towers. The costs are shared with it. */
export function planOf({ blocked, costs, towers }: Terrain): TerrainPlan {
  return { blocked: blocked.map((wall, cell) => (towers[cell] === 0 ? wall : 0)), costs };
}

/** A field's goals, as they would be with nothing in the way. */
export interface GoalPlan extends Goals {
  /** If the goals are those of some exits, this says which, and then the goals that cannot see one are left out. */
  readonly destination?: Destination;
}

/** Only a plan that is alone in its set may have goal costs. */
export interface FieldPlan extends MoverKind, GoalPlan {
  readonly terrain: TerrainPlan;
  /** Plans in different groups never share a field. */
  readonly group?: string;
}

export type LayerPatch = TerrainPatch | LinkPatch;

/** Patches to apply in this order. Two edits are made one by joining their lists. */
export type LayerEdit = readonly LayerPatch[];

/** The cells that an edit touches, ascending. */
export function cellsOfEdit(edit: LayerEdit): Cell[] {
  return ascending(edit.flatMap(({ cells }) => Array.from(cells)));
}

/** The same text for plans whose goals are the same, whatever comes to lie between those and their exits. */
export function goalKey({ goals, destination }: GoalPlan): string {
  const lines = destination && fencesCanHide(destination) ? `${destination.reach} ${ascending(destination.exits)}` : "";
  return `${ascending(goals)} ${lines}`;
}

/** The first of each kind among `items`, and for each item, the index of its kind in that list. */
function kinds<T>(items: readonly T[], keyOf: (item: T, index: number) => unknown): { firsts: number[]; of: number[] } {
  const indexes = new Map<unknown, number>();
  const firsts: number[] = [];
  const of = items.map((item, index) => {
    const key = items.length > 1 && keyOf(item, index);
    if (!indexes.has(key)) indexes.set(key, firsts.push(index) - 1);
    return indexes.get(key) as number;
  });
  return { firsts, of };
}

/**
 * The terrains, movers and fields of one field or board. An edit is written to each terrain, and passed down. Layers never
 * move, so a game may keep views of their arrays.
 */
export class LayerSet {
  terrains: readonly Terrain[] = [];
  /** The goals that walls and towers can hide. Most boards have none. */
  hideable: readonly SightedGoals[] = [];
  #movers: readonly MoverKernel[] = [];
  #fields: readonly FieldKernel[] = [];
  /** Each `add` may get another WebAssembly memory, so each has a copy of the links. All copies are kept the same. */
  #linkCopies: readonly Links[] = [];
  /** The fields whose goals may be hidden from their exits. */
  readonly #sighted = new Map<FieldKernel, SightedGoals>();
  readonly #kernels: Kernels;
  readonly #grid: Grid;
  readonly #solver: Solver;
  readonly #maxCost: number;

  constructor(kernels: Kernels, grid: Grid, solver: Solver, maxCost = Infinity) {
    this.#kernels = kernels;
    this.#grid = grid;
    this.#solver = solver;
    this.#maxCost = maxCost;
  }

  get links(): Links {
    return this.#linkCopies[0];
  }

  /**
   * Makes and solves new layers, and returns the field for each plan. The plans share whatever they agree on, but nothing
   * with earlier layers. `towers` has each tower cell's strength. If there is no memory it throws, with nothing changed.
   */
  add(plans: readonly FieldPlan[], linkEdit: LinkEdit, towers?: ReadonlyMap<Cell, number>): FieldKernel[] {
    const terrainKinds = kinds(plans, (plan) => plan.terrain);
    const moverKinds = kinds(plans, (plan, index) => `${terrainKinds.of[index]} ${plan.bodySize} ${plan.breaching}`);
    const fieldKinds = kinds(plans, (plan, index) => `${moverKinds.of[index]} ${plan.group} ${goalKey(plan)}`);
    const allocator = this.#kernels.reserve(this.#grid, {
      terrains: terrainKinds.firsts.length,
      movers: moverKinds.firsts.map((index) => plans[index]),
      fields: fieldKinds.firsts.length,
    });
    const terrains = terrainKinds.firsts.map((index) => {
      const { blocked, costs } = plans[index].terrain;
      const terrain = allocator.terrain();
      copyAsZeroOrOne(blocked, terrain.blocked);
      if (costs) terrain.costs.set(costs);
      else terrain.costs.fill(1);
      if (towers) writePatch({ terrain, cells: [...towers.keys()], strengths: [...towers.values()] });
      return terrain;
    });
    const linkPatch = linkPatchFor(this.#grid, allocator.links, linkEdit);
    const hasLinks = linkPatch.cells.length > 0;
    if (hasLinks) allocator.links.apply(linkPatch);
    const movers = moverKinds.firsts.map((index) => {
      const mover = allocator.mover(terrains[terrainKinds.of[index]], plans[index]);
      if (hasLinks) mover.linksChanged();
      mover.rebuild();
      return mover;
    });
    const fields = fieldKinds.firsts.map((index) => {
      const field = allocator.field(movers[moverKinds.of[index]], this.#solver, this.#maxCost);
      this.setGoals(field, plans[index]);
      field.solve();
      return field;
    });
    this.keepOnly([...this.#fields, ...fields]);
    return fieldKinds.of.map((index) => fields[index]);
  }

  /** Stops following edits in every layer that none of these fields stands on. */
  keepOnly(fields: readonly FieldKernel[]): void {
    this.#fields = [...new Set(fields)];
    this.#movers = [...new Set(fields.map(({ mover }) => mover))];
    this.terrains = [...new Set(this.#movers.map(({ terrain }) => terrain))];
    this.#linkCopies = [...new Set(this.#movers.map(({ links }) => links))];
    for (const field of this.#sighted.keys()) if (!this.#fields.includes(field)) this.#sighted.delete(field);
    this.#listHideable();
  }

  /** Replaces a field's goals. Solve it next. */
  setGoals(field: FieldKernel, plan: GoalPlan): void {
    const { destination } = plan;
    if (destination && fencesCanHide(destination)) {
      this.#sighted.set(field, new SightedGoals(this.#grid, field, destination, plan));
      this.#listHideable();
    } else field.setGoals(plan.goals, plan.goalCosts);
  }

  /** Replaces a field's goals, which cost nothing, and repairs it where they differ. */
  moveGoals(field: FieldKernel, before: GoalPlan, after: GoalPlan): void {
    const old = ascending(this.goalsOf(field, before.goals));
    this.setGoals(field, after);
    const changed = changedGoals({ goals: old }, { goals: ascending(this.goalsOf(field, after.goals)) });
    // Each goal serves its share of the grid. A repair of more than an eighth of that takes longer than a solve.
    if (8 * changed.length > old.length) field.solve();
    else field.repair(changed, (this.#grid.size * changed.length) / old.length);
  }

  /** A field's goals as they are now, of which `inReach` are those that it has if nothing is in the way. */
  goalsOf(field: FieldKernel, inReach: readonly Cell[]): readonly Cell[] {
    return this.#sighted.get(field)?.current.goals ?? inReach;
  }

  /** Takes in direct writes to the terrains, or returns false if a cost is 0. Give each field its goals and solve it next. */
  rebuildMovers(): boolean {
    for (const mover of this.#movers) tellRegions(mover);
    return this.#movers.every((mover) => mover.rebuild());
  }

  /** Solves every field afresh, from the goals that are now in sight. */
  solve(): void {
    for (const { field, destination, current } of this.hideable) this.setGoals(field, { ...current, destination });
    for (const field of this.#fields) field.solve();
  }

  /** Makes an edit. Only a link patch can throw, so one must come first. */
  write(edit: LayerEdit): void {
    for (const patch of edit) {
      if ("terrain" in patch) writePatch(patch);
      else this.#writeLinks(patch);
    }
    for (const terrain of this.terrains) {
      const patches = edit.filter((patch) => !("terrain" in patch) || patch.terrain === terrain);
      if (patches.length === 0) continue;
      const relinks = patches.some((patch) => !("terrain" in patch));
      this.#catchUp(terrain, patches.length === 1 ? patches[0].cells : cellsOfEdit(patches), relinks);
    }
  }

  /** Makes an edit, and returns the edit that undoes it. */
  apply(edit: LayerEdit): LayerEdit {
    const inverse = edit.map((patch) =>
      "terrain" in patch ? readPatch(patch.terrain, patch.cells) : this.links.read(patch.cells),
    );
    this.write(edit);
    return inverse;
  }

  #writeLinks(patch: LinkPatch): void {
    const inverse = this.links.read(patch.cells);
    try {
      for (const links of this.#linkCopies) links.apply(patch);
    } catch (error) {
      // One copy has no memory for more portals, so the others must not keep them.
      for (const links of this.#linkCopies) links.apply(inverse);
      throw error;
    } finally {
      for (const mover of this.#movers) mover.linksChanged();
    }
  }

  #catchUp(terrain: Terrain, cells: ArrayLike<Cell>, relinks: boolean): void {
    for (const mover of this.#movers) {
      if (mover.terrain !== terrain) continue;
      mover.update(cells);
      tellRegions(mover, cells);
    }
    for (const field of this.#fields) if (field.mover.terrain === terrain) this.#repair(field, cells, relinks);
  }

  #repair(field: FieldKernel, cells: ArrayLike<Cell>, relinks: boolean): void {
    const sighted = this.#sighted.size > 0 ? this.#sighted.get(field) : undefined;
    const mayChange = sighted && (relinks || this.hideable.includes(sighted));
    const changed = mayChange ? sighted.catchUp(cells) : undefined;
    if (!changed?.length) field.repair(cells);
    // New goals make a field with a limit forget its distances, but its solve is local too.
    else if (this.#maxCost < Infinity) field.solve();
    else field.repair(ascending([...Array.from(cells), ...changed]));
  }

  #listHideable(): void {
    this.hideable = [...this.#sighted.values()].filter(({ destination }) => wallsCanHide(this.#grid, destination));
  }
}
