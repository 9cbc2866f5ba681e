/**
 * The general case of a move, one agent at a time: for an agent that may leave its cell, that goes more than a stride,
 * or that is on a wall, on a goal, at a portal or at a tower. The agent is taken through one side of a cell at a time,
 * so it passes through no wall or fence and misses no checkpoint.
 */

import { ESCAPE_SPEED, MOST_SIDE_HITS, NO_SIDE, STRIDE, WALL_GAP } from "../../../src/constants/steering";
import { NO_CELL } from "../../layers/cells";
import { Active, isFenced, isFree } from "../active-field";
import { cachedHeading, Flag } from "../cell-cache";
import { CellPosition } from "../cell-position";
import { along, beyond, cellOf, fractionOf, fromWorld, normalOf, sideOf, toWorld } from "../geometry";
import { clamped } from "../geometry-pairs";
import { cellToHeadFor, towards } from "../heading";
import { endsWalk, next } from "../host";
import { CELL_COUNT } from "../layout";
import { nextOf, takesPortal } from "../lookahead";
import { both, isZero, lengthOf, minus, plus, times, unit, xOf, yOf } from "../vector";
import { AgentArrays, asStored, motionAt } from "./agent-arrays";
import { towardsEndPoint } from "./end-points";
import { Route } from "./route";

/** Makes an agent's planned move, and any strides after that. True if the agent ends in a goal's cell of the last leg. */
export function makeSlowMove(agent: i32, seconds: f64, isPassing: bool): bool {
  const planned = motionAt(AgentArrays.motions, agent & ~1).vectorOf(agent & 1);
  const distance = AgentArrays.speeds[agent] * seconds;
  const start = inline.always(selectAgent(agent));
  const startCell = CellPosition.cell;
  let remaining = distance - min(distance, STRIDE);
  // An agent in a wall or off the grid makes for a free cell, whatever pushes it.
  if (!isFree(startCell)) remaining = max(distance, startCell === NO_CELL ? 0 : ESCAPE_SPEED * seconds);
  else if (makesForPortal(startCell, distance)) remaining = distance;
  else if (!isZero(planned)) {
    slide(planned);
    if (isPassing && isSetBackFrom(startCell)) {
      selectAgent(agent);
      remaining = distance;
    }
  }
  if (remaining > 0) followHeadings(remaining, distance);
  const cell = inline.always(settle(agent, start, startCell));
  if (Active.stopsAtTowers) {
    if (!isFree(cell)) return false;
    AgentArrays.attacking[agent] = towerAhead(cell);
  }
  return hasArrived(cell);
}

/** In passing, an agent could be pushed behind a corner again and again. So one that would be set back squeezes past. */
function isSetBackFrom(startCell: i32): bool {
  return CellPosition.cell !== startCell && next(Active.field, CellPosition.cell) === startCell;
}

/** Moves an agent by a vector, in strides. An agent in a wall or off the grid is left to make for a free cell. */
export function shove(agent: i32, move: v128): void {
  const start = selectAgent(agent);
  const startCell = CellPosition.cell;
  if (!isFree(startCell)) return;
  const strides = ceil(lengthOf(move) / STRIDE);
  for (let stride = 0.0; stride < strides; stride++) slide(f64x2.div(move, both(strides)));
  settle(agent, start, startCell);
}

/** Makes an agent the one that CellPosition and Route describe, and returns its position. */
function selectAgent(agent: i32): v128 {
  const position = fromWorld(f64x2(AgentArrays.xs[agent], AgentArrays.ys[agent]));
  CellPosition.set(position);
  Route.leg = AgentArrays.legs[agent];
  Route.enter(CellPosition.cell);
  return position;
}

/** Stores the position and the leg of an agent that has moved from a position in `startCell`. Returns its cell. */
function settle(agent: i32, start: v128, startCell: i32): i32 {
  let cell = startCell;
  // An agent that is back where it began may have passed a checkpoint. One whose move cannot be stored has not.
  if (!isZero(minus(CellPosition.point, start))) {
    if (storePosition(agent)) cell = CellPosition.cell;
    else Route.leg = AgentArrays.legs[agent];
  }
  Route.enter(cell);
  AgentArrays.legs[agent] = Route.leg as u8;
  return cell;
}

/** The cache is asked first: the next frame will read that anyway, and the field's distances are far off in memory. */
function hasArrived(cell: i32): bool {
  if (cachedHeading(cell).bits & Flag.AllowsFastMove) return false;
  return cell !== NO_CELL && endsWalk(Active.field, cell);
}

/** The next cell from a free one, if the body would be on a tower there; else NO_CELL. */
function towerAhead(cell: i32): i32 {
  const after = takesPortal(cell) ? next(Active.field, cell) : nextOf(cell);
  return isFree(after) ? NO_CELL : after;
}

