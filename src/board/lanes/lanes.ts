import { type Cell, indexIn, NOT_FOUND } from "../../core/cells.js";
import { bodiesOver, bodyShape, type Runs, stamp } from "../../core/grid/shapes.js";
import type { Grid } from "../../core/grid/types.js";
import type { TrialTower } from "../../kernel/layers.js";
import type { SolvedRoute } from "../../routes/solved-route.js";
import type { BoardMap } from "../map/map.js";
import type { Lane } from "../types.js";
import { type BreachFinder, laneOf } from "./lane.js";
import { endOf, LegWalks, startsAfter, type WalksFromStarts, walkAfter, walkLeg, walkLegs } from "./leg-walks.js";

/** For each leg of a route, the walks of its lanes. */
type WalksByLeg = readonly WalksFromStarts[];

/** A tower makes no other way cheaper, unless those who breach find it weaker than the ground that it stands on. */
function isShortCut({ breach, terrain }: SolvedRoute, { footprint, strength }: TrialTower): boolean {
  return breach !== "never" && footprint.some((cell) => terrain.blocked[cell] === 0 && strength < terrain.costs[cell]);
}

function walksWith({ legs }: SolvedRoute, trial: TrialTower): WalksByLeg {
  return walkLegs(legs, (leg, starts) => ({ starts, all: walkLeg(leg, starts, trial) }));
}

function laneFromSpawn(route: SolvedRoute, legs: WalksByLeg, spawn: number, findBreaches?: BreachFinder): Lane {
  const walks = [legs[0].all[spawn]];
  for (let leg = 1; leg < legs.length; leg++) walks.push(walkAfter(legs[leg], walks[leg - 1]));
  return laneOf(route.name, route.spawns[spawn], walks, findBreaches);
}

/** The lanes of all of a board's routes, each worked out when it is first asked for. */
export class Lanes {
  readonly #grid: Grid;
  readonly #map: BoardMap;
  /** For each route, the cells around a tower where it can affect a step: under the body, or beside a diagonal. */
  readonly #influence: readonly Runs[];
  /** Today's walks, by route and then by leg. */
  #walks: (readonly LegWalks[] | undefined)[] = [];
  #current: readonly Lane[] | undefined;

  constructor(map: BoardMap) {
    const { grid, routes } = map;
    const margin = grid.kind === "square" && grid.diagonals ? 1 : 0;
    this.#grid = grid;
    this.#map = map;
    this.#influence = routes.map(({ bodySize }) => bodiesOver(grid, bodySize, margin));
  }

  get current(): readonly Lane[] {
    return (this.#current ??= Object.freeze(
      this.#map.routes.flatMap((route, index) => this.#lanesOf(route, this.walksOf(index))),
    ));
  }

  boardChanged(): void {
    this.#walks = [];
    this.#current = undefined;
  }

  /** The rest of a route from a cell on one of its legs. */
  from(routeIndex: number, leg: number, cell: Cell): Lane | undefined {
    const route = this.#map.routes[routeIndex];
    const [first] = walkLeg(route.legs[leg], [cell]);
    if (first.cost === Infinity) return undefined;
    const walks = [first];
    for (let later = leg + 1; later < route.legs.length; later++) {
      const { starts, all } = this.walksOf(routeIndex)[later];
      const start = endOf(walks[walks.length - 1]);
      walks.push(all[indexIn(starts, start)] ?? walkLeg(route.legs[later], [start])[0]);
    }
    return laneOf(route.name, cell, walks, this.#breachFinder(route, []));
  }

  /** The lanes with a tower that seals no route. A lane that the tower does not come near is today's own object. */
  around(trial: TrialTower): readonly Lane[] {
    const { current } = this;
    const { routes } = this.#map;
    let lanes: Lane[] | undefined;
    for (let routeIndex = 0, first = 0; routeIndex < routes.length; first += routes[routeIndex++].spawns.length) {
      const legs = this.#legsAround(routeIndex, trial);
      if (!legs) continue;
      lanes ??= [...current];
      const route = routes[routeIndex];
      const today = this.walksOf(routeIndex);
      const changesAll = legs.some((walks, leg) => leg > 0 && walks !== today[leg]);
      const findBreaches = this.#breachFinder(route, trial.footprint);
      for (let spawn = 0; spawn < route.spawns.length; spawn++) {
        if (!changesAll && legs[0].all[spawn] === today[0].all[spawn]) continue;
        lanes[first + spawn] = laneFromSpawn(route, legs, spawn, findBreaches);
      }
    }
    return lanes ? Object.freeze(lanes) : current;
  }

  /** The lanes of a route on which an edit is being tried, which sells the towers on `sold` and builds on `placed`. */
  during(route: SolvedRoute, trial: TrialTower, sold: readonly Cell[], placed: readonly Cell[]): Lane[] {
    return this.#lanesOf(route, walksWith(route, trial), placed, sold);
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
      for (const walks of this.walksOf(routeIndex)) walks.forEachCell(visit);
  }

  /** Today's walks of a route's lanes, by leg. */
  walksOf(routeIndex: number): readonly LegWalks[] {
    return (this.#walks[routeIndex] ??= walkLegs(
      this.#map.routes[routeIndex].legs,
      (leg, starts) => new LegWalks(leg, starts),
    ));
  }

  #lanesOf(route: SolvedRoute, legs: WalksByLeg, placed: readonly Cell[] = [], sold: readonly Cell[] = []): Lane[] {
    const findBreaches = this.#breachFinder(route, placed, sold);
    return route.spawns.map((_, spawn) => laneFromSpawn(route, legs, spawn, findBreaches));
  }

  /** A route's walks with a tower, or undefined if it comes near none of them. */
  #legsAround(routeIndex: number, trial: TrialTower): WalksByLeg | undefined {
    const route = this.#map.routes[routeIndex];
    if (isShortCut(route, trial)) return walksWith(route, trial);
    const near = stamp(this.#grid, trial.footprint, this.#influence[routeIndex]);
    const today = this.walksOf(routeIndex);
    const legs: WalksFromStarts[] = [];
    let isDisturbed = false;
    for (let leg = 0; leg < today.length; leg++) {
      const starts = isDisturbed ? startsAfter(route.legs[leg], legs[leg - 1]) : today[leg].starts;
      legs[leg] = today[leg].around(trial, near, starts);
      isDisturbed ||= legs[leg] !== today[leg];
    }
    return isDisturbed ? legs : undefined;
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
      if (bodySize === 1) return path.filter((cell, index) => index > 0 && standing.delete(cell));
      const body = bodyShape(grid, bodySize);
      return path.slice(1).flatMap((cell) => stamp(grid, [cell], body).filter((under) => standing.delete(under)));
    };
  }
}
