import { type CellSet, contains } from "../../core/cell-set.js";
import type { Cell } from "../../core/cells.js";
import { bodiesOver, stamp } from "../../core/grid/shapes.js";
import { bodyFits, bodyIsClear } from "../../kernel/crossing.js";
import type { FieldKernel, TrialTower } from "../../kernel/layers.js";
import { needsSight } from "../../layers/sight/goals-in-sight.js";
import { mayHideGoals } from "../../layers/sight/sighted-goals.js";
import { fieldFrom, type Leg, type SolvedRoute } from "../../routes/solved-route.js";
import type { BoardMap } from "../map/map.js";
import { anythingDiffers, cellsWhere, indexesWhere, select } from "../map/patch.js";
import { bodyCellsOver } from "./occupants.js";
import type { EditPlan } from "./plan.js";
import type { Change } from "./read.js";

/** Scanning this many cells' distances takes about as long as listing the neighbours of one. */
export const CELLS_SCANNED_PER_LISTED = 256;

/** Whether a cell has a way out on a leg, given the cells that a tower which is not standing would cut off. */
export function hasWayOut(leg: Leg, cell: Cell, cutOff: CellSet | undefined): boolean {
  return fieldFrom(leg, cell).distances[cell] < Infinity && !(cutOff && contains(cutOff, cell));
}

/**
 * Some routes as a change would leave them, for the length of one call. All but the change's new tower is really written to
 * the layers, and undone afterwards. The tower is left to the kernel's trials, which answer for it with a short search, where
 * a repair would have to correct every distance behind it. But those cannot tell what it hides, so near an exit it may be written too.
 */
export class Trial {
  readonly #cutOffByTower = new Map<FieldKernel, CellSet | undefined>();
  readonly #cutOff = new Map<FieldKernel, CellSet | undefined>();
  /** By body size, the cells from which a body would cover the tower. */
  readonly #overTower: CellSet[] = [];

  /** Calls `inspect` as often as it takes for each route to be a member once. `plan` is undefined for a tower alone. */
  static run(map: BoardMap, change: Change, plan: EditPlan | undefined, inspect: (trial: Trial) => void): void {
    if (!plan) {
      inspect(new Trial(map, plan, map.routes, [...map.routes.keys()], change));
      return;
    }
    const { before, after } = plan;
    const hides =
      map.layers.hideable.length > 0 &&
      map.routes.some((route, index) => mayHideGoals(map.grid, { ...route, ...after.ends[index] }, plan.placed));
    const isNewTower = (index: number): boolean =>
      !hides && before.strengths[index] === 0 && after.strengths[index] > 0;
    const tower = { footprint: cellsWhere(before, isNewTower), strength: change.strength };
    const rest = { ...after, strengths: after.strengths.map((own, index) => (isNewTower(index) ? 0 : own)) };
    const changed = indexesWhere(before, (index) => anythingDiffers(before, rest, index));
    map.tryPatch(select(rest, changed), (routes, members) => inspect(new Trial(map, plan, routes, members, tower)));
  }

  private constructor(
    private readonly map: BoardMap,
    private readonly plan: EditPlan | undefined,
    readonly routes: readonly SolvedRoute[],
    /** The indexes of the routes that are as the change would leave them. Ask about no others. */
    readonly members: readonly number[],
    /** The cells to build on that have no tower now. On the rest, the old tower stays standing, with the new strength. */
    readonly tower: TrialTower,
  ) {}

  /** The cells that the new tower takes the way out from on a leg, or undefined if there are none. */
  cutOffByTower(route: number, leg: number): CellSet | undefined {
    const { legs, breach } = this.routes[route];
    const { field } = legs[leg];
    const { footprint } = this.tower;
    if (breach !== "never" || footprint.length === 0) return undefined;
    if (!this.#cutOffByTower.has(field)) this.#cutOffByTower.set(field, field.cutOffBy(footprint));
    return this.#cutOffByTower.get(field);
  }

  /** The same for the whole change. The set may also hold cells that have no way out today. */
  cutOff(route: number, leg: number): CellSet | undefined {
    const byTower = this.cutOffByTower(route, leg);
    // A breaching field has a way out wherever the ordinary one has.
    const { field: ordinary, whenSealed: field = ordinary } = this.routes[route].legs[leg];
    if (!this.#cutOff.has(field)) {
      this.#cutOff.set(field, this.#patchMayCutOff(route, leg, field) ? allWithNoWayOut(field, byTower) : byTower);
    }
    return this.#cutOff.get(field);
  }

  /** Whether a walker could be put on a cell: its body is on no wall and no tower, and it has a way out. */
  admits(cell: Cell, route: number, leg: number): boolean {
    const { legs, bodySize } = this.routes[route];
    const overTower = (this.#overTower[bodySize] ??= bodyCellsOver(this.map.grid, bodySize, this.tower.footprint));
    return (
      !contains(overTower, cell) &&
      bodyIsClear(fieldFrom(legs[leg], cell).mover, cell) &&
      hasWayOut(legs[leg], cell, this.cutOffByTower(route, leg))
    );
  }

  /** Whether any cell has a way out on a leg, the new tower apart. It scans the grid. */
  leavesAnyWayOut(route: number, leg: number): boolean {
    const { field, whenSealed: { distances } = field } = this.routes[route].legs[leg];
    for (let cell = 0; cell < distances.length; cell++) if (distances[cell] < Infinity) return true;
    return false;
  }

  /**
   * A cell that the patch cuts off can still follow its old walk as far as a step that has gone, or a goal that has. So
   * unless one of the cells where that can happen has no way out, nothing is cut off, and the grid needs no scan.
   */
  #patchMayCutOff(route: number, leg: number, { mover, distances }: FieldKernel): boolean {
    if (!this.plan) return false;
    const { grid, routes: before } = this.map;
    const closed = this.plan.newWalls[route].concat(
      this.plan.relinked,
      this.tower.footprint.length === 0 ? this.plan.placed : [],
    );
    if (closed.length * CELLS_SCANNED_PER_LISTED > grid.size) return true;
    const near = closed.length === 0 ? [] : stamp(grid, closed, bodiesOver(grid, mover.bodySize, 1.5));
    const portalStarts = near.flatMap((cell) => mover.links.portals.into(cell).map(({ from }) => from));
    const { goals, destination } = before[route].legs[leg];
    const mayBeHidden = closed.length > 0 && needsSight(grid, mover, destination);
    const oldGoals = mayBeHidden || goals !== this.routes[route].legs[leg].goals ? goals : [];
    return near.concat(portalStarts, oldGoals).some((cell) => bodyFits(mover, cell) && distances[cell] === Infinity);
  }
}

function allWithNoWayOut({ distances }: FieldKernel, others: CellSet | undefined): CellSet {
  const bits = new Uint8Array((distances.length + 7) >> 3);
  for (let cell = 0; cell < distances.length; cell++) {
    if (distances[cell] === Infinity || (others && contains(others, cell))) bits[cell >> 3] |= 1 << (cell & 7);
  }
  return { first: 0, bits };
}
