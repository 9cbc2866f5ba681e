/**
 * The O(n²) Dijkstra: every cell is looked at to find the next one to settle. A cell's key is the whole part of its
 * distance above its own number, so one SIMD minimum gives both. Fractions do not matter: no step costs less than 1.
 */

import { forgetDistances } from "../layers/field";
import { Mover } from "../layers/mover";
import { Span } from "../memory/span";
import { Stack } from "../memory/stack";

const NOT_OPEN: u32 = u32.MAX_VALUE;
const KEYS_PER_PASS = 16;
/** Levels count from a base that moves up by this much at a time, so that they stay within 16 bits. */
const REBASE: u32 = 0x8000;

function lowestOfEight(address: usize): v128 {
  return i32x4.min_u(v128.load(address), v128.load(address, 16));
}

function lowestKey(keys: Span<u32>, count: i32): u32 {
  let lowest = i32x4.splat(NOT_OPEN);
  for (let address = keys.addressOf(0), end = keys.addressOf(count); address < end; address += 4 * KEYS_PER_PASS) {
    lowest = i32x4.min_u(lowest, i32x4.min_u(lowestOfEight(address), lowestOfEight(address + 32)));
  }
  lowest = i32x4.min_u(lowest, v128.shuffle<u32>(lowest, lowest, 2, 3, 0, 1));
  return min(i32x4.extract_lane(lowest, 0) as u32, i32x4.extract_lane(lowest, 1) as u32);
}

function settle(mover: Mover, distances: Span<f64>, keys: Span<u32>, cell: i32, base: f64): void {
  const moves = mover.moves[cell] as u32;
  const steps = mover.steps(moves);
  const here = distances[cell];
  const cost = mover.costs[cell] as f64;
  keys[cell] = NOT_OPEN;
  for (let pending = moves & mover.directionBits; pending !== 0; pending &= pending - 1) {
    const direction = ctz(pending);
    const neighbor = cell + steps.offset(direction);
    const distance = here + mover.lengths[direction] * cost;
    if (distance >= distances[neighbor]) continue;
    distances[neighbor] = distance;
    keys[neighbor] = (((distance - base) as i64 as u32) << 16) | neighbor;
  }
}

/** Fills `distances` from `count` free cells. Takes from the stack. */
export function solveByScan(mover: Mover, distances: Span<f64>, sources: Span<i32>, count: i32): void {
  assert(mover.size <= 0x10000, "the grid is too large for the scan");
  const keys = Stack.take<u32>(mover.size + KEYS_PER_PASS);
  memory.fill(keys.addressOf(0), 0xff, 4 * (mover.size + KEYS_PER_PASS));
  forgetDistances(distances, mover.size);
  for (let index = 0; index < count; index++) {
    keys[sources[index]] = sources[index];
    distances[sources[index]] = 0;
  }
  let base: f64 = 0;
  for (let key = lowestKey(keys, mover.size); key !== NOT_OPEN; key = lowestKey(keys, mover.size)) {
    if (key >> 16 >= REBASE) {
      base += REBASE as f64;
      for (let cell = 0; cell < mover.size; cell++) if (keys[cell] !== NOT_OPEN) keys[cell] -= REBASE << 16;
    }
    settle(mover, distances, keys, key & 0xffff, base);
  }
}
