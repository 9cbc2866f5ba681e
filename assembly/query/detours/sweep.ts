/**
 * The cost of the way round each tower on a lane, in one sweep from its start to its end: replacement paths, after
 * Nardelli, Proietti and Widmayer (2003), with a local search for what their bound leaves out. Most detours are short,
 * so the sweep looks first in a narrow corridor, and widens that for the towers that are left.
 */

import { Topology } from "../../../src/constants/wasm-layout";
import { Field } from "../../layers/field";
import { portalsInto } from "../../layers/portals";
import { Marks } from "../../memory/marks";
import { Span } from "../../memory/span";
import { Stack } from "../../memory/stack";
import { Heap } from "../../queues/heap";
import { bottomOf, leftOf, lowestIn, rightOf, topOf } from "./box";
import { bodiesOverBlock, buildTower, Candidates, removeTower } from "./candidates";
import { END_OF_LIST, fillCorridor, LaneCorridor, NEAR_TOWER, openCorridor } from "./corridor";
import { advance, costAround, openFrontier } from "./frontier";
import { openHops } from "./hops";

/** Each corridor allows this many times the extra cost that the one before did. */
const WIDENING: f64 = 4;
/** So few towers are quicker to try one by one than a wider corridor is to fill. */
const FEW_TOWERS = 4;
const STRAIGHT_MOVES: u32 = 0b1111;

/** Marks the cells whose steps a block of a tower could change: those round it, and those with a portal into one of them. */
function markNearBlock(candidates: Candidates, anchor: i32, block: i32): void {
  const mover = candidates.mover;
  const width = mover.width;
  const box = bodiesOverBlock(candidates, anchor, block, 1);
  for (let y = topOf(box); y <= bottomOf(box); y++) {
    for (let cell = y * width + leftOf(box), last = y * width + rightOf(box); cell <= last; cell++) {
      Marks.add(cell, NEAR_TOWER);
      if (mover.isBounded) continue;
      for (let portal = portalsInto(mover, cell); portal.here === cell; portal = portal.next)
        Marks.add(portal.there, NEAR_TOWER);
    }
  }
}

/** The lowest rank whose walk from the start may need a cell: to stand on, or to pass on a diagonal step. */
function firstRankNeeding(corridor: LaneCorridor, cell: i32): i32 {
  const mover = corridor.field.mover;
  const isInside = corridor.has(cell);
  let lowest = isInside ? corridor.at(cell).rank : corridor.laneLength - 1;
  if (mover.topology !== Topology.EightWay) return lowest;
  // A diagonal step past the cell ends beside it, at more than the cost from which the cell itself was entered.
  const spentBeside = isInside ? corridor.at(cell).spent - (mover.costs[cell] as f64) : -Infinity;
  for (let pending = (mover.moves[cell] as u32) & STRAIGHT_MOVES; pending !== 0; pending &= pending - 1) {
    const neighbor = cell + mover.stepsOf(0).offset(ctz(pending));
    const beside = corridor.at(neighbor);
    if (corridor.has(neighbor) && beside.spent > spentBeside) lowest = min(lowest, beside.rank);
  }
  return lowest;
}

/** Cells of lower ranks than this keep their cost from the start, with a tower on the rect. */
function firstRankAffected(candidates: Candidates, corridor: LaneCorridor, anchor: i32): i32 {
  const width = candidates.mover.width;
  let lowest = corridor.laneLength - 1;
  for (let block = 0; block < candidates.blockCount; block++) {
    const box = bodiesOverBlock(candidates, anchor, block, 0);
    for (let y = topOf(box); y <= bottomOf(box); y++) {
      for (let cell = y * width + leftOf(box), last = y * width + rightOf(box); cell <= last; cell++) {
        lowest = min(lowest, inline.always(firstRankNeeding(corridor, cell)));
      }
    }
  }
  return lowest;
}

/** Distances below this hold with a tower on the rect. A goal that the tower leaves open is still at 0. */
function lowestDistanceAffected(candidates: Candidates, field: Field, anchor: i32): f64 {
  let lowest = Infinity;
  for (let block = 0; block < candidates.blockCount; block++) {
    lowest = min(lowest, lowestIn(bodiesOverBlock(candidates, anchor, block, 0), field.distances, field.mover.width));
  }
  return max(lowest, 1);
}

/** Tries the towers whose cost is unknown, in the order of their ranks. Returns how many are still unknown. */
function sweepCorridor(candidates: Candidates, corridor: LaneCorridor): i32 {
  const savedTop = Stack.top;
  // Each rank has a linked list of candidates.
  const firstOfRank = Stack.take<i32>(corridor.laneLength);
  const nextOfRank = Stack.take<i32>(candidates.count);
  for (let rank = 0; rank < corridor.laneLength; rank++) firstOfRank[rank] = END_OF_LIST;
  for (let index = 0; index < candidates.count; index++) {
    if (candidates.isKnown(index)) continue;
    const rank = firstRankAffected(candidates, corridor, candidates.anchors[index]);
    nextOfRank[index] = firstOfRank[rank];
    firstOfRank[rank] = index;
  }
  openHops(corridor);
  let unknown = 0;
  for (const frontier = openFrontier(corridor); frontier.rank < corridor.laneLength; advance(frontier)) {
    for (let index = firstOfRank[frontier.rank]; index !== END_OF_LIST; index = nextOfRank[index]) {
      const anchor = candidates.anchors[index];
      buildTower(candidates, anchor, true);
      candidates.costs[index] = costAround(
        frontier,
        candidates,
        index,
        lowestDistanceAffected(candidates, corridor.field, anchor),
      );
      removeTower(candidates, anchor);
      if (!candidates.isKnown(index)) unknown++;
    }
  }
  Stack.top = savedTop;
  return unknown;
}

/** Finds all but a few of the unknown costs, as they would be if no tower made its ground cheaper. */
export function sweepLane(candidates: Candidates, field: Field, lane: Span<u32>, laneLength: i32): void {
  const savedTop = Stack.top;
  const mover = field.mover;
  const corridor = openCorridor(field, lane, laneLength);
  for (let index = 0; index < candidates.count; index++) {
    if (candidates.isKnown(index)) continue;
    for (let block = 0; block < candidates.blockCount; block++)
      markNearBlock(candidates, candidates.anchors[index], block);
  }
  Heap.open((mover.size >> 2) + mover.portalCount + 1024);
  // The first corridor is wide enough to walk round a tower on ground like the lane's.
  let extraSteps = (candidates.width + candidates.height + 2 * (mover.bodyBefore + mover.bodyAfter) + 2) as f64;
  do {
    // Once a corridor would be most of the grid, as a winding lane's is, no limit costs little more and settles all.
    const isMostOfGrid = extraSteps * (laneLength as f64) > (mover.size as f64);
    fillCorridor(corridor, isMostOfGrid ? Infinity : corridor.laneCost + extraSteps * corridor.stepCost);
    extraSteps *= WIDENING;
  } while (sweepCorridor(candidates, corridor) > FEW_TOWERS && corridor.isPartial);
  Marks.clear();
  Stack.top = savedTop;
}
