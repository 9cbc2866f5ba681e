/**
 * The way round a large rect with no search, whose time would go by the rect's area. A ray from each corner parts the grid into
 * four sectors. A walk to another sector crosses rays, and costs at least the cheapest walk through each of them with no tower.
 *
 *         \   up    /
 *     S    \       c          To get from the left to the right, a walk crosses both upper rays or both lower ones. So the dearer
 *    left   T T T T   right   ray of the cheaper pair gives a lower bound. If the cheapest walk through it, at c, keeps clear
 *           T T T T      E    of the tower, that bound is the answer.
 *          /       \
 *
 * A ray is a staircase, so that no diagonal step slips through it. A walk may still leap a ray by a portal, or breach the tower, so
 * the bound holds only up to what those cost.
 */

import { NO_CELL } from "../../layers/cells";
import { Field } from "../../layers/field";
import { listOpenGoals } from "../../layers/goals";
import { Mover } from "../../layers/mover";
import { portalAt } from "../../layers/portals";
import { isHex } from "../../layers/steps";
import { Span } from "../../memory/span";
import { Stack } from "../../memory/stack";
import { UNKNOWN_COST } from "../../solve/search";
import { Box, bottomOf, boxRound, contains, leftOf, rightOf, topOf } from "./box";
import { bodiesOver, Candidates } from "./candidates";
import { costsFrom } from "./costs-from";

/** Sectors go clockwise, and ray k lies between sector k and the next. */
const enum Sector {
  Up,
  Right,
  Down,
  Left,
  Count,
}

/** Following a ray or a walk for this many steps takes about as long as one cell of a tower adds to a search. */
const STEPS_PER_TOWER_CELL = 4;

@unmanaged
class CornerRays {
  field: Field;
  start: i32;
  /** The cost from the start to each cell, with no tower. */
  spent: Span<f64>;
  /** No walk that takes a portal or breaches the tower costs less than this. */
  leastPastRays: f64;
  /** A walk of more steps than this is not worth following. */
  mostSteps: i32;
  /** For each ray of the current rect, the cost of the cheapest walk through it, and the cell at which that crosses. */
  costs: Span<f64>;
  crossings: Span<i32>;
}

function sectorAt(rect: Box, x: i32, y: i32): Sector {
  if (max(topOf(rect) - y, y - bottomOf(rect)) > max(leftOf(rect) - x, x - rightOf(rect))) {
    return y < topOf(rect) ? Sector.Up : Sector.Down;
  }
  return x < leftOf(rect) ? Sector.Left : Sector.Right;
}

/** Whether a box has a cell in a sector. If it has any, the one on its far side that is most in line with the rect is one. */
function meetsSector(box: Box, rect: Box, sector: Sector): bool {
  const x = min(max(leftOf(rect), leftOf(box)), rightOf(box));
  const y = min(max(topOf(rect), topOf(box)), bottomOf(box));
  if (sector === Sector.Up || sector === Sector.Down)
    return sectorAt(rect, x, sector === Sector.Up ? topOf(box) : bottomOf(box)) === sector;
  return sectorAt(rect, sector === Sector.Left ? leftOf(box) : rightOf(box), y) === sector;
}

function followRay(rays: CornerRays, rect: Box, ray: i32): void {
  const mover = rays.field.mover;
  const distances = rays.field.distances;
  const dx = ray === Sector.Up || ray === Sector.Right ? 1 : -1;
  const dy = ray === Sector.Right || ray === Sector.Down ? 1 : -1;
  let x = dx > 0 ? rightOf(rect) + 1 : leftOf(rect) - 1;
  let y = dy > 0 ? bottomOf(rect) + 1 : topOf(rect) - 1;
  rays.costs[ray] = Infinity;
  for (
    let goesAcross = false;
    (x as u32) < (mover.width as u32) && (y as u32) < (mover.height as u32);
    goesAcross = !goesAcross
  ) {
    const cell = y * mover.width + x;
    if (rays.spent[cell] + distances[cell] < rays.costs[ray]) {
      rays.costs[ray] = rays.spent[cell] + distances[cell];
      rays.crossings[ray] = cell;
    }
    if (goesAcross) x += dx;
    else y += dy;
  }
}

/** The next cell of a cheapest walk, back to the start or on to a goal, whose step keeps clear of a rect; or NO_CELL. */
function stepClearOf(mover: Mover, rect: Box, costs: Span<f64>, cell: i32, isBack: bool): i32 {
  const y = cell / mover.width;
  const x = cell - y * mover.width;
  const steps = mover.stepsOf(0);
  const moves = (isBack ? mover.movesInto[cell] : mover.moves[cell]) as u32;
  for (let pending = moves & mover.directionBits; pending !== 0; pending &= pending - 1) {
    const direction = ctz(pending);
    const neighbor = cell + steps.offset(direction);
    if (costs[neighbor] + mover.lengths[direction] * (mover.costs[isBack ? cell : neighbor] as f64) !== costs[cell])
      continue;
    const toX = x + steps.dx(direction);
    const toY = y + steps.dy(direction);
    if (!contains(rect, toX, toY) && !contains(rect, toX, y) && !contains(rect, x, toY)) return neighbor;
  }
  return NO_CELL;
}

