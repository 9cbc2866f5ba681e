/**
 * One frame of a horde. Every move is planned from where the agents stood at the start, before any move is made.
 *
 *     headings ──► spatial hash ──► contacts ──► planned moves ──► a fast move, or else a slow one
 *         └────────── with no radius ────────────────┘
 */

import { findContacts } from "./contacts.js";
import type { MoveContext } from "./context.js";
import { makeFastMove } from "./fast-move.js";
import { findHeadings } from "./headings.js";
import { planMoves, planMovesWithContacts } from "./plan-moves.js";
import { makeSlowMove } from "./slow-move.js";
import { SpatialHash } from "./spatial-hash.js";

/** Returns the indexes of the agents that end in a goal's cell. */
export function moveAgents(context: MoveContext): number[] {
  const { agents, settings } = context;
  const count = agents.x.length;
  const hash = settings.hasRadius ? new SpatialHash(count) : undefined;
  const motions = findHeadings(context, hash);
  if (hash) planMovesWithContacts(context, motions, findContacts(hash, settings.squeezeGap, settings.ignoredCosine));
  else planMoves(context, motions);

  const arrivals: number[] = [];
  for (let agent = 0; agent < count; agent++) {
    if (!makeFastMove(context, motions, agent) && makeSlowMove(context, motions, agent)) arrivals.push(agent);
  }
  return arrivals;
}
