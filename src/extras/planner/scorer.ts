import { type Cell, NO_CELL } from "../../core/cells.js";
import type { SolvedRoute } from "../../routes/solved-route.js";
import type { Evaluator, LegField } from "./evaluator.js";
import type { Measure } from "./types.js";

/** The score of an arrangement that leaves some start with no way out. */
export const SEALED = -Infinity;

interface ScoredLeg {
  readonly field: LegField;
  readonly starts: readonly Cell[];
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
  follow(field: LegField, from: Cell): void {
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
    this.#routes = routes.map(({ legs }) =>
      legs.map(({ field, starts }) => ({ field: fields[distinct.indexOf(field)], starts: [...starts] })),
    );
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
      let later = 0;
      for (let leg = 1; leg < legs.length; leg++) later += legs[leg].field.distances[legs[leg].starts[0]];
      // A route with no spawns adds nothing to the total, but its checkpoints must stay joined.
      if (later === Infinity) return SEALED;
      const { field, starts } = legs[0];
      for (let index = 0; index < starts.length; index++) {
        const cost = field.distances[starts[index]] + later;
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
      for (let leg = 0; leg < legs.length; leg++) {
        const { field, starts } = legs[leg];
        laneCells.beginLeg();
        if (leg === 0 && !this.#isTotal) laneCells.follow(field, this.#shortestSpawn);
        else for (let index = 0; index < starts.length; index++) laneCells.follow(field, starts[index]);
      }
    }
  }
}
