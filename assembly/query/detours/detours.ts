/**
 * What one lane would cost with a tower on each rect that could disturb it: replacement paths, after Nardelli, Proietti
 * and Widmayer (2003), with a local search for what their bound leaves out. Most detours are short, so it looks first
 * in a narrow basin, and widens that for the towers that are left.
 */

import { logFreeCells, setTower } from "../../edit/tower";
import { beginTrial, endTrial, trialCost } from "../../edit/trial";
import { CELL_BITS, CELL_MASK, NO_CELL } from "../../layers/cells";
import { Field } from "../../layers/field";
import { Mover } from "../../layers/mover";
import { isHex, Topology } from "../../layers/steps";
import { Marks } from "../../memory/marks";
import { Span, spanAt } from "../../memory/span";
import { Stack } from "../../memory/stack";
import { Heap } from "../../queues/heap";
import { walkDown } from "../../solve/walker";
import { ANCHOR, Basin, fillBasin, NEAR, openBasin, SETTLED } from "./basin";
import { advance, costAround, Frontier } from "./frontier";

/** As strong as a tower can be, so that it makes no way cheaper. */
const STRENGTH: u8 = 255;
const WIDENING: f64 = 4;
/** So few towers are quicker to try one by one than a wider basin is to fill. */
const FEW = 4;

/** The rects that are being tried. Each one's cost is NaN until it is known. */
@unmanaged
class Towers {
  mover: Mover;
  width: i32;
  height: i32;
  anchors: Span<i32>;
  costs: Span<f64>;
  count: i32;
  /** Room for one rect's cells. */
  footprint: Span<i32>;
}

/** Columns and rows of the grid, bounds included. */
class Box {
  static left: i32;
  static top: i32;
  static right: i32;
  static bottom: i32;

  /** From `back` before a cell to `across` and `down` after it. */
  static around(mover: Mover, cell: i32, backX: i32, backY: i32, across: i32, down: i32): void {
    const y = cell / mover.width;
    const x = cell - y * mover.width;
    Box.left = max(x - backX, 0);
    Box.top = max(y - backY, 0);
    Box.right = min(x + across, mover.width - 1);
    Box.bottom = min(y + down, mover.height - 1);
  }

  /** The cells from which the body could cover a rect, and `margin` more all round. */
  static closedBy(towers: Towers, anchor: i32, margin: i32): void {
    const back = towers.mover.bodyAfter + margin;
    const on = towers.mover.bodyBefore + margin - 1;
    Box.around(towers.mover, anchor, back, back, towers.width + on, towers.height + on);
  }
}

/** Lists the allowed rects that could close a cell. */
function listTowersOver(towers: Towers, cell: i32, allowed: Span<u8>): void {
  const mover = towers.mover;
  const back = mover.bodyBefore - 1;
  Box.around(mover, cell, towers.width + back, towers.height + back, mover.bodyAfter, mover.bodyAfter);
  for (let y = Box.top; y <= Box.bottom; y++) {
    for (let anchor = y * mover.width + Box.left; anchor <= y * mover.width + Box.right; anchor++) {
      if (allowed[anchor] === 0 || Marks.of[anchor] & ANCHOR) continue;
      Marks.add(anchor, ANCHOR);
      towers.anchors[towers.count++] = anchor;
    }
  }
}

function listTowersAlong(towers: Towers, lane: Span<u32>, length: i32, allowed: Span<u8>): void {
  const mover = towers.mover;
  for (let index = 0; index < length; index++) {
    const cell = (lane[index] & CELL_MASK) as i32;
    const direction = (lane[index] >> CELL_BITS) as i32;
    listTowersOver(towers, cell, allowed);
    if (index + 1 === length || direction < 4 || isHex(mover.topology)) continue;
    const across = mover.stepsOf(0).dx(direction);
    listTowersOver(towers, cell + across, allowed);
    listTowersOver(towers, ((lane[index + 1] & CELL_MASK) as i32) - across, allowed);
  }
}

function markNear(towers: Towers, anchor: i32): void {
  const width = towers.mover.width;
  Box.closedBy(towers, anchor, 1);
  for (let y = Box.top; y <= Box.bottom; y++) {
    for (let cell = y * width + Box.left; cell <= y * width + Box.right; cell++) Marks.add(cell, NEAR);
  }
}

/** The lowest rank whose walk from the start may need a cell: to stand on, or to pass on a diagonal step. */
function firstRankNeeding(basin: Basin, cell: i32): i32 {
  const mover = basin.field.mover;
  const isPlaced = (Marks.of[cell] & SETTLED) !== 0;
  // Such a step starts beside the cell, and so from at least this cost.
  const before = isPlaced ? basin.place(cell).spent - (mover.costs[cell] as f64) : -1;
  const moves = mover.moves[cell] as u32;
  let lowest = isPlaced ? basin.place(cell).rank : basin.laneLength - 1;
  for (let pending = mover.topology === Topology.EightWay ? moves & 0b1111 : 0; pending !== 0; pending &= pending - 1) {
    const neighbor = cell + mover.stepsOf(0).offset(ctz(pending));
    const place = basin.place(neighbor);
    if (Marks.of[neighbor] & SETTLED && place.spent > before) lowest = min(lowest, place.rank);
  }
  return lowest;
}

