/** The seam between `steer` and `moveAgents`, whose checks are written once, and the two backends. */

import type { Cell } from "../core/cells.js";
import type { Geometry } from "../core/geometry.js";
import type { Grid } from "../core/grid/types.js";
import type { FieldKernel } from "./layers.js";

/** What a steering kernel is made for. */
export interface SteeringSetup {
  readonly grid: Grid;
  readonly geometry: Geometry;
  readonly field: FieldKernel;
  /** World positions are those of the middle of a body, which is this far from its cell's centre along both axes. */
  readonly bodyOffset: number;
  /** The cell to head for from a position, in cell sizes, whose `cell` is a wall or NO_CELL. */
  readonly nearestFreeCell: (x: number, y: number, cell: Cell) => Cell;
}

/** A kernel's copy of a horde, in world units and cells a second. It is valid until the next `arraysFor`. */
export interface AgentArrays {
  readonly x: Float64Array;
  readonly y: Float64Array;
  readonly speed: Float64Array;
}

/** What all agents share in one call of `moveAgents`. */
export interface MoveSettings {
  /** Whether the game keeps an axis in a Float32Array, whose rounding must not put an agent in a wall. */
  readonly isFloat32X: boolean;
  readonly isFloat32Y: boolean;
  readonly seconds: number;
  /** If not, agents pass through each other, and the settings below are unused. */
  readonly hasRadius: boolean;
  readonly diametersPerCell: number;
  /** How far an overlap of a whole diameter pushes, in cells. */
  readonly pushDistance: number;
  /** How near an agent with right of way may press to another, centre to centre, in diameters. */
  readonly squeezeGap: number;
  /** Farther off than that, the agent ignores a push whose cosine with its heading is below this. */
  readonly ignoredCosine: number;
}

export interface SteeringKernel {
  /** Drops all that was worked out from the field. */
  clearCache(): void;
  /** Writes the heading from a world position. */
  steer(x: number, y: number, out: { x: number; y: number }): void;
  arraysFor(count: number): AgentArrays;
  /** Moves the agents in the last such arrays, and returns the indexes of those in a goal's cell. */
  moveAgents(agents: AgentArrays, settings: MoveSettings): number[];
}
