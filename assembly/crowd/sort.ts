import { spanAt } from "../memory/span";
import { Stack } from "../memory/stack";
import { Crowd } from "./crowd";

/** Each axis is cut into this many parts. */
const RESOLUTION: f64 = 32768;

/** Which part a position is in, or the nearest if it is off the grid; with a 0 put between each two bits. */
function spreadPart(offset: f64, extent: f64): u32 {
  let bits = min(max((offset / extent) * RESOLUTION, 0), RESOLUTION - 1) as u32;
  bits = (bits | (bits << 8)) & 0x00ff00ff;
  bits = (bits | (bits << 4)) & 0x0f0f0f0f;
  bits = (bits | (bits << 2)) & 0x33333333;
  return (bits | (bits << 1)) & 0x55555555;
}

/** Puts `order` in order of kind, and then along a Z-shaped curve over the grid. Equals stay in order of slot. */
export function sortByPlace(crowd: Crowd): void {
  const count = crowd.indexed;
  // Each is a key above a slot.
  let items = crowd.sorting;
  let spare = spanAt<u64>(items.addressOf(count));
  for (let slot = 0; slot < count; slot++) {
    const kind = crowd.kindOf(slot);
    let key = kind << 30;
    if (kind !== 0) {
      key |= spreadPart(crowd.x[slot] - crowd.originX, crowd.extent);
      key |= spreadPart(crowd.y[slot] - crowd.originY, crowd.extent) << 1;
    }
    items[slot] = ((key as u64) << 32) | slot;
  }

  const top = Stack.top;
  const starts = Stack.take<i32>(256);
  for (let shift: u64 = 32; shift < 64; shift += 8) {
    memory.fill(starts.addressOf(0), 0, 4 * 256);
    for (let index = 0; index < count; index++) starts[(items[index] >> shift) as u8] += 1;
    for (let digit = 0, start = 0; digit < 256; digit++) {
      const size = starts[digit];
      starts[digit] = start;
      start += size;
    }
    for (let index = 0; index < count; index++) {
      const item = items[index];
      const digit = (item >> shift) as u8;
      const place = starts[digit];
      spare[place] = item;
      starts[digit] = place + 1;
    }
    const sorted = spare;
    spare = items;
    items = sorted;
  }
  Stack.top = top;

  for (let place = 0; place < count; place++) {
    const slot = items[place] as i32;
    crowd.order[place] = slot;
    crowd.places[slot] = place;
  }
}
