/**
 * A lane's corridor: the cells on walks from its start that cost little more than the lane does.
 *
 * A tower near the lane spoils only those cheapest walks that pass it. So a cell keeps its cost from the start if the
 * walk to it last left the lane's neighbourhood before the tower, and its distance if its walk on first enters the
 * neighbourhood after the tower.
 *
 *             u → v → → ↘             u left the lane before T, and v's walk comes back after it,
 *           ↗             ↘           so the detour costs spent(u) + step + distance(v), with no search.
 *     S → → → → T → → → → → → E
 */

import { NO_DIRECTION } from "../../../src/constants/encodings";
import { CELL_MASK, NO_CELL } from "../../layers/cells";
import { Field } from "../../layers/field";
import { portalsFrom } from "../../layers/portals";
import { Marks } from "../../memory/marks";
import { Span } from "../../memory/span";
import { Stack } from "../../memory/stack";
import { Buckets, NO_LEVEL } from "../../queues/buckets";
import { Heap } from "../../queues/heap";
import { nextLevel } from "../../queues/levels";
import { dialBytes } from "../../solve/dial";
import { downhill, stepFrom } from "../../solve/walker";

// These are the bits of a cell's mark.
/** The lane's neighbourhood: some candidate tower could change the cell's moves. */
export const NEAR_TOWER: u8 = 1;
const QUEUED: u8 = 2;
const SETTLED: u8 = 4;
/** Keeps a cell of an earlier, narrower corridor marked, since it is on the list of marked cells already. */
const LISTED: u8 = 8;

export const END_OF_LIST = -1;
const NO_TRIAL = -1;
const NOT_FOLLOWED = -2;
const CORRIDOR_CELL_BYTES: usize = 32;

@unmanaged
export class CorridorCell {
  /** The cost from the start, with no tower. */
  spent: f64;
  /** The cost from the start with a tower, as far as the search numbered `trial` has found. */
  spentInTrial: f64;
  trial: i32;
  /**
   * Where the walk to this cell left the lane: the index of the last lane cell that costs no more to get to than the
   * walk's last NEAR_TOWER cell.
   */
  rank: i32;
  /** The first NEAR_TOWER cell on the walk downhill from this cell; NO_CELL if there is none; or NOT_FOLLOWED. */
  rejoins: i32;
  /** The next cell of the same rank, or END_OF_LIST. */
  nextOfRank: i32;

  /** The highest rank among the cell's neighbours. It overwrites `nextOfRank`, which the frontier has read by then. */
  @inline
  get highestRankBeside(): i32 {
    return this.nextOfRank;
  }

  set highestRankBeside(rank: i32) {
    this.nextOfRank = rank;
  }
}

@unmanaged
export class LaneCorridor {
  field: Field;
  start: i32;
  laneCost: f64;
  /** What a step of the lane costs on average, rounded down. */
  stepCost: f64;
  /** The most that a walk in the corridor costs. */
  limit: f64;
  /** Whether the limit left any cell out. */
  isPartial: bool;
  lane: Span<u32>;
  laneLength: i32;
  /** For each rank, the head of a linked list of its cells. */
  firstOfRank: Span<i32>;
  /** For each cell, the first on its walk downhill that is in a lower band, or NO_CELL until hops.ts has looked. */
  nextBand: Span<i32>;
  cells: usize;

  @inline
  at(cell: i32): CorridorCell {
    return changetype<CorridorCell>(this.cells + (cell as usize) * CORRIDOR_CELL_BYTES);
  }

  @inline
  has(cell: i32): bool {
    return (Marks.of[cell] & SETTLED) !== 0;
  }
}

/** Takes an empty corridor from the stack. */
export function openCorridor(field: Field, lane: Span<u32>, laneLength: i32): LaneCorridor {
  const corridor = changetype<LaneCorridor>(Stack.takeBytes(offsetof<LaneCorridor>()));
  corridor.field = field;
  corridor.start = lane[0] & CELL_MASK;
  corridor.laneCost = field.distances[corridor.start];
  corridor.stepCost = max(floor(corridor.laneCost / (laneLength as f64)), 1);
  corridor.lane = lane;
  corridor.laneLength = laneLength;
  corridor.firstOfRank = Stack.take<i32>(laneLength);
  corridor.cells = Stack.takeBytes(CORRIDOR_CELL_BYTES * (field.mover.size as usize));
  return corridor;
}

