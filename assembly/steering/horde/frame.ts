/**
 * A frame of `moveAgents`. Most agents never leave the loops that take two at a time:
 *
 *     headings ──► buckets ──► spacing ──► moves ──► care, for the few that meet a side of their cell
 *         └─────── if they take no room ─────┘
 */

import { spanAt } from "../../memory/span";
import { Stack } from "../../memory/stack";
import { Agents } from "./agents";
import { Buckets } from "./buckets";
import { moveWithCare } from "./care";
import { findHeadings } from "./headings";
import { moveFreely, planMoves } from "./moves";
import { findContacts } from "./spacing";

/**
 * Moves the agents that bindings/steering.ts has written to `room`, of which there is at least one. Lists those that end
 * in a goal's cell, and returns how many. The last seven arguments are HordeFrame of src/kernel/steering.ts.
 */
export function moveHorde(
  room: usize,
  roomBytes: usize,
  count: i32,
  isSingleX: bool,
  isSingleY: bool,
  seconds: f64,
  toDiameters: f64,
  push: f64,
  squeeze: f32,
  disregard: f32,
): i32 {
  Stack.end = room + roomBytes;
  Agents.lay(room, count, isSingleX, isSingleY);
  Buckets.lay(count);
  findHeadings(toDiameters);
  planMoves(toDiameters > 0 ? findContacts(squeeze, disregard) : spanAt<v128>(0), seconds, push);

  const listed = Agents.listed;
  let arrived = 0;
  for (let index = 0, length = moveFreely(seconds); index < length; index++) {
    if (moveWithCare(listed[index], seconds)) listed[arrived++] = listed[index];
  }
  return arrived;
}
