/**
 * The addresses within an instance's data, and within the active field's cache. bindings/ allocates both. A cache is:
 *
 *     | FieldCache and spare | CachedHeading | CachedPath | TraceStopLinks | NewTraceStop | cached | pending |
 *       64 bytes               8               12           12               8              4        4 for each cell
 */

import { InstanceData } from "../../src/constants/wasm-layout";
import { STEPS_BYTES } from "../layers/steps";
import { Active } from "./active-field";
import { HEIGHT, INSTANCE_DATA, WIDTH } from "./host";

export const CELL_COUNT = WIDTH * HEIGHT;

export function steerResultAddress(): usize {
  return INSTANCE_DATA + InstanceData.Heading;
}

export function normalsAddress(): usize {
  return INSTANCE_DATA + InstanceData.Normals;
}

export function stepsAddress(shifted: i32): usize {
  return INSTANCE_DATA + InstanceData.Steps + (shifted as usize) * STEPS_BYTES;
}

/** The entry for NO_CELL falls in the spare bytes, which stay 0, so a position off the grid needs no test of its own. */
export function cachedHeadingAddress(cell: i32): usize {
  return changetype<usize>(Active.cache) + 64 + 8 * (cell as usize);
}

export function cachedPathAddress(cell: i32): usize {
  return cachedHeadingAddress(CELL_COUNT) + 12 * (cell as usize);
}

export function traceStopLinksAddress(cell: i32): usize {
  return cachedPathAddress(CELL_COUNT) + 12 * (cell as usize);
}

export function newTraceStopsAddress(): usize {
  return traceStopLinksAddress(CELL_COUNT);
}

export function cachedCellsAddress(): usize {
  return newTraceStopsAddress() + 8 * (CELL_COUNT as usize);
}

export function pendingCellsAddress(): usize {
  return cachedCellsAddress() + 4 * (CELL_COUNT as usize);
}

export function cacheBytes(): usize {
  return pendingCellsAddress() + 4 * (CELL_COUNT as usize) - changetype<usize>(Active.cache);
}
