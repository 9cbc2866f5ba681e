import { type Cell, NO_CELL } from "../../core/cells.js";
import { endsInArea, type SolvedRoute, startsToKeepOpen } from "../../routes/solved-route.js";
import type { Evaluator, LegField } from "./evaluator.js";
import type { Measure } from "./types.js";

/** The score of an arrangement that leaves some start with no way out. */
export const SEALED = -Infinity;

interface ScoredLeg {
  readonly field: Pick<LegField, "distances" | "next">;
  /** The leg must stay open from all of these. */
  readonly starts: readonly Cell[];
}

/** The start of a later leg for the walk along the leg before it from a cell. */
export function startAfter({ starts }: ScoredLeg, { field }: ScoredLeg, from: Cell): Cell {
  if (starts.length === 1) return starts[0];
  let end = from;
  for (let next = field.next(end); next !== NO_CELL; next = field.next(end)) end = next;
  return end;
}

/** The starts of a later leg for the walks along the leg before it from some cells. */
function startsAfter(leg: ScoredLeg, before: ScoredLeg, from: readonly Cell[]): readonly Cell[] {
  return leg.starts.length === 1 ? leg.starts : from.map((cell) => startAfter(leg, before, cell));
}

export function costOfLane(legs: readonly ScoredLeg[], spawn: Cell): number {
  let cost = legs[0].field.distances[spawn];
  for (let leg = 1, start = spawn; leg < legs.length && cost < Infinity; leg++) {
    start = startAfter(legs[leg], legs[leg - 1], start);
    cost += legs[leg].field.distances[start];
  }
  return cost;
}

function isOpen({ field, starts }: ScoredLeg): boolean {
  for (let index = 0; index < starts.length; index++) if (field.distances[starts[index]] === Infinity) return false;
  return true;
}

/** The cells that the lanes which count go through. A cell is listed once for each leg that passes it. */
export class LaneCells {
  readonly cells: Cell[] = [];
  length = 0;
  /** For each cell, the number of the last walk that passed it. */
  readonly #walks: Float64Array;
  #firstWalk = 1;
  #walk = 0;

  constructor(size: number) {
    this.#walks = new Float64Array(size);
  }

  has(cell: Cell): boolean {
    return this.#walks[cell] >= this.#firstWalk;
  }

  clear(): void {
    this.length = 0;
    this.#firstWalk = this.#walk + 1;
  }

  beginLeg(): void {
    this.#walk++;
  }

  /** Adds the walk from a cell, as far as where it joins one of the same leg. */
  follow(field: ScoredLeg["field"], from: Cell): void {
    for (let cell = from; cell !== NO_CELL && this.#walks[cell] !== this.#walk; cell = field.next(cell)) {
      this.#walks[cell] = this.#walk;
      this.cells[this.length++] = cell;
    }
  }
}

/** Scores the arrangement that is built in an evaluator, with no allocation. */
export class Scorer {
  /** How many fields a score has to solve. */
  readonly fieldCount: number;
  readonly measure: Measure;
  /** Without areas, taking a tower away never raises the score. With them it can, by moving the start of a later leg. */
  readonly hasAreas: boolean;
  readonly #fields: readonly LegField[];
  readonly #routes: readonly (readonly ScoredLeg[])[];
  readonly #isTotal: boolean;
  /** For "shortest", the lane that the last score was the cost of. */
  #shortestRoute = 0;
  #shortestSpawn: Cell = NO_CELL;

  constructor(evaluator: Evaluator, routes: readonly SolvedRoute[], measure: Measure) {
    const distinct = [...new Set(routes.flatMap(({ legs }) => legs.map(({ field }) => field)))];
    const fields = distinct.map((field) => evaluator.view(field));
    this.fieldCount = fields.length;
    this.#fields = fields;
    this.#routes = routes.map((route) =>
      route.legs.map(({ field }, leg) => ({
        field: fields[distinct.indexOf(field)],
        starts: [...startsToKeepOpen(route, leg)],
      })),
    );
    this.hasAreas = routes.some((route) => route.legs.some((_, leg) => endsInArea(route, leg)));
    this.measure = measure;
    this.#isTotal = measure === "total";
  }

  score(): number {
    const fields = this.#fields;
    for (let index = 0; index < fields.length; index++) if (!fields[index].solve()) return SEALED;
    return this.scoreAsSolved();
  }

  /** The score by the fields' distances as they stand. */
  scoreAsSolved(): number {
    let total = 0;
    let least = Infinity;
    for (let route = 0; route < this.#routes.length; route++) {
      const legs = this.#routes[route];
      // A route with no spawns adds nothing to the total, but its checkpoints must stay joined.
      for (let leg = 1; leg < legs.length; leg++) if (!isOpen(legs[leg])) return SEALED;
      const { starts } = legs[0];
      for (let index = 0; index < starts.length; index++) {
        const cost = costOfLane(legs, starts[index]);
        total += cost;
        if (cost >= least) continue;
        least = cost;
        this.#shortestRoute = route;
        this.#shortestSpawn = starts[index];
      }
    }
    return total === Infinity ? SEALED : this.#isTotal ? total : least;
  }

  /** Lists the lanes of the last score, which was not SEALED. A tower that is clear of them cannot raise it. */
  trace(laneCells: LaneCells): void {
    laneCells.clear();
    for (let route = 0; route < this.#routes.length; route++) {
      if (!this.#isTotal && route !== this.#shortestRoute) continue;
      const legs = this.#routes[route];
      let starts = this.#isTotal ? legs[0].starts : [this.#shortestSpawn];
      for (let leg = 0; leg < legs.length; leg++) {
        if (leg > 0) starts = startsAfter(legs[leg], legs[leg - 1], starts);
        laneCells.beginLeg();
        for (let index = 0; index < starts.length; index++) laneCells.follow(legs[leg].field, starts[index]);
      }
    }
  }
}
