import { type Cell, NO_CELL } from "../../core/cells.js";
import { geometryOf } from "../../core/grid/base.js";
import type { Grid } from "../../core/grid/types.js";
import { crossingCost } from "../../kernel/crossing.js";
import type { MoverKernel } from "../../kernel/layers.js";

/**
 * A look with no limit stops on the next line of cells whose number is a multiple of this, for the caller to ask the cell
 * there. So all looks share a few such cells, and refilling the cache costs a horde one short look an agent.
 */
const NEAR_LINES = 8;
/** One that starts on such a line goes on to a multiple of this, since each hand-over bends the line a little. */
const FAR_LINES = 32;

/** So many steps through a side. `line` numbers the lines of cells that such steps cross, at the start. */
interface Leg {
  readonly side: number;
  readonly steps: number;
  readonly line: number;
}

/** A cell as so many steps through sides 0 and 1. */
function axialOf(grid: Grid, cell: Cell): number[] {
  return Object.values(grid.kind === "hex" ? grid.toAxial(cell) : grid.coords(cell));
}

/** The way between two cells as steps through two sides that meet, the one with more steps first. */
function legsBetween(grid: Grid, from: Cell, to: Cell): Leg[] {
  const turned = ([first, second]: number[]): number[] => [second + (grid.kind === "hex" ? first : 0), -first];
  let start = axialOf(grid, from);
  let way = axialOf(grid, to).map((steps, axis) => steps - start[axis]);
  let side = 0;
  // The pair of sides is turned clockwise until the way lies between them.
  for (; way[0] <= 0 || way[1] < 0; side++) [way, start] = [turned(way), turned(start)];
  const legs = way.map((steps, axis) => ({ side: (side + axis) % geometryOf(grid).sides, steps, line: start[axis] }));
  return way[0] >= way[1] ? legs : legs.reverse();
}

/**
 * Walks from centre to centre across up to `limit` lines of cells, keeping nearest to the straight way, and returns where
 * it stops: NO_CELL if it meets a cell dearer than the target.
 */
export function traceLine(grid: Grid, mover: MoverKernel, from: Cell, target: Cell, limit: number): Cell {
  if (from === target) return target;
  const geometry = geometryOf(grid);
  const [main, other] = legsBetween(grid, from, target);
  const spacing = main.line % NEAR_LINES === 0 ? FAR_LINES : NEAR_LINES;
  const rounds = Math.min(main.steps, limit < Infinity ? limit : spacing - (main.line & (spacing - 1)));
  const step = (cell: Cell, { side }: Leg): Cell => {
    const next = geometry.neighbor(cell % geometry.width, geometry.rowOf(cell), side);
    return crossingCost(mover, next) > mover.costs[target] ? NO_CELL : next;
  };
  let cell = from;
  // `lead` is above 0 if the way leaves the cell by the main side, and 0 if by the corner between the two.
  for (let lead = main.steps - other.steps, round = 0; round < rounds && cell !== NO_CELL; round++) {
    if (lead === 0 && step(cell, other) === NO_CELL) return NO_CELL;
    cell = step(cell, main);
    lead -= 2 * other.steps;
    if (lead >= 0 || cell === NO_CELL) continue;
    cell = step(cell, other);
    lead += 2 * main.steps;
  }
  return cell;
}
