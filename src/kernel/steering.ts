/** The seam between `steer` and `moveAgents`, whose checks are written once, and the two backends. */

import type { Cell } from "../core/cells.js";
import type { Geometry } from "../core/geometry.js";
import type { Grid } from "../core/grid/types.js";
import type { FieldKernel } from "./layers.js";

/** What a steering kernel is made for. */
export interface Stage {
  readonly grid: Grid;
  readonly geometry: Geometry;
  readonly field: FieldKernel;
  /** World positions are those of the middle of a body, which is this far from its cell's centre along both axes. */
  readonly middle: number;
  /** The cell to make for from a position on the plane where the body does not fit. */
  readonly wayBack: (x: number, y: number, cell: Cell) => Cell;
}

/** A kernel's copy of a horde. It holds until the next call. */
export interface HordeArrays {
  readonly x: Float64Array;
  readonly y: Float64Array;
  readonly speed: Float64Array;
}

export interface HordeFrame {
  /** Whether the game keeps an axis in a Float32Array, whose rounding must not put an agent in a wall. */
  readonly isSingleX: boolean;
  readonly isSingleY: boolean;
  readonly seconds: number;
  /** How many diameters of an agent make a cell; 0 if they take no room. */
  readonly toDiameters: number;
  /** How far an overlap of a whole diameter pushes, in cells. */
  readonly push: number;
  /** How near one with right of way may press to another, in diameters. */
  readonly squeeze: number;
  /** Beyond that, it ignores a push whose cosine with its heading is below this. */
  readonly disregard: number;
}

export interface SteeringKernel {
  /** Drops what it has worked out from the field. */
  forget(): void;
  /** Writes the heading from a world position. */
  steer(x: number, y: number, out: { x: number; y: number }): void;
  arraysFor(count: number): HordeArrays;
  /** Moves the horde in the last such arrays, and returns the indexes of those in a goal's cell. */
  move(horde: HordeArrays, frame: HordeFrame): number[];
}
