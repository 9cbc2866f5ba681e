/**
 * Finds the contacts of agents of different radii, by a hierarchical grid. Buckets wide enough for the largest would
 * each hold a throng of the smallest, so the agents are split into size classes, each twice as large as the one before.
 * Each class in turn is sorted into the spatial hash, and is looked up by its own agents and by all smaller ones.
 *
 * Lengths are in cells. The sum of a pair's radii stands where contacts.ts has the diameter.
 */

import {
  DOOR_SQUEEZE_GAP,
  FAR_LARGER,
  HOLDER_SHARE,
  LARGE_HOLDER_AHEAD,
  LEAST_DIAMETER,
  MIXED_MOST_IN_ROW,
  MIXED_SAMPLE_SIZE,
  PASSING,
  SQUEEZE_GAP,
} from "../../../src/constants/steering";
import { Span, spanAt } from "../../memory/span";
import { Stack } from "../../memory/stack";
import { AgentArrays } from "./agent-arrays";
import { Sidesteps } from "./sidestep";
import { entryAt, HashEntry, SpatialHash, sortByBucket, sortedAt } from "./spatial-hash";

/** The class of a radius of 0. Such an agent is pushed by others, but pushes none. */
const NO_CLASS = -1;

/** A Contact of src/constants/steering.ts, by its parts. */
@unmanaged
class Contact {
  pushX: f32;
  pushY: f32;
  ahead: f32;
  coincident: f32;
}

/** What the functions of this file share during one `findMixedContacts`. */
class MixedContacts {
  static hasSeveralGuides: bool;
  // These three describe the size class that is in the spatial hash.
  static bucketsPerCell: f64;
  static agentsByRank: Span<i32> = spanAt<i32>(0);
  static radiiByRank: Span<f32> = spanAt<f32>(0);
}

function contactOf(agent: i32): Contact {
  return changetype<Contact>(AgentArrays.contacts.addressOf(agent));
}

/** The base 2 logarithm of a diameter over the least, rounded down. */
function sizeClassOf(agent: i32): i32 {
  return 31 - clz(((AgentArrays.radii[agent] as f64) * (2 / LEAST_DIAMETER)) as i32);
}

function bucketOf(entry: HashEntry): i32 {
  const column = floor((entry.x as f64) * MixedContacts.bucketsPerCell) as i64 as i32;
  const row = floor((entry.y as f64) * MixedContacts.bucketsPerCell) as i64 as i32;
  return (column + row * SpatialHash.rowOffset) & SpatialHash.mask;
}

/** Whether two agents meet head-on. If so, each lane of Sidesteps has the first one's step. */
function findSidestep(own: HashEntry, other: HashEntry, dx: f64, dy: f64, gap: f64): bool {
  Sidesteps.find(
    f32x4.splat(own.headingX),
    f32x4.splat(own.headingY),
    f32x4.splat(other.headingX),
    f32x4.splat(other.headingY),
    f32x4.splat(dx as f32),
    f32x4.splat(dy as f32),
    f32x4.splat(gap as f32),
  );
  return v128.any_true(Sidesteps.areTaken);
}

/** Adds to an agent's contact the push of another that overlaps it. `dx`, `dy` lead from the other to the agent. */
function addPush(agent: i32, other: i32, dx: f64, dy: f64, gap: f64): void {
  const radius = AgentArrays.radii[agent] as f64;
  const otherRadius = AgentArrays.radii[other] as f64;
  const radiusSum = radius + otherRadius;
  const isFarLarger = radius > FAR_LARGER * otherRadius;
  const contact = contactOf(agent);
  if (gap === 0) {
    if (isFarLarger) return;
    if (contact.coincident === 0) contact.coincident = 2;
  } else {
    const own = entryAt(AgentArrays.entries, agent);
    const theirs = entryAt(AgentArrays.entries, other);
    const isOfOtherGuide = MixedContacts.hasSeveralGuides && AgentArrays.guides[agent] !== AgentArrays.guides[other];
    const holdsGround = theirs.distance === Infinity;
    if (holdsGround && otherRadius > FAR_LARGER * radius) contact.ahead = max(contact.ahead, LARGE_HOLDER_AHEAD as f32);
    const forward = dx * own.headingX + dy * own.headingY;
    const hinders = forward < (own.headingX !== 0 || own.headingY !== 0 ? max(radiusSum - 1, 0) : 0) * gap;
    const legs = AgentArrays.legs;
    const bothMakeWay =
      (isOfOtherGuide || legs[agent] !== legs[other]) && max(abs(own.distance), abs(theirs.distance)) < Infinity;
    const stepsAside = (bothMakeWay || holdsGround) && findSidestep(own, theirs, dx, dy, gap);
    if (holdsGround || stepsAside) contact.coincident += PASSING as f32;
    if (hinders && !stepsAside && otherRadius <= FAR_LARGER * radius) {
      const legsAhead = isOfOtherGuide || holdsGround ? 0 : (legs[agent] as i32) - (legs[other] as i32);
      const hasRightOfWay = isFarLarger || own.distance < theirs.distance;
      const passesAtAnyGap = legsAhead > 0 || (isFarLarger && legsAhead < 0);
      if (passesAtAnyGap || (hasRightOfWay && gap > min(SQUEEZE_GAP * radiusSum, DOOR_SQUEEZE_GAP))) return;
    }
    // Mass goes by area, and the lighter gives way the more. Equals have a share of 1 each.
    const byMass = (2 * otherRadius * otherRadius) / (radius * radius + otherRadius * otherRadius);
    const share = holdsGround && otherRadius > 0 ? HOLDER_SHARE : byMass;
    const weight = share * (radiusSum / gap - 1);
    if (stepsAside) {
      contact.pushX = (contact.pushX + f32x4.extract_lane(Sidesteps.xs, 0) * weight) as f32;
      contact.pushY = (contact.pushY + f32x4.extract_lane(Sidesteps.ys, 0) * weight) as f32;
    } else {
      contact.pushX = (contact.pushX + dx * weight) as f32;
      contact.pushY = (contact.pushY + dy * weight) as f32;
      contact.ahead = (contact.ahead + (max(-forward, 0) * weight) / radiusSum) as f32;
    }
  }
  AgentArrays.radiusSums[agent] = max(AgentArrays.radiusSums[agent], radiusSum as f32);
}

