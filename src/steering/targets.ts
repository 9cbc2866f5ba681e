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

import { type Cell, NO_CELL } from "../cells.js";
import { crossingCost } from "../free/ground.js";
import type { Plane } from "../free/plane.js";
import type { FieldKernel } from "../kernel.js";

/**
 * A look towards the end of a run stops at the next column or row that is a multiple of this, and asks the cell there.
 * So all looks share a few such cells, and refilling the cache costs a horde one short look an agent.
 */
const LOOK_TO_END = 32;
/** How far it looks towards a bend. Whatever lies farther on is seen by the cells that are nearer to it. */
const LOOK_TO_BEND = 12;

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
  readonly #plane: Plane;
  readonly #notes: Int32Array;
  /** The cells that have notes, so that forgetting them takes no pass over the grid. */
  readonly #noted: Cell[] = [];
  readonly #waiting: Cell[] = [];

  constructor(field: FieldKernel, plane: Plane) {
    this.#field = field;
    this.#plane = plane;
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
    let answer = notes[NOTES * start + SEES_END];
    for (let cell = start; answer === 0; ) {
      this.#runEnd(cell);
      this.#waiting.push(cell);
      const next = this.#field.next(cell);
      const end = next === NO_CELL ? cell : this.#runEnd(next);
      const reached = next === NO_CELL || next === end ? end : this.#look(cell, end, Infinity);
      if (reached === end) answer = YES;
      else if (reached === NO_CELL) answer = NO;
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
      if (bend !== next && this.#look(cell, bend, LOOK_TO_BEND) === NO_CELL) bend = next;
      notes[NOTES * cell + BEND] = bend + 1;
      next = cell;
    }
    return bend;
  }

  /**
   * Walks from centre to centre, keeping nearest to the line, and returns where it stops: NO_CELL if that goes uphill,
   * or onto a cell dearer than the target. With no limit on its steps, it stops as LOOK_TO_END says.
   */
  #look(from: Cell, target: Cell, limit: number): Cell {
    const plane = this.#plane;
    const { width, sides, normalX, normalY } = plane;
    const { mover, distances } = this.#field;
    const dearest = mover.costs[target];
    let row = plane.rowOf(from);
    let column = from - row * width;
    const targetRow = plane.rowOf(target);
    const dx = plane.centerX(target - targetRow * width, targetRow) - plane.centerX(column, row);
    const dy = plane.centerY(target - targetRow * width, targetRow) - plane.centerY(column, row);
    // Every step is through one of the two sides that face the target most. Sides go clockwise.
    let main = 0;
    for (let side = 1; side < sides; side++) if (plane.along(side, dx, dy) > plane.along(main, dx, dy)) main = side;
    const turn = dy * normalX[main] - dx * normalY[main];
    const other = (main + (turn < 0 ? sides - 1 : 1)) % sides;
    const mainDrift = Math.abs(turn);
    const otherDrift = Math.abs(dx * normalY[other] - dy * normalX[other]);
    const isAcross = Math.abs(dx) > Math.abs(dy);
    let cell = from;
    // `lead` is above 0 if the line leaves the cell by the main side, and 0 if by the corner between the two.
    for (let lead = otherDrift - mainDrift, left = limit; cell !== target && left > 0; left--) {
      if (lead === 0 && crossingCost(mover, plane.beyond(column, row, other)) > dearest) return NO_CELL;
      const next = plane.beyond(column, row, lead < 0 ? other : main);
      if (crossingCost(mover, next) > dearest || distances[next] > distances[cell]) return NO_CELL;
      lead += lead < 0 ? 2 * otherDrift : -2 * mainDrift;
      cell = next;
      row = plane.rowOf(cell);
      column = cell - row * width;
      const isShared = (isAcross ? column : row) % LOOK_TO_END === 0;
      if (limit === Infinity && isShared && distances[cell] < distances[from]) break;
    }
    return cell;
  }
}
