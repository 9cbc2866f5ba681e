/**
 * What steering has worked out for each cell, in the active field. lookahead.ts and heading.ts fill it for just the cells
 * that are asked about, and revalidate.ts drops what an edit makes wrong. Bytes of 0 mean "not known", so a new
 * cache needs no pass over the grid.
 */

import { NO_CELL } from "../layers/cells";
import { spanAt } from "../memory/span";
import { Active, FieldCache } from "./active-field";
import { coordsOf } from "./geometry";
import { WIDTH } from "./host";
import {
  CELL_COUNT,
  cachedCellsAddress,
  cachedHeadingAddress,
  cachedPathAddress,
  newTraceStopsAddress,
  traceStopLinksAddress,
} from "./layout";

/** What every frame reads of a cell. It is apart from CachedPath so that more of it stays in the processor's cache. */
@unmanaged
export class CachedHeading {
  /**
   * The lookahead, which is the cell to head for, and the flags. Its row and column are apart to spare a division.
   *
   *     | row, or all 1s for NO_CELL | column: COLUMN_BITS | Flag: FLAG_BITS |
   */
  bits: i32;
  /** The cell's distance in the field. */
  distance: f32;
}

export const enum Flag {
  // Whether the end of the run ahead is in sight. With neither flag, that is not known.
  RunEndVisible = 1,
  RunEndHidden = 2,
  /** The lookahead, the distance and the flags below have been written. */
  HasHeading = 4,
  /** The lookahead can be headed for from anywhere in the cell. */
  SafeEverywhere = 8,
  /** The cell is free, is no goal and takes no portal, so a move that stays in the cell needs no other test. */
  AllowsFastMove = 16,
  /** The field breaches, and has a tower on this cell or on the next. */
  AtTower = 32,
}
export const VISIBILITY_FLAGS = Flag.RunEndVisible | Flag.RunEndHidden;
const FLAG_BITS = 6;
/** A column and a row together take at most 25 bits. */
const COLUMN_BITS = 32 - clz(WIDTH - 1);
const COLUMN_MASK = (1 << COLUMN_BITS) - 1;

/** A lookahead as CachedHeading's bits, with no flags. */
export function packLookahead(lookahead: i32): i32 {
  if (lookahead === NO_CELL) return NO_CELL << FLAG_BITS;
  const coords = inline.always(coordsOf(lookahead));
  return ((i32x4.extract_lane(coords, 1) << COLUMN_BITS) | i32x4.extract_lane(coords, 0)) << FLAG_BITS;
}

export function unpackLookahead(bits: i32): i32 {
  const hasNone = bits < 0;
  return hasNone ? NO_CELL : (bits >> (FLAG_BITS + COLUMN_BITS)) * WIDTH + ((bits >> FLAG_BITS) & COLUMN_MASK);
}

/** Unpacks the lookaheads of two cells, whose bits are in the first two lanes, as both columns and then both rows. */
export function unpackLookaheadPair(bits: v128): v128 {
  const columns = v128.and(i32x4.shr_s(bits, FLAG_BITS), i32x4.splat(COLUMN_MASK));
  return v128.shuffle<i32>(columns, i32x4.shr_s(bits, FLAG_BITS + COLUMN_BITS), 0, 1, 4, 5);
}

/** Gives each of the same two cells a mask of 64 bits, which is set if its lookahead is NO_CELL. */
export function lackLookaheads(bits: v128): v128 {
  return i64x2.extend_low_i32x4_s(i32x4.shr_s(bits, 31));
}

/** The cells that a cell's lookahead comes from, which lookahead.ts explains. Each is stored plus 1, but `next` plus 2. */
@unmanaged
export class CachedPath {
  private storedNext: i32;
  private storedRunEnd: i32;
  private storedBend: i32;

  /** Whether the cell is in the list of cached cells. It stays there even if all that was known of it is dropped. */
  @inline
  get isListed(): bool {
    return this.storedNext !== 0;
  }

  /** The cell that an ordinary step leads to, or NO_CELL. It is written along with `runEnd`. */
  @inline
  get next(): i32 {
    return this.storedNext - 2;
  }

