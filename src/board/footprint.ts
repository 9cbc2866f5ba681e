import { integer } from "../arguments.js";
import { ascending, asList, type Cell, itemName } from "../cells.js";

/** A tower's cells, ascending, or undefined if any is off the grid. */
export function readFootprint(cells: unknown, size: number): Cell[] | undefined {
  const list = Array.from(asList("cells", cells), (cell, index) => integer(itemName("cells", cells, index), cell));
  if (list.length === 0) throw new RangeError("cells must hold at least one cell; got none");
  return list.every((cell) => cell >= 0 && cell < size) ? ascending(list) : undefined;
}
