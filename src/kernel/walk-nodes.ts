/**
 * The nodes of `Walks`, as assembly/query/forest.ts draws them. One is either a cell, below a byte for the direction that the
 * walk leaves it in, or a link to the node of an earlier walk that this one has joined.
 */

import type { Cell } from "../core/cells.js";

export const NO_NODE = -1;
/** The direction of a walk's last cell. */
export const NO_DIRECTION = 255;

/** The top seven bits of a link. */
const LINK = 0b1000000;

export function directionNode(cell: Cell, direction: number): number {
  return cell | (direction << 24);
}

export function linkNode(target: number): number {
  return target | (LINK << 25);
}

export function isLink(node: number): boolean {
  return node >>> 25 === LINK;
}

export function targetOf(link: number): number {
  return link & 0x1ffffff;
}

export function cellOf(node: number): Cell {
  return node & 0xffffff;
}

export function directionOf(node: number): number {
  return node >>> 24;
}