function firstRank(towers: Towers, basin: Basin, anchor: i32): i32 {
  const width = towers.mover.width;
  let lowest = basin.laneLength - 1;
  Box.closedBy(towers, anchor, 0);
  for (let y = Box.top; y <= Box.bottom; y++) {
    for (let cell = y * width + Box.left; cell <= y * width + Box.right; cell++) {
      lowest = min(lowest, inline.always(firstRankNeeding(basin, cell)));
    }
  }
  return lowest;
}

/** As in trial.ts: nothing nearer the goals than this is affected. */
function lowestAffected(towers: Towers, distances: Span<f64>, anchor: i32): f64 {
  const width = towers.mover.width;
  let lowest = Infinity;
  Box.closedBy(towers, anchor, 0);
  for (let y = Box.top; y <= Box.bottom; y++) {
    for (let cell = y * width + Box.left; cell <= y * width + Box.right; cell++) {
      if (distances[cell] < lowest) lowest = distances[cell];
    }
  }
  return max(lowest, 1);
}

/** Writes a rect's free cells to the footprint, and returns how many there are. */
function listFootprint(towers: Towers, anchor: i32): i32 {
  let count = 0;
  for (let y = 0; y < towers.height; y++) {
    for (let x = 0; x < towers.width; x++) towers.footprint[count++] = anchor + y * towers.mover.width + x;
  }
  return logFreeCells(towers.mover, towers.footprint, count, towers.footprint);
}

/** Tries the towers whose cost is not known yet, in the order of their ranks. Returns how many still are not. */
function sweep(towers: Towers, basin: Basin): i32 {
  const scope = Stack.top;
  const firsts = Stack.take<i32>(basin.laneLength);
  const links = Stack.take<i32>(towers.count);
  const frontier = changetype<Frontier>(Stack.takeBytes(offsetof<Frontier>()));
  frontier.basin = basin;
  frontier.cells = Stack.take<i32>(towers.mover.size);
  frontier.count = 0;
  frontier.rank = 0;
  memory.fill(firsts.addressOf(0), 0xff, 4 * basin.laneLength);
  for (let index = 0; index < towers.count; index++) {
    if (!Number.isNaN(towers.costs[index])) continue;
    const rank = firstRank(towers, basin, towers.anchors[index]);
    links[index] = firsts[rank];
    firsts[rank] = index;
  }
  let unknown = 0;
  for (; frontier.rank < basin.laneLength; advance(frontier)) {
    for (let index = firsts[frontier.rank]; index !== NO_CELL; index = links[index]) {
      const anchor = towers.anchors[index];
      const count = listFootprint(towers, anchor);
      setTower(towers.mover, towers.footprint, count, STRENGTH);
      const cost = costAround(frontier, index, lowestAffected(towers, basin.field.distances, anchor));
      setTower(towers.mover, towers.footprint, count, 0);
      if (cost <= basin.limit || (!basin.isPartial && cost >= 0)) towers.costs[index] = cost;
      else unknown++;
    }
  }
  Stack.top = scope;
  return unknown;
}

function sweepWiderAndWider(towers: Towers, field: Field, lane: Span<u32>, laneLength: i32): void {
  const scope = Stack.top;
  const basin = openBasin(field, lane, laneLength);
  for (let index = 0; index < towers.count; index++) markNear(towers, towers.anchors[index]);
  Heap.open((towers.mover.size >> 2) + 1024);
  // Enough to walk round a tower on plain ground.
  let slack = (towers.width + towers.height + 2 * (towers.mover.bodyBefore + towers.mover.bodyAfter) + 2) as f64;
  do {
    fillBasin(basin, basin.cost + slack);
    slack *= WIDENING;
  } while (sweep(towers, basin) > FEW && basin.isPartial);
  Stack.top = scope;
}

/**
 * Writes the first cells of the `allowed` rects that could disturb the lane from `start` to `anchors`, and from the next
 * multiple of eight bytes on, what the lane would cost with each. Returns how many there are.
 */
export function listDetours(
  field: Field,
  start: i32,
  allowed: Span<u8>,
  width: i32,
  height: i32,
  anchors: Span<i32>,
): i32 {
  const scope = Stack.top;
  const towers = changetype<Towers>(Stack.takeBytes(offsetof<Towers>()));
  towers.mover = field.mover;
  towers.width = width;
  towers.height = height;
  towers.anchors = anchors;
  towers.count = 0;
  towers.footprint = Stack.take<i32>(width * height);
  const lane = Stack.take<u32>(field.mover.size);
  const laneLength = walkDown(field.mover, field.distances, start, lane);
  listTowersAlong(towers, lane, laneLength, allowed);
  towers.costs = spanAt<f64>(anchors.addressOf((towers.count + 1) & ~1));
  for (let index = 0; index < towers.count; index++) towers.costs[index] = NaN;
  if (towers.count > 0) sweepWiderAndWider(towers, field, lane, laneLength);
  Marks.clear();

  for (let index = 0; index < towers.count; index++) {
    if (!Number.isNaN(towers.costs[index])) continue;
    const trialScope = Stack.top;
    const trial = beginTrial(field, towers.footprint, listFootprint(towers, anchors[index]), STRENGTH);
    towers.costs[index] = trialCost(trial, start);
    endTrial(trial);
    Stack.top = trialScope;
  }
  Stack.top = scope;
  return towers.count;
}
