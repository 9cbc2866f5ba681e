/**
 * A cell's lookahead: the cell farther down the field's path that an agent heads straight for. The path is cut into runs
 * of one cost, so that no straight line takes a short cut through a swamp, and a run also ends where it takes a portal.
 * The lookahead is the end of the run if that is in sight, and otherwise the cell's bend: the next cell's bend if that is
 * in sight, or else the next cell. "In sight" is an estimate, since only the start of a long line is traced, and only
 * between centres. It is heading.ts that makes each stride safe.
 *
 *     a . . . b . .          The run from a ends at E, which the wall hides from a. b is the first cell of the path
 *     # # # # #   . .        that sees E. So b is the bend of the cell before b, and is handed back as far as a.
 *     # # # # #       . E
 *
 * Each answer is memoised, and comes from a line trace of bounded length and from answers farther down the field. So it
 * takes amortised constant time, and does not depend on what was asked before. The recursion is unrolled into a list of
 * pending cells.
 */

import { BEND_TRACE_LIMIT, UP_TO_STOP_BAND } from "../../constants/steering.js";
import { type Cell, NO_CELL } from "../../core/cells.js";
import type { Grid } from "../../core/grid/types.js";
import type { FieldKernel } from "../../kernel/layers.js";
import type { SteeringSetup } from "../../kernel/steering.js";
import { type CellCache, Flag } from "./cell-cache.js";
import { ordinaryNext } from "./next-step.js";
import { traceLine } from "./trace-line.js";

const UNKNOWN_VISIBILITY = 0;

export class LookaheadFinder {
  readonly #grid: Grid;
  readonly #field: FieldKernel;
  readonly #cache: CellCache;
  readonly #pending: Cell[] = [];

  constructor({ grid, field }: SteeringSetup, cache: CellCache) {
    this.#grid = grid;
    this.#field = field;
    this.#cache = cache;
  }

  /** Returns NO_CELL on a goal, on a cell that takes a portal, and where there is no way out. */
  lookaheadOf(cell: Cell): Cell {
    const seesRunEnd = this.#seesRunEnd(cell);
    const after = ordinaryNext(this.#field, cell);
    if (after === NO_CELL) return NO_CELL;
    return seesRunEnd ? this.#runEndOf(after) : this.#bendOf(cell);
  }

  /** The last cell that the path from `start` gets to without a change of cost or a portal. */
  #runEndOf(start: Cell): Cell {
    if (!this.#cache.hasRunEnd(start)) this.#cacheRun(start);
    return this.#cache.runEnd(start);
  }

  /** Walks to the end of the run, or to a cell that knows the end, and gives that end to every cell on the way. */
  #cacheRun(start: Cell): void {
    const cache = this.#cache;
    const { costs } = this.#field.mover;
    const firstNew = cache.cells.length;
    let cell = start;
    while (!cache.hasRunEnd(cell)) {
      cache.cells.push(cell);
      const after = ordinaryNext(this.#field, cell);
      if (after === NO_CELL || costs[after] !== costs[cell]) cache.setRunEnd(cell, cell);
      else cell = after;
    }
    const end = cache.runEnd(cell);
    for (let index = firstNew; index < cache.cells.length; index++) cache.setRunEnd(cache.cells[index], end);
  }

  #cachedVisibility(cell: Cell): number {
    return this.#cache.flags(cell) & (Flag.RunEndVisible | Flag.RunEndHidden);
  }

  /** Whether the end of the next cell's run is in sight. A trace that stops part-way takes the answer of the cell there. */
  #seesRunEnd(start: Cell): boolean {
    const pending = this.#pending;
    const { distances, mover } = this.#field;
    let visibility = this.#cachedVisibility(start);
    for (let cell = start; visibility === UNKNOWN_VISIBILITY; ) {
      // This lists the cell in the cache, so that its flags will be cleared.
      this.#runEndOf(cell);
      pending.push(cell);
      const after = ordinaryNext(this.#field, cell);
      const end = after === NO_CELL ? cell : this.#runEndOf(after);
      const reached =
        after === NO_CELL || after === end ? end : traceLine(this.#grid, mover, cell, end, UP_TO_STOP_BAND);
      if (reached === end) visibility = Flag.RunEndVisible;
      else if (reached === NO_CELL || distances[reached] >= distances[cell]) visibility = Flag.RunEndHidden;
      else visibility = this.#cachedVisibility(reached);
      cell = reached;
    }
    while (pending.length > 0) this.#cache.addFlags(pending.pop() as Cell, visibility);
    return visibility === Flag.RunEndVisible;
  }

  /** Walks down to a known bend or the end of the run, and then hands the bend back for as long as it stays in sight. */
  #bendOf(start: Cell): Cell {
    const cache = this.#cache;
    const pending = this.#pending;
    const { mover } = this.#field;
    let ahead = start;
    let bend = cache.bend(start);
    while (bend === NO_CELL) {
      const after = ordinaryNext(this.#field, ahead);
      // A path stops short of the end of its run only if the costs were written without a rebuild.
      if (after === NO_CELL) bend = ahead;
      else {
        pending.push(ahead);
        ahead = after;
        bend = this.#runEndOf(ahead) === ahead ? ahead : cache.bend(ahead);
      }
    }
    while (pending.length > 0) {
      const cell = pending.pop() as Cell;
      if (bend !== ahead && traceLine(this.#grid, mover, cell, bend, BEND_TRACE_LIMIT) === NO_CELL) bend = ahead;
      cache.setBend(cell, bend);
      ahead = cell;
    }
    return bend;
  }
}
