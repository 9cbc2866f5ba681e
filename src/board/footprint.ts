import { integer } from "../arguments.js";
import { ascending, asList, type Cell, itemName } from "../cells.js";

/** A tower's cells, ascending, or undefined if any is off the grid. */
export function readFootprint(cells: unknown, size: number): Cell[] | undefined {
  const list = asList("cells", cells);
  if (list.length === 0) throw new RangeError("cells must hold at least one cell; got none");
  let inside = true;
  for (let index = 0; index < list.length; index++) {
    const cell = list[index] as Cell;
    // The name is put together only for the error.
    if (!Number.isInteger(cell)) integer(itemName("cells", cells, index), cell);
    inside &&= cell >= 0 && cell < size;
  }
  return inside ? ascending(list as ArrayLike<Cell>) : undefined;
}
