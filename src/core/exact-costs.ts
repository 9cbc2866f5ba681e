/** Distances stay under 2^33, which leaves a Float64 20 bits for fractions that never round. */
const COST_PRECISION = 2 ** 20;

/** The nearest cost whose sums with others are exact, in any order. Never -0. */
export function roundCost(cost: number): number {
  return Math.round(cost * COST_PRECISION) / COST_PRECISION + 0;
}
