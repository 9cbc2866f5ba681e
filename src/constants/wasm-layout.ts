/** What bindings/ and assembly/ must agree on. Both import this file, so it must be valid AssemblyScript too. */

/** The 32-bit words of what `cutOffBy` writes. */
export const enum CutOffWord {
  FirstCell,
  ByteCount,
  TookFlood,
  /** From this word on, there is a bit for each cell. It is a multiple of two, since a flood writes 64 bits at a time. */
  Bits = 4,
}
