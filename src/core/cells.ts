import { NO_CELL } from "../constants/encodings.js";
import { badNumber, isBytes, isIntegerIn, isList, wrongType } from "./arguments.js";

/** A cell's index: `y * width + x`. */
export type Cell = number;

/**
 * A cell, or any list of cells (an array, an Int32Array, ...), in which repeats count once. A Uint8Array is taken
 * for a mask passed by mistake, and refused.
 */
export type Cells = Cell | ArrayLike<Cell>;

export { NO_CELL };

/** The lowest value that an argument takes: 0 where it must be a cell, NO_CELL where that is allowed too. */
type Lowest = 0 | typeof NO_CELL;

function notACell(name: string, value: unknown, size: number, lowest: Lowest): Error {
  const allowed = `a cell (an integer from 0 to ${size - 1})${lowest === NO_CELL ? " or NO_CELL" : ""}`;
  return badNumber(name, allowed, value);
}

export function readCell(name: string, value: unknown, size: number, lowest: Lowest = 0): Cell {
  if (isIntegerIn(value, lowest, size - 1)) return value | 0;
  throw notACell(name, value, size, lowest);
}

/**
 * Throws if a call got an argument too many, which is nearly always a column and a row in place of a cell, or options in the wrong
 * place. `map` and `forEach` pass an index and then their `list`, which is no mistake.
 */
export function refuseSurplus(call: string, surplus: unknown, list?: unknown): void {
  if (surplus === undefined || (typeof list === "object" && list !== null && Symbol.iterator in list)) return;
  const advice =
    typeof surplus === "number"
      ? "Write grid.cell(x, y) for a column and a row, and a list or a call each for several."
      : "It takes no options there.";
  throw new TypeError(`${call} got too many arguments. ${advice}`);
}

/** `Cells` as a list whose items are still to be checked. */
export function asList(name: string, cells: unknown): ArrayLike<unknown> {
  if (typeof cells === "number") return [cells];
  if (isBytes(cells)) throw wrongType(name, "a cell or a list of cells, not a mask", cells);
  if (!isList(cells)) throw wrongType(name, "a cell or a list of cells", cells);
  return cells;
}

/** What to call one item of `cells` in an error. */
export function itemName(name: string, cells: unknown, index: number): string {
  return typeof cells === "number" ? name : `${name}[${index}]`;
}

/** Checks every cell, and returns a copy, so that none of the caller's code runs once the work has begun. */
export function readCells(name: string, cells: unknown, size: number, lowest: Lowest = 0): Cell[] {
  const list = asList(name, cells);
  const { length } = list;
  const copy = new Array<Cell>(Math.min(length, size));
  for (let index = 0; index < length; index++) {
    const cell = list[index];
    if (!isIntegerIn(cell, lowest, size - 1)) throw notACell(itemName(name, cells, index), cell, size, lowest);
    copy[index] = cell | 0;
  }
  return copy;
}

/** A new list, ascending, without repeats or NO_CELL. */
export function ascending(cells: ArrayLike<Cell>): Cell[] {
  if (cells.length === 1) return cells[0] === NO_CELL ? [] : [cells[0] | 0];
  const distinct: Cell[] = [];
  let previous = NO_CELL;
  for (const cell of new Int32Array(cells).sort()) {
    if (cell !== previous) distinct.push(cell);
    previous = cell;
  }
  return distinct;
}

export function sameCells(a: readonly Cell[], b: readonly Cell[]): boolean {
  return a.length === b.length && a.every((cell, index) => cell === b[index]);
}

export const NOT_FOUND = -1;

/** How many numbers of a list that ascends are below a limit, by binary search. */
export function countBelow(sorted: readonly number[], limit: number): number {
  let low = 0;
  let high = sorted.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (sorted[middle] < limit) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Where a cell is in a list that ascends; or NOT_FOUND. */
export function indexIn(sorted: readonly Cell[], cell: Cell): number {
  const index = countBelow(sorted, cell);
  return index < sorted.length && sorted[index] === cell ? index : NOT_FOUND;
}

function ascends(cells: ArrayLike<Cell>): boolean {
  for (let index = 1; index < cells.length; index++) if (cells[index] <= cells[index - 1]) return false;
  return true;
}

/** The cells in the order given, each at its first place. The result may be the same array. */
export function inGivenOrder(cells: Cell[], size: number): Cell[] {
  // A long list, such as the exits of a map to flee by, mostly ascends, and so has no repeats.
  if (ascends(cells)) return cells;
  // A few exits that move on every frame must not pay for the grid.
  if (cells.length < 64) return [...new Set(cells)];
  const listed = new Int32Array((size + 31) >> 5);
  const distinct: Cell[] = [];
  for (let index = 0; index < cells.length; index++) {
    const cell = cells[index];
    const bit = 1 << (cell & 31);
    if ((listed[cell >> 5] & bit) === 0) distinct.push(cell);
    listed[cell >> 5] |= bit;
  }
  return distinct;
}

/** Kernels have room for a list as long as the grid. A longer one has repeats, which can go. */
export function withinGridLength(cells: ArrayLike<Cell>, size: number): ArrayLike<Cell> {
  return cells.length > size ? ascending(cells) : cells;
}
