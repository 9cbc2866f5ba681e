import { type Cell, NO_CELL } from "../../core/cells.js";
import type { FieldKernel } from "../../kernel/layers.js";

/** Makes each cell a group of its own, for `FieldKernel.dominators`. */
export function eachCellAlone(size: number): Int32Array {
  const nextInGroup = new Int32Array(size);
  for (let cell = 0; cell < size; cell++) nextInGroup[cell] = cell;
  return nextInGroup;
}

/**
 * Whom a tower would cut off, if it closes just one cell, on any graph: exactly the cells that its cell dominates, which are
 * those from which every walk to a goal passes it. It holds for as long as the field's moves do not change.
 */
export class DominatorTest {
  /** For each cell, the first other cell that dominates it, or NO_CELL. Following these gives all the rest. */
  readonly #dominators: Int32Array;
  #dominatesAny: Uint8Array | undefined;

  /** The cells of a group count as one, and one of them stands for it as a dominator. */
  constructor(field: FieldKernel, nextInGroup = eachCellAlone(field.distances.length)) {
    this.#dominators = field.dominators(nextInGroup);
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

  /** Visits, once, each cell that dominates any of `cells`. */
  forEachDominatorOfAny(cells: readonly Cell[], visit: (dominator: Cell) => void): void {
    const seen = new Uint8Array(this.#dominators.length);
    const visitIfNew = (dominator: Cell): boolean => {
      if (seen[dominator]) return false;
      seen[dominator] = 1;
      visit(dominator);
      return true;
    };
    for (const cell of cells) this.forEachDominator(cell, visitIfNew);
  }
}
