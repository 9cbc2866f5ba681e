const { fround } = Math;

/** The places in an agent's record. Lengths are in diameters. */
export const enum Slot {
  X = 0,
  Y = 1,
  HeadingX = 2,
  HeadingY = 3,
  /** How far it is from the goal, in any unit. */
  ToGo = 4,
  Count = 5,
}

/** The same places after `findContacts`. */
export const enum Contact {
  /** The sum of a vector away from each neighbour, as long as their overlap. */
  PushX = 0,
  PushY = 1,
  /** The sum of those vectors' parts against the heading. */
  Ahead = 2,
  /** How many are on the very same point, itself included. They are in neither sum. */
  OnSamePoint = 3,
}

/** Sums are kept in this many parts, and rounded to 32 bits at each step, as SIMD has them. */
const LANES = 4;
/** The most agents that one compares itself with in a row of three buckets. */
const MOST_IN_ROW = 12;
/** How many it picks from a row that has more. So deep in a crush, any of them push it about as well. */
const SEEN_IN_CRUSH = 4;

/**
 * Agents are sorted into buckets a diameter wide, so that each need only look in the 3 x 3 around its own. Rows of
 * buckets are folded into a circular table at golden-ratio offsets, which makes its size independent of the map's.
 */
export class Spacing {
  #records = new Float32Array(0);

  /** Where to write a record for each of `count` agents. */
  records(count: number): Float32Array {
    if (this.#records.length < Slot.Count * count) this.#records = new Float32Array(Slot.Count * count);
    return this.#records;
  }

  /**
   * Replaces each record with what the agent's neighbours do to it. In a crush it looks at only some, so that its
   * work is bounded. An agent with a heading has right of way over a neighbour that has farther to go. It ignores one
   * that is more than `squeeze` away, if the cosine between their push and the heading is below `disregard`.
   */
  findContacts(count: number, squeeze: number, disregard: number): void {
    const records = this.#records;
    const before = records.slice(0, Slot.Count * count);
    const read = (agent: number, slot: Slot): number => before[Slot.Count * agent + slot];
    const bits = 33 - Math.clz32(count | 31);
    const mask = (1 << bits) - 1;
    const rowOffset = 0x9e3779b9 >>> (32 - bits);
    const bucketOf = (agent: number): number =>
      (Math.imul(Math.floor(read(agent, Slot.Y)), rowOffset) + Math.floor(read(agent, Slot.X))) & mask;

    const starts = new Int32Array(mask + 4);
    const sorted = new Int32Array(count);
    for (let agent = 0; agent < count; agent++) starts[bucketOf(agent)]++;
    for (let bucket = 1; bucket <= mask; bucket++) starts[bucket] += starts[bucket - 1];
    for (let agent = count - 1; agent >= 0; agent--) sorted[--starts[bucketOf(agent)]] = agent;
    for (let bucket = 0; bucket < 3; bucket++) starts[mask + 1 + bucket] = starts[bucket] + count;

    // For each of the four results, a part for each lane.
    const parts = new Float32Array(4 * LANES);
    const squeezeSquared = fround(fround(squeeze) * fround(squeeze));
    const meet = (agent: number, other: number, lane: number, isOwnRow: boolean): void => {
      const dx = fround(read(agent, Slot.X) - read(other, Slot.X));
      const dy = fround(read(agent, Slot.Y) - read(other, Slot.Y));
      const squared = fround(fround(dx * dx) + fround(dy * dy));
      // A square can also be 0 because it is too small to hold.
      if (squared === 0 && isOwnRow) parts[Contact.OnSamePoint * LANES + lane] = 1;
      if (squared === 0 || squared >= 1) return;
      const apart = fround(Math.sqrt(squared));
      const along = fround(fround(dx * read(agent, Slot.HeadingX)) + fround(dy * read(agent, Slot.HeadingY)));
      const cosine = read(agent, Slot.HeadingX) || read(agent, Slot.HeadingY) ? fround(disregard) : 0;
      const leads = read(agent, Slot.ToGo) < read(other, Slot.ToGo);
      if (leads && squared > squeezeSquared && along < fround(cosine * apart)) return;
      const weight = fround(fround(1 / apart) - 1);
      parts[Contact.PushX * LANES + lane] = dx * weight;
      parts[Contact.PushY * LANES + lane] = dy * weight;
      parts[Contact.Ahead * LANES + lane] = Math.max(-along, 0) * weight;
    };

    records.fill(0);
    sorted.forEach((agent, rank) => {
      for (let row = -1; row <= 1; row++) {
        const bucket = (bucketOf(agent) + row * rowOffset - 1) & mask;
        const inRow = starts[bucket + 3] - starts[bucket];
        const seen = inRow > MOST_IN_ROW ? SEEN_IN_CRUSH : inRow;
        const first = starts[bucket] + (rank % (inRow - seen + 1));
        for (let done = 0; done < seen; done += LANES) {
          parts.fill(0);
          for (let lane = 0; lane < Math.min(seen - done, LANES); lane++)
            meet(agent, sorted[(first + done + lane) % count], lane, row === 0);
          for (let result = 0, at = 0; result < 4; result++, at += LANES) {
            records[Slot.Count * agent + result] += fround(
              fround(parts[at] + parts[at + 1]) + fround(parts[at + 2] + parts[at + 3]),
            );
          }
        }
      }
    });
  }
}
