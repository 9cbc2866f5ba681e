/**
 * The crowd's spatial index: a packed Hilbert R-tree over `entries`. It is stored level by level, with no pointers. Node n of
 * a level has the FAN_OUT nodes from n * FAN_OUT of the level below. Empty nodes pad each level to a multiple of FAN_OUT.
 *
 *     level 2                 0
 *     level 1        0        1       . . .        each: a box, the least and most length left, the lowest slot, the kinds
 *     level 0    0 1 .. 7   8 9 . . . . . .        the leaves
 *     entries    |16|16|..  |16|3
 *
 * Any order gives right answers, and a sorted one gives them quickly. Enemies move little in a frame, so the bounds are
 * fitted again to the same order until the leaves have spread.
 */

import { Crowd, FAN_OUT, LEAF_SIZE, NODE_BYTES, nodesOnLevel } from "./crowd";
import { Entry, entryAt, indexBlock } from "./entry";
import { sortAlongHilbertCurve } from "./sort";

/** Upper bounds are negated, so that joining two nodes takes the least of everything. */
@unmanaged
export class BoundsNode {
  low: v128;
  negatedHigh: v128;
  /** The best scores for "first" and "last" are the least `lengthLeft`, and the most negated. */
  scores: v128;
  lowestSlot: i32;
  kinds: u32;

  /** Returns the node so many places further along the level. */
  @inline
  plus(places: i32): BoundsNode {
    return changetype<BoundsNode>(changetype<usize>(this) + (places as usize) * NODE_BYTES);
  }

  @inline
  setEmpty(): void {
    this.low = f64x2.splat(Infinity);
    this.negatedHigh = f64x2.splat(Infinity);
    this.scores = f64x2.splat(Infinity);
    this.lowestSlot = i32.MAX_VALUE;
    this.kinds = 0;
  }
}

export function nodeAt(crowd: Crowd, level: i32, index: i32): BoundsNode {
  return changetype<BoundsNode>(crowd.nodes).plus(crowd.levelStarts[level] + index);
}

export function firstEntryOf(crowd: Crowd, leaf: i32): Entry {
  return entryAt(crowd.entries, leaf * LEAF_SIZE);
}

/** Returns how many entries a leaf has, which is 0 or less past the last entry. */
export function sizeOfLeaf(crowd: Crowd, leaf: i32): i32 {
  return min(crowd.indexed - leaf * LEAF_SIZE, LEAF_SIZE);
}

function fitLeaf(crowd: Crowd, leaf: i32): void {
  let low = f64x2.splat(Infinity);
  let negatedHigh = low;
  let scores = low;
  let lowestSlot = i32.MAX_VALUE;
  let kinds: u32 = 0;
  for (let entry = firstEntryOf(crowd, leaf), left = sizeOfLeaf(crowd, leaf); left > 0; left--, entry = entry.next) {
    if (entry.kind === 0) continue;
    low = f64x2.pmin(low, entry.position);
    negatedHigh = f64x2.pmin(negatedHigh, f64x2.neg(entry.position));
    scores = f64x2.pmin(scores, f64x2(entry.lengthLeft, -entry.lengthLeft));
    lowestSlot = min(lowestSlot, entry.slot);
    kinds |= entry.kind;
  }
  const node = nodeAt(crowd, 0, leaf);
  node.low = low;
  node.negatedHigh = negatedHigh;
  node.scores = scores;
  node.lowestSlot = lowestSlot;
  node.kinds = kinds;
}

function fitParent(crowd: Crowd, level: i32, index: i32): void {
  const node = nodeAt(crowd, level, index);
  node.setEmpty();
  if (index * FAN_OUT >= nodesOnLevel(crowd.indexed, level - 1)) return;
  const children = nodeAt(crowd, level - 1, index * FAN_OUT);
  for (let place = 0; place < FAN_OUT; place++) {
    const child = children.plus(place);
    node.low = f64x2.pmin(node.low, child.low);
    node.negatedHigh = f64x2.pmin(node.negatedHigh, child.negatedHigh);
    node.scores = f64x2.pmin(node.scores, child.scores);
    node.lowestSlot = min(node.lowestSlot, child.lowestSlot);
    node.kinds |= child.kinds;
  }
}

/** Returns a node's width plus its height, or 0 if it is empty. */
function spreadOf(crowd: Crowd, node: BoundsNode): f64 {
  const size = f64x2.sub(f64x2.neg(node.negatedHigh), node.low);
  // An enemy that is far off the grid must not hide how the rest spread.
  return node.kinds === 0 ? 0 : min(f64x2.extract_lane(size, 0) + f64x2.extract_lane(size, 1), 2 * crowd.extent);
}

/** Returns the spread: the sum of the leaves' widths and heights. */
function fitAll(crowd: Crowd): f64 {
  let spread: f64 = 0;
  let nodes = nodesOnLevel(crowd.indexed, 0);
  for (let leaf = 0; leaf < nodes; leaf++) {
    fitLeaf(crowd, leaf);
    spread += spreadOf(crowd, nodeAt(crowd, 0, leaf));
  }
  for (crowd.topLevel = 0; nodes > FAN_OUT; ) {
    nodes = nodesOnLevel(crowd.indexed, ++crowd.topLevel);
    for (let index = 0; index < nodes; index++) fitParent(crowd, crowd.topLevel, index);
  }
  return spread;
}

function appendUpTo(crowd: Crowd, count: i32): void {
  for (; crowd.indexed < count; crowd.indexed++) crowd.ranks[crowd.indexed] = crowd.indexed;
}

// The rest are calls of src/kernel/crowd.ts, which says what they take and give.

export function startIndex(crowd: Crowd, count: i32): void {
  if (count < crowd.indexed) crowd.indexed = 0;
  appendUpTo(crowd, count);
}

/** Refits the tree, and sorts the entries first if that has become worth it. */
export function finishIndex(crowd: Crowd): void {
  const spread = fitAll(crowd);
  // In a dense crowd the leaves start as specks, so each may also grow by half a cell.
  if (spread > 1.5 * crowd.sortedSpread + 0.5 * crowd.cellSize * (crowd.indexed / LEAF_SIZE)) {
    sortAlongHilbertCurve(crowd);
    crowd.sortedSpread = fitAll(crowd);
  } else {
    crowd.sortedSpread = min(crowd.sortedSpread, spread);
  }
}

/** Refits the slot's leaf and its ancestors. Returns false, with nothing done, if the slot lies beyond the last leaf. */
export function reindexSlot(crowd: Crowd, slot: i32): bool {
  assert(slot <= crowd.indexed, "a slot was added unannounced");
  if (slot >= nodesOnLevel(crowd.indexed, 0) * LEAF_SIZE) return false;
  appendUpTo(crowd, slot + 1);
  indexBlock(crowd, slot, 1);
  let index = crowd.ranks[slot] / LEAF_SIZE;
  fitLeaf(crowd, index);
  for (let level = 1; level <= crowd.topLevel; level++) {
    index /= FAN_OUT;
    fitParent(crowd, level, index);
  }
  return true;
}
