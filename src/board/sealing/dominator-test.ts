import { type Cell, NO_CELL } from "../../core/cells.js";
import type { FieldKernel } from "../../kernel/layers.js";

/**
 * Whom a tower would cut off, if it closes just one cell, on any graph: exactly the cells that its cell dominates, which are
 * those from which every walk to a goal passes it. It holds for as long as the field's moves do not change.
 */
export class DominatorTest {
  /** For each cell, the first other cell that dominates it, or NO_CELL. Following these gives all the rest. */
  readonly #dominators: Int32Array;
  #dominatesAny: Uint8Array | undefined;

  constructor(field: FieldKernel) {
    this.#dominators = field.dominators();
  }

  dominatesAny(cell: Cell): boolean {
    if (!this.#dominatesAny) {
      this.#dominatesAny = new Uint8Array(this.#dominators.length);
      for (const dominator of this.#dominators) if (dominator !== NO_CELL) this.#dominatesAny[dominator] = 1;
    }
    return this.#dominatesAny[cell] === 1;
  }

  /** Visits the cells that dominate `cell`, from the nearest on, for as long as `visit` returns true. */
  forEachDominator(cell: Cell, visit: (dominator: Cell) => boolean): void {
    const dominators = this.#dominators;
    for (let next = dominators[cell]; next !== NO_CELL && visit(next); ) next = dominators[next];
  }
}
