/**
 * What enemies do on reaching a centre; the kernel moves them in between. Only + - * / and Math.sqrt are used in the
 * crowd, since other functions differ between engines and lockstep games need the same bits everywhere.
 */

import { NO_PORTAL } from "../core/portals.js";
import type { EnemyRecords } from "../kernel/crowd.js";
import { type CrowdLeg, isBarred } from "./legs.js";
import { handBackAlways, stepLength } from "./step.js";
import type { Frame } from "./types.js";

export type PassedCheckpoint = Frame["passed"][number];

/**
 * For an enemy that has travelled all of its step or more: spends the surplus on further steps, through as many centres
 * and checkpoints as it lasts for. Returns true if the enemy ends at the end of its route.
 */
export function passCenters(leg: CrowdLeg, records: EnemyRecords, slot: number, passed: PassedCheckpoint[]): boolean {
  let surplus = records.travelled[slot] - stepLength(records, slot);
  let from = records.to[slot];
  while (true) {
    const to = leg.nextStop(from);
    const endsLeg = to === from;
    if (endsLeg && leg.next) {
      passed.push({ id: records.ids[slot], route: leg.route.name, checkpoint: leg.legIndex });
      leg = leg.next;
      records.legId[slot] = leg.id;
      continue;
    }
    // A walker chooses no step until it moves, since the board may change first.
    const stays = endsLeg || isBarred(to) || (surplus === 0 && !leg.flying);
    const portal = stays ? NO_PORTAL : leg.portalLength(from);
    const length = stays ? 0 : portal || leg.points.distance(from, to);
    if (stays || surplus < length) {
      records.from[slot] = from;
      records.to[slot] = stays ? from : to;
      records.handBackAt[slot] = portal === NO_PORTAL ? length : handBackAlways(portal);
      records.travelled[slot] = stays ? 0 : surplus;
      return endsLeg;
    }
    surplus -= length;
    from = to;
  }
}