function walksClearOf(rays: CornerRays, rect: Box, from: i32, isBack: bool): bool {
  const costs = isBack ? rays.spent : rays.field.distances;
  let cell = from;
  for (let steps = 0; steps < rays.mostSteps && cell !== NO_CELL; steps++) {
    if (costs[cell] === 0) return true;
    cell = stepClearOf(rays.field.mover, rect, costs, cell, isBack);
  }
  return false;
}

/** The lane's cost with no cell of `rect` open, or UNKNOWN_COST. `goals` bounds the goals. */
function costRound(rays: CornerRays, rect: Box, goals: Box): f64 {
  const width = rays.field.mover.width;
  const first = sectorAt(rect, rays.start % width, rays.start / width);
  if (contains(rect, rays.start % width, rays.start / width) || meetsSector(goals, rect, first)) return UNKNOWN_COST;
  for (let ray = 0; ray < Sector.Count; ray++) followRay(rays, rect, ray);
  let bound = Infinity;
  let dearestClockwise = 0.0;
  let dearestAnticlockwise = 0.0;
  for (let turn = 1; turn < Sector.Count; turn++) {
    dearestClockwise = max(dearestClockwise, rays.costs[(first + turn - 1) & 3]);
    dearestAnticlockwise = max(dearestAnticlockwise, rays.costs[(first - turn) & 3]);
    if (meetsSector(goals, rect, (first + turn) & 3)) bound = min(bound, dearestClockwise);
    if (meetsSector(goals, rect, (first - turn) & 3)) bound = min(bound, dearestAnticlockwise);
  }
  if (bound > rays.leastPastRays) return UNKNOWN_COST;
  if (bound === Infinity) return bound;
  for (let ray = 0; ray < Sector.Count; ray++) {
    const crossing = rays.crossings[ray];
    if (
      rays.costs[ray] === bound &&
      walksClearOf(rays, rect, crossing, true) &&
      walksClearOf(rays, rect, crossing, false)
    )
      return bound;
  }
  return UNKNOWN_COST;
}

function leastByPortal(field: Field, spent: Span<f64>): f64 {
  const mover = field.mover;
  let least = Infinity;
  for (let index = 0; index < mover.portalCount; index++) {
    const portal = portalAt(mover.portalsByFrom, index);
    least = min(least, spent[portal.here] + portal.costOut(mover) + field.distances[portal.there]);
  }
  return least;
}

/** The least that a tower adds to the cost of a walk that breaches it. */
function leastAddedByBreaching(mover: Mover, strength: u8): f64 {
  if (!mover.breaching) return Infinity;
  // A large body may be on an older tower already as it steps onto this one.
  const costs = mover.bodyAfter > 0 ? mover.costs : mover.terrain.costs;
  let highest: u8 = 0;
  for (let cell = 0; cell < mover.size; cell++) highest = max(highest, costs[cell]);
  return (strength as f64) - (highest as f64);
}

/** Finds most of the costs, if the towers are large rects on squares. */
export function followCornerRays(candidates: Candidates, field: Field, start: i32): void {
  const mover = field.mover;
  const mostSteps = STEPS_PER_TOWER_CELL * candidates.blockWidth * candidates.blockHeight;
  if (candidates.blockCount > 1 || mostSteps < mover.width + mover.height || isHex(mover.topology)) return;
  const savedTop = Stack.top;
  const goalCells = Stack.take<i32>(field.goalCount);
  const goals = boxRound(goalCells, listOpenGoals(field, mover.blocked, goalCells), mover.width);
  const rays = changetype<CornerRays>(Stack.takeBytes(offsetof<CornerRays>()));
  rays.field = field;
  rays.start = start;
  rays.spent = costsFrom(mover, start);
  rays.leastPastRays = min(
    leastByPortal(field, rays.spent),
    field.distances[start] + leastAddedByBreaching(mover, candidates.strength),
  );
  rays.mostSteps = mostSteps;
  rays.costs = Stack.take<f64>(Sector.Count);
  rays.crossings = Stack.take<i32>(Sector.Count);
  for (let index = 0; index < candidates.count; index++) {
    candidates.costs[index] = costRound(rays, bodiesOver(candidates, candidates.anchors[index], 0), goals);
  }
  Stack.top = savedTop;
}
