/**
 * The states of an enemy's step, as its record holds them:
 *
 *                     from, to              handBackAt
 *     on a centre     the same centre       0
 *     stepping        two centres           the distance between them
 *     entering        the same centre       minus the distance to it from `startX`, `startY`
 *     in a portal     two centres           minus the portal's length
 *     gone            anything              Infinity; the tests below are not for such a slot
 */

import { NO_PORTAL } from "../core/portals.js";
import type { EnemyRecords } from "../kernel/crowd.js";

export function isOnCenter({ handBackAt }: EnemyRecords, slot: number): boolean {
  return handBackAt[slot] === 0;
}

export function isStepping({ handBackAt }: EnemyRecords, slot: number): boolean {
  return handBackAt[slot] > 0;
}

/** Whether the enemy is on its way in, from a world position to its first cell. */
export function isEntering({ handBackAt, from, to }: EnemyRecords, slot: number): boolean {
  return handBackAt[slot] < 0 && from[slot] === to[slot];
}

export function isInPortal({ handBackAt, from, to }: EnemyRecords, slot: number): boolean {
  return handBackAt[slot] < 0 && from[slot] !== to[slot];
}

/** For walkers only: a straight step is 1 long, so a longer one is diagonal. */
export function isDiagonal({ handBackAt }: EnemyRecords, slot: number): boolean {
  return handBackAt[slot] > 1;
}

/** In cells, for a way in or a portal too. */
export function stepLength({ handBackAt }: EnemyRecords, slot: number): number {
  return Math.abs(handBackAt[slot]);
}

/** How much of its step an enemy has behind it, from 0 to 1. */
export function shareTravelled(records: EnemyRecords, slot: number): number {
  return isOnCenter(records, slot) ? 0 : records.travelled[slot] / stepLength(records, slot);
}

/** The `handBackAt` for a way in or a portal of this length, neither of which the kernel can place an enemy on. */
export function handBackAlways(length: number): number {
  return -length;
}

/** NO_PORTAL unless the enemy is in one. */
export function portalLengthOf(records: EnemyRecords, slot: number): number {
  return isInPortal(records, slot) ? stepLength(records, slot) : NO_PORTAL;
}
