import { type CellSet, cellSetOf, contains } from "../../core/cell-set.js";
import type { Cell } from "../../core/cells.js";
import { bodiesOver, discShape, stamp } from "../../core/grid/shapes.js";
import type { Grid } from "../../core/grid/types.js";
import { bodyIsClear } from "../../kernel/crossing.js";
import type { FieldKernel, TrialTower } from "../../kernel/layers.js";
import { fieldFrom, type SolvedRoute } from "../../routes/solved-route.js";
import type { BoardMap } from "../map.js";
import { anythingDiffers, cellsWhere, indexesWhere, select } from "./map-patch.js";
import type { EditPlan } from "./plan.js";

/** The cells from which a body would cover any of `cells`. */
export function bodyCellsOver(grid: Grid, bodySize: number, cells: readonly Cell[]): CellSet {
  return cellSetOf(cells.length === 0 ? cells : stamp(grid, cells, bodiesOver(grid, bodySize, discShape(grid, 0))));
}

/**
 * The board as an edit would leave it, for the length of one call. All but the edit's new tower is really applied to the
 * layers, and undone afterwards. The tower is left to the kernel's trials, which answer for it with a short search, where
 * a repair would have to correct every distance behind it.
 */
export class TriedEdit {
  readonly routes: readonly SolvedRoute[];
  /** The cells of `place` that have no tower now. On the rest, the old tower stays standing, with the new strength. */
  readonly tower: TrialTower;
  readonly #grid: Grid;
  readonly #cutOff = new Map<FieldKernel, CellSet | undefined>();
  /** By body size. */
  readonly #overTower: CellSet[] = [];

  static inspect<T>(map: BoardMap, { before, after, strength }: EditPlan, inspect: (tried: TriedEdit) => T): T {
    const isNewTower = (index: number): boolean => before.strengths[index] === 0 && after.strengths[index] > 0;
    const footprint = cellsWhere(before, isNewTower);
    const rest = { ...after, strengths: after.strengths.map((own, index) => (isNewTower(index) ? 0 : own)) };
    const changed = indexesWhere(before, (index) => anythingDiffers(before, rest, index));
    return map.withPatch(select(rest, changed), (routes) =>
      inspect(new TriedEdit(map.grid, routes, { footprint, strength })),
    );
  }

  private constructor(grid: Grid, routes: readonly SolvedRoute[], tower: TrialTower) {
    this.routes = routes;
    this.tower = tower;
    this.#grid = grid;
  }

  /** Whether the new tower would cut any cell off. */
  get towerCutsOff(): boolean {
    const guarded = this.routes.filter(({ breach }) => breach === "never");
    return guarded.some(({ legs }) => legs.some(({ field }) => this.#cutOffIn(field) !== undefined));
  }

  /** From a cell where the body is clear of the new tower. */
  hasWayOut(cell: Cell, route: number, leg: number): boolean {
    const { legs, breach } = this.routes[route];
    const field = fieldFrom(legs[leg], cell);
    if (field.distances[cell] === Infinity) return false;
    const cutOff = breach === "never" ? this.#cutOffIn(field) : undefined;
    return !cutOff || !contains(cutOff, cell);
  }

  /** Whether a walker could be put on a cell: its body is on no wall and no tower, and it has a way out. */
  admits(cell: Cell, route: number, leg: number): boolean {
    const { legs, bodySize } = this.routes[route];
    const overTower = (this.#overTower[bodySize] ??= bodyCellsOver(this.#grid, bodySize, this.tower.footprint));
    return (
      !contains(overTower, cell) &&
      bodyIsClear(fieldFrom(legs[leg], cell).mover, cell) &&
      this.hasWayOut(cell, route, leg)
    );
  }

  #cutOffIn(field: FieldKernel): CellSet | undefined {
    const { footprint } = this.tower;
    if (!this.#cutOff.has(field)) this.#cutOff.set(field, footprint.length > 0 ? field.cutOffBy(footprint) : undefined);
    return this.#cutOff.get(field);
  }
}
