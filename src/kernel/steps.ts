/** Single steps of a mover, for the code above the kernels. */

import { type Cell, NO_CELL } from "../core/cells.js";
import { geometryOf } from "../core/grid/base.js";
import { openGroundCost } from "../core/grid/steps.js";
import type { Grid } from "../core/grid/types.js";
import { NO_PORTAL } from "../core/portals.js";
import { bodyFits } from "./crossing.js";
import type { MoverKernel } from "./layers.js";
import { NO_DIRECTION } from "./walk-nodes.js";

/** The direction of the ordinary step from a free cell to another, or NO_DIRECTION if the mover has none. */
export function directionBetween(grid: Grid, mover: MoverKernel, from: Cell, to: Cell): number {
  const moves = mover.movesFrom(from);
  for (let direction = 0; moves >> direction !== 0; direction++) {
    if ((moves >> direction) & 1 && geometryOf(grid).neighborOf(from, direction) === to) return direction;
  }
  return NO_DIRECTION;
}

/** The cells that one step from a free cell may lead to, portals included. */
export function cellsOneStepFrom(grid: Grid, mover: MoverKernel, from: Cell): Cell[] {
  const moves = mover.movesFrom(from);
  const neighbors = grid.directions.map((_, direction) =>
    (moves >> direction) & 1 ? geometryOf(grid).neighborOf(from, direction) : NO_CELL,
  );
  return [...neighbors, ...mover.links.portals.from(from).map(({ to }) => to)].filter((cell) => bodyFits(mover, cell));
}

/** The length of an ordinary step, or Infinity for NO_DIRECTION. */
export function lengthInDirection(grid: Grid, direction: number): number {
  if (direction === NO_DIRECTION) return Infinity;
  return grid.kind === "square" && direction >= geometryOf(grid).sides ? grid.diagonalCost : 1;
}

/**
 * The length of the portal by which a walker gets from one cell of a path to the next, or NO_PORTAL. Where an ordinary
 * step joins the same cells, the portal is taken only if it is shorter.
 */
export function portalBetween(grid: Grid, mover: MoverKernel, from: Cell, to: Cell): number {
  if (!mover.links.hasPortalFrom(from)) return NO_PORTAL;
  const length = mover.links.portals.lengthOf(from, to);
  return length < lengthInDirection(grid, directionBetween(grid, mover, from, to)) ? length : NO_PORTAL;
}

/** What a path that a kernel gave costs. */
export function costOfPath(grid: Grid, mover: MoverKernel, path: readonly Cell[]): number {
  let cost = 0;
  for (let step = 1; step < path.length; step++) {
    const before = path[step - 1];
    const cell = path[step];
    const portal = portalBetween(grid, mover, before, cell);
    cost += (portal === NO_PORTAL ? openGroundCost(grid, before, cell) : portal) * mover.costs[cell];
  }
  return cost;
}

/** Whether the links allow a walker's step, or its standing still. `portal` is a portal's length, or NO_PORTAL. */
export function hasStep(grid: Grid, mover: MoverKernel, from: Cell, to: Cell, portal: number): boolean {
  if (!bodyFits(mover, from) || !bodyFits(mover, to)) return false;
  if (portal === NO_PORTAL) return from === to || directionBetween(grid, mover, from, to) !== NO_DIRECTION;
  return mover.links.portals.lengthOf(from, to) === portal;
}
