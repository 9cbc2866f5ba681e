import { spanAt } from "../memory/span";
import { Stack } from "../memory/stack";
import { Crowd } from "./crowd";

/** Each axis is cut into this many parts. */
const RESOLUTION: f64 = 32768;

/** Which part of an axis a position is in, or the nearest if it is off the grid, with a 0 put after each of the part's bits. */
function interleavedBits(offset: f64, extent: f64): u32 {
  let bits = min(max((offset / extent) * RESOLUTION, 0), RESOLUTION - 1) as u32;
  bits = (bits | (bits << 8)) & 0x00ff00ff;
  bits = (bits | (bits << 4)) & 0x0f0f0f0f;
  bits = (bits | (bits << 2)) & 0x33333333;
  return (bits | (bits << 1)) & 0x55555555;
}

/** Sorts `order` by kind, and then along the Z-order (Morton) curve, with an LSD radix sort. Equals stay in order of slot. */
export function sortByMortonCode(crowd: Crowd): void {
  const count = crowd.indexed;
  // Each item has its key in the high 32 bits, and its slot in the low.
  let items = crowd.sorting;
  let spare = spanAt<u64>(items.addressOf(count));
  for (let slot = 0; slot < count; slot++) {
    const kind = crowd.kindOf(slot);
    let key = kind << 30;
    if (kind !== 0) {
      key |= interleavedBits(crowd.x[slot] - crowd.originX, crowd.extent);
      key |= interleavedBits(crowd.y[slot] - crowd.originY, crowd.extent) << 1;
    }
    items[slot] = ((key as u64) << 32) | slot;
  }

  const savedTop = Stack.top;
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
      const rank = starts[digit];
      spare[rank] = item;
      starts[digit] = rank + 1;
    }
    const sorted = spare;
    spare = items;
    items = sorted;
  }
  Stack.top = savedTop;

  for (let rank = 0; rank < count; rank++) {
    const slot = items[rank] as i32;
    crowd.order[rank] = slot;
    crowd.ranks[slot] = rank;
  }
}
