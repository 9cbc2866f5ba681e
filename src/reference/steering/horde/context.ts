import { STRIDE } from "../../../constants/steering.js";
import type { AgentGroup, GroupSetup, MoveSettings } from "../../../kernel/steering.js";
import type { CellPosition } from "../cell-position.js";
import type { RouteFollower } from "./route.js";

/** What the passes of one group's move share. */
export interface MoveContext {
  readonly route: RouteFollower;
  readonly cellSize: number;
  /** The middle of a body is this many cells from its position, along both axes. */
  readonly toMiddle: number;
  /** Where the current agent is. */
  readonly position: CellPosition;
  readonly agents: AgentGroup;
  readonly group: GroupSetup;
  readonly settings: MoveSettings;
}

/** A vector for each agent, in cell sizes: its heading, which plan-moves.ts replaces with its planned move. */
export interface Motions {
  readonly x: Float64Array;
  readonly y: Float64Array;
}

/** Makes an agent the current one, which `position` and `route` describe. */
export function selectAgent({ route, position, agents }: MoveContext, agent: number): void {
  position.setFromWorld(agents.x[agent], agents.y[agent]);
  route.leg = agents.leg[agent];
  route.enter(position.cell);
}

/** slow-move.ts makes any further strides of the step. Those are not braked, since the neighbours will have moved on. */
export function firstStride({ agents, settings }: MoveContext, agent: number): number {
  return Math.min(agents.speed[agent] * settings.seconds, STRIDE);
}

/** A world coordinate as the game's array will hold it. */
export function asStored(world: number, isFloat32: boolean): number {
  return isFloat32 ? Math.fround(world) : world;
}
