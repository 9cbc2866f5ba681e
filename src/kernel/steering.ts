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

/** One leg of the way that a horde goes. Its fields have the terrain and the body of the kernel's own. */
export interface SteeringLeg {
  readonly field: FieldKernel;
  /** The field to follow from anywhere that has no way out in `field`. */
  readonly whenSealed: FieldKernel | undefined;
  /** What all the later legs cost. */
  readonly costAfter: number;
}

export type Coordinates = Float32Array | Float64Array;

/** What all agents share in each step of one move. */
export interface MoveSettings {
  /** Whether an axis is in a Float32Array. */
  readonly isFloat32X: boolean;
  readonly isFloat32Y: boolean;
  /** How long one step lasts. */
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

/** What a group is made for. */
export interface GroupSetup {
  /** The group's place among those of its move. No two of them share working memory. */
  readonly ordinal: number;
  readonly count: number;
  /** How many agents the earlier groups have. */
  readonly firstIndex: number;
  /** How many agents the columns for contacts hold: the whole horde in the first group, and `count` in any other. */
  readonly capacity: number;
  readonly legs: readonly SteeringLeg[];
  /** Whether the towers that a breaching field passes are walls to the agents. */
  readonly stopsAtTowers: boolean;
  /** An EndPoint for each point that agents go on to, by ascending cell. */
  readonly endPoints: readonly number[];
}

/**
 * A kernel's copy of the agents of one guide, for one move. The guides of a horde may lie in different memories, and even
 * on different backends, so each group is steered by its own kernel, and the first finds the contacts of all:
 *
 *     group 0   findHeadings ── entries ──┬── findContacts ──┬── contacts ── moveAgents
 *     group 1   findHeadings ── entries ──┘                  └── contacts ── moveAgents
 *
 * Making a group may detach the arrays that were read from earlier groups.
 */
export interface AgentGroup {
  // These columns hold `count` agents.

  /** Positions are in world units, and of the type of the game's array, since rounding must not put an agent in a wall. */
  readonly x: Coordinates;
  readonly y: Coordinates;
  /** Speeds are in cells a second. */
  readonly speed: Float64Array;
  /** With `stopsAtTowers`, a step writes here the next cell of each agent that would be on a tower there. */
  readonly attacking: Int32Array;

  // These columns hold `capacity` agents.

  readonly leg: Uint8Array;
  /** Guides are read only if the group has the contacts of others to find. */
  readonly guide: Uint8Array;
  /** Radii are in cells. They and the radius sums are used only with `Separation.MixedRadii`. */
  readonly radius: Float32Array;
  readonly radiusSums: Float32Array;
  /** These two have an Entry and a Contact for each agent. */
  readonly entries: Float32Array;
  readonly contacts: Float32Array;

  /** Takes in `x` and `y`, which then mean nothing until `finish`. Returns false if a position is not finite. */
  start(): boolean;
  /** Moves an agent by a vector in cell sizes, as far as walls, towers and fences let it. */
  shove(agent: number, dx: number, dy: number): void;
  findHeadings(): void;
  findContacts(): void;
  moveAgents(): void;
  /** Writes `x` and `y`, and returns the indexes of the agents that the last step left in a goal's cell of the last leg. */
  finish(): number[];
}

/** A backend keeps one cache for each field, and brings it up to date by itself. No result depends on what is cached. */
export interface SteeringKernel {
  /** Writes the heading from a world position, on the kernel's own field. */
  steer(x: number, y: number, stopsAtTowers: boolean, out: { x: number; y: number }): void;
  createGroup(setup: GroupSetup, settings: MoveSettings): AgentGroup;
}
