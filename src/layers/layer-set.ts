import { copyAsZeroOrOne } from "../core/cell-arrays.js";
import { ascending, type Cell } from "../core/cells.js";
import type { Grid } from "../core/grid/types.js";
import type { Kernels, Solver } from "../kernel/kernels.js";
import type { FieldKernel, MoverKernel, MoverKind, Terrain } from "../kernel/layers.js";
import type { LinkPatch, Links } from "../kernel/links.js";
import { applyPatch, type TerrainPatch, writePatch } from "../kernel/terrain-patch.js";
import { type LinkEdit, linkPatchFor } from "./link-edit.js";

/** What a terrain starts as, before any towers. The arrays may be the caller's. */
export interface TerrainPlan {
  /** Any byte but 0 is a wall. */
  readonly blocked: Uint8Array;
  /** Undefined: every cell costs 1. */
  readonly costs: Uint8Array | undefined;
}

/** A terrain as it would be without its towers. The costs are shared with it. */
export function planOf({ blocked, costs, towers }: Terrain): TerrainPlan {
  return { blocked: blocked.map((wall, cell) => (towers[cell] === 0 ? wall : 0)), costs };
}

export interface FieldPlan extends MoverKind {
  readonly terrain: TerrainPlan;
  readonly goals: readonly Cell[];
  /** As `setGoals` takes them. Only for a plan that is alone in its set. */
  readonly goalCosts?: Float64Array;
  /** Plans in different groups never share a field. */
  readonly group?: string;
}

export type LayerPatch = TerrainPatch | LinkPatch;

/** Patches to apply in this order. Two edits are made one by joining their lists. */
export type LayerEdit = readonly LayerPatch[];

/** Ascending. */
export function cellsOfEdit(edit: LayerEdit): Cell[] {
  return ascending(edit.flatMap(({ cells }) => Array.from(cells)));
}

const MAX_FIELD_CELLS = 2 ** 26;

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

/** The terrains, movers and fields of one field or board. An edit is written to each terrain, and passed down. */
export class LayerSet {
  readonly links: Links;
  readonly terrains: readonly Terrain[];
  /** The field for each plan. Plans share whatever they agree on. */
  readonly planned: readonly FieldKernel[];
  readonly #movers: readonly MoverKernel[];
  readonly #fields: readonly FieldKernel[];

  /** Nothing is solved until `rebuild`. */
  constructor(
    kernels: Kernels,
    grid: Grid,
    plans: readonly FieldPlan[],
    initialLinks: LinkEdit,
    solver: Solver,
    maxCost = Infinity,
  ) {
    const terrains = kinds(plans, (plan) => plan.terrain);
    const movers = kinds(plans, (plan, index) => `${terrains.of[index]} ${plan.bodySize} ${plan.breaching}`);
    const fields = kinds(plans, (plan, index) => `${movers.of[index]} ${plan.group} ${ascending(plan.goals)}`);
    if (fields.firsts.length * grid.size > MAX_FIELD_CELLS) {
      const asked = `${fields.firsts.length} fields of ${grid.size}`;
      throw new RangeError(
        `a board's fields may have at most ${MAX_FIELD_CELLS} cells in all; its routes need ${asked}`,
      );
    }
    const room = kernels.reserve(grid, {
      terrains: terrains.firsts.length,
      movers: movers.firsts.map((index) => plans[index]),
      fields: fields.firsts.length,
    });
    this.terrains = terrains.firsts.map((index) => {
      const { blocked, costs } = plans[index].terrain;
      const terrain = room.terrain();
      copyAsZeroOrOne(blocked, terrain.blocked);
      if (costs) terrain.costs.set(costs);
      else terrain.costs.fill(1);
      return terrain;
    });
    this.#movers = movers.firsts.map((index) => room.mover(this.terrains[terrains.of[index]], plans[index]));
    this.#fields = fields.firsts.map((index) => {
      const field = room.field(this.#movers[movers.of[index]], solver, maxCost);
      field.setGoals(plans[index].goals, plans[index].goalCosts);
      return field;
    });
    this.links = room.links;
    const linkPatch = linkPatchFor(grid, this.links, initialLinks);
    if (linkPatch.cells.length > 0) this.#applyLinks(linkPatch);
    this.planned = fields.of.map((index) => this.#fields[index]);
  }

  /** Solves from the terrains as they are. If a cost is 0 it returns false, with the distances untouched. */
  rebuild(): boolean {
    if (!this.#movers.every((mover) => mover.rebuild())) return false;
    for (const field of this.#fields) field.solve();
    return true;
  }

  /** Makes an edit, and returns the edit that undoes it. Only a link patch can throw, so one must come first. */
  apply(edit: LayerEdit): LayerEdit {
    const inverse = edit.map((patch) => ("terrain" in patch ? applyPatch(patch) : this.#applyLinks(patch))).reverse();
    for (const terrain of this.terrains) {
      const patches = edit.filter((patch) => !("terrain" in patch) || patch.terrain === terrain);
      if (patches.length > 0) this.#catchUp(terrain, patches.length === 1 ? patches[0].cells : cellsOfEdit(patches));
    }
    return inverse;
  }

  /** Makes an edit that will never be undone. */
  write(patch: TerrainPatch): void {
    writePatch(patch);
    this.#catchUp(patch.terrain, patch.cells);
  }

  #applyLinks(patch: LinkPatch): LinkPatch {
    const inverse = this.links.apply(patch);
    for (const mover of this.#movers) mover.linksChanged();
    return inverse;
  }

  #catchUp(terrain: Terrain, cells: ArrayLike<Cell>): void {
    for (const mover of this.#movers) if (mover.terrain === terrain) mover.update(cells);
    for (const field of this.#fields) if (field.mover.terrain === terrain) field.repair(cells);
  }
}
