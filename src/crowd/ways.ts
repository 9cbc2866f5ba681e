/** A way is one leg of one route, on foot or in the air. It answers in points (see points.ts). */

import { badNumber, describe, isIntegerIn, oneOf } from "../arguments.js";
import { type Course, fieldFrom, type Leg } from "../board/routes/course.js";
import type { Cell } from "../cells.js";
import type { FieldKernel } from "../kernel.js";
import { Descent, Step } from "./descent.js";
import { nearestOf } from "./nearest.js";
import type { Points } from "./points.js";

export type Way = Walk | Flight;

abstract class BaseWay {
  readonly course: Course;
  readonly routeIndex: number;
  readonly leg: number;
  /** Its place among the crowd's ways. The next leg's is 2 more, and a flight's is 1 more than the walk's. */
  readonly index: number;
  readonly bodySize: number;
  /** The next leg's, unless this is the last. */
  next: Way | undefined;
  protected readonly points: Points;
  readonly #inset: number;
  #costAfter: number | undefined;
  #lengthAfter: number | undefined;

  constructor(points: Points, course: Course, routeIndex: number, leg: number, index: number) {
    this.points = points;
    this.course = course;
    this.routeIndex = routeIndex;
    this.leg = leg;
    this.index = index;
    this.bodySize = index & 1 ? 1 : course.bodySize;
    this.#inset = points.inset(this.bodySize);
  }

  /**
   * Where the next step from a point ends, or the point itself if it ends the leg. If that step cannot be taken, the
   * answer has its bits flipped, so is negative.
   */
  abstract ahead(point: number): number;
  protected abstract legCost(point: number): number;
  protected abstract legLength(point: number): number;

  pointOf(cell: Cell): number {
    return this.points.ofCell(cell) + this.#inset;
  }

  cellOf(point: number): Cell {
    return this.points.cell(point - this.#inset);
  }

  /** To the end of the route. */
  costFrom(point: number): number {
    this.#costAfter ??= this.next?.costFrom(this.checkpoint) ?? 0;
    return this.legCost(point) + this.#costAfter;
  }

  lengthFrom(point: number): number {
    this.#lengthAfter ??= this.next?.lengthFrom(this.checkpoint) ?? 0;
    return this.legLength(point) + this.#lengthAfter;
  }

  forget(): void {
    this.#costAfter = this.#lengthAfter = undefined;
  }

  protected get checkpoint(): number {
    return this.pointOf(this.course.checkpoints[this.leg]);
  }
}

export class Walk extends BaseWay {
  readonly flying = false;
  readonly #leg: Leg;
  readonly #usual: Descent;
  readonly #whenSealed: Descent;

  constructor(descentOf: (field: FieldKernel) => Descent, ...place: ConstructorParameters<typeof BaseWay>) {
    super(...place);
    this.#leg = this.course.legs[this.leg];
    this.#usual = descentOf(this.#leg.field);
    this.#whenSealed = descentOf(this.#leg.whenSealed ?? this.#leg.field);
  }

  ahead(point: number): number {
    const cell = this.cellOf(point);
    const step = this.#descentFrom(cell).step(cell);
    const end = step < Step.Goal ? point + this.points.steps[step & Step.Direction] : point;
    return step & (Step.Open | Step.Goal) ? end : ~end;
  }

  /** Whether a walker may be on a cell: it fits there, on no tower, and has a way out. */
  admits(cell: Cell): boolean {
    const { distances, mover } = fieldFrom(this.#leg, cell);
    return distances[cell] !== Infinity && !(mover.breaching && mover.towers[cell]);
  }

  /** What each cell's length of a step to this point costs. */
  groundCost(point: number): number {
    return this.#leg.field.mover.costs[this.cellOf(point)];
  }

  protected legCost(point: number): number {
    const cell = this.cellOf(point);
    return fieldFrom(this.#leg, cell).distances[cell];
  }

  protected legLength(point: number): number {
    const cell = this.cellOf(point);
    return this.#descentFrom(cell).length(cell);
  }

  #descentFrom(cell: Cell): Descent {
    return fieldFrom(this.#leg, cell) === this.#leg.field ? this.#usual : this.#whenSealed;
  }
}

export class Flight extends BaseWay {
  readonly flying = true;
  #aim: ((point: number) => number) | undefined;

  ahead(point: number): number {
    this.#aim ??= nearestOf(this.points, this.next ? [this.checkpoint] : this.#openExits());
    return this.#aim(point);
  }

  protected legCost(point: number): number {
    return this.legLength(point);
  }

  protected legLength(point: number): number {
    return this.points.distance(point, this.ahead(point));
  }

  /** No tower may stand on an exit, so these never change. */
  #openExits(): number[] {
    const { exits, reach, terrain } = this.course;
    return exits.filter((exit) => reach > 0 || !terrain.blocked[exit]).map((exit) => this.pointOf(exit));
  }
}

/** Every way over a board. */
export class Ways {
  readonly all: Way[] = [];
  readonly #names: readonly string[];
  /** For each route, the walk of its first leg. */
  readonly #firsts: number[] = [];
  readonly #descents = new Map<FieldKernel, Descent>();

  constructor(points: Points, courses: readonly Course[]) {
    const { all } = this;
    this.#names = courses.map(({ name }) => name);
    const descentOf = (field: FieldKernel): Descent => {
      const descent = this.#descents.get(field) ?? new Descent(field, points);
      this.#descents.set(field, descent);
      return descent;
    };
    for (const [routeIndex, course] of courses.entries()) {
      this.#firsts.push(all.length);
      for (const leg of course.legs.keys()) {
        all.push(new Walk(descentOf, points, course, routeIndex, leg, all.length));
        all.push(new Flight(points, course, routeIndex, leg, all.length));
        if (leg > 0) for (const way of all.slice(-2)) all[way.index - 2].next = way;
      }
    }
  }

  get fields(): FieldKernel[] {
    return [...this.#descents.keys()];
  }

  /** Checks `route` and `leg`. */
  find(route: unknown, leg: unknown, flying: boolean): Way {
    const first = this.#firsts[this.#names.indexOf(oneOf("route", route, this.#names))];
    const { legs } = this.all[first].course;
    if (!isIntegerIn(leg, 0, legs.length - 1)) {
      throw badNumber(`leg on route ${describe(route)}`, `an integer from 0 to ${legs.length - 1}`, leg);
    }
    return this.all[first + 2 * leg + Number(flying)];
  }

  /** Call after an edit to these cells. */
  forget(edited: readonly Cell[]): void {
    for (const descent of this.#descents.values()) descent.forget(edited);
    for (const way of this.all) way.forget();
  }
}
