/** Range queries on the tree of tree.ts. `target` is a branch-and-bound search. */

import { NO_ENEMY, Preference } from "../../src/constants/crowd";
import { Span } from "../memory/span";
import { Stack } from "../memory/stack";
import { Crowd, FAN_OUT } from "./crowd";
import { Entry } from "./entry";
import { BoundsNode, firstEntryOf, nodeAt, sizeOfLeaf } from "./tree";

/** This is higher than any slot, so that any enemy wins a tie with it. */
const NONE_YET = i32.MAX_VALUE;

function lowLanes(a: v128, b: v128): v128 {
  return v128.shuffle<f64>(a, b, 0, 2);
}

function highLanes(a: v128, b: v128): v128 {
  return v128.shuffle<f64>(a, b, 1, 3);
}

/** A query holds a circle, whom to look for in it, and the best so far. The lowest score is the best. */
@unmanaged
class RangeQuery {
  center: v128;
  squaredRadius: f64;
  bestScore: f64;
  bestSlot: i32;
  /** `within` reads its marks back from this slot, the lowest that it has marked. */
  lowestFound: i32;
  crowd: Crowd;
  kinds: u32;
  prefer: Preference;

  @inline
  squaredLength(offset: v128): f64 {
    const squares = f64x2.mul(offset, offset);
    return f64x2.extract_lane(squares, 0) + f64x2.extract_lane(squares, 1);
  }

  /** Returns the squares of how far the centre lies outside a node's box, across and down. */
  @inline
  squaredGapsTo(node: BoundsNode): v128 {
    const outside = f64x2.pmax(f64x2.sub(node.low, this.center), f64x2.add(this.center, node.negatedHigh));
    const gaps = f64x2.pmax(outside, f64x2.splat(0));
    return f64x2.mul(gaps, gaps);
  }

  /**
   * For each of FAN_OUT nodes, writes a score that no one in it is below; rounding keeps order, so that holds to the bit.
   * Returns a bit for each node that reaches into the circle, has a wanted kind, and might match the best so far.
   */
  survey(family: BoundsNode, bounds: Span<f64>): i32 {
    let candidates = 0;
    for (let place = 0; place < FAN_OUT; place += 2) {
      const left = family.plus(place);
      const right = left.plus(1);
      const leftGaps = this.squaredGapsTo(left);
      const rightGaps = this.squaredGapsTo(right);
      const squared = f64x2.add(lowLanes(leftGaps, rightGaps), highLanes(leftGaps, rightGaps));
      let scores = squared;
      if (this.prefer === Preference.First) scores = lowLanes(left.scores, right.scores);
      if (this.prefer === Preference.Last) scores = highLanes(left.scores, right.scores);
      v128.store(bounds.addressOf(place), scores);
      const isNear = f64x2.le(squared, f64x2.splat(this.squaredRadius));
      const isGood = f64x2.le(scores, f64x2.splat(this.bestScore));
      const haveKind = i32((left.kinds & this.kinds) !== 0) | (i32((right.kinds & this.kinds) !== 0) << 1);
      candidates |= (i64x2.bitmask(v128.and(isNear, isGood)) & haveKind) << place;
    }
    return candidates;
  }

  @inline
  squaredDistanceTo(entry: Entry): f64 {
    return this.squaredLength(f64x2.sub(entry.position, this.center));
  }

  /** Returns 1 if an entry this far away is in the running, or else 0. Numbers let tests be joined with no branch. */
  @inline
  admits(entry: Entry, squaredDistance: f64): i32 {
    return i32(squaredDistance <= this.squaredRadius) & i32((entry.kind & this.kinds) !== 0);
  }

