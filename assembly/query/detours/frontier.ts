/**
 * The rim of the part of a corridor whose costs from the start a tower leaves as they are. Towers are tried from the
 * start on, so that part only grows, and the search round each tower sets out from its rim.
 */

import { endsWalk } from "../../layers/goals";
import { portalsFrom } from "../../layers/portals";
import { Span } from "../../memory/span";
import { Stack } from "../../memory/stack";
import { Heap } from "../../queues/heap";
import { UNKNOWN_COST } from "../../solve/search";
import { Candidates } from "./candidates";
import { END_OF_LIST, LaneCorridor, rejoinsAt } from "./corridor";
import { hopFrom } from "./hops";

/** A cell offers its neighbours, and perhaps a hop. */
const MOST_OFFERS = 9;

@unmanaged
export class Frontier {
  corridor: LaneCorridor;
  cells: Span<i32>;
  count: i32;
  /** The cells of lower ranks than this keep their cost from the start. */
  rank: i32;
  /** The whole cost of the walks that the search is now following, or -Infinity before it has begun. */
  priority: f64;
  /**
   * Cells that tie with `priority`, as most in a corridor do, go on a stack, which is quicker than the heap. It grows down
   * from the end of the heap's array, and this is its top.
   */
  firstTie: i32;
}

/** Takes a frontier from the stack, with no rank behind it. */
export function openFrontier(corridor: LaneCorridor): Frontier {
  const frontier = changetype<Frontier>(Stack.takeBytes(offsetof<Frontier>()));
  frontier.corridor = corridor;
  frontier.cells = Stack.take<i32>(corridor.field.mover.size);
  frontier.count = 0;
  frontier.rank = 0;
  return frontier;
}

function highestRankThroughPortals(corridor: LaneCorridor, cell: i32): i32 {
  let highest = 0;
  for (let portal = portalsFrom(corridor.field.mover, cell); portal.here === cell; portal = portal.next) {
    if (corridor.has(portal.there)) highest = max(highest, corridor.at(portal.there).rank);
  }
  return highest;
}

/** Takes in the cells of one more rank. */
export function advance(frontier: Frontier): void {
  const corridor = frontier.corridor;
  const mover = corridor.field.mover;
  const rank = frontier.rank++;
  for (let cell = corridor.firstOfRank[rank], next = 0; cell !== END_OF_LIST; cell = next) {
    next = corridor.at(cell).nextOfRank;
    // A goal stays on the frontier for good, since a walk may end there.
    let highest = endsWalk(corridor.field, cell) ? i32.MAX_VALUE : rank;
    const moves = mover.moves[cell] as u32;
    const steps = mover.steps(moves);
    for (let pending = moves & mover.directionBits; pending !== 0; pending &= pending - 1) {
      const neighbor = cell + steps.offset(ctz(pending));
      if (corridor.has(neighbor)) highest = max(highest, corridor.at(neighbor).rank);
    }
    if (!mover.isBounded) highest = max(highest, highestRankThroughPortals(corridor, cell));
    corridor.at(cell).highestRankBeside = highest;
    if (highest > rank) frontier.cells[frontier.count++] = cell;
  }
}

/** Notes a walk that gets to a cell for `spent`. Returns its whole cost if that is known, and else queues the cell. */
function offer(frontier: Frontier, trial: i32, cell: i32, spent: f64, exactBelow: f64): f64 {
  const corridor = frontier.corridor;
  const total = spent + corridor.field.distances[cell];
  if (inline.always(rejoinsAt(corridor, cell)) < exactBelow) return total;
  corridor.at(cell).spentInTrial = spent;
  corridor.at(cell).trial = trial;
  if (total === frontier.priority) Heap.cells[--frontier.firstTie] = cell;
  else Heap.push(cell, total);
  return Infinity;
}

