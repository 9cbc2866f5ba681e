/**
 * The common case of a move: a single stride that ends in the free cell where it began. Cells are convex, so such a move
 * meets no wall. It rounds otherwise than a slow move, so both backends must choose it for the same agents.
 */

import { STRIDE, WELL_INSIDE } from "../../../constants/steering.js";
import { type Cell, NO_CELL } from "../../../core/cells.js";
import { takesPortal } from "../next-step.js";
import { asStored, type Motions, type MoveContext, selectAgent } from "./context.js";
import type { RouteFollower } from "./route.js";

/** Whether a cell is free, ends no walk and takes no portal, and no tower stops the agent there. */
export function allowsFastMove(route: RouteFollower, cell: Cell): boolean {
  const { field } = route;
  return route.isFree(cell) && !field.endsWalk(cell) && !takesPortal(field, cell) && route.towerAhead(cell) === NO_CELL;
}

/** Makes an agent's planned move if it is of that kind, and says whether it was. */
export function makeFastMove(context: MoveContext, motions: Motions, agent: number): boolean {
  const { route, cellSize, position, settings } = context;
  const { x, y, speed } = context.agents;
  selectAgent(context, agent);
  if (speed[agent] * settings.seconds > STRIDE || !allowsFastMove(route, position.cell)) return false;
  const toX = asStored(x[agent] + motions.x[agent] * cellSize, settings.isFloat32X);
  const toY = asStored(y[agent] + motions.y[agent] * cellSize, settings.isFloat32Y);
  const cellsPerUnit = 1 / cellSize;
  const offsetX = Math.fround(position.offsetX) + (toX - x[agent]) * cellsPerUnit;
  const offsetY = Math.fround(position.offsetY) + (toY - y[agent]) * cellsPerUnit;
  // The second half of the sides are opposite the first.
  for (let side = 0; side < position.geometry.sides / 2; side++) {
    if (!(Math.abs(position.geometry.along(side, offsetX, offsetY)) < WELL_INSIDE)) return false;
  }
  x[agent] = toX;
  y[agent] = toY;
  return true;
}