/**
 * Whether an agent that can go `distance` heeds no neighbour on its way to the centre of a portal's cell. A throng round
 * the centre would else keep each other off it for good. While a tower shuts the portal, only those at the centre do.
 */
function makesForPortal(cell: i32, distance: f64): bool {
  if (distance === 0 || !takesPortal(cell)) return false;
  return towerAhead(cell) === NO_CELL || lengthOf(CellPosition.offset) <= distance;
}

/** Takes the agent from a portal's cell to the centre of its far end. Returns false if a tower there stops the agent. */
function passPortal(cell: i32): bool {
  const isOpen = towerAhead(cell) === NO_CELL;
  CellPosition.setToCenterOf(isOpen ? next(Active.field, cell) : cell);
  Route.enter(CellPosition.cell);
  return isOpen;
}

/**
 * Collide and slide, from a free cell: the move goes on through a side into a free cell, and along a wall or a fence.
 * Returns whether it met one.
 */
function slide(move: v128): bool {
  let hasMetWall = false;
  for (let hits = 0; hits < MOST_SIDE_HITS; hits++) {
    const hit = CellPosition.advance(move);
    const side = sideOf(hit);
    if (side === NO_SIDE) break;
    move = minus(move, times(move, fractionOf(hit)));
    const neighbor = beyond(CellPosition.coords, side);
    if (isFree(cellOf(neighbor)) && !isFenced(CellPosition.cell, side)) {
      CellPosition.coords = neighbor;
      Route.enter(CellPosition.cell);
    } else {
      hasMetWall = true;
      move = minus(move, times(normalOf(side), along(side, move)));
      CellPosition.point = minus(CellPosition.point, times(normalOf(side), WALL_GAP));
    }
  }
  return hasMetWall;
}

/** Follows headings for `distance`, stride by stride. On a free cell, it stops after `distanceIfFree`, or at a tower. */
function followHeadings(distance: f64, distanceIfFree: f64): void {
  let travelled = 0.0;
  // No walk has this many strides. The limit ends the loop even if the walls were written without a rebuild.
  for (let strides = (Route.lastLeg + 1) * (4 * (CELL_COUNT as i64) + 32); strides > 0; strides--) {
    const isOnFreeCell = isFree(CellPosition.cell);
    const remaining = (isOnFreeCell ? min(distance, distanceIfFree) : distance) - travelled;
    if (remaining <= 0) return;
    if (isOnFreeCell && takesPortal(CellPosition.cell) && lengthOf(CellPosition.offset) <= remaining) {
      travelled += lengthOf(CellPosition.offset);
      if (passPortal(CellPosition.cell)) continue;
      return;
    }
    const headFor = cellToHeadFor(CellPosition.point, CellPosition.cell);
    if (headFor === NO_CELL) {
      approachEndPoint(remaining);
      return;
    }
    const toCenter = towards(CellPosition.point, headFor);
    // Nothing stops an agent that makes for a free cell, so all but the last cell of that line is one stride.
    const stride = min(remaining, isOnFreeCell ? STRIDE : max(STRIDE, lengthOf(toCenter) - 1));
    const move = times(unit(toCenter), stride);
    travelled += stride;
    if (!isOnFreeCell) {
      CellPosition.set(clamped(plus(CellPosition.point, move)));
      Route.enter(CellPosition.cell);
    } else if (slide(move) && Active.stopsAtTowers && towerAhead(CellPosition.cell) !== NO_CELL) return;
  }
}

function approachEndPoint(distance: f64): void {
  const towards = towardsEndPoint(CellPosition.point, CellPosition.cell);
  if (!isZero(towards)) slide(times(towards, min(distance / lengthOf(towards), 1)));
}

/**
 * Writes CellPosition to the agent's arrays. That rounds it, so it is pulled towards the centre of its cell, twice as
 * far each time, until it rounds into that cell. False, with nothing written, if the arrays are too coarse for that.
 */
function storePosition(agent: i32): bool {
  const cell = CellPosition.cell;
  const exact = CellPosition.point;
  const offset = CellPosition.offset;
  let point = exact;
  for (let pull = 1.0 / 65536; pull <= 2; pull *= 2) {
    const world = asStored(toWorld(point), AgentArrays.float32Mask);
    CellPosition.set(fromWorld(world));
    if (CellPosition.cell === cell || cell === NO_CELL) {
      AgentArrays.xs[agent] = xOf(world);
      AgentArrays.ys[agent] = yOf(world);
      return true;
    }
    point = minus(exact, times(offset, pull));
  }
  return false;
}
