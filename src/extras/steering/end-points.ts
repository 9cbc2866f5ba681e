/** The points of `toward`: where an agent goes on to, once its walk has ended in the cell of one. */

import { WELL_INSIDE } from "../../constants/steering.js";
import { finite, isList, record, wrongType } from "../../core/arguments.js";
import { NO_CELL } from "../../core/cells.js";
import { geometryOf } from "../../core/grid/base.js";
import type { Point } from "../../core/grid/types.js";
import type { Guide } from "./guide.js";

export function readToward(toward: unknown): Point[] {
  if (!isList(toward)) throw wrongType("toward", "a list of points, such as [player]", toward);
  return Array.from(toward, (point, index) => {
    const { x, y } = record(`toward[${index}]`, point);
    return { x: finite(`toward[${index}].x`, x), y: finite(`toward[${index}].y`, y) };
  });
}

/** Lists an EndPoint for each of the points that is on the grid, taken as the middle of a guide's body, by ascending cell. */
export function endPointsOf({ grid, bodyOffset }: Guide, points: readonly Point[]): number[] {
  if (points.length === 0) return [];
  const geometry = geometryOf(grid);
  const endPoints: number[][] = [];
  for (const point of points) {
    const x = (point.x - bodyOffset - grid.origin.x) / grid.cellSize;
    const y = (point.y - bodyOffset - grid.origin.y) / grid.cellSize;
    const cell = geometry.cellAt(x, y);
    if (cell === NO_CELL) continue;
    const [column, row] = [cell % grid.width, geometry.rowOf(cell)];
    const [offsetX, offsetY] = [x - geometry.centerX(column, row), y - geometry.centerY(column, row)];
    // A point on a side of its cell is drawn in a little, or an agent that got there could count as outside.
    let outward = WELL_INSIDE;
    for (let side = 0; side < geometry.sides; side++)
      outward = Math.max(outward, geometry.along(side, offsetX, offsetY));
    const pull = 1 - WELL_INSIDE / outward;
    endPoints.push([cell, x - pull * offsetX, y - pull * offsetY]);
  }
  return endPoints.sort(([a], [b]) => a - b).flat();
}
