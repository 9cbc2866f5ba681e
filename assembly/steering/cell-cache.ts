/**
 * What steering has worked out for each cell, kept until the field changes. lookahead.ts and heading.ts fill it for just
 * the cells that are asked about. Bytes of 0 mean "not known", so a new cache needs no pass over the grid.
 */

import { NO_CELL } from "../layers/cells";
import { spanAt } from "../memory/span";
import { coordsOf } from "./geometry";
import { WIDTH } from "./host";
import { CELL_COUNT, cachedCellsAddress, cachedHeadingAddress, cachedPathAddress } from "./layout";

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
  /** The lookahead, the distance and the two flags below have been written. */
  HasHeading = 4,
  /** The lookahead can be headed for from anywhere in the cell. */
  SafeEverywhere = 8,
  /** The cell is free and no goal, so a move that stays in the cell needs no other test. */
  AllowsFastMove = 16,
}
const FLAG_BITS = 5;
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

/** From the bits of two cells, in the first two lanes, to their lookaheads: both columns, then both rows. */
export function unpackLookaheadPair(bits: v128): v128 {
  const columns = v128.and(i32x4.shr_s(bits, FLAG_BITS), i32x4.splat(COLUMN_MASK));
  return v128.shuffle<i32>(columns, i32x4.shr_s(bits, FLAG_BITS + COLUMN_BITS), 0, 1, 4, 5);
}

/** From the same bits to a mask of 64 bits for each of the two cells, set if its lookahead is NO_CELL. */
export function lackLookaheads(bits: v128): v128 {
  return i64x2.extend_low_i32x4_s(i32x4.shr_s(bits, 31));
}

/** Three cells on the field's path from a cell, which lookahead.ts explains. Each is stored plus 1. */
@unmanaged
export class CachedPath {
  private storedNext: i32;
  private storedRunEnd: i32;
  private storedBend: i32;

  /** Written along with `runEnd`. */
  @inline
  get next(): i32 {
    return this.storedNext - 1;
  }

  @inline
  set next(cell: i32) {
    this.storedNext = cell + 1;
  }

  @inline
  get hasRunEnd(): bool {
    return this.storedRunEnd !== 0;
  }

  @inline
  get runEnd(): i32 {
    return this.storedRunEnd - 1;
  }

  @inline
  set runEnd(cell: i32) {
    this.storedRunEnd = cell + 1;
  }

  /** NO_CELL until it is known. */
  @inline
  get bend(): i32 {
    return this.storedBend - 1;
  }

  @inline
  set bend(cell: i32) {
    this.storedBend = cell + 1;
  }

  @inline
  clear(): void {
    this.storedRunEnd = 0;
    this.storedBend = 0;
  }
}

export function cachedHeading(cell: i32): CachedHeading {
  return changetype<CachedHeading>(cachedHeadingAddress(cell));
}

export function cachedPath(cell: i32): CachedPath {
  return changetype<CachedPath>(cachedPathAddress(cell));
}

/** The cells that have anything cached, so that clearing takes no pass over the grid. A cell joins with its `runEnd`. */
export class CachedCells {
  static count: i32;

  @inline
  static at(index: i32): i32 {
    return spanAt<i32>(cachedCellsAddress())[index];
  }

  @inline
  static add(cell: i32): void {
    assert(CachedCells.count < CELL_COUNT, "the list of cached cells overflows");
    spanAt<i32>(cachedCellsAddress())[CachedCells.count++] = cell;
  }
}

export function clearCache(): void {
  for (let index = 0; index < CachedCells.count; index++) {
    const cell = CachedCells.at(index);
    cachedHeading(cell).bits = 0;
    cachedPath(cell).clear();
  }
  CachedCells.count = 0;
}
