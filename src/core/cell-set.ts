import type { Cell } from "./cells.js";

/** A set of cells as bits, over just the stretch of the grid that it spans: bit `i` stands for cell `first + i`. */
export interface CellSet {
  readonly first: Cell;
  readonly bits: Uint8Array;
}

/** `cells` must ascend. */
export function cellSetOf(cells: readonly Cell[] | Int32Array): CellSet {
  if (cells.length === 0) return { first: 0, bits: new Uint8Array(0) };
  const first = cells[0];
  const bits = new Uint8Array(((cells[cells.length - 1] - first) >> 3) + 1);
  for (const cell of cells) bits[(cell - first) >> 3] |= 1 << ((cell - first) & 7);
  return { first, bits };
}

export function contains({ first, bits }: CellSet, cell: Cell): boolean {
  const index = cell - first;
  return index >>> 3 < bits.length && (bits[index >>> 3] & (1 << (index & 7))) !== 0;
}
