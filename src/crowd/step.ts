/** Questions about an enemy's step, as its record holds it. None is for a slot that is GONE. */

import { NO_PORTAL } from "../core/portals.js";
import { type EnemyRecords, StepState } from "../kernel/crowd.js";

export function isOnCenter({ stepState }: EnemyRecords, slot: number): boolean {
  return stepState[slot] === StepState.OnCenter;
}

export function isStepping({ stepState }: EnemyRecords, slot: number): boolean {
  return stepState[slot] === StepState.Stepping;
}

export function isEntering({ stepState }: EnemyRecords, slot: number): boolean {
  return stepState[slot] === StepState.Entering;
}

export function isInPortal({ stepState }: EnemyRecords, slot: number): boolean {
  return stepState[slot] === StepState.InPortal;
}

/** The enemy must be a walker, whose straight step is 1 long, so that a longer one is diagonal. */
export function isDiagonal(records: EnemyRecords, slot: number): boolean {
  return records.stepLength[slot] > 1 && isStepping(records, slot);
}

export function stepLength(records: EnemyRecords, slot: number): number {
  return records.stepLength[slot];
}

/** Returns how much of its step an enemy has behind it, from 0 to 1. */
export function shareTravelled(records: EnemyRecords, slot: number): number {
  return isOnCenter(records, slot) ? 0 : records.travelled[slot] / records.stepLength[slot];
}

/** Returns NO_PORTAL unless the enemy is in one. */
export function portalLengthOf(records: EnemyRecords, slot: number): number {
  return isInPortal(records, slot) ? records.stepLength[slot] : NO_PORTAL;
}
