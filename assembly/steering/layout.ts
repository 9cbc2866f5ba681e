/**
 * An instance's room. bindings/steering.ts makes it by the sum of these sizes, and writes the normals.
 *
 *     | normals | steps | shifted steps | verdicts | trails | noted | waiting |
 *       96        64      64              8          12       4       4           bytes; from the verdicts on, a cell
 */

import { STEPS_BYTES } from "../layers/steps";
import { HEIGHT, ROOM, WIDTH } from "./host";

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
