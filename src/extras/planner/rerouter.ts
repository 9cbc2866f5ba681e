/**
 * Finds another way for a stretch of a lane to run. In a maze that is all one corridor, nearly any one tower that
 * moves either seals it or opens a short cut, so the corridor itself has to move.
 *
 *     a T T T T        a * * T T       The detour goes through towers as if they were not there, but never beside
 *     * T T T T        T T * T T       itself or the rest of the lane. Once it is walled in, it is the only way.
 *     * T T T T   ->   * * * T T
 *     * T T T T        * T T T T
 *     * * * * b        * * * * b
 */

import { type Cell, NO_CELL } from "../../core/cells.js";
import { geometryOf } from "../../core/grid/base.js";
import type { Anchor, Arrangement } from "./arrangement.js";
import type { Random } from "./random.js";
import type { LaneCells } from "./scorer.js";

const LONGEST_STRETCH = 16;
/** How many cells a search may try. Many short searches find more than a few long ones. */
const SEARCH_BUDGET = 40;

const enum CellRole {
  None,
  /** The cell is on the stretch that is being replaced. */
  Freed,
  /** The cell is on the detour so far. */
  Taken,
}

/** A rerouter works only with towers and bodies of one cell. */
export class Rerouter {
  /** `find` lists here the towers in the detour's way, and the free cells beside it. */
  readonly removed: Anchor[] = [];
  readonly added: Anchor[] = [];
  readonly #arrangement: Arrangement;
  readonly #laneCells: LaneCells;
  readonly #random: Random;
  readonly #sides: number;
  /** For each cell, the one across each of its sides, or NO_CELL. */
  readonly #neighbors: Int32Array;
  readonly #marks: Uint8Array;
  readonly #path: Cell[] = [];
  #end: Cell = NO_CELL;
  #leastSteps = 0;
  #budget = 0;

  constructor(arrangement: Arrangement, laneCells: LaneCells, random: Random) {
    const { width, height, size } = arrangement.grid;
    const { lattice } = geometryOf(arrangement.grid);
    this.#arrangement = arrangement;
    this.#laneCells = laneCells;
    this.#random = random;
    this.#sides = lattice.sides;
    this.#marks = new Uint8Array(size);
    this.#neighbors = new Int32Array(size * lattice.sides).map((_, slot) => {
      const cell = Math.floor(slot / lattice.sides);
      const [x, y] = [cell % width, Math.floor(cell / width)];
      const { dx, dy } = lattice.stepsAt(x, y)[slot % lattice.sides];
      return x + dx >= 0 && x + dx < width && y + dy >= 0 && y + dy < height ? cell + dy * width + dx : NO_CELL;
    });
  }

  /** Looks briefly for a detour round a random stretch, which is at most `slack` steps shorter than that. */
  find(slack: number): boolean {
    const { cells, length } = this.#laneCells;
    const marks = this.#marks;
    const steps = 2 + this.#random.below(LONGEST_STRETCH - 1);
    const start = this.#random.below(length + steps - 2) - steps + 1;
    const first = Math.max(start, 0);
    const last = Math.min(start + steps, length - 1);
    for (let index = first + 1; index < last; index++) marks[cells[index]] = CellRole.Freed;
    this.#end = cells[last];
    this.#leastSteps = last - first - slack;
    this.#budget = SEARCH_BUDGET;
    this.#path.length = 0;
    const found = this.#extend(cells[first], false);
    if (found) this.#wallIn(cells[first]);
    for (const cell of this.#path) marks[cell] = CellRole.None;
    for (let index = first + 1; index < last; index++) marks[cells[index]] = CellRole.None;
    return found;
  }

  #isOnRoute(cell: Cell): boolean {
    const mark = this.#marks[cell];
    return mark === CellRole.Taken || (mark === CellRole.None && this.#laneCells.has(cell));
  }

  /** A depth-first search, which leaves the detour in `path`. `strayed` is whether it has left the old stretch. */
  #extend(from: Cell, strayed: boolean): boolean {
    const sides = this.#sides;
    const neighbors = this.#neighbors;
    const turn = this.#random.below(2 * sides);
    for (let tried = 0; tried < sides && this.#budget > 0; tried++) {
      const cell = neighbors[from * sides + ((turn < sides ? turn + tried : turn - tried) % sides)];
      if (cell === NO_CELL || this.#isOnRoute(cell)) continue;
      const mark = this.#marks[cell];
      if (mark !== CellRole.Freed && !this.#arrangement.allows(cell)) continue;
      let arrives = false;
      let touches = false;
      for (let side = 0; side < sides; side++) {
        const beside = neighbors[cell * sides + side];
        if (beside === this.#end) arrives = true;
        else touches ||= beside !== from && beside !== NO_CELL && this.#isOnRoute(beside);
      }
      if (touches) continue;
      const isNew = strayed || mark !== CellRole.Freed;
      this.#budget--;
      this.#marks[cell] = CellRole.Taken;
      const taken = this.#path.push(cell);
      if (arrives ? isNew && taken + 1 >= this.#leastSteps : this.#extend(cell, isNew)) return true;
      this.#path.pop();
      this.#marks[cell] = mark;
    }
    return false;
  }

  #wallIn(start: Cell): void {
    const { removed, added } = this;
    const arrangement = this.#arrangement;
    removed.length = 0;
    added.length = 0;
    for (const cell of this.#path) if (arrangement.towerOn(cell) === cell) removed.push(cell);
    for (const cell of [start, ...this.#path]) {
      for (let side = 0; side < this.#sides; side++) {
        const beside = this.#neighbors[cell * this.#sides + side];
        if (arrangement.fits(beside) && !this.#isOnRoute(beside) && !added.includes(beside)) added.push(beside);
      }
    }
  }
}
