import { integer, isIntegerIn } from "../../core/arguments.js";
import { ascending, asList, type Cell, itemName } from "../../core/cells.js";

/** The cells, ascending, or undefined if any is off the grid. Each is read once. */
export function readCellsOnGrid(name: string, cells: unknown, size: number): Cell[] | undefined {
  // Most hovers are over one cell, and growing a list for it would be a tenth of a check.
  if (isIntegerIn(cells, 0, size - 1)) return [cells | 0];
  const list = asList(name, cells);
  const { length } = list;
  const inside: Cell[] = [];
  for (let index = 0; index < length; index++) {
    const cell = list[index] as Cell;
    // The name is put together only for the error.
    if (!Number.isInteger(cell)) integer(itemName(name, cells, index), cell);
    if (cell >= 0 && cell < size) inside.push(cell);
  }
  return inside.length === length ? ascending(inside) : undefined;
}

/** As `readCellsOnGrid`, for a tower, which must have some. */
export function readFootprint(cells: unknown, size: number): Cell[] | undefined {
  const footprint = readCellsOnGrid("cells", cells, size);
  if (footprint?.length === 0) throw new RangeError("cells must hold at least one cell; got none");
  return footprint;
}
