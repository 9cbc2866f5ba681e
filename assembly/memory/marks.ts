import { Span } from "./span";

/** A byte for each cell, lent to one local search at a time. All are 0 in between, so no search pays for the grid. */
export class Marks {
  static of: Span<u8> = changetype<Span<u8>>(0);
  /** The cells that have a mark, in the order that they got it. */
  static cells: Span<i32> = changetype<Span<i32>>(0);
  static count: i32;

  @inline
  static add(cell: i32, bits: u8): void {
    const marks = Marks.of[cell];
    if (marks === 0) Marks.cells[Marks.count++] = cell;
    Marks.of[cell] = marks | bits;
  }

  static clear(): void {
    Marks.clearFrom(0);
  }

  /** Unmarks all but the first so many cells. */
  static clearFrom(first: i32): void {
    const marks = Marks.of;
    const cells = Marks.cells;
    for (let index = first, count = Marks.count; index < count; index++) marks[cells[index]] = 0;
    Marks.count = first;
  }
}
