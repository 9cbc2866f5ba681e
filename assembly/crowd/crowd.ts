import { padded, Span, spanAt } from "../memory/span";

/** This many enemies share a leaf of the tree. */
export const LEAF_SIZE: i32 = 16;
/** This many nodes share a parent. A search waits for memory once a level, so a wide tree is quicker than a binary one. */
export const FAN_OUT: i32 = 8;
/** This many levels are enough for 16 million slots. */
const LEVELS = 7;
export const NODE_BYTES: usize = 64;
export const ENTRY_BYTES: usize = 32;

/** The enemies, as an array for each property. src/kernel/crowd.ts says what the mapping of points and the columns hold. */
@unmanaged
export class Crowd {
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
  /** While the crowd is being laid out, its next array starts here. */
  end: usize;

  take<T>(count: usize): Span<T> {
    const array = spanAt<T>(this.end);
    this.end += padded(count * sizeof<T>());
    return array;
  }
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

/** Places the arrays of a crowd that is at `start`, and returns where they end. */
function layOut(crowd: Crowd, start: usize, capacity: i32): usize {
  crowd.end = start + padded(offsetof<Crowd>());
  crowd.travelled = crowd.take<f64>(capacity);
  crowd.speed = crowd.take<f64>(capacity);
  crowd.stepLength = crowd.take<f64>(capacity);
  crowd.startX = crowd.take<f64>(capacity);
  crowd.startY = crowd.take<f64>(capacity);
  crowd.from = crowd.take<u32>(capacity);
  crowd.to = crowd.take<u32>(capacity);
  crowd.ids = crowd.take<i32>(capacity);
  crowd.legId = crowd.take<u16>(capacity);
  crowd.stepState = crowd.take<u8>(capacity);
  crowd.x = crowd.take<f64>(capacity);
  crowd.y = crowd.take<f64>(capacity);
  crowd.lengthAfterStep = crowd.take<f64>(capacity);
  crowd.listed = crowd.take<i32>(capacity);
  crowd.entries = crowd.take<u8>(ENTRY_BYTES * capacity).addressOf(0);
  crowd.ranks = crowd.take<i32>(capacity);
  crowd.spareEntries = crowd.take<u8>(ENTRY_BYTES * capacity).addressOf(0);
  crowd.found = crowd.take<u64>((capacity + 63) >> 6);
  crowd.levelStarts = crowd.take<i32>(LEVELS);
  crowd.nodes = crowd.take<u8>(NODE_BYTES * nodesBelow(capacity, LEVELS)).addressOf(0);
  return crowd.end;
}

/** Measures a crowd by laying out a spare header, whose arrays are never touched. */
export function crowdBytes(capacity: i32): usize {
  return layOut(changetype<Crowd>(memory.data(offsetof<Crowd>() as i32, 8)), 0, capacity);
}

/** Sets up a crowd in `crowdBytes` of memory that is all 0. */
export function initCrowd(crowd: Crowd, capacity: i32, xBits: u32): void {
  layOut(crowd, changetype<usize>(crowd), capacity);
  for (let level = 0; level < LEVELS; level++) crowd.levelStarts[level] = nodesBelow(capacity, level);
  crowd.xBits = xBits;
}
