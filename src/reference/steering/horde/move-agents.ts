/**
 * One frame of a horde. Every move is planned from where the agents stood at the start, before any move is made.
 *
 *     headings ──► spatial hash ──► contacts ──► planned moves ──► a fast move, or else a slow one
 *         └────────── with no radius ────────────────┘
 */

import { Separation } from "../../../constants/steering.js";
import { findContacts } from "./contacts.js";
import type { MoveContext } from "./context.js";
import { makeFastMove } from "./fast-move.js";
import { findHeadings } from "./headings.js";
import { MixedContacts } from "./mixed-contacts.js";
import { planMoves, planMovesWithContacts } from "./plan-moves.js";
import { makeSlowMove } from "./slow-move.js";

/** Returns the indexes of the agents that end in a goal's cell of the last leg. */
export function moveAgents(context: MoveContext): number[] {
  const { agents, settings } = context;
  const count = agents.x.length;
  const { motions, entries } = findHeadings(context);
  if (settings.separation === Separation.None) planMoves(context, motions);
  else if (settings.separation === Separation.OneRadius) {
    planMovesWithContacts(context, motions, findContacts(entries, settings.squeezeGap, settings.ignoredCosine));
  } else {
    const { contacts, radiusSums } = new MixedContacts(entries, agents.radius);
    planMovesWithContacts(context, motions, contacts, radiusSums);
  }

  const arrivals: number[] = [];
  for (let agent = 0; agent < count; agent++) {
    if (!makeFastMove(context, motions, agent) && makeSlowMove(context, motions, agent)) arrivals.push(agent);
  }
  return arrivals;
}
