import { padded, Span, spanAt } from "../memory/span";

/** The `legId` of a slot whose enemy has left. */
export const GONE: u32 = 0xffff;
/** How many enemies share a leaf of the tree. */
export const LEAF_SIZE: i32 = 16;
export const NODE_BYTES: usize = 64;

// As EnemyKinds in src/kernel/crowd.ts.
const WALKERS: u32 = 1;
const FLYERS: u32 = 2;

const HEADER_BYTES: usize = 192;

/** The enemies, as an array for each property. src/kernel/crowd.ts says what the mapping of points and the columns hold. */
@unmanaged
export class Crowd {
  // bindings/crowd.ts writes the mapping, and reads where the columns are.
  cellSize: f64;
  originX: f64;
  originY: f64;
  baseX: f64;
  baseY: f64;
  pitchX: f64;
  pitchY: f64;
  extent: f64;

  travelled: Span<f64>;
  speed: Span<f64>;
  handBackAt: Span<f64>;
  startX: Span<f64>;
  startY: Span<f64>;
  from: Span<u32>;
  to: Span<u32>;
  ids: Span<i32>;
  legId: Span<u16>;
  x: Span<f64>;
  y: Span<f64>;
  remaining: Span<f64>;
  listed: Span<i32>;

  // The index: see tree.ts.
  /** The slots, sorted so that enemies who are near each other are mostly together. */
  order: Span<i32>;
  /** For each slot, its index in `order`. */
  ranks: Span<i32>;
  /** Two lists as long as the crowd, between which the radix sort moves its items. */
  sorting: Span<u64>;
  /** A bit for each slot, where `within` marks what it finds. All are 0 between calls. */
  found: Span<u64>;
  nodes: usize;
  /** How many slots are in `order`. */
  indexed: i32;
  leaves: i32;
  xBits: u32;
  /** The least that the leaves' widths and heights have added up to since the last sort. */
  sortedSpread: f64;

  /** The bit of a slot's kind, as in a query's `kinds`, or 0 if it is gone. */
  @inline
  kindOf(slot: i32): u32 {
    const legId = this.legId[slot] as u32;
    const isFlight = (legId & 1) === 1;
    return select<u32>(0, select<u32>(FLYERS, WALKERS, isFlight), legId === GONE);
  }

  @inline
  positionOf(slot: i32): v128 {
    return v128.load64_lane(this.y.addressOf(slot), v128.load64_zero(this.x.addressOf(slot)), 1);
  }
}

/** The least power of two of leaves that holds this many. */
export function leavesFor(count: i32): i32 {
  return 1 << (32 - clz(max(count - 1, 0) / LEAF_SIZE));
}

/** The bytes for each slot in each of a crowd's arrays, from `travelled` to `found`. */
// biome-ignore format: one group of arrays a line
const BYTES_PER_SLOT = memory.data<u8>([
  8, 8, 8, 8, 8, // travelled, speed, handBackAt, startX, startY
  4, 4, 4, 2, // from, to, ids, legId
  8, 8, 8, 4, // x, y, remaining, listed
  4, 4, 16, 1, // order, ranks, sorting, and found, whose bit is rounded up
]);
const ARRAYS = 17;

/** Where an array starts, from the start of the crowd. The nodes come after the last. */
function offsetOfArray(array: i32, capacity: i32): usize {
  let offset = HEADER_BYTES;
  for (let index = 0; index < array; index++) offset += padded(capacity * spanAt<u8>(BYTES_PER_SLOT)[index]);
  return offset;
}

export function crowdBytes(capacity: i32): usize {
  return offsetOfArray(ARRAYS, capacity) + 2 * leavesFor(capacity) * NODE_BYTES;
}

/** Sets up a crowd in `crowdBytes` of memory that is all 0. */
export function initCrowd(crowd: Crowd, capacity: i32, xBits: u32): void {
  const start = changetype<usize>(crowd);
  const arrays = spanAt<usize>(start + offsetof<Crowd>("travelled"));
  // The pointer after those of the arrays is `nodes`.
  for (let array = 0; array <= ARRAYS; array++) arrays[array] = start + offsetOfArray(array, capacity);
  crowd.xBits = xBits;
}
