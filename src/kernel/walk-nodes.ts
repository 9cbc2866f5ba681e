/**
 * The nodes of `Walks`, as assembly/query/forest.ts draws them. One is either a cell, below a byte for the direction that the
 * walk leaves it in, or a join: a pointer to the node of an earlier walk that this one has joined.
 */

import type { Cell } from "../core/cells.js";

export const NO_NODE = -1;
/** The direction of a walk's last cell. */
export const NO_DIRECTION = 255;

/** The direction of a cell that its walk leaves through a portal. */
export const THROUGH_PORTAL = 254;

/** The top seven bits of a join. */
const JOIN = 0b1000000;

export function directionNode(cell: Cell, direction: number): number {
  return cell | (direction << 24);
}

export function joinNode(target: number): number {
  return target | (JOIN << 25);
}

/** Whether a cell is a waypoint, from the directions in which its walk reaches it and leaves it. */
export function isWaypoint(reached: number | undefined, left: number): boolean {
  return left !== reached || left === THROUGH_PORTAL;
}

export function isJoin(node: number): boolean {
  return node >>> 25 === JOIN;
}

export function targetOf(join: number): number {
  return join & 0x1ffffff;
}

export function cellOf(node: number): Cell {
  return node & 0xffffff;
}

export function directionOf(node: number): number {
  return node >>> 24;
}
