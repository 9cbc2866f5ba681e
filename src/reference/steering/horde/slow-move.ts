/**
 * The general case of a move: for an agent that may leave its cell, that goes more than a stride, or that is on a wall,
 * on a goal, at a portal or at a tower. The agent is taken through one side of a cell at a time, so it passes through no
 * wall or fence and misses no checkpoint.
 */

import { Contact, ESCAPE_SPEED, MOST_SIDE_HITS, NO_SIDE, STRIDE, WALL_GAP } from "../../../constants/steering.js";
import { type Cell, NO_CELL } from "../../../core/cells.js";
import { isFenced } from "../../../kernel/crossing.js";
import { takesPortal } from "../next-step.js";
import { asStored, type Motions, type MoveContext, selectAgent } from "./context.js";
import { towardsEndPoint } from "./end-points.js";

/** Makes an agent's planned move, and any strides after that. True if the agent ends in a goal's cell of the last leg. */
export function makeSlowMove(context: MoveContext, motions: Motions, agent: number): boolean {
  const { route, position, agents, settings } = context;
  const distance = agents.speed[agent] * settings.seconds;
  selectAgent(context, agent);
  const { x: startX, y: startY, cell: startCell } = position;
  let remaining = distance - Math.min(distance, STRIDE);
  // An agent in a wall or off the grid makes for a free cell, whatever pushes it.
  if (!route.isFree(startCell))
    remaining = Math.max(distance, startCell === NO_CELL ? 0 : ESCAPE_SPEED * settings.seconds);
  else if (makesForPortal(context, distance)) remaining = distance;
  else if (motions.x[agent] !== 0 || motions.y[agent] !== 0) {
    slide(context, motions.x[agent], motions.y[agent]);
    if (agents.contacts[Contact.Length * agent + Contact.Coincident] < 0 && isSetBackFrom(context, startCell)) {
      selectAgent(context, agent);
      remaining = distance;
    }
  }
  if (remaining > 0) followHeadings(context, remaining, distance);
  const cell = settle(context, agent, startX, startY, startCell);
  if (!route.isFree(cell)) return false;
  agents.attacking[agent] = route.towerAhead(cell);
  return route.field.endsWalk(cell);
}

/** In passing, an agent could be pushed behind a corner again and again. So one that would be set back squeezes past. */
function isSetBackFrom({ route, position }: MoveContext, startCell: Cell): boolean {
  return position.cell !== startCell && route.field.next(position.cell) === startCell;
}

/** Moves an agent by a vector, in strides. An agent in a wall or off the grid is left to make for a free cell. */
export function shove(context: MoveContext, agent: number, dx: number, dy: number): void {
  selectAgent(context, agent);
  const { x, y, cell } = context.position;
  if (!context.route.isFree(cell)) return;
  const strides = Math.ceil(Math.sqrt(dx * dx + dy * dy) / STRIDE);
  for (let stride = 0; stride < strides; stride++) slide(context, dx / strides, dy / strides);
  settle(context, agent, x, y, cell);
}

/** Stores the position and the leg of an agent that has moved from a position in `startCell`. Returns its cell. */
function settle(context: MoveContext, agent: number, startX: number, startY: number, startCell: Cell): Cell {
  const { route, position, agents } = context;
  let cell = startCell;
  // An agent that is back where it began may have passed a checkpoint. One whose move cannot be stored has not.
  if (position.x !== startX || position.y !== startY) {
    if (storePosition(context, agent)) cell = position.cell;
    else route.leg = agents.leg[agent];
  }
  route.enter(cell);
  agents.leg[agent] = route.leg;
  return cell;
}

/**
 * Whether an agent that can go `distance` heeds no neighbour on its way to the centre of a portal's cell. A throng round
 * the centre would else keep each other off it for good. While a tower shuts the portal, only those at the centre do.
 */
function makesForPortal({ route, position }: MoveContext, distance: number): boolean {
  if (distance === 0 || !takesPortal(route.field, position.cell)) return false;
  return route.towerAhead(position.cell) === NO_CELL || position.distanceToCenter <= distance;
}

