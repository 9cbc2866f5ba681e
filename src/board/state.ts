import type { Cell } from "../cells.js";
import type { CrowdState } from "../crowd/state.js";
import type { TerrainPlan } from "../field/layer-set.js";
import type { Grid } from "../grid/types.js";
import type { Solver } from "../kernel.js";
import type { RoutePlan } from "./routes/course.js";

export const MAX_STRENGTH = 255;

export interface RouteState extends RoutePlan {
  /** Its walls, with no towers among them. Routes on the same ground share one object. */
  readonly terrain: TerrainPlan;
}

/** All that a board is made from, checked. */
export interface BoardState {
  readonly grid: Grid;
  readonly solver: Solver;
  /** "main" comes first. Its walls are the board's, high ground included. */
  readonly routes: readonly RouteState[];
  readonly highGround: readonly Cell[];
  readonly unbuildable: Uint8Array;
  /** Each tower cell's strength. */
  readonly towers: ReadonlyMap<Cell, number>;
  readonly crowd: CrowdState;
}