  set next(cell: i32) {
    this.storedNext = cell + 2;
  }

  @inline
  get hasRunEnd(): bool {
    return this.storedRunEnd !== 0;
  }

  @inline
  get runEnd(): i32 {
    return this.storedRunEnd - 1;
  }

  set runEnd(cell: i32) {
    this.storedRunEnd = cell + 1;
  }

  /** The bend is NO_CELL until it is known. */
  @inline
  get bend(): i32 {
    return this.storedBend - 1;
  }

  set bend(cell: i32) {
    this.storedBend = cell + 1;
  }

  @inline
  dropRunEndAndBend(): void {
    this.storedRunEnd = 0;
    this.storedBend = 0;
  }

  @inline
  clear(): void {
    this.storedNext = 0;
    this.dropRunEndAndBend();
  }
}

/**
 * A cell takes its visibility from the cell on which its line trace stops. revalidate.ts links the two, from each
 * NewTraceStop.
 */
@unmanaged
export class TraceStopLinks {
  // Each cell is stored plus 1, so that bytes of 0 mean NO_CELL.
  private storedTraceStop: i32;
  private storedFirstDependent: i32;
  private storedNextDependent: i32;

  /** The cell on which the trace towards the end of the run stopped part-way, or NO_CELL. */
  @inline
  get traceStop(): i32 {
    return this.storedTraceStop - 1;
  }

  set traceStop(cell: i32) {
    this.storedTraceStop = cell + 1;
  }

  /** The head of a linked list of this cell's dependents: the cells whose `traceStop` it is. */
  @inline
  get firstDependent(): i32 {
    return this.storedFirstDependent - 1;
  }

  set firstDependent(cell: i32) {
    this.storedFirstDependent = cell + 1;
  }

  /** The cell after this one in its trace stop's list. */
  @inline
  get nextDependent(): i32 {
    return this.storedNextDependent - 1;
  }

  set nextDependent(cell: i32) {
    this.storedNextDependent = cell + 1;
  }

  @inline
  clear(): void {
    this.storedTraceStop = 0;
    this.storedFirstDependent = 0;
  }
}

/** A trace that stopped part-way. These are listed as they come, so that a field with no local edit pays for no links. */
@unmanaged
export class NewTraceStop {
  cell: i32;
  traceStop: i32;
}

export function newTraceStopAt(index: i32): NewTraceStop {
  return changetype<NewTraceStop>(newTraceStopsAddress() + 8 * (index as usize));
}

export function cachedHeading(cell: i32): CachedHeading {
  return changetype<CachedHeading>(cachedHeadingAddress(cell));
}

export function cachedPath(cell: i32): CachedPath {
  return changetype<CachedPath>(cachedPathAddress(cell));
}

export function traceStopLinks(cell: i32): TraceStopLinks {
  return changetype<TraceStopLinks>(traceStopLinksAddress(cell));
}

/** Call before a cell gets its `next`. The list of cached cells spares `clearCache` a pass over the grid. */
export function listAsCached(cell: i32): void {
  if (cachedPath(cell).isListed) return;
  const cache = Active.cache;
  assert(cache.cellCount < CELL_COUNT, "the list of cached cells overflows");
  spanAt<i32>(cachedCellsAddress())[cache.cellCount++] = cell;
}

/** Empties a cache, and tells it of its field. A new cache needs this before any other call. */
export function clearCache(cache: FieldCache, field: usize, breaches: bool, hasFences: bool, hasPortals: bool): void {
  cache.field = field;
  cache.breaches = breaches;
  Active.select(cache);
  cache.hasFences = hasFences;
  cache.hasPortals = hasPortals;
  const cells = spanAt<i32>(cachedCellsAddress());
  for (let index = 0, count = cache.cellCount; index < count; index++) {
    cachedHeading(cells[index]).bits = 0;
    cachedPath(cells[index]).clear();
    if (cache.hasTraceStopLinks) traceStopLinks(cells[index]).clear();
  }
  cache.cellCount = 0;
  cache.newTraceStopCount = 0;
  cache.hasTraceStopLinks = false;
}
