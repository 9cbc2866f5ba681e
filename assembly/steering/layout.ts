/** An instance's room: | normals | steps | shifted steps | notes of NO_CELL | notes | noted | waiting | */

import { STEPS_BYTES } from "../layers/steps";
import { HEIGHT, ROOM, WIDTH } from "./host";

/** bindings/steering.ts writes these, and makes the room by the sum of the sizes here. */
export function normalsAddress(): usize {
  return ROOM;
}

export function stepsAddress(shifted: i32): usize {
  return ROOM + 96 + (shifted as usize) * STEPS_BYTES;
}

/** Those of NO_CELL stay 0, so a position off the grid needs no test of its own. */
export function notesAddress(cell: i32): usize {
  return ROOM + 256 + ((cell as usize) << 4);
}

export function notedAddress(): usize {
  return notesAddress(WIDTH * HEIGHT);
}

export function waitingAddress(): usize {
  return notedAddress() + 4 * ((WIDTH * HEIGHT) as usize);
}
