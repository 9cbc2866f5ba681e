/**
 * The crowd's spatial index: a bounding volume hierarchy over `order`, stored as an implicit binary tree.
 * Node n has children 2n and 2n + 1.
 *
 *                   1
 *           2               3             each: a box, the least and most `remaining`, the lowest slot, the kinds
 *       4       5       6       7
 *     | 16    | 16    | 16    | 3 ..      order
 *
 * Any order gives right answers, and a sorted one gives them quickly. Enemies move little in a frame, so the bounds are
 * fitted again to the same order until the leaves have spread.
 */

import { Crowd, LEAF_SIZE, leavesFor, NODE_BYTES } from "./crowd";
import { sortByMortonCode } from "./sort";

export const ROOT = 1;

/** Upper bounds are negated, so that joining two nodes takes the least of everything. */
@unmanaged
export class BoundsNode {
  low: v128;
  negatedHigh: v128;
  /** The least `remaining`, and the most negated: the best scores for "first" and "last". */
  scores: v128;
  lowestSlot: i32;
  kinds: u32;
}

export function nodeAt(crowd: Crowd, node: i32): BoundsNode {
  return changetype<BoundsNode>(crowd.nodes + (node as usize) * NODE_BYTES);
}

function emptyLeaf(crowd: Crowd, leaf: i32): void {
  const node = nodeAt(crowd, crowd.leaves + leaf);
  node.low = f64x2.splat(Infinity);
  node.negatedHigh = f64x2.splat(Infinity);
  node.scores = f64x2.splat(Infinity);
  node.lowestSlot = i32.MAX_VALUE;
  node.kinds = 0;
}

/** Widens a slot's leaf to take it in, unless its enemy is gone. */
function addToLeaf(crowd: Crowd, slot: i32): void {
  const kind = crowd.kindOf(slot);
  if (kind === 0) return;
  const node = nodeAt(crowd, crowd.leaves + (((crowd.ranks[slot] as u32) / LEAF_SIZE) as i32));
  const position = crowd.positionOf(slot);
  const remaining = crowd.remaining[slot];
  node.low = f64x2.pmin(node.low, position);
  node.negatedHigh = f64x2.pmin(node.negatedHigh, f64x2.neg(position));
  node.scores = f64x2.pmin(node.scores, f64x2(remaining, -remaining));
  node.lowestSlot = min(node.lowestSlot, slot);
  node.kinds |= kind;
}

/** A leaf's width plus its height, or 0 if it is empty. */
function spreadOf(crowd: Crowd, leaf: i32): f64 {
  const node = nodeAt(crowd, crowd.leaves + leaf);
  const size = f64x2.sub(f64x2.neg(node.negatedHigh), node.low);
  // An enemy that is far off the grid must not hide how the rest spread.
  return node.kinds === 0 ? 0 : min(f64x2.extract_lane(size, 0) + f64x2.extract_lane(size, 1), 2 * crowd.extent);
}

function fitParent(crowd: Crowd, parent: i32): void {
  const node = nodeAt(crowd, parent);
  const left = nodeAt(crowd, 2 * parent);
  const right = nodeAt(crowd, 2 * parent + 1);
  node.low = f64x2.pmin(left.low, right.low);
  node.negatedHigh = f64x2.pmin(left.negatedHigh, right.negatedHigh);
  node.scores = f64x2.pmin(left.scores, right.scores);
  node.lowestSlot = min(left.lowestSlot, right.lowestSlot);
  node.kinds = left.kinds | right.kinds;
}

/** Returns the spread: the sum of the leaves' widths and heights. */
function fitAll(crowd: Crowd): f64 {
  for (let leaf = 0; leaf < crowd.leaves; leaf++) emptyLeaf(crowd, leaf);
  // Going by slot reads each column in order, and jumps about in the leaves alone. Going by leaf would jump about in four columns.
  for (let slot = 0, count = crowd.indexed; slot < count; slot++) inline.always(addToLeaf(crowd, slot));
  let spread: f64 = 0;
  for (let leaf = 0; leaf < crowd.leaves; leaf++) spread += spreadOf(crowd, leaf);
  for (let parent = crowd.leaves - 1; parent >= ROOT; parent--) fitParent(crowd, parent);
  return spread;
}

function appendUpTo(crowd: Crowd, count: i32): void {
  for (let slot = crowd.indexed; slot < count; slot++) {
    crowd.order[slot] = slot;
    crowd.ranks[slot] = slot;
  }
  crowd.indexed = count;
}

/** Refits the tree to the first `count` slots, and sorts them first if that has become worth it. */
export function indexCrowd(crowd: Crowd, count: i32): void {
  if (count < crowd.indexed) crowd.indexed = 0;
  appendUpTo(crowd, count);
  crowd.leaves = leavesFor(count);
  const spread = fitAll(crowd);
  // In a dense crowd the leaves start as specks, so each may also grow by half a cell.
  if (spread > 1.5 * crowd.sortedSpread + 0.5 * crowd.cellSize * (count / LEAF_SIZE)) {
    sortByMortonCode(crowd);
    crowd.sortedSpread = fitAll(crowd);
  } else {
    crowd.sortedSpread = min(crowd.sortedSpread, spread);
  }
}

/** Refits one slot's leaf and its ancestors. False if the slot lies beyond the last leaf. */
export function reindexSlot(crowd: Crowd, slot: i32): bool {
  assert(slot <= crowd.indexed, "a slot was added unannounced");
  if (slot >= crowd.leaves * LEAF_SIZE) return false;
  appendUpTo(crowd, max(crowd.indexed, slot + 1));
  const leaf = crowd.ranks[slot] / LEAF_SIZE;
  emptyLeaf(crowd, leaf);
  for (let rank = leaf * LEAF_SIZE, end = min(rank + LEAF_SIZE, crowd.indexed); rank < end; rank++) {
    addToLeaf(crowd, crowd.order[rank]);
  }
  for (let parent = (crowd.leaves + leaf) >> 1; parent >= ROOT; parent >>= 1) fitParent(crowd, parent);
  return true;
}