  @inline
  scoreOf(entry: Entry, squaredDistance: f64): f64 {
    if (this.prefer === Preference.Nearest) return squaredDistance;
    return this.prefer === Preference.First ? entry.lengthLeft : -entry.lengthLeft;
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

/** Sets the `found` bit of each enemy of a leaf that is in the circle, and returns how many. */
function markLeaf(query: RangeQuery, leaf: i32): i32 {
  const crowd = query.crowd;
  let count = 0;
  for (let entry = firstEntryOf(crowd, leaf), left = sizeOfLeaf(crowd, leaf); left > 0; left--, entry = entry.next) {
    if (!query.admits(entry, query.squaredDistanceTo(entry))) continue;
    const slot = entry.slot;
    crowd.found[slot >> 6] |= (1 as u64) << slot;
    query.lowestFound = min(query.lowestFound, slot);
    count++;
  }
  return count;
}

/** Calls `markLeaf` for the leaves in range under the FAN_OUT nodes from `first` on a level. */
function markFamily(query: RangeQuery, level: i32, first: i32, scratch: Span<f64>): i32 {
  let count = 0;
  for (let pending = query.survey(nodeAt(query.crowd, level, first), scratch); pending !== 0; pending &= pending - 1) {
    const index = first + ctz(pending);
    count += level === 0 ? markLeaf(query, index) : markFamily(query, level - 1, index * FAN_OUT, scratch);
  }
  return count;
}

/** Lists the ids in a circle, by slot, and returns how many. */
export function within(crowd: Crowd, x: f64, y: f64, radius: f64, kinds: u32): i32 {
  const savedTop = Stack.top;
  const query = startQuery(crowd, x, y, radius, kinds, Preference.Nearest);
  const count = markFamily(query, crowd.topLevel, 0, Stack.take<f64>(FAN_OUT));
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

function findBestInLeaf(query: RangeQuery, leaf: i32): void {
  const crowd = query.crowd;
  for (let entry = firstEntryOf(crowd, leaf), left = sizeOfLeaf(crowd, leaf); left > 0; left--, entry = entry.next) {
    const squaredDistance = query.squaredDistanceTo(entry);
    const score = query.scoreOf(entry, squaredDistance);
    // Each of these tests alone is a toss-up, but together they seldom pass, which a processor can predict.
    if (query.admits(entry, squaredDistance) & i32(score <= query.bestScore) && query.isBeatenBy(score, entry.slot)) {
      query.bestScore = score;
      query.bestSlot = entry.slot;
    }
  }
}

/** Returns the place with the lowest bound, of those that have a bit. */
function mostPromising(places: i32, bounds: Span<f64>): i32 {
  let best = ctz(places);
  for (let others = places & (places - 1); others !== 0; others &= others - 1) {
    best = select(ctz(others), best, bounds[ctz(others)] < bounds[best]);
  }
  return best;
}

/** Searches the FAN_OUT nodes from `first` on a level, the most promising first, which mostly leaves nothing in the rest. */
function findBest(query: RangeQuery, level: i32, first: i32, bounds: Span<f64>): void {
  const family = nodeAt(query.crowd, level, first);
  for (let pending = query.survey(family, bounds); pending !== 0; ) {
    const place = mostPromising(pending, bounds);
    pending &= ~(1 << place);
    if (bounds[place] > query.bestScore) return;
    if (!query.isBeatenBy(bounds[place], family.plus(place).lowestSlot)) continue;
    if (level === 0) findBestInLeaf(query, first + place);
    else findBest(query, level - 1, (first + place) * FAN_OUT, bounds.from(FAN_OUT));
  }
}

/** Returns the id of the best enemy in a circle, or NO_ENEMY. */
export function target(crowd: Crowd, x: f64, y: f64, radius: f64, kinds: u32, prefer: Preference): i32 {
  const savedTop = Stack.top;
  const query = startQuery(crowd, x, y, radius, kinds, prefer);
  findBest(query, crowd.topLevel, 0, Stack.take<f64>(FAN_OUT * (crowd.topLevel + 1)));
  Stack.top = savedTop;
  return query.bestSlot === NONE_YET ? NO_ENEMY : crowd.ids[query.bestSlot];
}
