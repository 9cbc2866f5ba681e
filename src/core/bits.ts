/** The index of the highest bit that is set in a 32-bit word. */
export function highestBit(bits: number): number {
  return 31 - Math.clz32(bits);
}

/** The index of the lowest bit that is set in a 32-bit word. */
export function lowestBit(bits: number): number {
  return highestBit(bits & -bits);
}
