import { Stack } from "../memory/stack";
import { Crowd, LEAF_SIZE } from "./crowd";
import { Node, nodeAt, ROOT } from "./tree";

/** As in src/kernel/crowd.ts. */
enum Prefer {
  First = 0,
  Last = 1,
  Nearest = 2,
}

const NO_SLOT = i32.MAX_VALUE;

/** A circle, whom to look for in it, and the best so far. The lowest score is the best, and NaN is out of the running. */
@unmanaged
class Query {
  center: v128;
  squaredRadius: f64;
  bestScore: f64;
  bestSlot: i32;
  crowd: Crowd;
  kinds: u32;
  prefer: Prefer;

  @inline
  squaredLength(offset: v128): f64 {
    const squares = f64x2.mul(offset, offset);
    return f64x2.extract_lane(squares, 0) + f64x2.extract_lane(squares, 1);
  }

  /** No one in the node has a lower score. Rounding keeps order, so that holds to the bit. */
  @inline
  boundOf(node: Node): f64 {
    const outside = f64x2.pmax(f64x2.sub(node.low, this.center), f64x2.add(this.center, node.negatedHigh));
    const squared = this.squaredLength(f64x2.pmax(outside, f64x2.splat(0)));
    if (squared > this.squaredRadius || (node.kinds & this.kinds) === 0) return NaN;
    if (this.prefer === Prefer.Nearest) return squared;
    return load<f64>(changetype<usize>(node) + 8 * this.prefer, offsetof<Node>("scores"));
  }

  @inline
  scoreOf(slot: i32): f64 {
    const crowd = this.crowd;
    const squared = this.squaredLength(f64x2.sub(crowd.positionOf(slot), this.center));
    if (!(squared <= this.squaredRadius) || (crowd.kindOf(slot) & this.kinds) === 0) return NaN;
    if (this.prefer === Prefer.Nearest) return squared;
    return this.prefer === Prefer.First ? crowd.remaining[slot] : -crowd.remaining[slot];
  }

  @inline
  isBeatenBy(score: f64, slot: i32): bool {
    return score <= this.bestScore && (score < this.bestScore || slot < this.bestSlot);
  }
}

/** The caller puts the stack back. */
function startQuery(crowd: Crowd, x: f64, y: f64, radius: f64, kinds: u32, prefer: Prefer): Query {
  const query = changetype<Query>(Stack.takeBytes(offsetof<Query>()));
  query.center = f64x2(x, y);
  query.squaredRadius = radius * radius;
  query.bestScore = Infinity;
  query.bestSlot = NO_SLOT;
  query.crowd = crowd;
  query.kinds = kinds;
  query.prefer = prefer;
  return query;
}

/** Marks those under a node who are in the circle, and returns how many. `bestSlot` becomes the lowest of them. */
function markWithin(query: Query, node: i32): i32 {
  const crowd = query.crowd;
  if (!(query.boundOf(nodeAt(crowd, node)) >= 0)) return 0;
  if (node < crowd.leaves) return markWithin(query, 2 * node) + markWithin(query, 2 * node + 1);
  let count = 0;
  const start = (node - crowd.leaves) * LEAF_SIZE;
  for (let place = start, end = min(start + LEAF_SIZE, crowd.indexed); place < end; place++) {
    const slot = crowd.order[place];
    if (!(query.scoreOf(slot) >= 0)) continue;
    crowd.found[slot >> 6] |= (1 as u64) << slot;
    query.bestSlot = min(query.bestSlot, slot);
    count++;
  }
  return count;
}

export function within(crowd: Crowd, x: f64, y: f64, radius: f64, kinds: u32): i32 {
  const top = Stack.top;
  // Its scores are then squares, so anything but NaN is 0 or more.
  const query = startQuery(crowd, x, y, radius, kinds, Prefer.Nearest);
  const count = markWithin(query, ROOT);
  // Reading the marks back puts them in order.
  for (let word = query.bestSlot >> 6, listed = 0; listed < count; word++) {
    for (let bits = crowd.found[word]; bits !== 0; bits &= bits - 1) {
      crowd.listed[listed++] = crowd.ids[(word << 6) + (ctz(bits) as i32)];
    }
    crowd.found[word] = 0;
  }
  Stack.top = top;
  return count;
}

/** Goes into the more promising child first, which mostly leaves nothing to find in the other. */
function findBest(query: Query, node: i32): void {
  const crowd = query.crowd;
  if (node >= crowd.leaves) {
    const start = (node - crowd.leaves) * LEAF_SIZE;
    for (let place = start, end = min(start + LEAF_SIZE, crowd.indexed); place < end; place++) {
      const slot = crowd.order[place];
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

export function target(crowd: Crowd, x: f64, y: f64, radius: f64, kinds: u32, prefer: Prefer): i32 {
  const top = Stack.top;
  const query = startQuery(crowd, x, y, radius, kinds, prefer);
  findBest(query, ROOT);
  Stack.top = top;
  return query.bestSlot === NO_SLOT ? 0 : crowd.ids[query.bestSlot];
}
