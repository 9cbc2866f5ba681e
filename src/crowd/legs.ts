/** The legs of a board's routes as the crowd travels them: each once on foot, and once in the air. */

import { describe, integerIn, isIntegerIn, oneOf } from "../core/arguments.js";
import { type Cell, indexIn, NOT_FOUND } from "../core/cells.js";
import { NO_PORTAL } from "../core/portals.js";
import { bodyIsClear } from "../kernel/crossing.js";
import { isFlight, type PackedPoint } from "../kernel/crowd.js";
import type { FieldKernel, MoverKernel } from "../kernel/layers.js";
import { NO_DIRECTION } from "../kernel/walk-nodes.js";
import { endsInArea, fieldFrom, type Leg, openExits, type SolvedRoute } from "../routes/solved-route.js";
import { nearestFinder } from "./kd-tree.js";
import type { PackedPoints } from "./packed-points.js";
import { leadsOn, StepBits, StepCache } from "./step-cache.js";
import { FIRST_PORTAL } from "./tied-steps.js";

/** The end of a step, with its bits flipped if the step cannot be taken. It is one number so that no step allocates. */
export type NextStop = number;

/** Says whether a tower is in the way of the step, or there is no way out. */
export function isBarred(stop: NextStop): boolean {
  return stop < 0;
}

/** Returns where the step would end, barred or not. */
export function endOf(stop: NextStop): PackedPoint {
  return isBarred(stop) ? ~stop : stop;
}

/** One leg of one route, for walkers or for flyers. Its points are those of the middle of their body. */
export class CrowdLeg {
  readonly flying: boolean;
  readonly bodySize: number;
  /** This is the mover of the leg's walkers when they need break nothing. */
  readonly mover: MoverKernel;
  /** A route's last leg has no next. */
  next: CrowdLeg | undefined;
  readonly #leg: Leg;
  readonly #spreads: boolean;
  readonly #endsInArea: boolean;
  readonly #steps: StepCache;
  /** On a "when-sealed" route these are the steps of the breaching field, and on any other the same as `#steps`. */
  readonly #stepsWhenSealed: StepCache;
  readonly #offsetToMiddle: number;
  #nearestFlightEnd: ((point: PackedPoint) => PackedPoint) | undefined;
  // The totals of the later legs hold until the next edit. After an area they depend on the cell, and are not kept.
  #costAfter: number | undefined;
  #lengthAfter: number | undefined;

  constructor(
    readonly points: PackedPoints,
    readonly route: SolvedRoute,
    readonly routeIndex: number,
    /** The index among the route's legs is the `leg` that a game sees. */
    readonly legIndex: number,
    /** The id is the leg's index among all of the crowd's legs. */
    readonly id: number,
    cacheOf: (field: FieldKernel) => StepCache,
  ) {
    this.flying = isFlight(id);
    this.bodySize = this.flying ? 1 : route.bodySize;
    this.#leg = route.legs[legIndex];
    this.#spreads = route.spread;
    this.#endsInArea = endsInArea(route, legIndex);
    this.mover = this.#leg.field.mover;
    this.#steps = cacheOf(this.#leg.field);
    this.#stepsWhenSealed = cacheOf(this.#leg.whenSealed ?? this.#leg.field);
    this.#offsetToMiddle = points.offsetToMiddle(this.bodySize);
  }

  /** Names the leg in an error message. */
  get title(): string {
    return `leg ${this.legIndex} of route ${describe(this.route.name)}`;
  }

  pointOf(cell: Cell): PackedPoint {
    return this.points.ofCell(cell) + this.#offsetToMiddle;
  }

