/** Range queries on the tree of tree.ts. `target` is a branch-and-bound search. */

import { Stack } from "../memory/stack";
import { Crowd, LEAF_SIZE } from "./crowd";
import { BoundsNode, nodeAt, ROOT } from "./tree";

/** As in src/kernel/crowd.ts. The first two are also the lanes of a node's `scores`. */
enum Preference {
  First = 0,
  Last = 1,
  Nearest = 2,
}

/** Higher than any slot. */
const NONE_YET = i32.MAX_VALUE;

function isRuledOut(score: f64): bool {
  return Number.isNaN(score);
}

/** A circle, whom to look for in it, and the best so far. The lowest score is the best, and NaN is out of the running. */
@unmanaged
class RangeQuery {
  center: v128;
  squaredRadius: f64;
  bestScore: f64;
  bestSlot: i32;
  /** For `within`, the lowest slot that it has marked. */
  lowestFound: i32;
  crowd: Crowd;
  kinds: u32;
  prefer: Preference;

  @inline
  squaredLength(offset: v128): f64 {
    const squares = f64x2.mul(offset, offset);
    return f64x2.extract_lane(squares, 0) + f64x2.extract_lane(squares, 1);
  }

  /** No one in the node has a lower score. Rounding keeps order, so that holds to the bit. */
  @inline
  boundOf(node: BoundsNode): f64 {
    const outside = f64x2.pmax(f64x2.sub(node.low, this.center), f64x2.add(this.center, node.negatedHigh));
    const squared = this.squaredLength(f64x2.pmax(outside, f64x2.splat(0)));
    if (squared > this.squaredRadius || (node.kinds & this.kinds) === 0) return NaN;
    if (this.prefer === Preference.Nearest) return squared;
    return load<f64>(changetype<usize>(node) + 8 * this.prefer, offsetof<BoundsNode>("scores"));
  }

  @inline
  scoreOf(slot: i32): f64 {
    const crowd = this.crowd;
    const squared = this.squaredLength(f64x2.sub(crowd.positionOf(slot), this.center));
    if (!(squared <= this.squaredRadius) || (crowd.kindOf(slot) & this.kinds) === 0) return NaN;
    if (this.prefer === Preference.Nearest) return squared;
    return this.prefer === Preference.First ? crowd.remaining[slot] : -crowd.remaining[slot];
  }

  @inline
  isBeatenBy(score: f64, slot: i32): bool {
    return score <= this.bestScore && (score < this.bestScore || slot < this.bestSlot);
  }
}

/** The caller puts the stack back. */
function startQuery(crowd: Crowd, x: f64, y: f64, radius: f64, kinds: u32, prefer: Preference): RangeQuery {
  const query = changetype<RangeQuery>(Stack.takeBytes(offsetof<RangeQuery>()));
  query.center = f64x2(x, y);
  query.squaredRadius = radius * radius;
  query.bestScore = Infinity;
  query.bestSlot = NONE_YET;
  query.lowestFound = NONE_YET;
  query.crowd = crowd;
  query.kinds = kinds;
  query.prefer = prefer;
  return query;
}

/** Sets the `found` bit of each enemy under a node that is in the circle, and returns how many. */
function markWithin(query: RangeQuery, node: i32): i32 {
  const crowd = query.crowd;
  if (isRuledOut(query.boundOf(nodeAt(crowd, node)))) return 0;
  if (node < crowd.leaves) return markWithin(query, 2 * node) + markWithin(query, 2 * node + 1);
  let count = 0;
  const start = (node - crowd.leaves) * LEAF_SIZE;
  for (let rank = start, end = min(start + LEAF_SIZE, crowd.indexed); rank < end; rank++) {
    const slot = crowd.order[rank];
    if (isRuledOut(query.scoreOf(slot))) continue;
    crowd.found[slot >> 6] |= (1 as u64) << slot;
    query.lowestFound = min(query.lowestFound, slot);
    count++;
  }
  return count;
}

/** Lists the ids in a circle, by slot, and returns how many. */
export function within(crowd: Crowd, x: f64, y: f64, radius: f64, kinds: u32): i32 {
  const savedTop = Stack.top;
  const query = startQuery(crowd, x, y, radius, kinds, Preference.Nearest);
  const count = markWithin(query, ROOT);
  // Reading the marks back puts them in order.
  for (let word = query.lowestFound >> 6, listed = 0; listed < count; word++) {
    for (let bits = crowd.found[word]; bits !== 0; bits &= bits - 1) {
      crowd.listed[listed++] = crowd.ids[(word << 6) + (ctz(bits) as i32)];
    }
    crowd.found[word] = 0;
  }
  Stack.top = savedTop;
  return count;
}

/** Goes into the more promising child first, which mostly leaves nothing to find in the other. */
function findBest(query: RangeQuery, node: i32): void {
  const crowd = query.crowd;
  if (node >= crowd.leaves) {
    const start = (node - crowd.leaves) * LEAF_SIZE;
    for (let rank = start, end = min(start + LEAF_SIZE, crowd.indexed); rank < end; rank++) {
      const slot = crowd.order[rank];
      const score = query.scoreOf(slot);
      if (query.isBeatenBy(score, slot)) {
        query.bestScore = score;
        query.bestSlot = slot;
      }
    }
    return;
  }
  const left = query.boundOf(nodeAt(crowd, 2 * node));
  const right = query.boundOf(nodeAt(crowd, 2 * node + 1));
  const rightFirst = right < left;
  const child = 2 * node + i32(rightFirst);
  if (query.isBeatenBy(rightFirst ? right : left, nodeAt(crowd, child).lowestSlot)) findBest(query, child);
  if (query.isBeatenBy(rightFirst ? left : right, nodeAt(crowd, child ^ 1).lowestSlot)) findBest(query, child ^ 1);
}

/** The id of the best enemy in a circle, or 0. */
export function target(crowd: Crowd, x: f64, y: f64, radius: f64, kinds: u32, prefer: Preference): i32 {
  const savedTop = Stack.top;
  const query = startQuery(crowd, x, y, radius, kinds, prefer);
  findBest(query, ROOT);
  Stack.top = savedTop;
  return query.bestSlot === NONE_YET ? 0 : crowd.ids[query.bestSlot];
}
