/**
 * What enemies do on reaching a centre; the kernel moves them in between. Only + - * / and Math.sqrt are used in the
 * crowd, since other functions differ between engines and lockstep games need the same bits everywhere.
 */

import type { Records } from "../kernel/crowd.js";
import type { Frame } from "./types.js";
import type { Way } from "./ways.js";

export type Passing = Frame["passed"][number];

/**
 * Takes on an enemy that has travelled all of its step or more, through as many centres and checkpoints as that lasts
 * for. Returns true if it stops at the end of its route.
 */
export function passCenters(way: Way, records: Records, slot: number, passed: Passing[]): boolean {
  let left = records.travelled[slot] - Math.abs(records.span[slot]);
  let from = records.to[slot];
  while (true) {
    const to = way.ahead(from);
    if (to === from && way.next) {
      passed.push({ id: records.ids[slot], route: way.course.name, checkpoint: way.leg });
      way = way.next;
      records.way[slot] = way.index;
      continue;
    }
    // A walker chooses no step until it moves, since the board may change first.
    const stays = to === from || to < 0 || (left === 0 && !way.flying);
    const span = stays ? 0 : way.points.distance(from, to);
    if (stays || left < span) {
      records.from[slot] = from;
      records.to[slot] = stays ? from : to;
      records.span[slot] = span;
      records.travelled[slot] = stays ? 0 : left;
      return to === from;
    }
    left -= span;
    from = to;
  }
}
