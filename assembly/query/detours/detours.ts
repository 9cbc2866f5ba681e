/**
 * What one lane would cost with a tower on each rect that could change that. Four steps fill in the costs:
 *
 * 1. corner-rays.ts finds the way round most large towers.
 * 2. sweep.ts finds the way round, or through, each other tower that is in the lane's way.
 * 3. short-cuts.ts lowers the cost where a tower, on the lane or off it, is cheaper to breach than its ground is to cross.
 * 4. The few towers that those gave up on are tried one by one, as a preview would try them.
 */

import { THROUGH_PORTAL } from "../../../src/constants/encodings";
import { beginTrial, endTrial, trialCost } from "../../edit/trial";
import { CELL_BITS, CELL_MASK } from "../../layers/cells";
import { Field } from "../../layers/field";
import { isHex } from "../../layers/steps";
import { Marks } from "../../memory/marks";
import { Span, spanAt } from "../../memory/span";
import { Stack } from "../../memory/stack";
import { UNKNOWN_COST } from "../../solve/search";
import { walkDown } from "../../solve/walker";
import { bottomOf, leftOf, rightOf, topOf } from "./box";
import { blocksUnder, Candidates, listFootprint, openCandidates } from "./candidates";
import { followCornerRays } from "./corner-rays";
import { takeShortCuts } from "./short-cuts";
import { sweepLane } from "./sweep";

/** The mark of an anchor that is among the candidates. */
const LISTED: u8 = 1;
/** On squares, the directions from this on are diagonal. */
const FIRST_DIAGONAL = 4;

/** Lists the allowed rects whose towers the body at a cell could cover. */
function listRectsUnder(candidates: Candidates, cell: i32, allowed: Span<u8>): void {
  const width = candidates.mover.width;
  const box = blocksUnder(candidates, cell);
  for (let block = 0; block < candidates.blockCount; block++) {
    for (let y = topOf(box); y <= bottomOf(box); y++) {
      // An anchor left of the grid wraps round to the end of the row above, where its rect does not fit and is not allowed.
      const row = y * width - candidates.blockOffsets[block];
      for (let anchor = max(row + leftOf(box), 0), last = row + rightOf(box); anchor <= last; anchor++) {
        if (allowed[anchor] === 0 || Marks.of[anchor] & LISTED) continue;
        Marks.add(anchor, LISTED);
        candidates.anchors[candidates.count++] = anchor;
      }
    }
  }
}

/** A lane needs the cells on it, and the two beside each of its diagonal steps. */
function listRectsOnLane(candidates: Candidates, lane: Span<u32>, length: i32, allowed: Span<u8>): void {
  const mover = candidates.mover;
  for (let index = 0; index < length; index++) {
    const cell = (lane[index] & CELL_MASK) as i32;
    const direction = (lane[index] >> CELL_BITS) as i32;
    listRectsUnder(candidates, cell, allowed);
    const isDiagonal = direction >= FIRST_DIAGONAL && direction < THROUGH_PORTAL && !isHex(mover.topology);
    if (!isDiagonal) continue;
    const across = mover.stepsOf(0).dx(direction);
    listRectsUnder(candidates, cell + across, allowed);
    listRectsUnder(candidates, ((lane[index + 1] & CELL_MASK) as i32) - across, allowed);
  }
}

/** Lists the rects on ground that costs more than the tower's strength. Returns whether there is any such ground. */
function listRectsOnCostlyGround(candidates: Candidates, allowed: Span<u8>): bool {
  const terrain = candidates.mover.terrain;
  let isAnyCostly = false;
  for (let cell = 0, size = candidates.mover.size; cell < size; cell++) {
    if (terrain.costs[cell] <= candidates.strength || terrain.blocked[cell] !== 0) continue;
    isAnyCostly = true;
    listRectsUnder(candidates, cell, allowed);
  }
  return isAnyCostly;
}

function tryUnknownOneByOne(candidates: Candidates, field: Field, start: i32): void {
  const savedTop = Stack.top;
  for (let index = 0; index < candidates.count; index++) {
    if (candidates.isKnown(index)) continue;
    listFootprint(candidates, candidates.anchors[index]);
    const trial = beginTrial(field, candidates.footprint, candidates.footprintCount, candidates.strength);
    candidates.costs[index] = trialCost(trial, start);
    endTrial(trial);
    Stack.top = savedTop;
  }
}

/**
 * Writes the anchors of the `allowed` rects that could change the cost of the lane from `start` to `anchors`, and from
 * the next multiple of eight bytes on, what the lane would cost with a tower on each. Returns how many there are.
 * At first `anchors` holds the offsets of the tower's cells, of which there are none if it fills its rect.
 */
export function listDetours(
  field: Field,
  start: i32,
  allowed: Span<u8>,
  width: i32,
  height: i32,
  offsetCount: i32,
  strength: u8,
  anchors: Span<i32>,
): i32 {
  const savedTop = Stack.top;
  const mover = field.mover;
  const candidates = openCandidates(mover, width, height, anchors, offsetCount);
  candidates.strength = strength;
  candidates.anchors = anchors;
  const lane = Stack.take<u32>(mover.size);
  const laneLength = walkDown(mover, field.distances, start, lane);

  listRectsOnLane(candidates, lane, laneLength, allowed);
  const countOnLane = candidates.count;
  const hasShortCuts = mover.breaching && strength < u8.MAX_VALUE && listRectsOnCostlyGround(candidates, allowed);
  Marks.clear();
  candidates.costs = spanAt<f64>(anchors.addressOf((candidates.count + 1) & ~1));
  for (let index = 0; index < candidates.count; index++) {
    candidates.costs[index] = index < countOnLane ? UNKNOWN_COST : field.distances[start];
  }

  if (countOnLane > 0) {
    followCornerRays(candidates, field, start);
    sweepLane(candidates, field, lane, laneLength);
  }
  if (hasShortCuts) takeShortCuts(candidates, field, start);
  tryUnknownOneByOne(candidates, field, start);
  Stack.top = savedTop;
  return candidates.count;
}
