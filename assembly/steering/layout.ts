/** An instance's room: | normals | steps | shifted steps | verdicts | trails | noted | waiting | */

import { STEPS_BYTES } from "../layers/steps";
import { HEIGHT, ROOM, WIDTH } from "./host";

/** bindings/steering.ts writes these, and makes the room by the sum of the sizes here. */
export function normalsAddress(): usize {
  return ROOM;
}

export function stepsAddress(shifted: i32): usize {
  return ROOM + 96 + (shifted as usize) * STEPS_BYTES;
}

/** NO_CELL has one too, which stays 0, so a position off the grid needs no test of its own. */
export function verdictAddress(cell: i32): usize {
  return ROOM + 256 + 8 * (cell as usize);
}

export function trailAddress(cell: i32): usize {
  return verdictAddress(WIDTH * HEIGHT) + 12 * (cell as usize);
}

export function notedAddress(): usize {
  return trailAddress(WIDTH * HEIGHT);
}

export function waitingAddress(): usize {
  return notedAddress() + 4 * ((WIDTH * HEIGHT) as usize);
}

// A batch of headings.ts lies before the rooms, where all instances share it. Fixed addresses spare registers.
export const BATCH = 256;
export const BATCH_XS: usize = 2048;
export const BATCH_YS: usize = BATCH_XS + 8 * BATCH;
export const BATCH_PLACES: usize = BATCH_YS + 8 * BATCH;
export const BATCH_VERDICTS: usize = BATCH_PLACES + 8 * BATCH;
export const BATCH_CELLS: usize = BATCH_VERDICTS + 8 * BATCH;
