import { finite, nonNegative, record } from "../arguments.js";
import { type Cell, NO_CELL, readCells } from "../cells.js";
import type { Grid, Point } from "../grid/types.js";
import type { MoverKernel } from "../kernel.js";
import { Plane } from "./plane.js";
import { smooth } from "./smooth.js";
import { sweeps } from "./sweep.js";

const planes = new WeakMap<Grid, Plane>();

export function planeOf(grid: Grid): Plane {
  if (!planes.has(grid)) planes.set(grid, new Plane(grid));
  return planes.get(grid) as Plane;
}

/** A world position on the plane, or undefined if it is off the grid. */
function onGrid(grid: Grid, name: string, position: Point): Point | undefined {
  const { x, y } = record(name, position);
  if (grid.cellAt(finite(`${name}.x`, x), finite(`${name}.y`, y)) === NO_CELL) return undefined;
  return { x: (x - grid.origin.x) / grid.cellSize, y: (y - grid.origin.y) / grid.cellSize };
}

export function isClearLine(grid: Grid, blocked: Uint8Array, a: Point, b: Point, radius: number): boolean {
  const from = onGrid(grid, "a", a);
  const to = onGrid(grid, "b", b);
  const cells = nonNegative("radius", radius) / grid.cellSize;
  return !!from && !!to && sweeps(planeOf(grid), from, to, cells, (cell) => blocked[cell] !== 0);
}

export function smoothPath(grid: Grid, mover: MoverKernel, path: readonly Cell[], radius: number): Cell[] {
  return smooth(
    planeOf(grid),
    mover,
    readCells("path", path, grid.size),
    nonNegative("radius", radius) / grid.cellSize,
  );
}
