/** The verdict on a tower or an edit: the one place that has the order of the refusals. */

import { contains } from "../../core/cell-set.js";
import type { Cell } from "../../core/cells.js";
import { fieldFrom } from "../../routes/solved-route.js";
import type { BoardMap } from "../map/map.js";
import type { Refusal, Verdict } from "../types.js";
import type { Displacement } from "./displace.js";
import { findInTheWay } from "./in-the-way.js";
import type { Occupants } from "./occupants.js";
import type { Outlook } from "./outlook.js";
import { addStranded } from "./stranded.js";
import { ACCEPTED, refuseIfAny, refuseRoutes } from "./verdicts.js";

export interface Judgement {
  readonly verdict: Verdict;
  /** The walkers to move aside, if the change is made. */
  readonly displacement: Displacement | undefined;
}

/** An enemy that is shut in already is not trapped again, and nor is one that is moved aside. */
function refusalOfTrapping(
  map: BoardMap,
  outlook: Outlook,
  occupants: Occupants,
  displacement: Displacement | undefined,
): Refusal | undefined {
  const { routes } = map;
  const { cutOff } = outlook;
  if (!cutOff && !occupants.horde) return undefined;
  const trapped = routes.map((): Cell[] => []);
  addStranded(map, outlook, occupants, trapped);
  if (cutOff)
    occupants.forEach((cell, route, leg, slot) => {
      const lost = cutOff[route][leg];
      if (!lost || !contains(lost, cell) || displacement?.moves(slot)) return;
      if (fieldFrom(routes[route].legs[leg], cell).distances[cell] < Infinity) trapped[route].push(cell);
    }, cutOff);
  return refuseRoutes("traps-enemy", routes, trapped);
}

export function judge(map: BoardMap, outlook: Outlook, occupants: Occupants, displace: boolean): Judgement {
  const { misplaced, sealing } = outlook;
  if (misplaced || occupants.isEmpty) return { verdict: misplaced ?? sealing ?? ACCEPTED, displacement: undefined };
  const { held, displacement } = findInTheWay(map, occupants, outlook, displace);
  // Sealing must come before trapping: where a start is cut off, the outlook may know of no other cell that is.
  const refusal = refuseIfAny("enemy", held) ?? sealing ?? refusalOfTrapping(map, outlook, occupants, displacement);
  return { verdict: refusal ?? ACCEPTED, displacement };
}
