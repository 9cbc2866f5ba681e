import type { Cell } from "../../core/cells.js";
import { indexIn, NOT_FOUND } from "../../core/cells.js";
import { bodiesOver, bodyShape, discShape, type Shape, stamp } from "../../core/grid/shapes.js";
import type { Grid } from "../../core/grid/types.js";
import type { TrialTower } from "../../kernel/layers.js";
import type { SolvedRoute } from "../../routes/solved-route.js";
import type { BoardMap } from "../map.js";
import type { Lane } from "../types.js";
import { type BreachFinder, laneOf } from "./lane.js";
import { type LegWalk, LegWalks, replaced, walkLeg } from "./leg-walks.js";

/** One frozen list. `flat` would take longer than all the rest of a hover on a small board. */
function allOf(byRoute: readonly (readonly Lane[])[]): readonly Lane[] {
  const all: Lane[] = [];
  for (const lanes of byRoute) for (const lane of lanes) all.push(lane);
  return Object.freeze(all);
}

/** The lanes of all of a board's routes, each worked out when it is first asked for. */
export class Lanes {
  readonly #grid: Grid;
  readonly #map: BoardMap;
  /** For each route, the cells around a tower where it can affect a step: under the body, or beside a diagonal. */
  readonly #influence: readonly Shape[];
  /** By route, and then by leg or by spawn. */
  #walks: (readonly LegWalks[] | undefined)[] = [];
  #lanes: readonly (readonly Lane[])[] = [];
  #current: readonly Lane[] | undefined;

  constructor(map: BoardMap) {
    const { grid, routes } = map;
    const beside = discShape(grid, grid.kind === "square" && grid.diagonals ? 1 : 0);
    this.#grid = grid;
    this.#map = map;
    this.#influence = routes.map(({ bodySize }) => bodiesOver(grid, bodySize, beside));
  }

  get current(): readonly Lane[] {
    if (this.#current) return this.#current;
    this.#lanes = this.#map.routes.map((route, routeIndex) => {
      const legs = this.#walksOf(routeIndex).map(({ all }) => all);
      const findBreaches = this.#breachFinder(route, []);
      return route.spawns.map((_, spawn) => this.#lane(route, legs, spawn, findBreaches));
    });
    this.#current = allOf(this.#lanes);
    return this.#current;
  }

  boardChanged(): void {
    this.#walks = [];
    this.#lanes = [];
    this.#current = undefined;
  }

  /** The rest of a route from a cell on one of its legs. */
  from(routeIndex: number, leg: number, cell: Cell): Lane | undefined {
    const route = this.#map.routes[routeIndex];
    const [first] = walkLeg(route.legs[leg], [cell]);
    if (first.cost === Infinity) return undefined;
    const later = leg + 1 < route.legs.length ? this.#walksOf(routeIndex).slice(leg + 1) : [];
    const all = [first, ...later.map((walks) => walks.all[0])];
    return laneOf(route.name, cell, all, this.#breachFinder(route, []));
  }

  /** The lanes with a tower that seals no route. A lane that the tower does not come near is today's own object. */
  around(trial: TrialTower): readonly Lane[] {
    const { current } = this;
    const byRoute = this.#map.routes.map((_, routeIndex) => this.#routeAround(routeIndex, trial));
    return byRoute.every((lanes, routeIndex) => lanes === this.#lanes[routeIndex]) ? current : allOf(byRoute);
  }

  /** The lanes of routes on which an edit is being tried, which sells the towers on `sold` and builds on `placed`. */
  during(
    routes: readonly SolvedRoute[],
    trial: TrialTower,
    sold: readonly Cell[],
    placed: readonly Cell[],
  ): readonly Lane[] {
    const byRoute = routes.map((route) => {
      const legs = route.legs.map((leg) => walkLeg(leg, leg.starts, trial));
      const findBreaches = this.#breachFinder(route, placed, sold);
      return route.spawns.map((_, spawn) => this.#lane(route, legs, spawn, findBreaches));
    });
    return allOf(byRoute);
  }

  /** How much more `lanes` cost in all than today's do. It adds up differences, which are smaller than totals and so exact. */
  gainOf(lanes: readonly Lane[]): number {
    const { current } = this;
    let gain = 0;
    for (let index = 0; lanes !== current && index < Math.max(lanes.length, current.length); index++) {
      gain += (lanes[index]?.cost ?? 0) - (current[index]?.cost ?? 0);
    }
    return gain;
  }

  /** Calls `visit` at least once for each cell of any lane, in time that goes by the grid. */
  forEachCell(visit: (cell: Cell) => void): void {
    for (const routeIndex of this.#map.routes.keys())
      for (const walks of this.#walksOf(routeIndex)) walks.forEachCell(visit);
  }

  #walksOf(routeIndex: number): readonly LegWalks[] {
    return (this.#walks[routeIndex] ??= this.#map.routes[routeIndex].legs.map((leg) => new LegWalks(leg)));
  }

  #routeAround(routeIndex: number, trial: TrialTower): readonly Lane[] {
    const route = this.#map.routes[routeIndex];
    const walks = this.#walksOf(routeIndex);
    const { costs, blocked } = route.terrain;
    // A tower makes no other way cheaper, unless those who breach find it weaker than the ground that it stands on.
    const isShortCut =
      route.breach !== "never" && trial.footprint.some((cell) => blocked[cell] === 0 && trial.strength < costs[cell]);
    const near = stamp(this.#grid, trial.footprint, this.#influence[routeIndex]);
    const disturbed = walks.map((each) => (isShortCut ? [...each.all.keys()] : each.crossing(near)));
    if (disturbed.every((indexes) => indexes.length === 0)) return this.#lanes[routeIndex];

    const legs = route.legs.map((leg, index) => {
      const starts = disturbed[index].map((start) => leg.starts[start]);
      const { all } = walks[index];
      return starts.length === 0 ? all : replaced(all, disturbed[index], walkLeg(leg, starts, trial));
    });
    const changed = disturbed.some((indexes, leg) => leg > 0 && indexes.length > 0)
      ? [...legs[0].keys()]
      : disturbed[0];
    const findBreaches = this.#breachFinder(route, trial.footprint);
    const lanes = changed.map((spawn) => this.#lane(route, legs, spawn, findBreaches));
    return replaced(this.#lanes[routeIndex], changed, lanes);
  }

  #lane(route: SolvedRoute, legs: readonly (readonly LegWalk[])[], spawn: number, findBreaches?: BreachFinder): Lane {
    const walks = legs.map((leg, index) => leg[index === 0 ? spawn : 0]);
    return laneOf(route.name, route.spawns[spawn], walks, findBreaches);
  }

  /** The finder holds on to today's towers, less `sold` and with `added`, so that it gives the same after later edits. */
  #breachFinder(
    { breach, bodySize }: SolvedRoute,
    added: readonly Cell[],
    sold: readonly Cell[] = [],
  ): BreachFinder | undefined {
    if (breach === "never") return undefined;
    const grid = this.#grid;
    const { towers } = this.#map.buildMask;
    return (path) => {
      const standing = new Set([...towers.filter((cell) => indexIn(sold, cell) === NOT_FOUND), ...added]);
      const body = bodyShape(grid, bodySize);
      return path.slice(1).flatMap((cell) => stamp(grid, [cell], body).filter((under) => standing.delete(under)));
    };
  }
}
