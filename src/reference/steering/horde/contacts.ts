/**
 * What the neighbours that overlap an agent do to it, summed over three rows of three buckets of the spatial hash.
 * Lengths are in diameters, so a bucket is 1 wide, and two agents overlap when less than 1 apart. Sums are made four
 * neighbours at a time, and rounded to 32 bits at each step, as SIMD has them.
 */

import { MOST_IN_ROW, SAMPLE_SIZE } from "../../../constants/steering.js";
import type { HashEntries } from "./headings.js";
import { SpatialHash } from "./spatial-hash.js";

const { fround } = Math;

/** The numbers of one agent's contact. */
export const enum Contact {
  /** The sum of a vector away from each neighbour, as long as their overlap. */
  PushX = 0,
  PushY = 1,
  /** The sum of those vectors' parts against the agent's heading. */
  Ahead = 2,
  /** How many agents are on the very same point, itself included. They are in neither sum. */
  Coincident = 3,
  Length = 4,
}

const LANES = 4;

/**
 * A contact for each agent. An agent has right of way over a neighbour that is farther from the goal, or two that head
 * into each other could wedge a door for good. It ignores that neighbour's push if the two are more than `squeezeGap`
 * apart, and the cosine between the push and its heading is below `ignoredCosine`. If the neighbour is on an earlier
 * leg, it does so at any gap, or those who leave a checkpoint would jam against those still coming.
 */
export function findContacts(entries: HashEntries, squeezeGap: number, ignoredCosine: number): Float32Array {
  const { x, y, headingX, headingY, distance, leg } = entries;
  const hash = new SpatialHash(x.length);
  const { buckets, starts, sorted } = hash;
  const contacts = new Float32Array(Contact.Length * sorted.length);
  const squeezeGapSquared = fround(fround(squeezeGap) * fround(squeezeGap));
  // For each number of a contact, a term for each lane.
  const terms = new Float32Array(Contact.Length * LANES);

  const writeTerms = (agent: number, other: number, lane: number, isOwnRow: boolean): void => {
    const dx = fround(x[agent] - x[other]);
    const dy = fround(y[agent] - y[other]);
    const squared = fround(fround(dx * dx) + fround(dy * dy));
    // In another row, a squared gap can be 0 only because it is too small to hold.
    if (squared === 0 && isOwnRow) terms[Contact.Coincident * LANES + lane] = 1;
    if (squared === 0 || squared >= 1) return;
    const gap = fround(Math.sqrt(squared));
    const forward = fround(fround(dx * headingX[agent]) + fround(dy * headingY[agent]));
    const hasHeading = headingX[agent] !== 0 || headingY[agent] !== 0;
    const hasRightOfWay = distance[agent] < distance[other];
    const hinders = forward < fround((hasHeading ? fround(ignoredCosine) : 0) * gap);
    if (hinders && ((hasRightOfWay && squared > squeezeGapSquared) || leg[agent] > leg[other])) return;
    // Scales dx, dy to the length of the overlap, 1 - gap.
    const weight = fround(fround(1 / gap) - 1);
    terms[Contact.PushX * LANES + lane] = dx * weight;
    terms[Contact.PushY * LANES + lane] = dy * weight;
    terms[Contact.Ahead * LANES + lane] = Math.max(-forward, 0) * weight;
  };

  for (let agent = 0; agent < x.length; agent++) buckets[agent] = hash.bucketAt(x[agent], y[agent]);
  hash.sortByBucket(x.length);
  sorted.forEach((agent, rank) => {
    for (let row = -1; row <= 1; row++) {
      const bucket = hash.bucketNear(buckets[agent], -1, row);
      const inRow = starts[bucket + 3] - starts[bucket];
      const compared = inRow > MOST_IN_ROW ? SAMPLE_SIZE : inRow;
      const first = starts[bucket] + (rank % (inRow - compared + 1));
      for (let done = 0; done < compared; done += LANES) {
        terms.fill(0);
        for (let lane = 0; lane < Math.min(compared - done, LANES); lane++)
          writeTerms(agent, sorted[(first + done + lane) % sorted.length], lane, row === 0);
        for (let part = 0, at = 0; part < Contact.Length; part++, at += LANES) {
          const sum = fround(fround(terms[at] + terms[at + 1]) + fround(terms[at + 2] + terms[at + 3]));
          contacts[Contact.Length * agent + part] += sum;
        }
      }
    }
  });
  return contacts;
}
