// What bindings/steering.ts calls.

import { STATIC_DATA_BYTES } from "../../src/constants/wasm-layout";
import { Active, FieldCache } from "./active-field";
import { cellOf, coordsAt, fromWorld } from "./geometry";
import { cellToHeadFor, headingTo } from "./heading";
import { steerResultAddress } from "./layout";

export { clearCache } from "./cell-cache";
export { describeGroup, setLeg } from "./horde/group";
export { findContacts, findHeadings, finishMove, moveAgents, shoveAgent, startMove } from "./horde/passes";
export { cacheBytes } from "./layout";
export { isWorthRevalidating, revalidateAroundChange, revalidateAroundEdit } from "./revalidate";

assert(__heap_base <= (STATIC_DATA_BYTES as usize), "the static data overflows");

/** Writes the heading from a world position to the instance's data. */
export function steer(cache: FieldCache, x: f64, y: f64, stopsAtTowers: bool): void {
  Active.select(cache);
  Active.stopsAtTowers = stopsAtTowers;
  const position = fromWorld(f64x2(x, y));
  v128.store(steerResultAddress(), headingTo(position, cellToHeadFor(position, cellOf(coordsAt(position)))));
}
