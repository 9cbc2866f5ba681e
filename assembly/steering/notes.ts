/** What is known of each cell. It is all 0 until then, so the cells in a Trail are stored plus 1. */

import { NO_CELL } from "../layers/cells";
import { spanAt } from "../memory/span";
import { HEIGHT, WIDTH } from "./host";
import { notedAddress, trailAddress, verdictAddress } from "./layout";

/** What every frame reads, kept apart from the rest so that more of it stays in the processor's cache. */
@unmanaged
export class Verdict {
  /** The row of the cell's target, its column, and the flags. With no target, it is below 0. */
  aim: i32;
  /** Its distance, once it has been surveyed. */
  toGo: f32;
}

export const enum Flag {
  SeesEnd = 1,
  MissesEnd = 2,
  Surveyed = 4,
  /** The target can be headed for from anywhere in the cell. */
  Open = 8,
  /** It is free and no goal, so a move that stays in it needs no more thought. */
  Roaming = 16,
}
const FLAG_BITS = 5;
/** With the rows, they take at most 25 bits. */
const COLUMN_BITS = 32 - clz(WIDTH - 1);
const COLUMN_MASK = (1 << COLUMN_BITS) - 1;

/** A target's part of an aim. */
export function packed(target: i32): i32 {
  if (target === NO_CELL) return NO_CELL << FLAG_BITS;
  const row = target / WIDTH;
  return ((row << COLUMN_BITS) | (target - row * WIDTH)) << FLAG_BITS;
}

export function targetIn(aim: i32): i32 {
  return aim < 0 ? NO_CELL : (aim >> (FLAG_BITS + COLUMN_BITS)) * WIDTH + ((aim >> FLAG_BITS) & COLUMN_MASK);
}

/** The places, as pairs.ts has them, of the targets in the first two lanes. */
export function targetsIn(aims: v128): v128 {
  const columns = v128.and(i32x4.shr_s(aims, FLAG_BITS), i32x4.splat(COLUMN_MASK));
  return v128.shuffle<i32>(columns, i32x4.shr_s(aims, FLAG_BITS + COLUMN_BITS), 0, 1, 4, 5);
}

/** Where the field's path goes from a cell. */
@unmanaged
export class Trail {
  next: i32;
  runEnd: i32;
  bend: i32;
}

export function verdictOf(cell: i32): Verdict {
  return changetype<Verdict>(verdictAddress(cell));
}

export function trailOf(cell: i32): Trail {
  return changetype<Trail>(trailAddress(cell));
}

/** The cells that have notes, so that forgetting them takes no pass over the grid. Each is added once, with its trail. */
export class Noted {
  static count: i32;

  @inline
  static at(index: i32): i32 {
    return spanAt<i32>(notedAddress())[index];
  }

  @inline
  static add(cell: i32): void {
    assert(Noted.count < WIDTH * HEIGHT, "the list of cached cells overflows");
    spanAt<i32>(notedAddress())[Noted.count++] = cell;
  }
}

export function forget(): void {
  for (let index = 0; index < Noted.count; index++) {
    const cell = Noted.at(index);
    verdictOf(cell).aim = 0;
    trailOf(cell).runEnd = 0;
    trailOf(cell).bend = 0;
  }
  Noted.count = 0;
}
