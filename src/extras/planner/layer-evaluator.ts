import { MAX_STRENGTH } from "../../board/state.js";
import type { Cell } from "../../core/cells.js";
import type { FieldKernel, MoverKernel, Terrain } from "../../kernel/layers.js";
import { writePatch } from "../../kernel/terrain-patch.js";
import type { LayerSet } from "../../layers/layer-set.js";
import type { SightedGoals } from "../../layers/sight/sighted-goals.js";
import type { SolvedRoute } from "../../routes/solved-route.js";
import type { Evaluator, LegField } from "./evaluator.js";

/** Keeps an arrangement in a board's own layers, and solves their fields afresh. Suits any board, on either backend. */
export class LayerEvaluator implements Evaluator {
  readonly #terrains: readonly Terrain[];
  readonly #movers: readonly MoverKernel[];
  readonly #hideable: readonly SightedGoals[];

  constructor(routes: readonly SolvedRoute[], { hideable }: LayerSet) {
    this.#hideable = hideable;
    this.#terrains = [...new Set(routes.map(({ terrain }) => terrain))];
    this.#movers = [...new Set(routes.flatMap(({ legs }) => legs.map(({ field }) => field.mover)))];
  }

  build(footprint: readonly Cell[]): void {
    this.#setTowers(footprint, MAX_STRENGTH);
  }

  clear(footprint: readonly Cell[]): void {
    this.#setTowers(footprint, 0);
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

  /** The distances are left behind, since several towers may move before the next score. */
  #setTowers(cells: readonly Cell[], strengths: number): void {
    for (const terrain of this.#terrains) writePatch({ terrain, cells, strengths });
    for (const mover of this.#movers) mover.update(cells);
    for (const goals of this.#hideable) goals.catchUp(cells);
  }
}
