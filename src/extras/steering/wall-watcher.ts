import type { Cell } from "../../core/cells.js";
import type { Geometry } from "../../core/geometry.js";
import type { MoverKernel } from "../../kernel/layers.js";

/** About how many cells can be compared with a copy in the time that it takes to search one. */
const COMPARISONS_PER_SEARCHED_CELL = 8;

/** Whether any cell within so many columns and rows of `cell` may have become free, or ceased to be. */
type ChangeTest = (cell: Cell, rings: number) => boolean;

/**
 * Says where a mover's walls have changed, by comparing them with a copy. No list of edits would do, since moving a
 * field's exits also takes in direct writes. The copy is kept only while it may save more searching than it costs.
 */
export class WallWatcher {
  readonly #mover: MoverKernel;
  /** A cell is free where both of these are 0. They are the same array unless towers are apart from the walls. */
  readonly #walls: Uint8Array;
  readonly #towers: Uint8Array;
  readonly #geometry: Geometry;
  #revision: number;
  /** The copy has 1 where a cell was not free. */
  #copy: Uint8Array | undefined;
  #cellsAtStake = 0;

  constructor(mover: MoverKernel, stopsAtTowers: boolean, geometry: Geometry) {
    this.#mover = mover;
    this.#walls = mover.blocked;
    this.#towers = stopsAtTowers && mover.breaching ? mover.towers : mover.blocked;
    this.#geometry = geometry;
    this.#revision = mover.revision;
  }

  /**
   * Notes that so many more cells must be searched again if the next changes are not known. Returns whether they will
   * be.
   */
  addWorkAtStake(cells: number): boolean {
    this.#cellsAtStake += cells;
    if (!this.#copy && this.#isWorthComparing()) {
      this.#copy = new Uint8Array(this.#walls.length);
      this.#compareWith(this.#copy);
    }
    return this.#copy !== undefined;
  }

  /** The changes since the last call. The work at stake starts again from none. */
  takeChanges(): ChangeTest {
    if (!this.#isWorthComparing()) this.#copy = undefined;
    const isUntouched = this.#revision === this.#mover.revision;
    this.#revision = this.#mover.revision;
    this.#cellsAtStake = 0;
    if (isUntouched) return () => false;
    return this.#copy ? this.#compareWith(this.#copy) : () => true;
  }

  #isWorthComparing(): boolean {
    return COMPARISONS_PER_SEARCHED_CELL * this.#cellsAtStake >= this.#walls.length;
  }

  /** Brings the copy up to date, and returns a test against the box round all the cells that differed. */
  #compareWith(copy: Uint8Array): ChangeTest {
    const walls = this.#walls;
    const towers = this.#towers;
    const geometry = this.#geometry;
    let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
    for (let cell = 0; cell < walls.length; cell++) {
      const isClosed = (walls[cell] | towers[cell]) === 0 ? 0 : 1;
      if (isClosed === copy[cell]) continue;
      copy[cell] = isClosed;
      left = Math.min(left, cell % geometry.width);
      right = Math.max(right, cell % geometry.width);
      top = Math.min(top, geometry.rowOf(cell));
      bottom = geometry.rowOf(cell);
    }
    return (cell, rings) => {
      const [column, row] = [cell % geometry.width, geometry.rowOf(cell)];
      return column + rings >= left && column - rings <= right && row + rings >= top && row - rings <= bottom;
    };
  }
}
