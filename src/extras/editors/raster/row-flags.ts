/**
 * The edge-flag algorithm, for one row at a time: each crossing of an outline toggles the flag of the next centre, and
 * a centre is inside if its scanline has an odd number of flags up to it. So crossings need no sorting.
 *
 * A row of flat-topped hexagons zigzags, and is two scanlines that take turns:
 *
 *     column         0   1   2   3   4   5   6   7
 *     scanline 0     o     | F       o     | F            | the outline
 *     scanline 1       | F       o       o     | F        F a flagged centre
 *     inside             #   #   #   #   #
 */
export class RowFlags {
  readonly #flags: Uint8Array;

  constructor(
    readonly columns: number,
    readonly scanlines: number,
  ) {
    this.#flags = new Uint8Array(columns);
  }

  /** A crossing past the last column changes nothing. */
  toggle(column: number): void {
    if (column < this.columns) this.#flags[column] ^= 1;
  }

  /** Visits the runs of columns that are inside, from left to right, and clears the flags. */
  drain(visit: (start: number, end: number) => void): void {
    const { scanlines } = this;
    const allScanlines = (1 << scanlines) - 1;
    /** A bit for each scanline that is inside the shape from `start` up to the next flag. */
    let inside = 0;
    for (let start = this.#nextFlag(0); start < this.columns; ) {
      this.#flags[start] = 0;
      inside ^= 1 << (start % scanlines);
      const end = this.#nextFlag(start);
      if (inside === allScanlines) visit(start, end);
      else if (inside !== 0) {
        for (let column = start; column < end; column++) {
          if (inside & (1 << (column % scanlines))) visit(column, column + 1);
        }
      }
      start = end;
    }
  }

  /** The first flagged column from `start` on, or else the number of columns. */
  #nextFlag(start: number): number {
    const column = this.#flags.indexOf(1, start);
    return column < 0 ? this.columns : column;
  }
}
