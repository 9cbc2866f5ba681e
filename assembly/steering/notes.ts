/** What is known of each cell. It is all 0 until then, so the cells in a Trail are stored plus 1. */

import { spanAt } from "../memory/span";
import { notedAddress, trailAddress, verdictAddress } from "./layout";

/** What every frame reads, kept apart from the rest so that more of it stays in the processor's cache. */
@unmanaged
export class Verdict {
  /** The cell's target, above the flags. */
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
}
export const FLAG_BITS = 4;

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

/** The cells that have notes, so that forgetting them takes no pass over the grid. */
export class Noted {
  static count: i32;

  @inline
  static at(index: i32): i32 {
    return spanAt<i32>(notedAddress())[index];
  }

  @inline
  static add(cell: i32): void {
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
