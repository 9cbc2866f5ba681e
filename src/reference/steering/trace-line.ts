/**
 * Line of sight between two centres, by Bresenham's algorithm on squares and hexagons alike. Any line can be walked by
 * steps through just two adjacent sides: the major side, which takes the most steps, and the minor. Each round of the
 * loop takes a major step, and then a minor one if the error term says so.
 *
 *     from > o > o
 *                v                      > major steps: 4        v minor steps: 1
 *                o > o > to
 *
 * The cells that are the same number of major steps along form a band, whichever way the line runs.
 */

import { LONG_STOP_SPACING, STOP_SPACING, UP_TO_STOP_BAND } from "../../constants/steering.js";
import { type Cell, NO_CELL } from "../../core/cells.js";
import { geometryOf } from "../../core/grid/base.js";
import type { Grid } from "../../core/grid/types.js";
import { crossingCost, isFenced } from "../../kernel/crossing.js";
import type { MoverKernel } from "../../kernel/layers.js";

/** The steps of a line through one side. */
interface LineSteps {
  readonly side: number;
  readonly steps: number;
  /** The axial coordinate that these steps raise, at the start. For the major side, it numbers the first band. */
  readonly start: number;
}

/** A cell's axial coordinates: so many steps through side 0, and so many through side 1. */
function axialOf(grid: Grid, cell: Cell): number[] {
  return Object.values(grid.kind === "hex" ? grid.toAxial(cell) : grid.coords(cell));
}

/** Rotates the pair of sides clockwise until the line lies between them. Returns the major steps, then the minor. */
function splitLine(grid: Grid, from: Cell, to: Cell): LineSteps[] {
  const rotated = ([first, second]: number[]): number[] => [second + (grid.kind === "hex" ? first : 0), -first];
  const { sides } = geometryOf(grid);
  let start = axialOf(grid, from);
  let counts = axialOf(grid, to).map((steps, axis) => steps - start[axis]);
  let firstSide = 0;
  for (; counts[0] <= 0 || counts[1] < 0; firstSide++) [counts, start] = [rotated(counts), rotated(start)];
  const both = counts.map((steps, axis) => ({ side: (firstSide + axis) % sides, steps, start: start[axis] }));
  return counts[0] >= counts[1] ? both : both.reverse();
}

function bandsToStop(band: number): number {
  const spacing = band % STOP_SPACING === 0 ? LONG_STOP_SPACING : STOP_SPACING;
  return spacing - (band & (spacing - 1));
}

/**
 * Walks the line for up to `limit` bands, and returns the cell where it stops: NO_CELL if it meets a wall, a tower,
 * a fence or a cell costlier than `to`.
 */
export function traceLine(grid: Grid, mover: MoverKernel, from: Cell, to: Cell, limit: number): Cell {
  if (from === to) return to;
  const geometry = geometryOf(grid);
  const [major, minor] = splitLine(grid, from, to);
  const bands = Math.min(major.steps, limit === UP_TO_STOP_BAND ? bandsToStop(major.start) : limit);
  const step = (cell: Cell, { side }: LineSteps): Cell => {
    if (cell === NO_CELL || isFenced(geometry, mover, cell, side)) return NO_CELL;
    const next = geometry.neighbor(cell % geometry.width, geometry.rowOf(cell), side);
    return crossingCost(mover, next) > mover.costs[to] ? NO_CELL : next;
  };
  // Above 0 if the line leaves the cell by the major side, and 0 if by the corner between the two sides.
  let error = major.steps - minor.steps;
  let cell = from;
  for (let band = 0; band < bands && cell !== NO_CELL; band++) {
    const isThroughCorner = error === 0;
    if (isThroughCorner && step(step(cell, minor), major) === NO_CELL) return NO_CELL;
    cell = step(cell, major);
    error -= 2 * minor.steps;
    if (error >= 0 || cell === NO_CELL) continue;
    cell = step(cell, minor);
    error += 2 * major.steps;
  }
  return cell;
}
