/**
 * The crowd's part of the seam between the API and the backends. A kernel stores the enemies and does what touches all
 * of them. It knows nothing of fields or routes, so it may be in another memory than they are.
 */

/** How a point (see points.ts) maps to the world: on each axis, `origin + (base + halves * pitch) * cellSize`. */
export interface PointMapping {
  /** The bits of a point below this are its x, and the rest its y. */
  readonly shift: number;
  readonly cellSize: number;
  readonly originX: number;
  readonly originY: number;
  readonly baseX: number;
  readonly baseY: number;
  readonly pitchX: number;
  readonly pitchY: number;
  /** No less than the grid's longer side, in world units. */
  readonly extent: number;
  x(point: number): number;
  y(point: number): number;
}

/** The `way` of a slot whose enemy has left. Any other is odd for a flyer and even for a walker. */
export const GONE = 0xffff;

/** Bits, for whom a query wants. */
export const enum Kinds {
  Walkers = 1,
  Flyers = 2,
  All = 3,
}

export const enum Prefer {
  First,
  Last,
  Nearest,
}

/** The enemies, by slot. */
export interface Records {
  readonly travelled: Float64Array;
  /** In cells a second. */
  readonly speed: Float64Array;
  /** The length of its step in cells: 0 on a centre, and negated on the way in from `startX`, `startY`. */
  readonly span: Float64Array;
  readonly startX: Float64Array;
  readonly startY: Float64Array;
  /** Points. They are the same on a centre and on the way in. */
  readonly from: Int32Array;
  readonly to: Int32Array;
  readonly ids: Int32Array;
  /** An index into the crowd's ways. */
  readonly way: Uint16Array;
}

export interface Columns extends Records {
  readonly x: Float64Array;
  readonly y: Float64Array;
  /** What "first" and "last" go by. */
  readonly remaining: Float64Array;
  /** Where a call leaves a list. */
  readonly listed: Int32Array;
}

export const RECORD_TYPES = {
  travelled: Float64Array,
  speed: Float64Array,
  span: Float64Array,
  startX: Float64Array,
  startY: Float64Array,
  from: Int32Array,
  to: Int32Array,
  ids: Int32Array,
  way: Uint16Array,
};

/** In the order of assembly/crowd/crowd.ts. */
export const COLUMN_TYPES = {
  ...RECORD_TYPES,
  x: Float64Array,
  y: Float64Array,
  remaining: Float64Array,
  listed: Int32Array,
};

export interface CrowdKernel {
  readonly columns: Columns;

  /**
   * Moves `count` slots from `first`, which is even, along their steps, and writes their positions to the start of `x`
   * and `y`. It lists the slots that have travelled their `span` or more, whose positions mean nothing, and returns how
   * many. The slot after an odd count must be unused.
   */
  travel(first: number, count: number, seconds: number): number;
  /** After `travel`, closes the gaps that those who are gone leave in `x` and `y`. Lists the ids of the rest. */
  closeGaps(first: number, count: number): number;

  /** Prepares for queries among the first `count` slots, whose `x`, `y` and `remaining` are filled in. */
  index(count: number): void;
  /** Catches up with a change to one slot, which may be the next new one. False if that takes another `index`. */
  reindex(slot: number): boolean;
  /** Lists the ids in a circle, by slot, and returns how many. */
  within(x: number, y: number, radius: number, kinds: Kinds): number;
  /** The id of the best in a circle, and of equals the one in the lowest slot; or 0. */
  target(x: number, y: number, radius: number, kinds: Kinds, prefer: Prefer): number;
}
