/**
 * A tower that lies across a fence, or is in parts, can meet the lane at two places that are far apart along it. Between those
 * nothing has changed, so the search hops downhill. A hop is only one more step that is offered, so the search stays exact.
 *
 *     S → → → T → a → → ↘
 *     ────────┼───────── ↓        From a, the search hops to b, the last band of distance above the rest of the tower.
 *     E ← ← ← T ← b ← ← ↙
 */

import { NO_DIRECTION } from "../../../src/constants/encodings";
import { NO_CELL } from "../../layers/cells";
import { Marks } from "../../memory/marks";
import { Stack } from "../../memory/stack";
import { downhill, stepFrom } from "../../solve/walker";
import { highestUpTo } from "./box";
import { bodiesOverBlock, Candidates } from "./candidates";
import { LaneCorridor } from "./corridor";

/** Distances are cut into bands of this many of the lane's steps. */
const STEPS_PER_BAND: f64 = 16;

/** Takes a filled corridor's hops from the stack, with none known. They go where its buckets were. */
export function openHops(corridor: LaneCorridor): void {
  corridor.nextBand = Stack.take<i32>(corridor.field.mover.size);
  for (let index = 0; index < Marks.count; index++) corridor.nextBand[Marks.cells[index]] = NO_CELL;
}

/** The walk from a cell stays clear of the tower on a rect for as long as its distance is above this. */
function clearAbove(candidates: Candidates, corridor: LaneCorridor, anchor: i32, from: i32): f64 {
  const distances = corridor.field.distances;
  let highest = 0.0;
  for (let block = 0; block < candidates.blockCount; block++) {
    const box = bodiesOverBlock(candidates, anchor, block, 1);
    highest = max(highest, highestUpTo(distances[from], box, distances, candidates.mover.width));
  }
  return highest;
}

/** The cell to hop to from one of the corridor's, with the tower on a rect standing. It is `from` if there is no room to hop. */
export function hopFrom(candidates: Candidates, corridor: LaneCorridor, anchor: i32, from: i32): i32 {
  const mover = candidates.mover;
  const distances = corridor.field.distances;
  const lowest = clearAbove(candidates, corridor, anchor, from);
  const bandWidth = STEPS_PER_BAND * corridor.stepCost;
  let cell = from;
  while (true) {
    if (corridor.nextBand[cell] === NO_CELL) {
      const bandStart = floor(distances[cell] / bandWidth) * bandWidth;
      let last = cell;
      while (distances[last] >= bandStart && distances[last] > lowest) {
        const direction = downhill(mover, distances, last);
        if (direction === NO_DIRECTION) return last;
        last = stepFrom(mover, distances, last, direction);
      }
      if (distances[last] <= lowest) return cell;
      corridor.nextBand[cell] = last;
    }
    if (distances[corridor.nextBand[cell]] <= lowest) return cell;
    cell = corridor.nextBand[cell];
  }
}
