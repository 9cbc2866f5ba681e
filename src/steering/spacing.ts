/** The part of a horde's frame that each backend does for itself. Lengths are in diameters of an agent. */
export interface SpacingKernel {
  /** Where to write a record for each of `count` agents. It holds until the next call. */
  records(count: number): Float32Array;
  /**
   * Replaces each record with what the agent's neighbours do to it. In a crush it looks at only some, so that its
   * work is bounded. An agent with a heading has right of way over a neighbour that has farther to go. It ignores one
   * that is more than `squeeze` away, if the cosine between their push and the heading is below `disregard`.
   */
  findContacts(count: number, squeeze: number, disregard: number): void;
}

/** The places in an agent's record. */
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
  /** 0 if nothing touches it, and the others need not be read; else 1. */
  Touches = 4,
}
