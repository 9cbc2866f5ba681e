import { describe, integerIn, oneOf } from "../core/arguments.js";
import type { Cell } from "../core/cells.js";
import type { FieldKernel } from "../kernel/layers.js";
import { fieldFrom, type Leg, type SolvedRoute } from "../routes/solved-route.js";
import { Descent, Step } from "./descent.js";
import { nearestOf } from "./nearest.js";
import type { Points } from "./points.js";

/** One leg of one route, on foot or in the air. It answers in points (see points.ts). */
export class Way {
  readonly flying: boolean;
  readonly bodySize: number;
  /** The next leg's, unless this is the last. */
  next: Way | undefined;
  /** Of the later legs, until an edit. */
  costAfter: number | undefined;
  lengthAfter: number | undefined;
  readonly #leg: Leg;
  readonly #inset: number;
  #aim: ((point: number) => number) | undefined;

  constructor(
    readonly points: Points,
    readonly course: SolvedRoute,
    readonly routeIndex: number,
    readonly leg: number,
    /** Its place among the crowd's ways, which is odd for a flight. */
    readonly index: number,
    private readonly usual: Descent,
    private readonly whenSealed: Descent,
  ) {
    this.flying = index % 2 === 1;
    this.bodySize = this.flying ? 1 : course.bodySize;
    this.#leg = course.legs[leg];
    this.#inset = points.inset(this.bodySize);
  }

  pointOf(cell: Cell): number {
    return this.points.ofCell(cell) + this.#inset;
  }

  cellOf(point: number): Cell {
    return this.points.cell(point - this.#inset);
  }

  /**
   * Where the next step from a point ends, or the point itself if it ends the leg. If that step cannot be taken, the
   * answer has its bits flipped, so is negative.
   */
  ahead(point: number): number {
    if (this.flying) return (this.#aim ??= nearestOf(this, this.#flightEnds()))(point);
    const cell = this.cellOf(point);
    const step = this.#descentFrom(cell).step(cell);
    const end = step < Step.Goal ? point + this.points.steps[step & Step.Direction] : point;
    return step & (Step.Open | Step.Goal) ? end : ~end;
  }

  /** Whether an enemy may be on a cell: it flies, or it fits there, on no tower, and has a way out. */
  admits(cell: Cell): boolean {
    const { distances, mover } = fieldFrom(this.#leg, cell);
    return this.flying || (distances[cell] !== Infinity && !(mover.breaching && mover.towers[cell]));
  }

  /** What each cell's length of a walker's step to this point costs. */
  groundCost(point: number): number {
    return this.#leg.field.mover.costs[this.cellOf(point)];
  }

  /** To the end of the route. */
  costFrom(point: number): number {
    if (this.flying) return this.lengthFrom(point);
    const cell = this.cellOf(point);
    this.costAfter ??= this.next?.costFrom(this.pointOf(this.course.checkpoints[this.leg])) ?? 0;
    return fieldFrom(this.#leg, cell).distances[cell] + this.costAfter;
  }

  lengthFrom(point: number): number {
    const cell = this.cellOf(point);
    this.lengthAfter ??= this.next?.lengthFrom(this.pointOf(this.course.checkpoints[this.leg])) ?? 0;
    const length = this.flying ? this.points.distance(point, this.ahead(point)) : this.#descentFrom(cell).length(cell);
    return length + this.lengthAfter;
  }

  #descentFrom(cell: Cell): Descent {
    return fieldFrom(this.#leg, cell) === this.#leg.field ? this.usual : this.whenSealed;
  }

  /** No tower may stand on an exit, so these never change. */
  #flightEnds(): Cell[] {
    const { checkpoints, exits, reach, terrain } = this.course;
    return this.next ? [checkpoints[this.leg]] : exits.filter((exit) => reach > 0 || !terrain.blocked[exit]);
  }
}

/** Every way over a board. */
export class Ways {
  /** By route and then by leg, each walk before its flight. */
  readonly all: Way[] = [];
  readonly descents = new Map<FieldKernel, Descent>();
  readonly #names: readonly string[];
  /** For each route, the walk of its first leg. */
  readonly #firsts: number[];

  constructor(points: Points, courses: readonly SolvedRoute[]) {
    const { all, descents } = this;
    const descentOf = (field: FieldKernel): Descent => {
      if (!descents.has(field)) descents.set(field, new Descent(field, points));
      return descents.get(field) as Descent;
    };
    this.#names = courses.map(({ name }) => name);
    this.#firsts = courses.map((course, routeIndex) => {
      const first = all.length;
      for (let offset = 0; offset < 2 * course.legs.length; offset++) {
        const leg = offset >> 1;
        const { field, whenSealed = field } = course.legs[leg];
        const way = new Way(points, course, routeIndex, leg, all.length, descentOf(field), descentOf(whenSealed));
        if (leg > 0) all[all.length - 2].next = way;
        all.push(way);
      }
      return first;
    });
  }

  /** Checks `route` and `leg`. */
  find(route: unknown, leg: unknown, flying: boolean): Way {
    const first = this.#firsts[this.#names.indexOf(oneOf("route", route, this.#names))];
    const last = this.all[first].course.legs.length - 1;
    return this.all[first + 2 * integerIn(`leg on route ${describe(route)}`, leg, 0, last) + Number(flying)];
  }

  /** Call after an edit to these cells. */
  forget(edited: readonly Cell[]): void {
    for (const descent of this.descents.values()) descent.forget(edited);
    for (const way of this.all) way.costAfter = way.lengthAfter = undefined;
  }
}
