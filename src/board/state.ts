import type { Cell } from "../core/cells.js";
import type { CrowdState } from "../crowd/state.js";
import type { RouteSetup } from "../routes/solve.js";

export const MAX_STRENGTH = 255;

/** All that a board's map is made from, checked. */
export interface MapState extends RouteSetup {
  readonly highGround: readonly Cell[];
  readonly unbuildable: Uint8Array;
}

export interface BoardState extends MapState {
  readonly crowd: CrowdState;
}
