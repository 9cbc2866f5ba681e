/**
 * What to head for from each cell. A field's path is cut into runs of one cost, so that no straight line takes a short
 * cut through a swamp. A cell heads for the end of its run if that is in sight, and otherwise for its bend: the next
 * cell's bend if that is in sight, or else the next cell.
 *
 *     a . . . b . .          The run from a ends at E, which the wall hides from it. b is the first cell of the path
 *     # # # # #   . .        that sees E. So b is the bend of the cell before it, which hands it back as far as a.
 *     # # # # #       . E
 *
 * Each answer is worked out when first asked for, by a look of bounded length and from answers farther down the
 * field. So it takes amortised constant time, and does not depend on what was asked before.
 */

import { type Cell, NO_CELL } from "../../core/cells.js";
import type { Grid } from "../../core/grid/types.js";
import type { FieldKernel } from "../../kernel/layers.js";
import { traceLine } from "./trace-line.js";

/** How far it looks towards a bend. Whatever lies farther on is seen by the cells that are nearer to it. */
const LOOK_TO_BEND = 4;

// A cell's notes. Each is 0 until it is known, so those that are cells are stored plus 1.
const RUN_END = 0;
const BEND = 1;
const SEES_END = 2;
const NOTES = 3;
const YES = 1;
const NO = 2;

export class Targets {
  /** A number that the caller may keep for each cell that it has asked about. It is 0 once that is forgotten. */
  readonly verdicts: Int32Array;
  readonly #field: FieldKernel;
  readonly #grid: Grid;
  readonly #notes: Int32Array;
  /** The cells that have notes, so that forgetting them takes no pass over the grid. */
  readonly #noted: Cell[] = [];
  readonly #waiting: Cell[] = [];

  constructor(field: FieldKernel, grid: Grid) {
    this.#field = field;
    this.#grid = grid;
    this.verdicts = new Int32Array(field.distances.length);
    this.#notes = new Int32Array(NOTES * field.distances.length);
  }

  forget(): void {
    const notes = this.#notes;
    for (const cell of this.#noted) {
      for (let note = 0; note < NOTES; note++) notes[NOTES * cell + note] = 0;
      this.verdicts[cell] = 0;
    }
    this.#noted.length = 0;
  }

  /** NO_CELL on a goal, and where there is no way out. */
  of(cell: Cell): Cell {
    const seesEnd = this.#seesEnd(cell);
    const next = this.#field.next(cell);
    if (next === NO_CELL) return NO_CELL;
    return seesEnd ? this.#runEnd(next) : this.#bend(cell);
  }

  /** The last cell that the path from `start` gets to without a change of cost. */
  #runEnd(start: Cell): Cell {
    const notes = this.#notes;
    const noted = this.#noted;
    const { costs } = this.#field.mover;
    const firstNew = noted.length;
    let cell = start;
    while (notes[NOTES * cell + RUN_END] === 0) {
      noted.push(cell);
      const next = this.#field.next(cell);
      if (next === NO_CELL || costs[next] !== costs[cell]) notes[NOTES * cell + RUN_END] = cell + 1;
      else cell = next;
    }
    const end = notes[NOTES * cell + RUN_END];
    for (let index = firstNew; index < noted.length; index++) notes[NOTES * noted[index] + RUN_END] = end;
    return end - 1;
  }

  #seesEnd(start: Cell): boolean {
    const notes = this.#notes;
    const { distances } = this.#field;
    let answer = notes[NOTES * start + SEES_END];
    for (let cell = start; answer === 0; ) {
      this.#runEnd(cell);
      this.#waiting.push(cell);
      const next = this.#field.next(cell);
      const end = next === NO_CELL ? cell : this.#runEnd(next);
      const reached =
        next === NO_CELL || next === end ? end : traceLine(this.#grid, this.#field.mover, cell, end, Infinity);
      if (reached === end) answer = YES;
      else if (reached === NO_CELL || distances[reached] >= distances[cell]) answer = NO;
      else answer = notes[NOTES * (cell = reached) + SEES_END];
    }
    while (this.#waiting.length > 0) notes[NOTES * (this.#waiting.pop() as Cell) + SEES_END] = answer;
    return answer === YES;
  }

  #bend(start: Cell): Cell {
    const notes = this.#notes;
    const waiting = this.#waiting;
    if (notes[NOTES * start + BEND] !== 0) return notes[NOTES * start + BEND] - 1;
    let next = start;
    let bend = NO_CELL;
    while (bend === NO_CELL) {
      const after = this.#field.next(next);
      // A path stops short of the end of its run only if the costs were written without a rebuild.
      if (after === NO_CELL) bend = next;
      else {
        waiting.push(next);
        next = after;
        bend = this.#runEnd(next) === next ? next : notes[NOTES * next + BEND] - 1;
      }
    }
    while (waiting.length > 0) {
      const cell = waiting.pop() as Cell;
      if (bend !== next && traceLine(this.#grid, this.#field.mover, cell, bend, LOOK_TO_BEND) === NO_CELL) bend = next;
      notes[NOTES * cell + BEND] = bend + 1;
      next = cell;
    }
    return bend;
  }
}
