import type { Cell } from "../../core/cells.js";
import type { FieldKernel, MoverKernel, Terrain } from "../../kernel/layers.js";
import type { SolvedRoute } from "../../routes/solved-route.js";
import type { Evaluator, LegField } from "./evaluator.js";

/** Set in a terrain's `blocked` under a tower of the arrangement. A wall that was there, as on high ground, keeps bit 0. */
const PLANNED = 2;

/** Keeps an arrangement in a board's own layers, and solves their fields afresh. Suits any board, on either backend. */
export class LayerEvaluator implements Evaluator {
  readonly #terrains: readonly Terrain[];
  readonly #movers: readonly MoverKernel[];

  constructor(routes: readonly SolvedRoute[]) {
    this.#terrains = [...new Set(routes.map(({ terrain }) => terrain))];
    this.#movers = [...new Set(routes.flatMap(({ legs }) => legs.map(({ field }) => field.mover)))];
  }

  toggle(footprint: readonly Cell[]): void {
    for (const { blocked } of this.#terrains) {
      for (const cell of footprint) blocked[cell] ^= PLANNED;
    }
    for (const mover of this.#movers) mover.update(footprint);
  }

  view(field: FieldKernel): LegField {
    return {
      distances: field.distances,
      next: (cell) => field.next(cell),
      solve() {
        field.solve();
        return true;
      },
    };
  }
}
