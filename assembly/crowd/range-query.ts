import { Preference } from "../../src/constants/crowd";
import { Span } from "../memory/span";
import { Stack } from "../memory/stack";
import { Crowd, FAN_OUT } from "./crowd";
import { Entry } from "./entry";
import { BoundsNode } from "./tree";

/** This is higher than any slot, so that any enemy wins a tie with it. */
export const NONE_YET = i32.MAX_VALUE;

function lowLanes(a: v128, b: v128): v128 {
  return v128.shuffle<f64>(a, b, 0, 2);
}

function highLanes(a: v128, b: v128): v128 {
  return v128.shuffle<f64>(a, b, 1, 3);
}

/** A query holds a circle, whom to look for in it, and the best so far. The lowest score is the best. */
@unmanaged
export class RangeQuery {
  center: v128;
  squaredRadius: f64;
  /** These are of the enemy to beat: the best so far, or the worst of a full shortlist. */
  scoreToBeat: f64;
  slotToBeat: i32;
  /** How long a shortlist may get, or 0 if only the best is wanted. */
  wanted: i32;
  /** How long the shortlist is. */
  listedCount: i32;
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
      const isGood = f64x2.le(scores, f64x2.splat(this.scoreToBeat));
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
    return score <= this.scoreToBeat && (score < this.scoreToBeat || slot < this.slotToBeat);
  }
}

/** The caller puts the stack back. */
export function startQuery(crowd: Crowd, x: f64, y: f64, radius: f64, kinds: u32, prefer: Preference): RangeQuery {
  const query = changetype<RangeQuery>(Stack.takeBytes(offsetof<RangeQuery>()));
  query.center = f64x2(x, y);
  query.squaredRadius = radius * radius;
  query.scoreToBeat = Infinity;
  query.slotToBeat = NONE_YET;
  query.wanted = 0;
  query.listedCount = 0;
  query.lowestFound = NONE_YET;
  query.crowd = crowd;
  query.kinds = kinds;
  query.prefer = prefer;
  return query;
}
