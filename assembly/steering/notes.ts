import { spanAt } from "../memory/span";
import { notedAddress, notesAddress } from "./layout";

/** What is known of a cell. It is all 0 until then, so the cells in it are stored plus 1. */
@unmanaged
export class Notes {
  /** The cell's target, above the flags of targets.ts and steering.ts. */
  verdict: i32;
  /** Its distance, once it has a target. */
  toGo: f32;
  runEnd: i32;
  bend: i32;
}

export const enum Flag {
  SeesEnd = 1,
  MissesEnd = 2,
  Surveyed = 4,
  /** The target can be headed for from anywhere in the cell. */
  Open = 8,
}
export const FLAG_BITS = 4;

export function notesOf(cell: i32): Notes {
  return changetype<Notes>(notesAddress(cell));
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
  for (let index = 0; index < Noted.count; index++) v128.store(notesAddress(Noted.at(index)), i32x4.splat(0));
  Noted.count = 0;
}
