import { Field } from "../layers/field";
import { Span } from "../memory/span";
import { Stack } from "../memory/stack";

const DIGIT_BITS = 11;
const DIGITS = 1 << DIGIT_BITS;

/** How many levels a cost lies above the `lowest` level: the digit of that number that starts at bit `shift`. */
function digitOf(cost: f64, lowest: f64, shift: i32): i32 {
  return (((cost - lowest) as i32) >> shift) & (DIGITS - 1);
}

/**
 * Returns `count` goals in the order of the levels of their own costs, by LSD radix sort: on a map to flee by every cell is
 * a goal, and a heap of them would take longer than the solve. It overwrites `goals`, and takes from the stack.
 */
export function sortByOwnCost(field: Field, goals: Span<i32>, count: i32): Span<i32> {
  const costs = field.goalCosts;
  const lowest = floor(field.lowestGoalCost);
  const range = (field.highestGoalCost - lowest) as i32;
  const starts = Stack.take<i32>(DIGITS + 1);
  let sorted = Stack.take<i32>(count);
  for (let shift = 0; shift < 32 - clz(range); shift += DIGIT_BITS) {
    const digits = min((range >> shift) + 1, DIGITS);
    memory.fill(starts.addressOf(0), 0, 4 * (digits + 1));
    for (let index = 0; index < count; index++) {
      const cost = costs[goals[index]];
      const digit = inline.always(digitOf(cost, lowest, shift));
      starts[digit + 1] += 1;
    }
    for (let digit = 1; digit < digits; digit++) starts[digit] += starts[digit - 1];
    for (let index = 0; index < count; index++) {
      const cost = costs[goals[index]];
      const digit = inline.always(digitOf(cost, lowest, shift));
      sorted[starts[digit]] = goals[index];
      starts[digit] += 1;
    }
    const spare = goals;
    goals = sorted;
    sorted = spare;
  }
  return goals;
}
