/** The rim of the part of the basin that a tower leaves as it is. Towers are tried from the start on, so it only grows. */

import { NO_CELL } from "../../layers/cells";
import { Marks } from "../../memory/marks";
import { Span } from "../../memory/span";
import { Heap } from "../../queues/heap";
import { Basin, rejoinsAt, SETTLED } from "./basin";

@unmanaged
export class Frontier {
  basin: Basin;
  cells: Span<i32>;
  count: i32;
  /** The cells of lower ranks than this keep their cost from the start. */
  rank: i32;
}

/** Takes in the cells of one more rank. */
export function advance(frontier: Frontier): void {
  const basin = frontier.basin;
  const mover = basin.field.mover;
  const rank = frontier.rank++;
  for (let cell = basin.ranks[rank], next = 0; cell !== NO_CELL; cell = next) {
    next = basin.place(cell).link;
    // A goal is a way out for good.
    let highest = basin.field.distances[cell] === 0 ? i32.MAX_VALUE : rank;
    const moves = mover.moves[cell] as u32;
    const steps = mover.steps(moves);
    for (let pending = moves & mover.directionBits; pending !== 0; pending &= pending - 1) {
      const neighbor = cell + steps.offset(ctz(pending));
      if (Marks.of[neighbor] & SETTLED) highest = max(highest, basin.place(neighbor).rank);
    }
    basin.place(cell).link = highest;
    if (highest > rank) frontier.cells[frontier.count++] = cell;
  }
}

/** Notes a walk that gets to a cell for `spent`. Returns its whole cost if that is known, and else queues it. */
function offer(basin: Basin, trial: i32, cell: i32, spent: f64, exactBelow: f64): f64 {
  const total = spent + basin.field.distances[cell];
  if (inline.always(rejoinsAt(basin, cell)) < exactBelow) return total;
  basin.place(cell).spentInTrial = spent;
  basin.place(cell).triedIn = trial;
  Heap.push(cell, total);
  return Infinity;
}

/**
 * The lane's cost with the tower that is standing, by A* from the frontier. Distances below `exactBelow` still hold.
 * Infinity if there is no way within the basin, and NaN if the heap runs out of room.
 */
export function costAround(frontier: Frontier, trial: i32, exactBelow: f64): f64 {
  const basin = frontier.basin;
  const mover = basin.field.mover;
  const distances = basin.field.distances;
  if (frontier.count + 8 > Heap.capacity) return NaN;
  Heap.size = 0;
  let best = frontier.rank === 0 ? offer(basin, trial, basin.start, 0, exactBelow) : Infinity;
  for (let index = frontier.count - 1; index >= 0 && best > basin.cost; index--) {
    const cell = frontier.cells[index];
    const place = basin.place(cell);
    if (place.link < frontier.rank) frontier.cells[index] = frontier.cells[--frontier.count];
    else if (place.spent + distances[cell] < best) best = min(best, offer(basin, trial, cell, place.spent, exactBelow));
  }
  while (Heap.size > 0 && Heap.lowestKey < best) {
    if (Heap.size + 8 > Heap.capacity) return NaN;
    const priority = Heap.lowestKey;
    const cell = Heap.pop();
    const here = basin.place(cell).spentInTrial;
    if (here + distances[cell] < priority) continue;
    const moves = mover.moves[cell] as u32;
    const steps = mover.steps(moves);
    for (let pending = moves & mover.directionBits; pending !== 0; pending &= pending - 1) {
      const direction = ctz(pending);
      const neighbor = cell + steps.offset(direction);
      const there = basin.place(neighbor);
      if ((Marks.of[neighbor] & SETTLED) === 0 || there.rank < frontier.rank) continue;
      const spent = here + mover.lengths[direction] * (mover.costs[neighbor] as f64);
      if (spent + distances[neighbor] >= best || (there.triedIn === trial && there.spentInTrial <= spent)) continue;
      best = min(best, offer(basin, trial, neighbor, spent, exactBelow));
    }
  }
  return best;
}
