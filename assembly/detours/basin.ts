/**
 * The cells on walks from one start that cost little more than its lane, and what each knows of the lane.
 *
 * A tower near the lane spoils only those cheapest walks that pass it. So a cell keeps its cost from the start if the
 * walk to it last left the lane's neighbourhood before the tower, and its distance if its walk on first enters the
 * neighbourhood after the tower.
 *
 *             u → v → → ↘             u left the lane before T, and v's walk comes back after it,
 *           ↗             ↘           so the detour costs spent(u) + step + distance(v), with no search.
 *     S → → → → T → → → → → → E
 */

import { CELL_MASK, NO_CELL } from "../cells";
import { Field } from "../layers/field";
import { Marks } from "../memory/marks";
import { Span } from "../memory/span";
import { Stack } from "../memory/stack";
import { Heap } from "../queues/heap";
import { downhill, NO_DIRECTION, stepFrom } from "../walker";

// Marks.
/** A tower that is being tried can change its moves. */
export const NEAR: u8 = 1;
/** It has a place. */
export const PLACED: u8 = 2;
export const SETTLED: u8 = 4;
/** A rect that starts here is being tried. */
export const ANCHOR: u8 = 8;

const UNKNOWN = -2;
const PLACE_BYTES: usize = 32;

/** What is known of one cell of the basin. */
@unmanaged
export class Place {
  /** The cost from the start, with no tower. */
  spent: f64;
  /** The same with the tower of the trial `triedIn`. */
  spentInTrial: f64;
  triedIn: i32;
  /** The last step of the lane that costs no more to get to than the last NEAR cell on the way here. */
  rank: i32;
  /** The first NEAR cell on its walk downhill, NO_CELL, or UNKNOWN. */
  rejoins: i32;
  /** The next cell of its rank. Once it is on the frontier, the highest rank beside it. */
  link: i32;
}

@unmanaged
export class Basin {
  field: Field;
  start: i32;
  /** What the lane costs, and the most that a walk in the basin does. */
  cost: f64;
  limit: f64;
  /** Whether the limit left any cell out. */
  isPartial: bool;
  lane: Span<u32>;
  laneLength: i32;
  /** For each rank, its first cell. */
  ranks: Span<i32>;
  places: usize;

  @inline
  place(cell: i32): Place {
    return changetype<Place>(this.places + (cell as usize) * PLACE_BYTES);
  }
}

/** Takes an empty basin from the stack. */
export function openBasin(field: Field, lane: Span<u32>, laneLength: i32): Basin {
  const basin = changetype<Basin>(Stack.takeBytes(offsetof<Basin>()));
  basin.field = field;
  basin.start = lane[0] & CELL_MASK;
  basin.cost = field.distances[basin.start];
  basin.lane = lane;
  basin.laneLength = laneLength;
  basin.ranks = Stack.take<i32>(laneLength);
  basin.places = Stack.takeBytes(PLACE_BYTES * (field.mover.size as usize));
  return basin;
}

function settle(basin: Basin, cell: i32): void {
  const place = basin.place(cell);
  if (Marks.of[cell] & NEAR) {
    const distances = basin.field.distances;
    const left = basin.cost - place.spent;
    while (place.rank + 1 < basin.laneLength && distances[basin.lane[place.rank + 1] & CELL_MASK] >= left) place.rank++;
  }
  place.triedIn = NO_CELL;
  place.rejoins = Marks.of[cell] & NEAR ? cell : UNKNOWN;
  place.link = basin.ranks[place.rank];
  basin.ranks[place.rank] = cell;
  Marks.of[cell] |= SETTLED;
}

/** A* from the start, with the distances as its estimate, on until the limit. False if the heap ran out of room. */
export function fillBasin(basin: Basin, limit: f64): bool {
  const mover = basin.field.mover;
  const distances = basin.field.distances;
  for (let index = 0; index < Marks.count; index++) Marks.of[Marks.cells[index]] &= ~SETTLED;
  for (let index = 0; index < Marks.count; index++) {
    if (Marks.of[Marks.cells[index]] & PLACED) basin.place(Marks.cells[index]).spent = Infinity;
  }
  memory.fill(basin.ranks.addressOf(0), 0xff, 4 * basin.laneLength);
  basin.limit = limit;
  basin.isPartial = false;
  basin.place(basin.start).spent = 0;
  basin.place(basin.start).rank = 0;
  Marks.add(basin.start, PLACED);
  Heap.size = 0;
  // One cell that ties with the last is taken next, which spares the heap most of the work.
  let cell = basin.start;
  while (cell !== NO_CELL || Heap.size > 0) {
    if (cell === NO_CELL) cell = Heap.pop();
    let tie = NO_CELL;
    if ((Marks.of[cell] & SETTLED) === 0) {
      if (Heap.size + 8 > Heap.capacity) return false;
      inline.always(settle(basin, cell));
      const here = basin.place(cell);
      const priority = here.spent + distances[cell];
      const moves = mover.moves[cell] as u32;
      const steps = mover.steps(moves);
      for (let pending = moves & mover.directionBits; pending !== 0; pending &= pending - 1) {
        const direction = ctz(pending);
        const neighbor = cell + steps.offset(direction);
        const marks = Marks.of[neighbor];
        if (marks & SETTLED) continue;
        const spent = here.spent + mover.lengths[direction] * (mover.costs[neighbor] as f64);
        const total = spent + distances[neighbor];
        const there = basin.place(neighbor);
        if (total > limit) basin.isPartial = true;
        if (total > limit || (marks & PLACED && there.spent <= spent)) continue;
        Marks.add(neighbor, PLACED);
        there.spent = spent;
        there.rank = here.rank;
        if (total === priority && tie === NO_CELL) tie = neighbor;
        else Heap.push(neighbor, total);
      }
    }
    cell = tie;
  }
  return true;
}

/** The distance at which the walk from a cell of the basin first comes NEAR, or 0 if it never does. */
export function rejoinsAt(basin: Basin, from: i32): f64 {
  const mover = basin.field.mover;
  const distances = basin.field.distances;
  if (basin.place(from).rejoins === UNKNOWN) {
    // Once down to a cell that knows, noting each step in the cell before, and once more to tell them all.
    let last = from;
    while (basin.place(last).rejoins === UNKNOWN) {
      const direction = downhill(mover, distances, last);
      basin.place(last).rejoins = direction === NO_DIRECTION ? NO_CELL : stepFrom(mover, last, direction);
      if (direction !== NO_DIRECTION) last = basin.place(last).rejoins;
    }
    for (let cell = from; cell !== last; ) {
      const place = basin.place(cell);
      cell = place.rejoins;
      place.rejoins = basin.place(last).rejoins;
    }
  }
  const rejoins = basin.place(from).rejoins;
  return rejoins === NO_CELL ? 0 : distances[rejoins];
}
