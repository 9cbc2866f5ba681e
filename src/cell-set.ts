import type { Cell } from "./cells.js";

/** A set of cells as bits, over just the stretch of the grid that it spans: bit `i` stands for cell `first + i`. */
export interface CellSet {
  readonly first: Cell;
  readonly bits: Uint8Array;
}

/** `cells` must ascend and not be empty. */
export function cellSetOf(cells: readonly Cell[]): CellSet {
  const first = cells[0];
  const bits = new Uint8Array(((cells[cells.length - 1] - first) >> 3) + 1);
  for (const cell of cells) bits[(cell - first) >> 3] |= 1 << ((cell - first) & 7);
  return { first, bits };
}

export function contains({ first, bits }: CellSet, cell: Cell): boolean {
  const index = cell - first;
  return index >>> 3 < bits.length && (bits[index >>> 3] & (1 << (index & 7))) !== 0;
}

/** Collects those of the cells offered to it that are in a set, without hashing or sorting. */
export class Matches {
  readonly #first: Cell;
  readonly #wanted: Uint8Array;
  readonly #found: Uint8Array;

  constructor({ first, bits }: CellSet) {
    this.#first = first;
    this.#wanted = bits;
    this.#found = new Uint8Array(bits.length);
  }

  offer(cell: Cell): void {
    const index = cell - this.#first;
    const byte = index >>> 3;
    if (byte < this.#wanted.length) this.#found[byte] |= this.#wanted[byte] & (1 << (index & 7));
  }

  offerAll(cells: ArrayLike<Cell>): void {
    for (let index = 0; index < cells.length; index++) this.offer(cells[index]);
  }

  /** Ascending, each once. */
  cells(): Cell[] {
    const cells: Cell[] = [];
    for (let byte = 0; byte < this.#found.length; byte++) {
      for (let bits = this.#found[byte]; bits !== 0; bits &= bits - 1) {
        cells.push(this.#first + 8 * byte + 31 - Math.clz32(bits & -bits));
      }
    }
    return cells;
  }
}
