/** Range queries on the tree of tree.ts. `target` and `shortlist` are branch-and-bound searches. */

import { NO_ENEMY, Preference } from "../../src/constants/crowd";
import { Span } from "../memory/span";
import { Stack } from "../memory/stack";
import { Crowd, FAN_OUT } from "./crowd";
import { NONE_YET, RangeQuery, startQuery } from "./range-query";
import { addToShortlist, finishShortlist } from "./shortlist";
import { firstEntryOf, nodeAt, sizeOfLeaf } from "./tree";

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
    if (query.admits(entry, squaredDistance) & i32(score <= query.scoreToBeat) && query.isBeatenBy(score, entry.slot)) {
      if (query.wanted > 0) {
        addToShortlist(query, entry);
      } else {
        query.scoreToBeat = score;
        query.slotToBeat = entry.slot;
      }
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
    if (bounds[place] > query.scoreToBeat) return;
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
  return query.slotToBeat === NONE_YET ? NO_ENEMY : crowd.ids[query.slotToBeat];
}

/** Lists the ids of the best `count` enemies in a circle, from the best down, and returns how many there are. */
export function shortlist(crowd: Crowd, x: f64, y: f64, radius: f64, kinds: u32, prefer: Preference, count: i32): i32 {
  const savedTop = Stack.top;
  const query = startQuery(crowd, x, y, radius, kinds, prefer);
  query.wanted = count;
  findBest(query, crowd.topLevel, 0, Stack.take<f64>(FAN_OUT * (crowd.topLevel + 1)));
  const found = finishShortlist(query);
  Stack.top = savedTop;
  return found;
}
