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

import { CELL_MASK, NO_CELL } from "../../layers/cells";
import { Field } from "../../layers/field";
import { Marks } from "../../memory/marks";
import { Span } from "../../memory/span";
import { Stack } from "../../memory/stack";
import { Buckets, NO_LEVEL } from "../../queues/buckets";
import { DIAL_BYTES_PER_CELL } from "../../solve/dial";
import { downhill, NO_DIRECTION, stepFrom } from "../../solve/walker";

// Marks.
/** A tower that is being tried can change its moves. */
export const NEAR: u8 = 1;
/** It has a place. */
export const PLACED: u8 = 2;
export const SETTLED: u8 = 4;
/** A rect that starts here is listed. It means nothing once the basin is filled. */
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

/** Ranks a cell whose cost from the start is known, and offers its neighbours the walk through it. */
function settle(basin: Basin, cell: i32): void {
  const mover = basin.field.mover;
  const distances = basin.field.distances;
  const here = basin.place(cell);
  here.rejoins = UNKNOWN;
  if (Marks.of[cell] & NEAR) {
    const left = basin.cost - here.spent;
    while (here.rank + 1 < basin.laneLength && distances[basin.lane[here.rank + 1] & CELL_MASK] >= left) here.rank++;
    here.rejoins = cell;
  }
  here.triedIn = NO_CELL;
  here.link = basin.ranks[here.rank];
  basin.ranks[here.rank] = cell;
  Marks.of[cell] |= SETTLED;

  const moves = mover.moves[cell] as u32;
  const steps = mover.steps(moves);
  for (let pending = moves & mover.directionBits; pending !== 0; pending &= pending - 1) {
    const direction = ctz(pending);
    const neighbor = cell + steps.offset(direction);
    const spent = here.spent + mover.lengths[direction] * (mover.costs[neighbor] as f64);
    if (Marks.of[neighbor] & PLACED && basin.place(neighbor).spent <= spent) continue;
    if (spent + distances[neighbor] > basin.limit) basin.isPartial = true;
    else offerPlace(basin, neighbor, spent, here.rank);
  }
}

function offerPlace(basin: Basin, cell: i32, spent: f64, rank: i32): void {
  Marks.add(cell, PLACED);
  basin.place(cell).spent = spent;
  basin.place(cell).rank = rank;
  Buckets.push(spent, cell);
}

/** Dijkstra from the start, over the cells on walks that cost no more than `limit`. */
export function fillBasin(basin: Basin, limit: f64): void {
  const scope = Stack.top;
  // These stay on the list of marked cells, so each keeps some mark.
  for (let index = 0; index < Marks.count; index++)
    Marks.of[Marks.cells[index]] = (Marks.of[Marks.cells[index]] & NEAR) | ANCHOR;
  memory.fill(basin.ranks.addressOf(0), 0xff, 4 * basin.laneLength);
  basin.limit = limit;
  basin.isPartial = false;
  Buckets.open(DIAL_BYTES_PER_CELL * (basin.field.mover.size as usize));
  offerPlace(basin, basin.start, 0, 0);
  for (let level: i64 = 0; level !== NO_LEVEL; level = Buckets.after(level)) {
    for (let end = Buckets.take(level); end !== 0; end = Buckets.release(end)) {
      for (let entry = Buckets.start(end); entry < end; entry += 4) {
        if ((Marks.of[load<i32>(entry)] & SETTLED) === 0) settle(basin, load<i32>(entry));
      }
    }
  }
  Stack.top = scope;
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
