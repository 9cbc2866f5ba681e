/** Who is in the way of a change: on a cell that it closes, part-way through a step that it takes away, or astride its fence. */

import { ascending, type Cell } from "../../core/cells.js";
import { NO_SLOT } from "../../crowd/slots.js";
import type { Walker } from "../../crowd/walkers.js";
import { hasStep } from "../../kernel/steps.js";
import type { SolvedRoute } from "../../routes/solved-route.js";
import type { BoardMap } from "../map/map.js";
import { Displacement } from "./displace.js";
import type { Occupants } from "./occupants.js";
import type { Outlook } from "./outlook.js";
import type { EditPlan } from "./plan.js";

export interface InTheWay {
  /** The cells at fault for the enemies that stay in the way, ascending. */
  readonly held: readonly Cell[];
  /** Where the other enemies in the way would be put, if there are any. */
  readonly displacement: Displacement | undefined;
}

/** Tries the edit's fences and portals alone, so that a step that only a wall closes does not count. */
function enemiesLosingStep(map: BoardMap, occupants: Occupants, { after, relinked }: EditPlan): Walker[] {
  const keepsStep = (routes: readonly SolvedRoute[], { route, leg, stepCells: [from, to], portal }: Walker): boolean =>
    hasStep(map.grid, routes[route].legs[leg].field.mover, from, to, portal);
  // A listed enemy may be in a wall already.
  let losing = occupants.holding(() => relinked).filter((enemy) => keepsStep(map.routes, enemy));
  if (losing.length === 0) return losing;
  const { cells, closedSides, portals } = after;
  map.tryPatch({ cells, closedSides, portals }, (routes) => {
    losing = losing.filter((enemy) => !keepsStep(routes, enemy));
  });
  return losing;
}

/** With `displace`, the crowd's walkers are moved aside where there is room. Listed enemies never are. */
export function findInTheWay(
  map: BoardMap,
  occupants: Occupants,
  { change, plan }: Outlook,
  displace: boolean,
): InTheWay {
  const { footprint } = change;
  if (!plan) {
    // A tower closes the same cells to everyone, so who holds them matters only if they are to be moved.
    const held = occupants.heldAmong(footprint);
    if (!displace || held.length === 0) return { held, displacement: undefined };
  }
  const closed = map.routes.map((_, route) => ascending(footprint.concat(plan?.newWalls[route] ?? [])));
  const onClosed = occupants.holding((route) => closed[route]);
  const losingStep = plan ? enemiesLosingStep(map, occupants, plan) : [];
  const movable = displace ? [...losingStep, ...onClosed].filter(({ slot }) => slot !== NO_SLOT) : [];
  const displacement = movable.length > 0 ? new Displacement(map, change, plan, movable) : undefined;
  const stays = ({ slot }: Walker): boolean => !displacement?.moves(slot);
  const held = ascending([
    ...onClosed.filter(stays).flatMap((enemy) => occupants.heldBy(enemy, closed[enemy.route])),
    ...losingStep.filter(stays).flatMap(({ stepCells }) => stepCells.slice(0, 2)),
  ]);
  return { held, displacement };
}
