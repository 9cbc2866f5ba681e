import type { Cell } from "../../core/cells.js";
import { bodiesOver, bodyShape, discShape, type Shape, stamp } from "../../core/grid/shapes.js";
import type { Grid } from "../../core/grid/types.js";
import type { Trial } from "../../kernel/layers.js";
import type { SolvedRoute } from "../../routes/solved-route.js";
import type { BuildMask } from "../placement/build-mask.js";
import type { Lane } from "../types.js";
import { type BreachFinder, laneOf } from "./lane.js";
import { LegWalks, replaced, type Stretch, walkLeg } from "./leg-walks.js";

/** The lanes of all of a board's routes, each worked out when it is first asked for. */
export class Lanes {
  readonly #grid: Grid;
  readonly #courses: readonly SolvedRoute[];
  readonly #ground: BuildMask;
  /** For each route, the cells around a tower where it can affect a step: under the body, or beside a diagonal. */
  readonly #influence: readonly Shape[];
  /** By route, and then by leg or by spawn. */
  #walks: (readonly LegWalks[] | undefined)[] = [];
  #lanes: readonly (readonly Lane[])[] = [];
  #current: readonly Lane[] | undefined;

  constructor(grid: Grid, courses: readonly SolvedRoute[], ground: BuildMask) {
    const beside = discShape(grid, grid.kind === "square" && grid.diagonals ? 1 : 0);
    this.#grid = grid;
    this.#courses = courses;
    this.#ground = ground;
    this.#influence = courses.map(({ bodySize }) => bodiesOver(grid, bodySize, beside));
  }

  get current(): readonly Lane[] {
    if (this.#current) return this.#current;
    this.#lanes = this.#courses.map((course, route) => {
      const legs = this.#walksOf(route).map(({ stretches }) => stretches);
      const findBreaches = this.#breachFinder(course, []);
      return course.spawns.map((_, place) => this.#lane(course, legs, place, findBreaches));
    });
    this.#current = Object.freeze(this.#lanes.flat());
    return this.#current;
  }

  boardChanged(): void {
    this.#walks = [];
    this.#lanes = [];
    this.#current = undefined;
  }

  /** The rest of a route from a cell on one of its legs. */
  from(route: number, leg: number, cell: Cell): Lane | undefined {
    const course = this.#courses[route];
    const [first] = walkLeg(course.legs[leg], [cell]);
    if (first.cost === Infinity) return undefined;
    const later = leg + 1 < course.legs.length ? this.#walksOf(route).slice(leg + 1) : [];
    const stretches = [first, ...later.map((walks) => walks.stretches[0])];
    return laneOf(course.name, cell, stretches, this.#breachFinder(course, []));
  }

  /** The lanes with a tower that seals no route. Those that it does not come near are today's own. */
  around(trial: Trial): readonly Lane[] {
    const { current } = this;
    const byRoute = this.#courses.map((_, route) => this.#routeAround(route, trial));
    return byRoute.every((lanes, route) => lanes === this.#lanes[route]) ? current : Object.freeze(byRoute.flat());
  }

  /** How much more `lanes` cost than those from the same spawns do now. */
  gainOf(lanes: readonly Lane[]): number {
    const { current } = this;
    return lanes === current ? 0 : lanes.reduce((sum, lane, index) => sum + (lane.cost - current[index].cost), 0);
  }

  /** Calls `visit` at least once for each cell of any lane, in time that goes by the grid. */
  forEachCell(visit: (cell: Cell) => void): void {
    for (const route of this.#courses.keys()) for (const walks of this.#walksOf(route)) walks.forEachCell(visit);
  }

  #walksOf(route: number): readonly LegWalks[] {
    return (this.#walks[route] ??= this.#courses[route].legs.map((leg) => new LegWalks(leg)));
  }

  #routeAround(route: number, trial: Trial): readonly Lane[] {
    const course = this.#courses[route];
    const walks = this.#walksOf(route);
    const { costs, blocked } = course.terrain;
    // A tower makes no other way cheaper, unless those who breach find it weaker than the ground that it stands on.
    const isShortCut =
      course.breach !== "never" && trial.footprint.some((cell) => blocked[cell] === 0 && trial.strength < costs[cell]);
    const near = stamp(this.#grid, trial.footprint, this.#influence[route]);
    const disturbed = walks.map((each) => (isShortCut ? [...each.stretches.keys()] : each.crossing(near)));
    if (disturbed.every((places) => places.length === 0)) return this.#lanes[route];

    const legs = course.legs.map((leg, index) => {
      const starts = disturbed[index].map((place) => leg.starts[place]);
      const { stretches } = walks[index];
      return starts.length === 0 ? stretches : replaced(stretches, disturbed[index], walkLeg(leg, starts, trial));
    });
    const changed = disturbed.some((places, leg) => leg > 0 && places.length > 0) ? [...legs[0].keys()] : disturbed[0];
    const findBreaches = this.#breachFinder(course, trial.footprint);
    const lanes = changed.map((place) => this.#lane(course, legs, place, findBreaches));
    return replaced(this.#lanes[route], changed, lanes);
  }

  #lane(course: SolvedRoute, legs: readonly (readonly Stretch[])[], spawn: number, findBreaches?: BreachFinder): Lane {
    const stretches = legs.map((leg, index) => leg[index === 0 ? spawn : 0]);
    return laneOf(course.name, course.spawns[spawn], stretches, findBreaches);
  }

  /** It holds on to today's towers, and `added`, so that it gives the same after later edits. */
  #breachFinder({ breach, bodySize }: SolvedRoute, added: readonly Cell[]): BreachFinder | undefined {
    if (breach === "never") return undefined;
    const grid = this.#grid;
    const { towers } = this.#ground;
    return (path) => {
      const standing = new Set([...towers, ...added]);
      const body = bodyShape(grid, bodySize);
      return path.slice(1).flatMap((cell) => stamp(grid, [cell], body).filter((under) => standing.delete(under)));
    };
  }
}
