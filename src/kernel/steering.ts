/** The seam between a horde, whose checks and queries are written once, and the two backends. */

import type { Separation } from "../constants/steering.js";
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
  /** The cell to head for on a field from a position, in cell sizes, whose `cell` is not free. */
  readonly nearestFreeCell: (field: FieldKernel, stopsAtTowers: boolean, x: number, y: number, cell: Cell) => Cell;
}

/** One leg of the way that a horde goes, which an agent passes on any of its goals. Its fields have the terrain and the body of the kernel's own. */
export interface SteeringLeg {
  readonly field: FieldKernel;
  /** The field to follow from a cell on which the body fits in `field`, but has no way out. */
  readonly whenSealed: FieldKernel | undefined;
  /** What all the later legs cost; after an area, from its cheapest cell. */
  readonly costAfter: number;
}

export type Coordinates = Float32Array | Float64Array;

/** A kernel's copy of a horde. It is valid until the next `arraysFor`. */
export interface AgentArrays {
  /** Positions are in world units, and of the type of the game's array, since rounding must not put an agent in a wall. */
  readonly x: Coordinates;
  readonly y: Coordinates;
  /** Speeds are in cells a second. */
  readonly speed: Float64Array;
  /** Radii are in cells, and are read only with `Separation.MixedRadii`. */
  readonly radius: Float32Array;
  readonly leg: Uint8Array;
  /** With `stopsAtTowers`, this must be all NO_CELL. It gets the next cell of each agent that would be on a tower there. */
  readonly attacking: Int32Array;
}

/** What all agents share in one call of `moveAgents`. */
export interface MoveSettings {
  /** Whether the towers that a breaching field passes are walls to the agents. */
  readonly stopsAtTowers: boolean;
  /** Whether an axis is in a Float32Array. */
  readonly isFloat32X: boolean;
  readonly isFloat32Y: boolean;
  readonly seconds: number;
  readonly separation: Separation;
  /**
   * With mixed radii, this and `pushDistance` assume a diameter of one cell; `squeezeGap` and `ignoredCosine` are
   * unused.
   */
  readonly diametersPerCell: number;
  /** How far an overlap of a whole diameter pushes, in cells. */
  readonly pushDistance: number;
  /** An agent with right of way heeds every push from a neighbour whose centre is within this many diameters. */
  readonly squeezeGap: number;
  /** From a neighbour farther off, that agent ignores a push whose cosine with its heading is below this. */
  readonly ignoredCosine: number;
}

/** A backend keeps one cache for each field, and brings it up to date by itself. No result depends on what is cached. */
export interface SteeringKernel {
  /** Writes the heading from a world position, on the kernel's own field. */
  steer(x: number, y: number, out: { x: number; y: number }): void;
  /** Returns arrays for `count` agents, which are about to move on these legs. */
  arraysFor(count: number, legs: readonly SteeringLeg[], settings: MoveSettings): AgentArrays;
  /**
   * Moves the agents in the last such arrays, and returns the indexes of those in a goal's cell of the last leg. If a
   * position is not finite it returns undefined, and the arrays mean nothing.
   */
  moveAgents(agents: AgentArrays, legs: readonly SteeringLeg[], settings: MoveSettings): number[] | undefined;
}
