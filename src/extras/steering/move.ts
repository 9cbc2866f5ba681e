import { LEAST_DIAMETER } from "../../constants/steering.js";
import { NO_CELL } from "../../core/cells.js";
import type { Grid } from "../../core/grid/types.js";
import type { SteeringLeg } from "../../kernel/steering.js";
import { steeringKernelOf } from "./kernels.js";
import { moveSettingsFor } from "./move-settings.js";
import { badPosition, type CheckedAgents, firstOf } from "./read-agents.js";

function copyRadii(radii: ArrayLike<number>, cellSize: number, to: Float32Array): void {
  for (let agent = 0; agent < to.length; agent++) {
    to[agent] = radii[agent] > 0 ? Math.max(radii[agent] / cellSize, LEAST_DIAMETER / 2) : 0;
  }
}

/**
 * Copies agents into a kernel, moves them, and copies them back. Returns the indexes of those that have arrived. Given
 * `nextOnTower`, they stop at the towers of a breaching field, and it gets each one's next cell if that is on a tower.
 */
export function moveOnLegs(
  grid: Grid,
  legs: readonly SteeringLeg[],
  agents: CheckedAgents,
  seconds: number,
  nextOnTower?: Int32Array,
): number[] {
  const { x, y, speed, count, radius, leg } = agents;
  if (count === 0) return [];
  const kernel = steeringKernelOf(grid, legs[0].field);
  const settings = moveSettingsFor(agents, grid.cellSize, seconds, nextOnTower !== undefined);
  const copy = kernel.arraysFor(count, legs, settings);
  copy.x.set(firstOf(x, count));
  copy.y.set(firstOf(y, count));
  if (typeof speed === "number") copy.speed.fill(speed);
  else for (let agent = 0; agent < count; agent++) copy.speed[agent] = speed[agent];
  if (typeof radius !== "number") copyRadii(radius, grid.cellSize, copy.radius);
  if (leg) copy.leg.set(firstOf(leg, count));
  else copy.leg.fill(0);
  if (nextOnTower) copy.attacking.fill(NO_CELL);

  const arrivals = kernel.moveAgents(copy, legs, settings);
  if (!arrivals) throw badPosition(agents);
  x.set(copy.x);
  y.set(copy.y);
  leg?.set(copy.leg);
  nextOnTower?.set(copy.attacking);
  return arrivals;
}
