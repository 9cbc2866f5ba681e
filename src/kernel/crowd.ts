/**
 * The crowd as a backend implements it. A kernel stores the enemies, moves each along a straight step, and answers range
 * queries. It knows nothing of fields or routes, so it may be in another memory than they are.
 */

import { type EnemyKinds, FLIGHT_BIT, type Preference } from "../constants/crowd.js";

export * from "../constants/crowd.js";

/** A position as one integer: its x and y in half columns and half rows. src/crowd/packed-points.ts makes them. */
export type PackedPoint = number;

/** How a packed point maps to the world: on each axis, `origin + (base + halves * pitch) * cellSize`. */
export interface PointMapping {
  /** This many of a packed point's low bits are its x. The rest are its y. */
  readonly xBits: number;
  readonly cellSize: number;
  readonly originX: number;
  readonly originY: number;
  readonly baseX: number;
  readonly baseY: number;
  readonly pitchX: number;
  readonly pitchY: number;
  /** The extent is no less than the grid's longer side, in world units. */
  readonly extent: number;
  /** A walker's diagonal step counts for this in a length. */
  readonly diagonalCost: number;
  x(point: PackedPoint): number;
  y(point: PackedPoint): number;
}

export function isFlight(legId: number): boolean {
  return (legId & FLIGHT_BIT) !== 0;
}

/** All that is stored of the enemies, as an array for each property. An enemy's index in them is its slot. */
export interface EnemyRecords {
  /** How far along its step each enemy is, in cells. */
  readonly travelled: Float64Array;
  /** Speeds are in cells a second, and lengths in cells. */
  readonly speed: Float64Array;
  readonly stepLength: Float64Array;
  readonly startX: Float64Array;
  readonly startY: Float64Array;
  /** The ends of the step, as packed points. */
  readonly from: Int32Array;
  readonly to: Int32Array;
  readonly ids: Int32Array;
  /** A leg's id is an index into the crowd's legs, or GONE. */
  readonly legId: Uint16Array;
  /** Each is a `StepState`. */
  readonly stepState: Uint8Array;
}

/** The records, and the arrays through which a kernel's calls pass lists. */
export interface CrowdColumns extends EnemyRecords {
  /** World positions, by row of the block of slots that was last given to `travel`. */
  readonly x: Float64Array;
  readonly y: Float64Array;
  /**
   * The length of the route from the end of the step. "First" and "last" go by the length left: this, plus the part of
   * the step that is still ahead, where a walker's diagonal counts as `diagonalCost`.
   */
  readonly lengthAfterStep: Float64Array;
  /** A call leaves its list of slots or ids here. */
  readonly listed: Int32Array;
}

export const RECORD_TYPES = {
  travelled: Float64Array,
  speed: Float64Array,
  stepLength: Float64Array,
  startX: Float64Array,
  startY: Float64Array,
  from: Int32Array,
  to: Int32Array,
  ids: Int32Array,
  legId: Uint16Array,
  stepState: Uint8Array,
};

export const RECORD_NAMES = Object.keys(RECORD_TYPES) as (keyof EnemyRecords)[];

/** These columns move with an enemy to another slot. */
export const SLOT_COLUMNS = [...RECORD_NAMES, "lengthAfterStep"] as const;

export const COLUMN_TYPES = {
  ...RECORD_TYPES,
  x: Float64Array,
  y: Float64Array,
  lengthAfterStep: Float64Array,
  listed: Int32Array,
};

export interface CrowdKernel {
  readonly columns: CrowdColumns;

  /**
   * Moves `count` slots from `first`, which is even, along their steps, and writes their positions to the start of `x`
   * and `y`. It lists the slots whose positions it cannot work out, and returns how many: first, ascending, those that
   * have finished their steps, and then the rest that are entering or in a portal. Slots move in pairs, so an odd count
   * also moves slot `first + count`, which must be unused.
   */
  travel(first: number, count: number, seconds: number): number;
  /** After `travel`, closes the gaps that GONE slots leave in `x` and `y`. Lists the surviving ids, and returns how many. */
  closeGaps(first: number, count: number): number;
  /** Drops the GONE slots among the first `count` from each of SLOT_COLUMNS. The index must then be started again. */
  repack(count: number): void;

  /** Starts to prepare for queries among the first `count` slots. Each must then be in one `indexBlock`, before `finishIndex`. */
  startIndex(count: number): void;
  /** Takes in `count` slots from `first`, whose positions are at the start of `x` and `y`. */
  indexBlock(first: number, count: number): void;
  finishIndex(): void;
  /**
   * Catches up with a change to one slot, which may be the next new one, and whose position is at the start of `x` and `y`.
   * Returns false if the index must be started again instead.
   */
  reindex(slot: number): boolean;
  /** Lists the ids in a circle, by slot, and returns how many. */
  within(x: number, y: number, radius: number, kinds: EnemyKinds): number;
  /** Returns the id of the best enemy in a circle, and of equals the one in the lowest slot; or NO_ENEMY. */
  target(x: number, y: number, radius: number, kinds: EnemyKinds, prefer: Preference): number;
  /** Lists the ids of up to `count` enemies, in the order in which `target` would pick them, and returns how many. */
  shortlist(x: number, y: number, radius: number, kinds: EnemyKinds, prefer: Preference, count: number): number;
}
