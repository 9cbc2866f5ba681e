/** Rectangles of cells, each known by its anchor: the cell at its top left. */

import { integerIn, record } from "../arguments.js";
import type { Cell } from "../cells.js";
import { MAX_CELLS } from "./base.js";
import type { Grid } from "./types.js";

/** A tower's size in columns and rows. */
export interface Rect {
  readonly width: number;
  readonly height: number;
}

/** The cells of a tower, within the rect that bounds them. */
export interface Stencil extends Rect {
  /** What to add to the rect's first cell for each cell of the tower, ascending. Undefined if it covers the whole rect. */
  readonly offsets?: readonly number[];
}

export function readRect(options: Partial<Rect>): Rect {
  const { width = 1, height = 1 } = record("options", options);
  return { width: integerIn("width", width, 1, MAX_CELLS), height: integerIn("height", height, 1, MAX_CELLS) };
}

/**
 * Leaves `mask` at 1 only where the whole `width` x `height` rect that starts there was 1, and returns it.
 * Two passes, whatever the size: each counts the unbroken run from a cell, first rightwards and then downwards.
 */
export function wholeRects(grid: Grid, mask: Uint8Array, width: number, height: number): Uint8Array {
  if (width === 1 && height === 1) return mask;
  const runsDown = new Int32Array(grid.width);
  for (let y = grid.height - 1; y >= 0; y--) {
    let runRight = 0;
    for (let x = grid.width - 1, cell = y * grid.width + x; x >= 0; x--, cell--) {
      runRight = mask[cell] ? runRight + 1 : 0;
      runsDown[x] = runRight >= width ? runsDown[x] + 1 : 0;
      mask[cell] = runsDown[x] >= height ? 1 : 0;
    }
  }
  return mask;
}

/** As `wholeRects`, for the cells of a stencil that is no larger than the grid. It may write to `mask`. */
export function wholeStencils(grid: Grid, mask: Uint8Array, { width, height, offsets }: Stencil): Uint8Array {
  if (!offsets) return wholeRects(grid, mask, width, height);
  const whole = new Uint8Array(grid.size);
  for (let y = 0; y + height <= grid.height; y++) {
    for (let anchor = y * grid.width, last = anchor + grid.width - width; anchor <= last; anchor++) {
      let covered = 0;
      while (covered < offsets.length && mask[anchor + offsets[covered]] !== 0) covered++;
      if (covered === offsets.length) whole[anchor] = 1;
    }
  }
  return whole;
}

/** The cells of a stencil, ascending. Its rect starts on `anchor`, and must lie on the grid. */
export function footprintOf(grid: Grid, { width, height, offsets }: Stencil, anchor: Cell): Cell[] {
  if (offsets) return offsets.map((offset) => anchor + offset);
  return grid.rect(anchor % grid.width, (anchor / grid.width) | 0, width, height);
}

/** The size of a footprint, which ascends, if it is a rect. */
export function rectOf({ width: stride }: Grid, footprint: readonly Cell[]): Rect | undefined {
  const [first] = footprint;
  const width = (footprint[footprint.length - 1] % stride) - (first % stride) + 1;
  const height = footprint.length / width;
  const fits = (cell: Cell, index: number): boolean =>
    cell === first + ((index / width) | 0) * stride + (index % width);
  return width > 0 && Number.isInteger(height) && footprint.every(fits) ? { width, height } : undefined;
}
