/**
 * What steering has worked out for each cell, kept until the field changes. lookahead.ts and heading.ts fill it for just
 * the cells that are asked about. 0 means "not known", so a new cache needs no pass over the grid, and cells are stored
 * plus 1.
 */

import type { Cell } from "../../core/cells.js";

export const enum Flag {
  // Whether the end of the run ahead is in sight. With neither flag, that is not known.
  RunEndVisible = 1,
  RunEndHidden = 2,
  /** The lookahead and the flag below have been written. */
  HasHeading = 4,
  /** The lookahead can be headed for from anywhere in the cell. */
  SafeEverywhere = 8,
}
const FLAG_BITS = 4;
const FLAG_MASK = (1 << FLAG_BITS) - 1;

export class CellCache {
  /** The cells that have anything cached, so that clearing takes no pass over the grid. A cell joins with its run's end. */
  readonly cells: Cell[] = [];
  /** Each cell's lookahead, which is the cell to head for, above its flags. */
  readonly #headings: Int32Array;
  readonly #runEnds: Int32Array;
  readonly #bends: Int32Array;

  constructor(size: number) {
    this.#headings = new Int32Array(size);
    this.#runEnds = new Int32Array(size);
    this.#bends = new Int32Array(size);
  }

  clear(): void {
    for (const cell of this.cells) this.#headings[cell] = this.#runEnds[cell] = this.#bends[cell] = 0;
    this.cells.length = 0;
  }

  flags(cell: Cell): number {
    return this.#headings[cell] & FLAG_MASK;
  }

  addFlags(cell: Cell, flags: number): void {
    this.#headings[cell] |= flags;
  }

  lookahead(cell: Cell): Cell {
    return this.#headings[cell] >> FLAG_BITS;
  }

  setHeading(cell: Cell, lookahead: Cell, isSafeEverywhere: boolean): void {
    this.#headings[cell] |= (lookahead << FLAG_BITS) | (isSafeEverywhere ? Flag.SafeEverywhere : 0) | Flag.HasHeading;
  }

  hasRunEnd(cell: Cell): boolean {
    return this.#runEnds[cell] !== 0;
  }

  runEnd(cell: Cell): Cell {
    return this.#runEnds[cell] - 1;
  }

  setRunEnd(cell: Cell, end: Cell): void {
    this.#runEnds[cell] = end + 1;
  }

  /** The bend is NO_CELL until it is known. */
  bend(cell: Cell): Cell {
    return this.#bends[cell] - 1;
  }

  setBend(cell: Cell, bend: Cell): void {
    this.#bends[cell] = bend + 1;
  }
}
