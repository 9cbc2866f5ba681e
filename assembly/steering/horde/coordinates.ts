/** One axis of a horde's positions comes and goes in the type of the game's array, and is moved as f64 in the same place. */

import { Span } from "../../memory/span";
import { both, firstHalf, minus } from "../vector";

/** Widens the `count` f32 at the start of the column. It goes backwards, so that each is read before it is overwritten. */
export function widen(column: Span<f64>, count: i32): void {
  const floats = changetype<Span<f32>>(column);
  for (let agent = (count - 1) & ~1; agent >= 0; agent -= 2) {
    v128.store(column.addressOf(agent), firstHalf(v128.load64_zero(floats.addressOf(agent))));
  }
}

export function narrow(column: Span<f64>, count: i32): void {
  const floats = changetype<Span<f32>>(column);
  for (let agent = 0; agent < count; agent += 2) {
    v128.store64_lane(floats.addressOf(agent), f32x4.demote_f64x2_zero(v128.load(column.addressOf(agent))), 0);
  }
}

export function areFinite(column: Span<f64>, count: i32): bool {
  // The last pair of an odd count has no second agent.
  if (count & 1) column[count] = 0;
  // A number less itself has no bit set, unless it is Infinity or NaN.
  let differences = both(0);
  for (let agent = 0; agent < count; agent += 2) {
    const pair = v128.load(column.addressOf(agent));
    differences = v128.or(differences, minus(pair, pair));
  }
  return !v128.any_true(differences);
}
