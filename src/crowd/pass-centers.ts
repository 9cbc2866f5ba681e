/**
 * What enemies do on reaching a centre; the kernel moves them in between. Only + - * / and Math.sqrt are used in the
 * crowd, since other functions differ between engines and lockstep games need the same bits everywhere.
 */

import { NO_PORTAL } from "../core/portals.js";
import { type EnemyRecords, StepState } from "../kernel/crowd.js";
import { type CrowdLeg, isBarred } from "./legs.js";
import type { Frame } from "./types.js";

export type PassedCheckpoint = Frame["passed"][number];

/**
 * Spends what an enemy has travelled beyond the end of its step on further steps, through as many centres and
 * checkpoints as that lasts for. Returns true if the enemy ends at the end of its route.
 */
export function passCenters(leg: CrowdLeg, records: EnemyRecords, slot: number, passed: PassedCheckpoint[]): boolean {
  let surplus = records.travelled[slot] - records.stepLength[slot];
  let from = records.to[slot];
  const id = records.ids[slot];
  while (true) {
    const to = leg.nextStop(from, id);
    const endsLeg = to === from;
    if (endsLeg && leg.next) {
      passed.push({ id, route: leg.route.name, checkpoint: leg.legIndex });
      leg = leg.next;
      records.legId[slot] = leg.id;
      continue;
    }
    // A walker chooses no step until it moves, since the board may change first.
    const stays = endsLeg || isBarred(to) || (surplus === 0 && !leg.flying);
    const portal = stays ? NO_PORTAL : leg.portalLength(from, id);
    const length = stays ? 0 : portal || leg.points.distance(from, to);
    if (stays || surplus < length) {
      records.from[slot] = from;
      records.to[slot] = stays ? from : to;
      const moving = portal === NO_PORTAL ? StepState.Stepping : StepState.InPortal;
      records.stepState[slot] = stays ? StepState.OnCenter : moving;
      records.stepLength[slot] = length;
      records.travelled[slot] = stays ? 0 : surplus;
      return endsLeg;
    }
    surplus -= length;
    from = to;
  }
}
