/**
 * One frame of a horde. Most agents never leave the loops that take two or four at a time:
 *
 *     headings ──► spatial hash ──► contacts ──► planned moves ──► fast moves ──► slow moves, for the few that
 *         └────────── with no radius ────────────────┘                            meet a side of their cell
 */

import { Separation } from "../../../src/constants/steering";
import { NOT_FINITE } from "../../../src/constants/wasm-layout";
import { Stack } from "../../memory/stack";
import { Active } from "../active-field";
import { AgentArrays } from "./agent-arrays";
import { findContacts } from "./contacts";
import { areFinite, narrow, widen } from "./coordinates";
import { makeFastMoves } from "./fast-move";
import { findHeadings } from "./headings";
import { findMixedContacts } from "./mixed-contacts";
import { NO_RADIUS_SUMS, planMoves, planMovesWithContacts } from "./plan-moves";
import { Route } from "./route";
import { makeSlowMove } from "./slow-move";
import { SpatialHash } from "./spatial-hash";

/**
 * Moves the agents that bindings/steering.ts has written to `horde`, of which there is at least one. Lists those that end
 * in a goal's cell, and returns how many. The arguments after `legCount` are MoveSettings of src/kernel/steering.ts.
 */
export function moveAgents(
  horde: usize,
  bytes: usize,
  count: i32,
  legCount: i32,
  stopsAtTowers: bool,
  isFloat32X: bool,
  isFloat32Y: bool,
  seconds: f64,
  separation: Separation,
  diametersPerCell: f64,
  pushDistance: f64,
  squeezeGap: f32,
  ignoredCosine: f32,
): i32 {
  Stack.end = horde + bytes;
  AgentArrays.layOut(horde, count, isFloat32X, isFloat32Y);
  if (isFloat32X) widen(AgentArrays.xs, count);
  if (isFloat32Y) widen(AgentArrays.ys, count);
  if (!areFinite(AgentArrays.xs, count) || !areFinite(AgentArrays.ys, count)) return NOT_FINITE;
  SpatialHash.layOut(count);
  Route.open(legCount);
  Active.stopsAtTowers = stopsAtTowers;
  findHeadings(separation !== Separation.None, diametersPerCell);
  if (separation === Separation.None) planMoves(seconds);
  else if (separation === Separation.OneRadius) {
    planMovesWithContacts(findContacts(squeezeGap, ignoredCosine), NO_RADIUS_SUMS, seconds, pushDistance);
  } else {
    const radiusSums = Stack.take<f32>(count + 1);
    const contacts = Stack.take<v128>(count + 1);
    findMixedContacts(contacts, radiusSums);
    planMovesWithContacts(contacts, radiusSums, seconds, pushDistance);
  }

  // The arrivals overwrite the list of slow agents as it is read.
  const list = AgentArrays.list;
  const slowCount = makeFastMoves(seconds);
  let arrivedCount = 0;
  for (let index = 0; index < slowCount; index++) {
    if (makeSlowMove(list[index], seconds)) list[arrivedCount++] = list[index];
  }
  if (isFloat32X) narrow(AgentArrays.xs, count);
  if (isFloat32Y) narrow(AgentArrays.ys, count);
  return arrivedCount;
}
