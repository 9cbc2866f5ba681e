/**
 * The addresses within an instance's data. bindings/steering.ts allocates the sum of these sizes, writes the normals of
 * a cell's sides, and reads the result of `steer`.
 *
 *     | steer's result | normals | steps | shifted steps | spare |                          bytes
 *       16               96        64      64              16
 *     | CachedHeading | CachedPath | cached cells | pending cells |                         bytes for each cell
 *       8               12           4              4
 */

import { STEPS_BYTES } from "../layers/steps";
import { HEIGHT, INSTANCE_DATA, WIDTH } from "./host";

/** The start of the memory, which is left to the module's static data. All instances share that. */
export const STATIC_DATA_BYTES: usize = 16384;
export const CELL_COUNT = WIDTH * HEIGHT;

export function steerResultAddress(): usize {
  return INSTANCE_DATA;
}

export function normalsAddress(): usize {
  return INSTANCE_DATA + 16;
}

export function stepsAddress(shifted: i32): usize {
  return INSTANCE_DATA + 112 + (shifted as usize) * STEPS_BYTES;
}

/** NO_CELL's falls in the spare bytes, which stay 0, so a position off the grid needs no test of its own. */
export function cachedHeadingAddress(cell: i32): usize {
  return INSTANCE_DATA + 256 + 8 * (cell as usize);
}

export function cachedPathAddress(cell: i32): usize {
  return cachedHeadingAddress(CELL_COUNT) + 12 * (cell as usize);
}

export function cachedCellsAddress(): usize {
  return cachedPathAddress(CELL_COUNT);
}

export function pendingCellsAddress(): usize {
  return cachedCellsAddress() + 4 * (CELL_COUNT as usize);
}
