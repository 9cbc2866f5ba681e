/**
 * Picks the walker's path from all that tie. At every cell a walker takes the earliest direction that is cheapest, in the order
 * E, S, W, N and then the diagonals. So this walks from the start with a set of jump points that it may be heading for, all at
 * once, and at the end of each run keeps only those whose next step comes first.
 *
 *     S → → a → → b . .      S has the tied parents a, b and c.
 *      ↘          ↘          1. Towards a and b the first step is E, and towards c it is SE. So c is dropped.
 *        c          ↘        2. The run ends at a, the nearer. Its own parent G joins b in the set.
 *          ↘          G      3. Towards b the next step is E, and towards G too, for now. And so on.
 *
 * A parent that lies on another's way decides nothing: the steps after it do.
 */

import { RunList } from "../../src/constants/wasm-layout";
import { Span, spanAt } from "../memory/span";
import { directionOf, firstRun, lengthOf, stepX, stepY } from "./directions";
import { JumpGraph, JumpPoint } from "./graph";
import { OFFER_BYTES, Offer, Offers } from "./offers";

/** Each offer may put one jump point in the set, and that may end two runs. */
export const TIE_BYTES_PER_OFFER: usize = 4 + 2 * 8;

/** Adds a jump point's tied parents to the `count` in a set, unless it has done so before. Returns the new count. */
function addParents(point: JumpPoint, set: Span<JumpPoint>, count: i32): i32 {
  for (let offer = point.firstOffer; offer !== 0; offer = changetype<Offer>(offer).nextTied) {
    set[count++] = changetype<Offer>(offer).parent;
  }
  point.firstOffer = 0;
  return count;
}

/** Writes the path from a start that has offers, as a RunList, past the last offer. Returns its address. */
export function writeRuns(graph: JumpGraph, start: JumpPoint): usize {
  const set = spanAt<JumpPoint>(Offers.end);
  const list = spanAt<i32>(set.addressOf(((Offers.end - Offers.first) / OFFER_BYTES) as i32));
  let count = addParents(start, set, 0);
  let x = start.x as i32;
  let y = start.y as i32;
  let end: i32 = RunList.FirstRun;
  list[RunList.CellCount] = 1;
  while (true) {
    let direction = 8;
    let length = 0;
    let kept = 0;
    for (let index = 0; index < count; index++) {
      const point = set[index];
      if (point.x === x && point.y === y) {
        if (point.cost === 0) return list.addressOf(0);
        count = addParents(point, set, count);
        continue;
      }
      const run = firstRun(graph.hasDiagonals, point.x - x, point.y - y);
      if (directionOf(run) > direction) continue;
      if (directionOf(run) < direction) kept = 0;
      length = kept === 0 ? lengthOf(run) : min(length, lengthOf(run));
      direction = directionOf(run);
      set[kept++] = point;
    }
    assert(kept > 0, "no tie leads on");
    count = kept;
    x += length * stepX(direction);
    y += length * stepY(direction);
    list[end++] = stepY(direction) * graph.ground.width + stepX(direction);
    list[end++] = length;
    list[RunList.CellCount] += length;
  }
}
