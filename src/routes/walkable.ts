/** Says why a route cannot be walked, for a board that is being made or loaded. */

import { describe } from "../core/arguments.js";
import type { Cell } from "../core/cells.js";
import type { Grid } from "../core/grid/types.js";
import type { MoverKernel } from "../kernel/layers.js";
import { reachesNeighbors } from "../layers/goals.js";
import { fieldFrom, isPlain, type SolvedRoute, startsToKeepOpen } from "./solved-route.js";

function whyNoFit(grid: Grid, { bodySize, links }: MoverKernel, cell: Cell): string {
  if (bodySize === 1) return "it is on a wall";
  const obstacle = links.hasFences ? "covers a wall or a fence" : "covers a wall";
  return `a body of size ${bodySize} does not fit there: it ${grid.body(cell, bodySize) ? obstacle : "leaves the grid"}`;
}

function whyNoWay({ bodySize, links }: MoverKernel): string {
  const body = `a body of size ${bodySize}`;
  if (links.isPlanar) return bodySize > 1 ? `no way is wide enough for ${body}` : "walls are in the way";
  const obstacles = `${links.hasFences ? "walls or fences" : "walls"} are in the way${bodySize > 1 ? ` of ${body}` : ""}`;
  return links.portals.count > 0 ? `${obstacles}, and no portal leads past them` : obstacles;
}

function faultOfLeg(grid: Grid, route: SolvedRoute, index: number): string | undefined {
  const { legs, checkpoints, bodySize, reach } = route;
  const leg = legs[index];
  const stuck = startsToKeepOpen(route, index).find((cell) => fieldFrom(leg, cell).distances[cell] === Infinity);
  if (stuck === undefined) return undefined;
  const { mover } = fieldFrom(leg, stuck);
  const { blocked } = mover;
  const where = (cell: Cell): string => `column ${grid.coords(cell).x}, row ${grid.coords(cell).y})`;
  const checkpoint = (which: number, cell = checkpoints[which][0]): string =>
    `checkpoint ${which} (${checkpoints[which].length > 1 ? "an area, at " : ""}cell ${cell}, ${where(cell)}`;
  const isLast = index === checkpoints.length;
  const start = index === 0 ? `spawn ${stuck} (${where(stuck)}` : checkpoint(index - 1, stuck);
  const cannotReach = `${start} cannot reach ${isLast ? "an exit" : checkpoint(index)}: `;

  if (blocked[stuck]) return cannotReach + whyNoFit(grid, mover, stuck);
  if (leg.goals.some((goal) => !blocked[goal])) return cannotReach + whyNoWay(mover);
  if (!isLast) return `${checkpoint(index)} is closed: ${whyNoFit(grid, mover, leg.goals[0])}`;
  if (bodySize === 1 && !reachesNeighbors(reach)) return "every exit is on a wall; for a solid base, give a reach of 1";
  return `a body of size ${bodySize} fits nowhere within a reach of ${reach} of an exit`;
}

export function checkWalkable(grid: Grid, routes: readonly SolvedRoute[]): void {
  for (const route of routes) {
    // A game that knows nothing of routes is not told of them.
    const isOnlyPlainRoute = routes.length === 1 && isPlain(route);
    route.legs.forEach((_, index) => {
      const fault = faultOfLeg(grid, route, index);
      if (fault)
        throw new RangeError(isOnlyPlainRoute ? fault : `route ${describe(route.name)}, leg ${index}: ${fault}`);
    });
  }
}
