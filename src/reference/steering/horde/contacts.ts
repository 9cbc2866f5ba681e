/**
 * What the neighbours that overlap an agent do to it, summed over three rows of three buckets of the spatial hash.
 * Lengths are in diameters, so a bucket is 1 wide, and two agents overlap when less than 1 apart. Sums are made four
 * neighbours at a time, and rounded to 32 bits at each step, as SIMD has them.
 */

import { Contact, MOST_IN_ROW, PASSING, SAMPLE_SIZE } from "../../../constants/steering.js";
import type { MoveSettings } from "../../../kernel/steering.js";
import type { Neighbors } from "./neighbors.js";
import { SpatialHash } from "./spatial-hash.js";

const { fround } = Math;

const LANES = 4;

/**
 * Adds to each agent's contact. One of two agents has right of way, or two that head into each other could wedge a door
 * for good. It ignores the other's push if the two are more than `squeezeGap` apart, and the cosine between the push and
 * its heading is below `ignoredCosine`. If the other is on an earlier leg, it does so at any gap, or those who leave a
 * checkpoint would jam against those still coming. Two that meet head-on neither brake nor push back, but step aside.
 */
export function findContacts(neighbors: Neighbors, settings: MoveSettings, contacts: Float32Array): void {
  const { x, y, headingX, headingY } = neighbors;
  const { squeezeGap, ignoredCosine } = settings;
  const hash = new SpatialHash(x.length);
  const { buckets, starts, sorted } = hash;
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
    const hinders = forward < fround((neighbors.hasHeading(agent) ? fround(ignoredCosine) : 0) * gap);
    // Scales a vector as long as the gap to the length of the overlap, 1 - gap.
    const weight = fround(fround(1 / gap) - 1);
    const sidestep = neighbors.sidestep(agent, other, dx, dy, gap);
    if (sidestep || neighbors.holdsGround(other)) terms[Contact.Coincident * LANES + lane] = PASSING;
    if (sidestep) {
      terms[Contact.PushX * LANES + lane] = sidestep[0] * weight;
      terms[Contact.PushY * LANES + lane] = sidestep[1] * weight;
      return;
    }
    const maySqueeze = neighbors.hasRightOfWay(agent, other) && squared > squeezeGapSquared;
    if (hinders && (maySqueeze || neighbors.legsAhead(agent, other) > 0)) return;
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
}
