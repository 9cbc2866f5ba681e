/**
 * Finds another way for a stretch of the trail to run. In a maze that is all one corridor, nearly any one tower that
 * moves either seals it or opens a short cut, so the corridor itself has to move.
 *
 *     a T T T T        a * * T T       The detour goes through towers as if they were not there, but never beside
 *     * T T T T        T T * T T       itself or the rest of the trail. Once it is walled in, it is the only way.
 *     * T T T T   ->   * * * T T
 *     * T T T T        * T T T T
 *     * * * * b        * * * * b
 */

import { type Cell, NO_CELL } from "../../core/cells.js";
import { geometryOf } from "../../core/grid/base.js";
import type { Layout, Site } from "./layout.js";
import type { Random } from "./random.js";
import type { Trail } from "./scorer.js";

const LONGEST_STRETCH = 16;
/** How many cells a search may try. Many short searches find more than a few long ones. */
const PATIENCE = 40;

const enum Mark {
  None,
  /** On the stretch that is being replaced. */
  Freed,
  /** On the detour so far. */
  Taken,
}

/** It is for towers and bodies of one cell. */
export class Detours {
  /** After `find`: the towers in the detour's way, and the free cells beside it. */
  readonly lifted: Site[] = [];
  readonly added: Site[] = [];
  readonly #layout: Layout;
  readonly #trail: Trail;
  readonly #random: Random;
  readonly #sides: number;
  /** For each cell, the one across each of its sides, or NO_CELL. */
  readonly #neighbors: Int32Array;
  readonly #marks: Uint8Array;
  readonly #path: Cell[] = [];
  #end: Cell = NO_CELL;
  #leastSteps = 0;
  #patience = 0;

  constructor(layout: Layout, trail: Trail, random: Random) {
    const { width, height, size } = layout.grid;
    const { lattice } = geometryOf(layout.grid);
    this.#layout = layout;
    this.#trail = trail;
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
    const { cells, length } = this.#trail;
    const marks = this.#marks;
    const steps = 2 + this.#random.below(LONGEST_STRETCH - 1);
    const start = this.#random.below(length + steps - 2) - steps + 1;
    const first = Math.max(start, 0);
    const last = Math.min(start + steps, length - 1);
    for (let index = first + 1; index < last; index++) marks[cells[index]] = Mark.Freed;
    this.#end = cells[last];
    this.#leastSteps = last - first - slack;
    this.#patience = PATIENCE;
    this.#path.length = 0;
    const found = this.#extend(cells[first], false);
    if (found) this.#wallIn(cells[first]);
    for (const cell of this.#path) marks[cell] = Mark.None;
    for (let index = first + 1; index < last; index++) marks[cells[index]] = Mark.None;
    return found;
  }

  #isOnRoute(cell: Cell): boolean {
    const mark = this.#marks[cell];
    return mark === Mark.Taken || (mark === Mark.None && this.#trail.has(cell));
  }

  /** A depth-first search, which leaves the detour in `path`. `strayed` is whether it has left the old stretch. */
  #extend(from: Cell, strayed: boolean): boolean {
    const sides = this.#sides;
    const neighbors = this.#neighbors;
    const turn = this.#random.below(2 * sides);
    for (let tried = 0; tried < sides && this.#patience > 0; tried++) {
      const cell = neighbors[from * sides + ((turn < sides ? turn + tried : turn - tried) % sides)];
      if (cell === NO_CELL || this.#isOnRoute(cell)) continue;
      const mark = this.#marks[cell];
      if (mark !== Mark.Freed && !this.#layout.allows(cell)) continue;
      let arrives = false;
      let touches = false;
      for (let side = 0; side < sides; side++) {
        const beside = neighbors[cell * sides + side];
        if (beside === this.#end) arrives = true;
        else touches ||= beside !== from && beside !== NO_CELL && this.#isOnRoute(beside);
      }
      if (touches) continue;
      const isNew = strayed || mark !== Mark.Freed;
      this.#patience--;
      this.#marks[cell] = Mark.Taken;
      const taken = this.#path.push(cell);
      if (arrives ? isNew && taken + 1 >= this.#leastSteps : this.#extend(cell, isNew)) return true;
      this.#path.pop();
      this.#marks[cell] = mark;
    }
    return false;
  }

  #wallIn(start: Cell): void {
    const { lifted, added } = this;
    const layout = this.#layout;
    lifted.length = 0;
    added.length = 0;
    for (const cell of this.#path) if (layout.towerOn(cell) === cell) lifted.push(cell);
    for (const cell of [start, ...this.#path]) {
      for (let side = 0; side < this.#sides; side++) {
        const beside = this.#neighbors[cell * this.#sides + side];
        if (layout.fits(beside) && !this.#isOnRoute(beside) && !added.includes(beside)) added.push(beside);
      }
    }
  }
}
