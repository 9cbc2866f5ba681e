/** The cells that make a wall of an area which is too thin to cover an unbroken line of centres. */

import type { Point } from "../../../core/grid/types.js";
import type { ProjectedGrid } from "../projected-grid.js";
import { lengthOf, minus, perpendicular, plus, times } from "../transform.js";
import type { CellRuns, CoveredCells } from "./cell-runs.js";
import { withDropouts } from "./dropouts.js";
import { lineTrace } from "./line-trace.js";
import { extentAlong } from "./shapes.js";

/** This slack, in cells, is more than rounding and the tie-break add up to, and far less than a pixel. */
const SLACK = 1e-5;

function longestEdge(outline: readonly Point[]): Point {
  return outline
    .map((corner, index) => minus(outline[(index + 1) % outline.length], corner))
    .reduce((longest, edge) => (lengthOf(edge) > lengthOf(longest) + SLACK ? edge : longest));
}

function isParallelogram(outline: readonly Point[], slack: number): boolean {
  const [a, b, c, d] = outline;
  return outline.length === 4 && lengthOf(minus(plus(a, c), plus(b, d))) < slack;
}

/**
 * Returns undefined if the area's cells will do as they are. `outline` is its corners in the grid's world, and `filled` the
 * cells whose centres it covers. The area is measured by its bounding box in the direction of its longest edge.
 */
export function areaTrace(
  projected: ProjectedGrid,
  outline: readonly Point[],
  filled: CellRuns,
): CoveredCells | undefined {
  const { cellSize } = projected.grid;
  const slack = SLACK * cellSize;
  const edge = longestEdge(outline);
  if (lengthOf(edge) === 0) return undefined;
  const along = times(edge, 1 / lengthOf(edge));
  const across = perpendicular(along);
  const [length, thickness] = [extentAlong(outline, along), extentAlong(outline, across)];
  if (thickness.max - thickness.min > cellSize - slack) {
    // A rectangle, which is also an oval's outline, has no part that is thinner than the whole.
    return isParallelogram(outline, slack) ? undefined : withDropouts(projected, outline, filled);
  }
  if (length.max - length.min < cellSize + slack) return undefined;
  // The line stops just short of each end, so as not to take a cell that the area only touches.
  const middle = times(across, (thickness.min + thickness.max) / 2);
  const ends = [length.min + slack, length.max - slack].map((place) => plus(middle, times(along, place)));
  return lineTrace(projected, ends);
}