/** Whether a cell lies ahead of the frontier, and a walk that gets there for `spent` is its best yet and could beat `best`. */
function isWorthOffering(frontier: Frontier, trial: i32, cell: i32, spent: f64, best: f64): bool {
  const corridor = frontier.corridor;
  const there = corridor.at(cell);
  if (!corridor.has(cell) || there.rank < frontier.rank || spent + corridor.field.distances[cell] >= best) return false;
  return there.trial !== trial || spent < there.spentInTrial;
}

/**
 * The lane's cost with the candidate numbered `trial` standing, by A* from the frontier. Distances below `exactBelow` still hold.
 * UNKNOWN_COST if the cheapest way may leave the corridor, or if the heap fills up.
 */
export function costAround(frontier: Frontier, candidates: Candidates, trial: i32, exactBelow: f64): f64 {
  const corridor = frontier.corridor;
  const mover = corridor.field.mover;
  const distances = corridor.field.distances;
  const limit = corridor.isPartial ? corridor.limit : Infinity;
  if (frontier.count + MOST_OFFERS > Heap.capacity) return UNKNOWN_COST;
  Heap.size = 0;
  frontier.priority = -Infinity;
  frontier.firstTie = Heap.capacity;
  let best = frontier.rank === 0 ? offer(frontier, trial, corridor.start, 0, exactBelow) : Infinity;
  for (let index = frontier.count - 1; index >= 0 && best > corridor.laneCost; index--) {
    const cell = frontier.cells[index];
    const spent = corridor.at(cell).spent;
    if (corridor.at(cell).highestRankBeside < frontier.rank) frontier.cells[index] = frontier.cells[--frontier.count];
    else if (spent + distances[cell] < best) best = min(best, offer(frontier, trial, cell, spent, exactBelow));
  }
  // Looking for a hop takes a pass over the cells round the tower, so it is done once in as many steps.
  const stepsPerHop = candidates.blockCount * (candidates.blockWidth + 2) * (candidates.blockHeight + 2);
  let stepsToHop = stepsPerHop;
  while (Heap.size > 0 || frontier.firstTie < Heap.capacity) {
    const hasTie = frontier.firstTie < Heap.capacity;
    const priority = hasTie ? frontier.priority : Heap.lowestKey;
    if (priority >= best) break;
    if (priority > limit || Heap.size + MOST_OFFERS > frontier.firstTie) return UNKNOWN_COST;
    frontier.priority = priority;
    const cell = hasTie ? Heap.cells[frontier.firstTie++] : Heap.pop();
    const here = corridor.at(cell).spentInTrial;
    if (here + distances[cell] < priority) continue;
    const moves = mover.moves[cell] as u32;
    const steps = mover.steps(moves);
    for (let pending = moves & mover.directionBits; pending !== 0; pending &= pending - 1) {
      const direction = ctz(pending);
      const neighbor = cell + steps.offset(direction);
      const spent = here + mover.lengths[direction] * (mover.costs[neighbor] as f64);
      if (inline.always(isWorthOffering(frontier, trial, neighbor, spent, best))) {
        best = min(best, offer(frontier, trial, neighbor, spent, exactBelow));
      }
    }
    if (--stepsToHop === 0) {
      stepsToHop = stepsPerHop;
      const landing = hopFrom(candidates, corridor, candidates.anchors[trial], cell);
      const spent = priority - distances[landing];
      if (isWorthOffering(frontier, trial, landing, spent, best))
        best = min(best, offer(frontier, trial, landing, spent, exactBelow));
    }
    if (mover.isBounded) continue;
    for (let portal = portalsFrom(mover, cell); portal.here === cell; portal = portal.next) {
      const spent = here + portal.costOut(mover);
      if (!portal.isOpen(mover) || !isWorthOffering(frontier, trial, portal.there, spent, best)) continue;
      if (Heap.size === frontier.firstTie) return UNKNOWN_COST;
      best = min(best, offer(frontier, trial, portal.there, spent, exactBelow));
    }
  }
  return best <= limit ? best : UNKNOWN_COST;
}