/** Ranks a cell whose cost from the start is known, and offers its neighbours the walk through it. */
function settle(corridor: LaneCorridor, cell: i32): void {
  const mover = corridor.field.mover;
  const distances = corridor.field.distances;
  const here = corridor.at(cell);
  here.rejoins = NOT_FOLLOWED;
  if (Marks.of[cell] & NEAR_TOWER) {
    const lane = corridor.lane;
    const costLeft = corridor.laneCost - here.spent;
    while (here.rank + 1 < corridor.laneLength && distances[lane[here.rank + 1] & CELL_MASK] >= costLeft) here.rank++;
    here.rejoins = cell;
  }
  here.trial = NO_TRIAL;
  here.nextOfRank = corridor.firstOfRank[here.rank];
  corridor.firstOfRank[here.rank] = cell;
  Marks.of[cell] |= SETTLED;

  const moves = mover.moves[cell] as u32;
  const steps = mover.steps(moves);
  for (let pending = moves & mover.directionBits; pending !== 0; pending &= pending - 1) {
    const direction = ctz(pending);
    const neighbor = cell + steps.offset(direction);
    const spent = here.spent + mover.lengths[direction] * (mover.costs[neighbor] as f64);
    if (inline.always(admit(corridor, neighbor, spent, here))) Buckets.push(spent, neighbor);
  }
  if (mover.isBounded) return;
  for (let portal = portalsFrom(mover, cell); portal.here === cell; portal = portal.next) {
    const spent = here.spent + portal.costOut(mover);
    if (portal.isOpen(mover) && admit(corridor, portal.there, spent, here)) Heap.push(portal.there, spent);
  }
}

/** Notes a step into a cell if it is the cheapest way there yet, and within the limit. Returns whether to queue the cell. */
function admit(corridor: LaneCorridor, cell: i32, spent: f64, from: CorridorCell): bool {
  if (Marks.of[cell] & QUEUED && corridor.at(cell).spent <= spent) return false;
  const distance = corridor.field.distances[cell];
  if (spent + distance > corridor.limit || distance === Infinity) {
    // Past a one-way step, a cell may have no way out.
    if (distance !== Infinity) corridor.isPartial = true;
    return false;
  }
  note(corridor, cell, spent, from.rank);
  return true;
}

function note(corridor: LaneCorridor, cell: i32, spent: f64, rank: i32): void {
  Marks.add(cell, QUEUED);
  corridor.at(cell).spent = spent;
  corridor.at(cell).rank = rank;
}

/** Dial's algorithm from the start, over the cells on walks that cost no more than `limit`. The heap must be open. */
export function fillCorridor(corridor: LaneCorridor, limit: f64): void {
  const savedTop = Stack.top;
  for (let index = 0; index < Marks.count; index++) {
    const cell = Marks.cells[index];
    Marks.of[cell] = (Marks.of[cell] & NEAR_TOWER) | LISTED;
  }
  for (let rank = 0; rank < corridor.laneLength; rank++) corridor.firstOfRank[rank] = END_OF_LIST;
  corridor.limit = limit;
  corridor.isPartial = false;
  Buckets.open(dialBytes(corridor.field.mover));
  Heap.size = 0;
  note(corridor, corridor.start, 0, 0);
  Buckets.push(0, corridor.start);
  for (let level: i64 = 0; level !== NO_LEVEL; level = nextLevel(level)) {
    for (let end = Buckets.take(level); end !== 0; end = Buckets.release(end)) {
      for (let entry = Buckets.start(end); entry < end; entry += 4) {
        if (!corridor.has(load<i32>(entry))) settle(corridor, load<i32>(entry));
      }
    }
  }
  Stack.top = savedTop;
}

/** The distance at which the walk from a cell of the corridor first comes NEAR_TOWER, or 0 if it never does. */
export function rejoinsAt(corridor: LaneCorridor, from: i32): f64 {
  const mover = corridor.field.mover;
  const distances = corridor.field.distances;
  if (corridor.at(from).rejoins === NOT_FOLLOWED) {
    // Path compression: down to a cell that has the answer, noting each step, and down again to hand the answer out.
    let last = from;
    while (corridor.at(last).rejoins === NOT_FOLLOWED) {
      const direction = downhill(mover, distances, last);
      corridor.at(last).rejoins = direction === NO_DIRECTION ? NO_CELL : stepFrom(mover, distances, last, direction);
      if (direction !== NO_DIRECTION) last = corridor.at(last).rejoins;
    }
    for (let cell = from; cell !== last; ) {
      const passed = corridor.at(cell);
      cell = passed.rejoins;
      passed.rejoins = corridor.at(last).rejoins;
    }
  }
  const rejoins = corridor.at(from).rejoins;
  return rejoins === NO_CELL ? 0 : distances[rejoins];
}
