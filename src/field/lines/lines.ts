import { finite, nonNegative, record } from "../../core/arguments.js";
import { type Cell, NO_CELL, readCells } from "../../core/cells.js";
import { geometryOf } from "../../core/grid/base.js";
import type { Grid, Point } from "../../core/grid/types.js";
import { NO_PORTAL } from "../../core/portals.js";
import { isClear } from "../../core/sweep.js";
import type { MoverKernel } from "../../kernel/layers.js";
import { portalBetween } from "../../kernel/steps.js";
import { smooth } from "./smooth.js";

/** A world position in cell sizes from the grid's origin, or undefined if it is off the grid. */
function onGrid(grid: Grid, name: string, position: Point): Point | undefined {
  const { x, y } = record(name, position);
  if (grid.cellAt(finite(`${name}.x`, x), finite(`${name}.y`, y)) === NO_CELL) return undefined;
  return { x: (x - grid.origin.x) / grid.cellSize, y: (y - grid.origin.y) / grid.cellSize };
}

export function isClearLine(grid: Grid, mover: MoverKernel, a: Point, b: Point, radius: number): boolean {
  const from = onGrid(grid, "a", a);
  const to = onGrid(grid, "b", b);
  const radiusInCells = nonNegative("radius", radius) / grid.cellSize;
  if (!from || !to) return false;
  const { terrain, links } = mover;
  const { blocked } = terrain;
  return isClear(geometryOf(grid), {
    a: from,
    b: to,
    radius: radiusInCells,
    isObstacle: (cell) => blocked[cell] !== 0,
    closedSides: links.hasFences ? (cell) => links.closedSides(cell) : undefined,
  });
}

/** Whether the segment from `a` to `b` stays on the grid and touches no opaque cell, but for the two that it ends in. */
export function isInSight(grid: Grid, a: Point, b: Point, isOpaque: (cell: Cell) => boolean): boolean {
  const from = onGrid(grid, "a", a);
  const to = onGrid(grid, "b", b);
  if (!from || !to) return false;
  const first = grid.cellAt(a.x, a.y);
  const last = grid.cellAt(b.x, b.y);
  const isObstacle = (cell: Cell): boolean => isOpaque(cell) && cell !== first && cell !== last;
  return isClear(geometryOf(grid), { a: from, b: to, radius: 0, isObstacle });
}

/** Smooths each stretch between portals apart, so that both ends of every portal are kept. */
export function smoothPath(grid: Grid, mover: MoverKernel, path: readonly Cell[], radius: number): Cell[] {
  const cells = readCells("path", path, grid.size);
  const radiusInCells = nonNegative("radius", radius) / grid.cellSize;
  const stretches: Cell[][] = [];
  for (let start = 0, end = 1; start < cells.length; end++) {
    if (end < cells.length && portalBetween(grid, mover, cells[end - 1], cells[end]) === NO_PORTAL) continue;
    stretches.push(smooth(geometryOf(grid), mover, cells.slice(start, end), radiusInCells));
    start = end;
  }
  return stretches.flat();
}
