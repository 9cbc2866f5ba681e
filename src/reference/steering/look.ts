import { type Cell, NO_CELL } from "../../cells.js";
import { crossingCost } from "../../free/ground.js";
import { planeOf } from "../../free/lines.js";
import type { Grid } from "../../grid/types.js";
import type { FieldKernel } from "../../kernel.js";

/**
 * A look with no limit stops at the next column or row that is a multiple of this, for the caller to ask the cell there.
 * So all looks share a few such cells, and refilling the cache costs a horde one short look an agent.
 */
const NEAR_LINES = 8;
/** One that starts on such a line goes on to a multiple of this, since each hand-over bends the line a little. */
const FAR_LINES = 32;

/** The way between two cells as so many steps through one side, and no more through a side next to it. */
interface Way {
  readonly main: number;
  readonly mainSteps: number;
  readonly other: number;
  readonly otherSteps: number;
}

function wayBetween(grid: Grid, from: Cell, to: Cell): Way {
  const axial = (cell: Cell): number[] => Object.values(grid.kind === "hex" ? grid.toAxial(cell) : grid.coords(cell));
  const [start, end] = [axial(from), axial(to)];
  // These count steps through sides 0 and 1. The pair of sides is turned clockwise until neither count is negative.
  let [firstSteps, secondSteps] = [end[0] - start[0], end[1] - start[1]];
  let first = 0;
  for (; from !== to && (firstSteps <= 0 || secondSteps < 0); first++) {
    [firstSteps, secondSteps] = [secondSteps + (grid.kind === "hex" ? firstSteps : 0), -firstSteps];
  }
  const second = (first + 1) % planeOf(grid).sides;
  return firstSteps >= secondSteps
    ? { main: first, mainSteps: firstSteps, other: second, otherSteps: secondSteps }
    : { main: second, mainSteps: secondSteps, other: first, otherSteps: firstSteps };
}

/**
 * Walks from centre to centre for up to `limit` steps, keeping nearest to the line, and returns where it stops: NO_CELL
 * if it meets a cell dearer than the target.
 */
export function look(grid: Grid, { mover, distances }: FieldKernel, from: Cell, target: Cell, limit: number): Cell {
  const plane = planeOf(grid);
  const { main, mainSteps, other, otherSteps } = wayBetween(grid, from, target);
  const dearest = mover.costs[target];
  let row = plane.rowOf(from);
  let column = from % plane.width;
  const isAcross = Math.abs((target % plane.width) - column) > Math.abs(plane.rowOf(target) - row);
  const between = (isAcross ? column : row) % NEAR_LINES === 0 ? FAR_LINES : NEAR_LINES;
  let cell = from;
  // `lead` is above 0 if the line leaves the cell by the main side, and 0 if by the corner between the two.
  for (let lead = mainSteps - otherSteps, left = limit; cell !== target && left > 0; left--) {
    if (lead === 0 && crossingCost(mover, plane.beyond(column, row, other)) > dearest) return NO_CELL;
    const next = plane.beyond(column, row, lead < 0 ? other : main);
    if (crossingCost(mover, next) > dearest) return NO_CELL;
    lead += lead < 0 ? 2 * mainSteps : -2 * otherSteps;
    const before = isAcross ? column : row;
    cell = next;
    row = plane.rowOf(cell);
    column = cell - row * plane.width;
    const line = isAcross ? column : row;
    const isShared = line !== before && line % between === 0;
    if (limit === Infinity && isShared && distances[cell] < distances[from]) break;
  }
  return cell;
}
