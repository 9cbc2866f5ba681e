import { type CellSet, cellSetOf, contains } from "../../core/cell-set.js";
import { ascending, type Cell, NO_CELL } from "../../core/cells.js";
import { type Rect, wholeRects } from "../../core/grid/rects.js";
import { bodiesOver, bodyShape, discShape, type Shape, stamp } from "../../core/grid/shapes.js";
import type { Grid } from "../../core/grid/types.js";
import type { EnemyStore } from "../../crowd/store.js";
import { forEachDestination } from "../../crowd/walkers.js";
import { legOfOwnEnemy, type SolvedRoute } from "../../routes/solved-route.js";
import type { BoardMap } from "../map.js";
import type { Refusal, Verdict } from "../types.js";
import type { BuildMask } from "./build-mask.js";
import type { OwnEnemies } from "./options.js";
import { SealGuards } from "./sealing/seal-guards.js";
import { ACCEPTED, refuse, refuseIfAny, refuseRoutes } from "./verdicts.js";

/** What the walls alone say of a footprint. It holds until the board is next edited, however enemies move. */
export interface WallCheck {
  /** Empty if it is refused for where it stands. */
  readonly footprint: readonly Cell[];
  /** The verdict on a board without enemies, unless that is to accept. */
  readonly refusal: Refusal | undefined;
  /** The cells that each guard would lose. Undefined if none loses any. */
  readonly cutOff: readonly (CellSet | undefined)[] | undefined;
}

/** Decides where towers may go, for as long as the map's routes stay the same objects. */
export class PlacementRules {
  readonly #grid: Grid;
  readonly #routes: readonly SolvedRoute[];
  readonly #buildMask: BuildMask;
  readonly #crowd: EnemyStore;
  readonly #guards: SealGuards;
  /** For each route: the cells under its body, and the cells from which its body is over a given one. */
  readonly #bodies: readonly { readonly under: Shape; readonly over: Shape }[];

  constructor({ grid, routes, buildMask }: BoardMap, crowd: EnemyStore) {
    this.#grid = grid;
    this.#routes = routes;
    this.#buildMask = buildMask;
    this.#crowd = crowd;
    this.#guards = new SealGuards(grid, routes);
    this.#bodies = routes.map(({ bodySize }) => ({
      under: bodyShape(grid, bodySize),
      over: bodiesOver(grid, bodySize, discShape(grid, 0)),
    }));
  }

  wallsChanged(): void {
    for (const guard of this.#guards.all) guard.wallsChanged();
  }

  /** `footprint` is undefined if it leaves the grid. */
  checkWalls(footprint: readonly Cell[] | undefined): WallCheck {
    const refusal = footprint ? this.#buildMask.refusal(footprint) : refuse("outside", []);
    if (refusal || !footprint) return { footprint: [], refusal, cutOff: undefined };
    const cutOff = this.#guards.cutOffBy(footprint);
    if (!cutOff) return { footprint, refusal: undefined, cutOff: undefined };
    const sealed = this.#routes.map((_, route) => this.#sealedStarts(route, cutOff));
    return { footprint, refusal: refuseRoutes("seals-route", this.#routes, sealed), cutOff };
  }

  verdict({ footprint, refusal, cutOff }: WallCheck, enemies: OwnEnemies): Verdict {
    if ((enemies.length === 0 && this.#crowd.slots.size === 0) || footprint.length === 0) return refusal ?? ACCEPTED;
    return (
      refuseIfAny("enemy", this.#heldAmong(footprint, enemies)) ??
      refusal ??
      (cutOff && refuseRoutes("traps-enemy", this.#routes, this.#trapped(cutOff, enemies))) ??
      ACCEPTED
    );
  }

  /** `verdict` for every rect at once. */
  placeable(rect: Rect, enemies: OwnEnemies, countsCrowd: boolean): Uint8Array {
    const grid = this.#grid;
    const guards = this.#guards;
    if (rect.width > grid.width || rect.height > grid.height) return new Uint8Array(grid.size);
    const free = this.#buildMask.vacant.slice();
    const mustGetOut = guards.all.map((): Cell[] => []);
    enemies.forEach((listed = [], route) => {
      const cells = listed.filter((cell) => cell !== NO_CELL);
      const held = this.#routes[route].bodySize === 1 ? cells : stamp(grid, cells, this.#bodies[route].under);
      for (const cell of held) free[cell] = 0;
      for (const cell of cells) mustGetOut[guards.indexOf(route, legOfOwnEnemy(this.#routes[route], cell))]?.push(cell);
    });
    if (countsCrowd) {
      this.#crowd.heldCells.clearIn(free);
      forEachDestination(this.#crowd.slots, (cell, route, leg) => mustGetOut[guards.indexOf(route, leg)]?.push(cell));
    }
    const anchors = wholeRects(grid, free, rect.width, rect.height);
    for (const [index, guard] of guards.all.entries()) guard.refuseSealingRects(anchors, rect, mustGetOut[index]);
    return anchors;
  }

  /** The starts of a route's legs that would lose their way out. */
  #sealedStarts(route: number, cutOff: readonly (CellSet | undefined)[]): Cell[] {
    const { legs } = this.#routes[route];
    const sealed: Cell[] = [];
    for (let leg = 0; leg < legs.length; leg++) {
      const lost = cutOff[this.#guards.indexOf(route, leg)];
      if (lost) for (const start of legs[leg].starts) if (contains(lost, start)) sealed.push(start);
    }
    return sealed;
  }

  #heldAmong(footprint: readonly Cell[], enemies: OwnEnemies): Cell[] {
    const grid = this.#grid;
    let held = this.#crowd.heldCells.among(footprint);
    enemies.forEach((listed = [], route) => {
      const { under, over } = this.#bodies[route];
      const closed = cellSetOf(stamp(grid, footprint, over));
      const covering = listed.filter((cell) => contains(closed, cell));
      if (covering.length === 0) return;
      const covered = cellSetOf(stamp(grid, covering, under));
      held = ascending([...held, ...footprint.filter((cell) => contains(covered, cell))]);
    });
    return held;
  }

  /** For each route, the cells of its enemies that have a way out and would lose it. */
  #trapped(cutOff: readonly (CellSet | undefined)[], enemies: OwnEnemies): Cell[][] {
    const guards = this.#guards;
    const trapped = this.#routes.map((): Cell[] => []);
    const visit = (cell: Cell, route: number, leg: number): void => {
      const index = guards.indexOf(route, leg);
      const lost = cutOff[index];
      if (lost && contains(lost, cell) && guards.all[index].field.distances[cell] < Infinity) trapped[route].push(cell);
    };
    enemies.forEach((listed = [], route) => {
      for (const cell of listed) visit(cell, route, legOfOwnEnemy(this.#routes[route], cell));
    });
    forEachDestination(this.#crowd.slots, visit);
    return trapped;
  }
}