/** Pushes an agent by each that it overlaps in the hash. One of a smaller class pushes back, since none looks it up. */
function addOverlaps(agent: i32, isOfSmallerClass: bool): void {
  const own = entryAt(AgentArrays.entries, agent);
  const radius = AgentArrays.radii[agent] as f64;
  const bucket = inline.always(bucketOf(own));
  for (let row = -1; row <= 1; row++) {
    const rowStarts = SpatialHash.starts.from((bucket + row * SpatialHash.rowOffset - 1) & SpatialHash.mask);
    const inRow = rowStarts[3] - rowStarts[0];
    const first = rowStarts[0] + (inRow > MIXED_MOST_IN_ROW ? agent % (inRow - MIXED_SAMPLE_SIZE + 1) : 0);
    const end = first + (inRow > MIXED_MOST_IN_ROW ? MIXED_SAMPLE_SIZE : inRow);
    for (let unwrapped = first; unwrapped < end; unwrapped++) {
      const rank = unwrapped < SpatialHash.count ? unwrapped : unwrapped - SpatialHash.count;
      const dx = (own.x as f64) - SpatialHash.xs[rank];
      const dy = (own.y as f64) - SpatialHash.ys[rank];
      const radiusSum = radius + MixedContacts.radiiByRank[rank];
      const squared = dx * dx + dy * dy;
      const other = MixedContacts.agentsByRank[rank];
      if (squared >= radiusSum * radiusSum || other === agent) continue;
      const gap = sqrt(squared);
      addPush(agent, other, dx, dy, gap);
      if (isOfSmallerClass) addPush(other, agent, -dx, -dy, gap);
    }
  }
}

/** Sorts the agents of one class into the spatial hash, on the stack, in buckets as wide as the widest of them. */
function hashClass(sizeClass: i32): void {
  const members = Stack.take<i32>(AgentArrays.count);
  let count = 0;
  let largest: f32 = 0;
  for (let agent = 0; agent < AgentArrays.count; agent++) {
    if (sizeClassOf(agent) !== sizeClass) continue;
    members[count++] = agent;
    largest = max(largest, AgentArrays.radii[agent]);
  }
  MixedContacts.bucketsPerCell = 0.5 / largest;
  SpatialHash.layOut(Stack.takeBytes((count as usize) * offsetof<HashEntry>()), AgentArrays.buckets, count);
  for (let member = 0; member < count; member++) {
    const own = entryAt(AgentArrays.entries, members[member]);
    entryAt(SpatialHash.entries, member).x = own.x;
    entryAt(SpatialHash.entries, member).y = own.y;
    SpatialHash.buckets[member] = inline.always(bucketOf(own));
  }
  sortByBucket();
  MixedContacts.agentsByRank = Stack.take<i32>(count);
  MixedContacts.radiiByRank = Stack.take<f32>(count);
  for (let rank = 0; rank < count; rank++) {
    const agent = members[sortedAt(SpatialHash.sorted, rank).agent];
    MixedContacts.agentsByRank[rank] = agent;
    MixedContacts.radiiByRank[rank] = AgentArrays.radii[agent];
  }
}

/**
 * Adds to each agent's contact, from the entries, and writes its radius sum: the largest of those of the pairs that push
 * it, and at least its diameter. Its push is in that unit. contacts.ts has the rules of way.
 */
export function findMixedContacts(hasSeveralGuides: bool): void {
  const count = AgentArrays.count;
  const radiusSums = AgentArrays.radiusSums;
  MixedContacts.hasSeveralGuides = hasSeveralGuides;
  let classesPresent = 0;
  for (let agent = 0; agent < count; agent++) {
    radiusSums[agent] = max<f32>(2 * AgentArrays.radii[agent], LEAST_DIAMETER as f32);
    if (sizeClassOf(agent) !== NO_CLASS) classesPresent |= 1 << sizeClassOf(agent);
  }
  for (; classesPresent !== 0; classesPresent &= classesPresent - 1) {
    const savedTop = Stack.top;
    const sizeClass = ctz(classesPresent);
    hashClass(sizeClass);
    for (let rank = 0; rank < SpatialHash.count; rank++) addOverlaps(MixedContacts.agentsByRank[rank], false);
    for (let agent = 0; agent < count; agent++) if (sizeClassOf(agent) < sizeClass) addOverlaps(agent, true);
    Stack.top = savedTop;
  }
  for (let agent = 0; agent < count; agent++) {
    contactOf(agent).pushX /= radiusSums[agent];
    contactOf(agent).pushY /= radiusSums[agent];
  }
}
