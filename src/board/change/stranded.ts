/** With `displace`, a horde's agents walk out of a new tower. One that could do so only through a wall or into a pocket is stranded. */

import type { Cell } from "../../core/cells.js";
import { bodiesOver, stamp } from "../../core/grid/shapes.js";
import type { BoardMap } from "../map/map.js";
import { MOST_STEPS_OUT } from "./hordes.js";
import type { Occupants } from "./occupants.js";
import type { Outlook } from "./outlook.js";

/** If a small tower cuts nothing off and covers no portal, an agent can leave it along the walk that it has today. */
export function mayStrand({ grid, routes, layers }: BoardMap, { change, plan, cutOff }: Outlook): boolean {
  if (plan || cutOff) return true;
  const { links } = layers;
  return routes.some(({ bodySize }) => {
    if (change.footprint.length * bodySize * bodySize > MOST_STEPS_OUT) return true;
    const covered = links.isBounded ? [] : stamp(grid, change.footprint, bodiesOver(grid, bodySize, 0));
    return covered.some((cell) => links.hasPortalFrom(cell));
  });
}

/** Adds the cells of the stranded agents to a list for each route. It makes the change, asks whether each can leave, and undoes it. */
export function addStranded(map: BoardMap, outlook: Outlook, occupants: Occupants, byRoute: readonly Cell[][]): void {
  const { horde } = occupants;
  if (!horde || !mayStrand(map, outlook)) return;
  const agents = occupants.leaving().filter(({ cell, route, leg }) => {
    const { breach, legs } = map.routes[route];
    return breach === "never" && legs[leg].field.distances[cell] < Infinity;
  });
  if (agents.length === 0) return;
  const { footprint, strength } = outlook.change;
  map.tryPatch(outlook.plan?.after ?? { cells: footprint, strengths: strength }, (routes, members) => {
    for (const { cell, route, leg } of agents) {
      if (!members.includes(route)) continue;
      const { field } = routes[route].legs[leg];
      if (!horde.canLeaveTower(map.grid, field, cell)) byRoute[route].push(cell);
    }
  });
}