/** Takes the agent from a portal's cell to the centre of its far end. Returns false if a tower there stops the agent. */
function passPortal({ route, position }: MoveContext): boolean {
  const isOpen = route.towerAhead(position.cell) === NO_CELL;
  position.setToCenterOf(isOpen ? route.field.next(position.cell) : position.cell);
  route.enter(position.cell);
  return isOpen;
}

/**
 * Collide and slide, from a free cell: the move goes on through a side into a free cell, and along a wall or a fence.
 * Returns whether it met one.
 */
function slide({ route, position }: MoveContext, dx: number, dy: number): boolean {
  const { geometry } = position;
  let hasMetWall = false;
  for (let hits = 0; hits < MOST_SIDE_HITS; hits++) {
    const side = position.advance(dx, dy);
    if (side === NO_SIDE) break;
    dx -= dx * position.fraction;
    dy -= dy * position.fraction;
    const neighbor = position.beyond(side);
    if (route.isFree(neighbor) && !isFenced(geometry, route.field.mover, position.cell, side)) {
      position.enter(neighbor);
      route.enter(neighbor);
      continue;
    }
    hasMetWall = true;
    const intoWall = geometry.along(side, dx, dy);
    dx -= intoWall * geometry.directionX[side];
    dy -= intoWall * geometry.directionY[side];
    position.x -= WALL_GAP * geometry.directionX[side];
    position.y -= WALL_GAP * geometry.directionY[side];
  }
  return hasMetWall;
}

/** Follows headings for `distance`, stride by stride. On a free cell, it stops after `distanceIfFree`, or at a tower. */
function followHeadings(context: MoveContext, distance: number, distanceIfFree: number): void {
  const { route, position } = context;
  // No walk has this many strides. The limit ends the loop even if the walls were written without a rebuild.
  const mostStrides = route.legs.length * (4 * route.field.distances.length + 32);
  for (let travelled = 0, strides = mostStrides; strides > 0; strides--) {
    const isFree = route.isFree(position.cell);
    const remaining = (isFree ? Math.min(distance, distanceIfFree) : distance) - travelled;
    if (remaining <= 0) return;
    if (isFree && takesPortal(route.field, position.cell) && position.distanceToCenter <= remaining) {
      travelled += position.distanceToCenter;
      if (passPortal(context)) continue;
      return;
    }
    route.setHeading(position);
    if (position.headingX === 0 && position.headingY === 0) {
      approachEndPoint(context, remaining);
      return;
    }
    // Nothing stops an agent that makes for a free cell, so all but the last cell of that line is one stride.
    const stride = Math.min(remaining, isFree ? STRIDE : Math.max(STRIDE, position.destinationDistance - 1));
    travelled += stride;
    if (isFree) {
      const hasMetWall = slide(context, position.headingX * stride, position.headingY * stride);
      if (hasMetWall && route.towerAhead(position.cell) !== NO_CELL) return;
    } else {
      position.x += position.headingX * stride;
      position.y += position.headingY * stride;
      position.locate();
      route.enter(position.cell);
    }
  }
}

function approachEndPoint(context: MoveContext, distance: number): void {
  const towards = towardsEndPoint(context);
  if (!towards) return;
  const { dx, dy } = towards;
  const share = Math.min(distance / Math.sqrt(dx * dx + dy * dy), 1);
  slide(context, dx * share, dy * share);
}

/**
 * Writes the position to the agent's arrays. That rounds it, so it is pulled towards the centre of its cell, twice as
 * far each time, until it rounds into that cell. False, with nothing written, if the arrays are too coarse for that.
 */
function storePosition({ position, agents, settings }: MoveContext, agent: number): boolean {
  const { cell, x: exactX, y: exactY, offsetX, offsetY } = position;
  for (let pull = 2 ** -16; pull <= 2; pull *= 2) {
    const worldX = asStored(position.worldX, settings.isFloat32X);
    const worldY = asStored(position.worldY, settings.isFloat32Y);
    position.setFromWorld(worldX, worldY);
    if (position.cell === cell || cell === NO_CELL) {
      agents.x[agent] = worldX;
      agents.y[agent] = worldY;
      return true;
    }
    position.x = exactX - offsetX * pull;
    position.y = exactY - offsetY * pull;
  }
  return false;
}
