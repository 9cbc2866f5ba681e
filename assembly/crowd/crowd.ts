import { padded, Span, spanAt } from "../memory/span";

/** The `legId` of a slot whose enemy has left. */
export const GONE: u32 = 0xffff;
export enum StepState {
  OnCenter,
  Stepping,
  Entering,
  InPortal,
}
/** This many enemies share a leaf of the tree. */
export const LEAF_SIZE: i32 = 16;
/** This many nodes share a parent. A search waits for memory once a level, so a wide tree is quicker than a binary one. */
export const FAN_OUT: i32 = 8;
/** This many levels are enough for 16 million slots. */
const LEVELS = 7;
export const NODE_BYTES: usize = 64;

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
  diagonalCost: f64;

  travelled: Span<f64>;
  speed: Span<f64>;
  stepLength: Span<f64>;
  startX: Span<f64>;
  startY: Span<f64>;
  from: Span<u32>;
  to: Span<u32>;
  ids: Span<i32>;
  legId: Span<u16>;
  stepState: Span<u8>;
  x: Span<f64>;
  y: Span<f64>;
  lengthAfterStep: Span<f64>;
  listed: Span<i32>;

  // The rest is the index, which tree.ts explains.
  /** Each slot has an Entry here, sorted so that enemies who are near each other are mostly together. */
  entries: usize;
  /** A slot's rank is the index of its entry. */
  ranks: Span<i32>;
  /** A sort works in this array, which is as long as `entries`, and then the two change places. */
  spareEntries: usize;
  /** `within` marks each slot that it finds with a bit here. All are 0 between calls. */
  found: Span<u64>;
  /** Each level of the tree starts at this index among the nodes. */
  levelStarts: Span<i32>;
  nodes: usize;
  /** This many slots have an entry. */
  indexed: i32;
  /** The top level is the first with only FAN_OUT nodes. */
  topLevel: i32;
  xBits: u32;
  /** The leaves' widths and heights have added up to no less than this since the last sort. */
  sortedSpread: f64;
}

/** Returns how many nodes a level of the tree has for this many entries: whole families of FAN_OUT, and at least one. */
export function nodesOnLevel(entries: i32, level: i32): i32 {
  const familyBits = ctz(LEAF_SIZE) + ctz(FAN_OUT) * (level + 1);
  return ((max(entries - 1, 0) >> familyBits) + 1) * FAN_OUT;
}

/** Returns how many nodes the levels below this one have in all. */
function nodesBelow(entries: i32, level: i32): i32 {
  return level === 0 ? 0 : nodesBelow(entries, level - 1) + nodesOnLevel(entries, level - 1);
}

/** The bytes for each slot in each of a crowd's arrays, from `travelled` to `found`. */
// biome-ignore format: one group of arrays a line
const BYTES_PER_SLOT = memory.data<u8>([
  8, 8, 8, 8, 8, // travelled, speed, stepLength, startX, startY
  4, 4, 4, 2, 1, // from, to, ids, legId, stepState
  8, 8, 8, 4, // x, y, lengthAfterStep, listed
  32, 4, 32, 1, // entries, ranks, spareEntries, and found, whose bit is rounded up
]);
const ARRAYS = 18;

/** Returns where an array starts, from the start of the crowd. `levelStarts` and the nodes come after the last. */
function offsetOfArray(array: i32, capacity: i32): usize {
  let offset = HEADER_BYTES;
  for (let index = 0; index < array; index++) offset += padded(capacity * spanAt<u8>(BYTES_PER_SLOT)[index]);
  return offset;
}

export function crowdBytes(capacity: i32): usize {
  return offsetOfArray(ARRAYS, capacity) + padded(4 * LEVELS) + NODE_BYTES * nodesBelow(capacity, LEVELS);
}

/** Sets up a crowd in `crowdBytes` of memory that is all 0. */
export function initCrowd(crowd: Crowd, capacity: i32, xBits: u32): void {
  const start = changetype<usize>(crowd);
  const arrays = spanAt<usize>(start + offsetof<Crowd>("travelled"));
  // The pointer after those of the arrays is `levelStarts`.
  for (let array = 0; array <= ARRAYS; array++) arrays[array] = start + offsetOfArray(array, capacity);
  for (let level = 0; level < LEVELS; level++) crowd.levelStarts[level] = nodesBelow(capacity, level);
  crowd.nodes = crowd.levelStarts.addressOf(0) + padded(4 * LEVELS);
  crowd.xBits = xBits;
}
