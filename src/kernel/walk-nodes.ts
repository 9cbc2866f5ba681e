/**
 * A node of `Walks` is either a cell, below a byte for the direction that the walk leaves it in, or a
 * join: a pointer to the node of an earlier walk that this one has joined.
 */

import { Join, PackedCell, THROUGH_PORTAL } from "../constants/encodings.js";
import type { Cell } from "../core/cells.js";

export { NO_DIRECTION, NO_NODE, THROUGH_PORTAL } from "../constants/encodings.js";

export function directionNode(cell: Cell, direction: number): number {
  return cell | (direction << PackedCell.Bits);
}

export function joinNode(target: number): number {
  return target | Join.Tag;
}

/** Whether a cell is a waypoint, from the directions in which its walk reaches it and leaves it. */
export function isWaypoint(reached: number | undefined, left: number): boolean {
  return left !== reached || left === THROUGH_PORTAL;
}

export function isJoin(node: number): boolean {
  return (node & ~Join.TargetMask) === Join.Tag;
}

export function targetOf(join: number): number {
  return join & Join.TargetMask;
}

export function cellOf(node: number): Cell {
  return node & PackedCell.Mask;
}

export function directionOf(node: number): number {
  return node >>> PackedCell.Bits;
}
