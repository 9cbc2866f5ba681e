/**
 * Finds the contacts of agents of different radii, by a hierarchical grid. Buckets wide enough for the largest would
 * each hold a throng of the smallest, so the agents are split into size classes, each twice as large as the one before.
 * Each class in turn is sorted into a spatial hash, and is looked up by its own agents and by all smaller ones.
 *
 * Lengths are in cells. The sum of a pair's radii stands where contacts.ts has the diameter.
 */

import {
  Contact,
  DOOR_SQUEEZE_GAP,
  FAR_LARGER,
  HOLDER_SHARE,
  LARGE_HOLDER_AHEAD,
  LEAST_DIAMETER,
  MIXED_MOST_IN_ROW,
  MIXED_SAMPLE_SIZE,
  PASSING,
  SQUEEZE_GAP,
} from "../../../constants/steering.js";
import type { AgentGroup } from "../../../kernel/steering.js";
import type { Neighbors } from "./neighbors.js";
import { SpatialHash } from "./spatial-hash.js";

/** This many size classes go up to a diameter of two cells. */
const CLASS_COUNT = 12;

/** The base 2 logarithm of a diameter over the least, rounded down. A radius of 0 is below every class, so pushes none. */
function sizeClassOf(radius: number): number {
  return 31 - Math.clz32(radius * (2 / LEAST_DIAMETER));
}

/**
 * Adds to each agent's contact, and writes its radius sum: the largest of those of the pairs that push it, and at least its
 * diameter. Its push is in that unit.
 */
export function findMixedContacts(neighbors: Neighbors, group: AgentGroup): void {
  const { radius: radii, radiusSums, contacts } = group;
  radiusSums.set(radii.map((radius) => Math.max(2 * radius, LEAST_DIAMETER)));
  const agents = [...radii.keys()];
  for (let sizeClass = 0; sizeClass < CLASS_COUNT; sizeClass++) {
    const members = agents.filter((agent) => sizeClassOf(radii[agent]) === sizeClass);
    if (members.length === 0) continue;
    const smaller = agents.filter((agent) => sizeClassOf(radii[agent]) < sizeClass);
    addClass(neighbors, group, members, smaller);
  }
  for (const agent of agents) {
    contacts[Contact.Length * agent + Contact.PushX] /= radiusSums[agent];
    contacts[Contact.Length * agent + Contact.PushY] /= radiusSums[agent];
  }
}

/** Adds the pushes between the members of a class, and between those and the `smaller` agents. */
function addClass(
  neighbors: Neighbors,
  group: AgentGroup,
  members: readonly number[],
  smaller: readonly number[],
): void {
  const { x, y } = neighbors;
  const radii = group.radius;
  const bucketsPerCell = 0.5 / members.reduce((largest, agent) => Math.max(largest, radii[agent]), 0);
  const hash = new SpatialHash(members.length);
  const { starts, sorted } = hash;
  const bucketOf = (agent: number): number => hash.bucketAt(x[agent] * bucketsPerCell, y[agent] * bucketsPerCell);
  hash.buckets.set(members.map(bucketOf));
  hash.sortByBucket(members.length);

  // An agent of a smaller class pushes back, since no member looks it up.
  const addOverlaps = (agent: number, isOfSmallerClass: boolean): void => {
    for (let row = -1; row <= 1; row++) {
      const bucket = hash.bucketNear(bucketOf(agent), -1, row);
      const inRow = starts[bucket + 3] - starts[bucket];
      const compared = inRow > MIXED_MOST_IN_ROW ? MIXED_SAMPLE_SIZE : inRow;
      const first = starts[bucket] + (agent % (inRow - compared + 1));
      for (let rank = first; rank < first + compared; rank++) {
        const other = members[sorted[rank % members.length]];
        const dx = x[agent] - x[other];
        const dy = y[agent] - y[other];
        const radiusSum = radii[agent] + radii[other];
        const squared = dx * dx + dy * dy;
        if (squared >= radiusSum * radiusSum || other === agent) continue;
        addPush(neighbors, group, agent, other, dx, dy);
        if (isOfSmallerClass) addPush(neighbors, group, other, agent, -dx, -dy);
      }
    }
  };
  for (const member of sorted) addOverlaps(members[member], false);
  for (const agent of smaller) addOverlaps(agent, true);
}

/** Adds to an agent's contact the push of another that overlaps it. `dx`, `dy` lead from the other to the agent. */
function addPush(neighbors: Neighbors, group: AgentGroup, agent: number, other: number, dx: number, dy: number): void {
  const { contacts, radiusSums } = group;
  const radius = group.radius[agent];
  const otherRadius = group.radius[other];
  const radiusSum = radius + otherRadius;
  const isFarLarger = radius > FAR_LARGER * otherRadius;
  const contact = Contact.Length * agent;
  const gap = Math.sqrt(dx * dx + dy * dy);
  if (gap === 0) {
    if (isFarLarger) return;
    contacts[contact + Contact.Coincident] ||= 2;
  } else {
    if (neighbors.holdsGround(other) && otherRadius > FAR_LARGER * radius)
      contacts[contact + Contact.Ahead] = Math.max(contacts[contact + Contact.Ahead], LARGE_HOLDER_AHEAD);
    const headingX = neighbors.headingX[agent];
    const headingY = neighbors.headingY[agent];
    const forward = dx * headingX + dy * headingY;
    const hinders = forward < (neighbors.hasHeading(agent) ? Math.max(radiusSum - 1, 0) : 0) * gap;
    const sidestep = neighbors.sidestep(agent, other, Math.fround(dx), Math.fround(dy), Math.fround(gap));
    if (sidestep || neighbors.holdsGround(other)) contacts[contact + Contact.Coincident] += PASSING;
    if (hinders && !sidestep && otherRadius <= FAR_LARGER * radius) {
      const legsAhead = neighbors.legsAhead(agent, other);
      const hasRightOfWay = isFarLarger || neighbors.hasRightOfWay(agent, other);
      const passesAtAnyGap = legsAhead > 0 || (isFarLarger && legsAhead < 0);
      if (passesAtAnyGap || (hasRightOfWay && gap > Math.min(SQUEEZE_GAP * radiusSum, DOOR_SQUEEZE_GAP))) return;
    }
    // Mass goes by area, and the lighter gives way the more. Equals have a share of 1 each.
    const byMass = (2 * otherRadius * otherRadius) / (radius * radius + otherRadius * otherRadius);
    const share = otherRadius > 0 && neighbors.holdsGround(other) ? HOLDER_SHARE : byMass;
    const weight = share * (radiusSum / gap - 1);
    if (sidestep) {
      contacts[contact + Contact.PushX] += sidestep[0] * weight;
      contacts[contact + Contact.PushY] += sidestep[1] * weight;
    } else {
      contacts[contact + Contact.PushX] += dx * weight;
      contacts[contact + Contact.PushY] += dy * weight;
      contacts[contact + Contact.Ahead] += (Math.max(-forward, 0) * weight) / radiusSum;
    }
  }
  radiusSums[agent] = Math.max(radiusSums[agent], radiusSum);
}