  cellOf(point: PackedPoint): Cell {
    return this.points.toCell(point - this.#offsetToMiddle);
  }

  /** Returns where an enemy's next step from a centre ends, or that centre itself if it ends the leg. A flight is one long step. */
  nextStop(point: PackedPoint, id: number): NextStop {
    if (this.flying) return this.flightEnd(point);
    const cell = this.cellOf(point);
    const steps = this.#stepsFrom(cell);
    const step = this.#stepOf(steps, cell, id);
    const end = leadsOn(step) ? point + steps.offsetOfStep(cell, step) : point;
    return step & (StepBits.IntoTower | StepBits.NoWayOut) ? ~end : end;
  }

  /** Returns the direction of a walker's step from a centre, or NO_DIRECTION unless it is surely open and to a neighbour. */
  openDirection(point: PackedPoint, id: number): number {
    if (this.flying) return NO_DIRECTION;
    const cell = this.cellOf(point);
    const direction = this.#steps.openDirection(cell);
    if (!this.#spreads || direction === NO_DIRECTION) return direction;
    const choice = this.#steps.tiedSteps.choose(cell, id);
    return choice < FIRST_PORTAL && !this.mover.breaching ? choice : NO_DIRECTION;
  }

  /** Returns where a flight from a centre ends. */
  flightEnd(point: PackedPoint): PackedPoint {
    return (this.#nearestFlightEnd ??= nearestFinder(this.points, this.#flightEnds()))(point);
  }

  /** Returns NO_PORTAL unless an enemy's next step from a centre is through one. */
  portalLength(point: PackedPoint, id: number): number {
    if (this.flying || this.mover.links.isBounded) return NO_PORTAL;
    const cell = this.cellOf(point);
    const steps = this.#stepsFrom(cell);
    return steps.portalLength(cell, this.#stepOf(steps, cell, id));
  }

  /** Says whether the route spreads, and some of its walkers step from a cell to this neighbour. */
  spreadsTo(cell: Cell, neighbor: Cell): boolean {
    const steps = this.#stepsFrom(cell);
    return this.#spreads && leadsOn(steps.step(cell)) && steps.tiedSteps.leadsTo(cell, neighbor);
  }

  /** Says whether an enemy may be on a cell: it flies, or it fits there, on no tower, and has a way out. */
  admits(cell: Cell): boolean {
    const { distances, mover } = fieldFrom(this.#leg, cell);
    return this.flying || (distances[cell] !== Infinity && bodyIsClear(mover, cell));
  }

  /** Returns what a walker pays for each cell of the length of a step to this point. */
  groundCost(point: PackedPoint): number {
    return this.mover.costs[this.cellOf(point)];
  }

  /** Returns the cost from a centre to the end of the route. */
  costFrom(point: PackedPoint): number {
    if (this.flying) return this.lengthFrom(point);
    const cell = this.cellOf(point);
    const after = this.#costAfter ?? this.next?.costFrom(this.#checkpointFrom(point)) ?? 0;
    if (!this.#endsInArea) this.#costAfter = after;
    return fieldFrom(this.#leg, cell).distances[cell] + after;
  }

  /** Returns the length from a centre to the end of the route, with costs left out. */
  lengthFrom(point: PackedPoint): number {
    const cell = this.cellOf(point);
    const after = this.#lengthAfter ?? this.next?.lengthFrom(this.#checkpointFrom(point)) ?? 0;
    if (!this.#endsInArea) this.#lengthAfter = after;
    const length = this.flying
      ? this.points.distance(point, this.flightEnd(point))
      : this.#stepsFrom(cell).length(cell);
    return length + after;
  }

  /** Call after an edit to these cells, which ascend. */
  boardChanged(edited: readonly Cell[]): void {
    this.#costAfter = this.#lengthAfter = undefined;
    // A wall may have opened or closed an exit, or a cell of an area.
    const ends = this.next ? this.#leg.goals : this.route.exits;
    if (this.#nearestFlightEnd && ends.some((end) => indexIn(edited, end) !== NOT_FOUND)) {
      this.#nearestFlightEnd = undefined;
    }
  }

  /** Returns the centre on which the way from another reaches the leg's checkpoint. */
  #checkpointFrom(point: PackedPoint): PackedPoint {
    if (!this.#endsInArea) return this.pointOf(this.#leg.goals[0]);
    if (this.flying) return this.flightEnd(point);
    const cell = this.cellOf(point);
    return this.pointOf(this.#stepsFrom(cell).end(cell));
  }

  #stepOf(steps: StepCache, cell: Cell, id: number): number {
    return this.#spreads ? steps.spreadStep(cell, id) : steps.step(cell);
  }

  #stepsFrom(cell: Cell): StepCache {
    return fieldFrom(this.#leg, cell) === this.#leg.field ? this.#steps : this.#stepsWhenSealed;
  }

  /**
   * A flight ends on a cell of the checkpoint that is no wall, or at an open exit. A route with no spawns may have none
   * open, and then any will do.
   */
  #flightEnds(): PackedPoint[] {
    const { blocked } = this.route.terrain;
    if (this.next) return this.#leg.goals.filter((cell) => blocked[cell] === 0).map((cell) => this.pointOf(cell));
    const open = openExits(this.route);
    return (open.length > 0 ? open : this.route.exits).map((exit) => this.pointOf(exit));
  }
}

export class CrowdLegs {
  /** A leg's id is its index here. They go by route and then by leg, each on foot and then in the air. */
  readonly all: CrowdLeg[] = [];
  readonly #stepCaches = new Map<FieldKernel, StepCache>();
  readonly #routeNames: readonly string[];
  /** Each route's legs start at this id. */
  readonly #firstIds: number[];

  constructor(points: PackedPoints, routes: readonly SolvedRoute[]) {
    const { all } = this;
    const stepCaches = this.#stepCaches;
    const cacheOf = (field: FieldKernel): StepCache => {
      if (!stepCaches.has(field)) stepCaches.set(field, new StepCache(field, points, "crowd"));
      return stepCaches.get(field) as StepCache;
    };
    this.#routeNames = routes.map(({ name }) => name);
    this.#firstIds = routes.map((route, routeIndex) => {
      const firstId = all.length;
      for (let offset = 0; offset < 2 * route.legs.length; offset++) {
        const leg = new CrowdLeg(points, route, routeIndex, offset >> 1, all.length, cacheOf);
        if (leg.legIndex > 0) all[leg.id - 2].next = leg;
        all.push(leg);
      }
      return firstId;
    });
  }

  onFoot(route: number, leg: number): CrowdLeg {
    return this.all[this.#firstIds[route] + 2 * leg];
  }

  /** Checks a game's `route` and `leg`. An error starts with `whose`. */
  find(route: unknown, leg: unknown, flying: boolean, whose = ""): CrowdLeg {
    const firstId = this.#firstIds[this.#routeNames.indexOf(oneOf(`${whose}route`, route, this.#routeNames))];
    const lastLeg = this.all[firstId].route.legs.length - 1;
    if (!isIntegerIn(leg, 0, lastLeg)) integerIn(`${whose}leg on route ${describe(route)}`, leg, 0, lastLeg);
    return this.all[firstId + 2 * (leg as number) + Number(flying)];
  }

  /** Call after an edit to these cells, which ascend. */
  boardChanged(edited: readonly Cell[]): void {
    for (const cache of this.#stepCaches.values()) cache.clear(edited);
    for (const leg of this.all) leg.boardChanged(edited);
  }
}
