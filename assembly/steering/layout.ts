/**
 * The addresses within an instance's data, and within the active field's cache. bindings/steering.ts allocates the first,
 * writes the normals of a cell's sides, and reads the result of `steer`. bindings/steering-cache.ts allocates the second.
 *
 *     instance   | steer's result | normals | steps | shifted steps |
 *                  16               96        64      64                                                bytes
 *     cache      | FieldCache and spare | CachedHeading | CachedPath | RelayLinks | NewRelay | cached | pending |
 *                  64 bytes               8               12           12           8          4        4 for each cell
 */

import { STEPS_BYTES } from "../layers/steps";
import { Active } from "./active-field";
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
  return changetype<usize>(Active.cache) + 64 + 8 * (cell as usize);
}

export function cachedPathAddress(cell: i32): usize {
  return cachedHeadingAddress(CELL_COUNT) + 12 * (cell as usize);
}

export function relayLinksAddress(cell: i32): usize {
  return cachedPathAddress(CELL_COUNT) + 12 * (cell as usize);
}

export function newRelaysAddress(): usize {
  return relayLinksAddress(CELL_COUNT);
}

export function cachedCellsAddress(): usize {
  return newRelaysAddress() + 8 * (CELL_COUNT as usize);
}

export function pendingCellsAddress(): usize {
  return cachedCellsAddress() + 4 * (CELL_COUNT as usize);
}
