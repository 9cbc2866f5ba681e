/**
 * The passes of a move, which AgentGroup in src/kernel/steering.ts describes. In each step, most agents never leave the loops
 * that take two or four at a time:
 *
 *     headings ──► spatial hash ──► contacts ──► planned moves ──► fast moves ──► slow moves, for the few that
 *         └────────── with no radius ────────────────┘                            meet a side of their cell
 *
 * Each pass takes a group, the bytes from it to the end of its stack, and those of MoveSettings that it needs.
 */

import { Contact, Separation } from "../../../src/constants/steering";
import { AgentArrays } from "./agent-arrays";
import { findOneRadiusContacts } from "./contacts";
import { areFinite, narrow, widen } from "./coordinates";
import { EndPoints } from "./end-points";
import { makeFastMoves } from "./fast-move";
import { Group } from "./group";
import { writeAllHeadings } from "./headings";
import { findMixedContacts } from "./mixed-contacts";
import { planMoves, planMovesWithContacts } from "./plan-moves";
import { Route } from "./route";
import { makeSlowMove, shove } from "./slow-move";
import { findBucketsFrom, SpatialHash } from "./spatial-hash";

function select(group: Group, bytes: usize): void {
  AgentArrays.layOut(group, bytes);
  EndPoints.open(changetype<usize>(group) + bytes, group.endPointCount);
  SpatialHash.layOut(AgentArrays.entries, AgentArrays.buckets, group.capacity);
  Route.open(group);
}

export function startMove(group: Group, bytes: usize): bool {
  select(group, bytes);
  if (group.isFloat32X) widen(AgentArrays.xs, group.count);
  if (group.isFloat32Y) widen(AgentArrays.ys, group.count);
  return areFinite(AgentArrays.xs, group.count) && areFinite(AgentArrays.ys, group.count);
}

export function shoveAgent(group: Group, bytes: usize, agent: i32, dx: f64, dy: f64): void {
  select(group, bytes);
  shove(agent, f64x2(dx, dy));
}

export function findHeadings(
  group: Group,
  bytes: usize,
  seconds: f64,
  separation: Separation,
  diametersPerCell: f64,
): void {
  select(group, bytes);
  writeAllHeadings(seconds, separation !== Separation.None, diametersPerCell);
}

export function findContacts(
  group: Group,
  bytes: usize,
  separation: Separation,
  squeezeGap: f32,
  ignoredCosine: f32,
): void {
  select(group, bytes);
  const hasSeveralGuides = group.capacity > group.count;
  // The contacts are those of the whole horde.
  AgentArrays.count = group.capacity;
  memory.fill(AgentArrays.contacts.addressOf(0), 0, 16 * group.capacity);
  if (separation === Separation.MixedRadii) findMixedContacts(hasSeveralGuides);
  else {
    findBucketsFrom(group.count);
    findOneRadiusContacts(squeezeGap, ignoredCosine, hasSeveralGuides);
  }
}

/** Lists the agents that end in a goal's cell, and returns how many. */
export function moveAgents(group: Group, bytes: usize, seconds: f64, separation: Separation, pushDistance: f64): i32 {
  select(group, bytes);
  if (separation === Separation.None) planMoves(seconds);
  else planMovesWithContacts(seconds, pushDistance, separation === Separation.MixedRadii, group.firstIndex);

  // The arrivals overwrite the list of slow agents as it is read.
  const list = AgentArrays.list;
  const slowCount = makeFastMoves(seconds);
  let arrivedCount = 0;
  for (let index = 0; index < slowCount; index++) {
    const agent = list[index];
    const isPassing =
      separation !== Separation.None && f32x4.extract_lane(AgentArrays.contacts[agent], Contact.Coincident as u8) < 0;
    if (makeSlowMove(agent, seconds, isPassing)) list[arrivedCount++] = agent;
  }
  return arrivedCount;
}

export function finishMove(group: Group, bytes: usize): void {
  select(group, bytes);
  if (group.isFloat32X) narrow(AgentArrays.xs, group.count);
  if (group.isFloat32Y) narrow(AgentArrays.ys, group.count);
}
