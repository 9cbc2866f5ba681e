// What bindings/steering.ts calls.

import { cellOf, coordsAt, fromWorld } from "./geometry";
import { cellToHeadFor, headingTo } from "./heading";
import { STATIC_DATA_BYTES, steerResultAddress } from "./layout";

export { clearCache } from "./cell-cache";
export { moveAgents } from "./horde/move-agents";

assert(__heap_base <= STATIC_DATA_BYTES, "the static data overflows");

/** Writes the heading from a world position to the instance's data. */
export function steer(x: f64, y: f64): void {
  const position = fromWorld(f64x2(x, y));
  v128.store(steerResultAddress(), headingTo(position, cellToHeadFor(position, cellOf(coordsAt(position)))));
}
