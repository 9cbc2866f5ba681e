import type { Cell } from "../core/cells.js";
import type { Point } from "../core/grid/types.js";
import type { QueryOptions, TargetOptions } from "./targeting.js";

/** One enemy at one moment. `x` and `y` are the middle of its body, in world units. */
export interface Enemy extends Point {
  readonly id: number;
  /** The cell that it is over; for a body, the body's cell; and on its way in, the one that it is making for. */
  readonly cell: Cell;
  readonly speed: number;
  readonly flying: boolean;
  /** The cost that it has yet to walk, or the cells that it has yet to fly, all legs included. */
  readonly remainingCost: number;
  /** The length of the way that it has left, all legs included and costs left out. A diagonal counts `diagonalCost`. */
  readonly remainingLength: number;
  /** The unit vector of its step or, on a centre, of the next that it would take; 0, 0 for a portal or for none. */
  readonly dx: number;
  readonly dy: number;
  readonly route: string;
  /** Leg k leads to checkpoint k, and the last to the exits. */
  readonly leg: number;
  /** The tower cell that stops its next step (the lowest, if several), or NO_CELL. The game does the damage. */
  readonly attacking: Cell;
}

/**
 * The result of one `advance`. Its arrays line up, ascend by id, and are its own until it is passed as `reuse`. Those
 * other than `ids`, `x` and `y` are worked out when first read, which throws if that is after the next `advance`.
 */
export interface Frame {
  /** The enemies that reached an exit, standing on it. They are no longer in the crowd. */
  readonly arrived: readonly Enemy[];
  /** The checkpoints passed in this advance, by id and then in order. `checkpoint` is an index. */
  readonly passed: readonly { id: number; route: string; checkpoint: number }[];
  readonly ids: Int32Array;
  /** Positions are in world units. */
  readonly x: Float64Array;
  readonly y: Float64Array;
  readonly remainingCost: Float64Array;
  readonly remainingLength: Float64Array;
  readonly cell: Int32Array;
  readonly dx: Float64Array;
  readonly dy: Float64Array;
  /** A flyer has 1, and a walker 0. */
  readonly flying: Uint8Array;
  readonly leg: Uint8Array;
  readonly attacking: Int32Array;
}

/** Enemies that the board moves. Queries see it as it is now, with every change since the last advance. */
export interface Crowd {
  readonly size: number;
  /**
   * Puts an enemy on the centre of `cell` and returns its id; ids start at 1 and never come back. `speed` is in
   * cells a second, finite and not negative. It is on leg 0 of "main" by default. `from` is a world position, on or
   * off the grid, from which it first goes straight to `cell`. Throws if it walks and `cell` has no way out.
   */
  add(enemy: { cell: Cell; speed: number; flying?: boolean; route?: string; leg?: number; from?: Point }): number;
  /** Returns false if there is no such enemy (any more). */
  remove(id: number): boolean;
  /**
   * Keeps its id. With `cell` it is put on that centre; without, it finishes its step first, and the new route must
   * allow that step. A new `route` starts at leg 0 by default. Returns false if it is gone, and throws with no way out.
   */
  move(id: number, to: { cell?: Cell; route?: string; leg?: number }): boolean;
  /**
   * Moves an enemy up to `length` cells back the way that leads to it, on the leg that it is on, and returns how far it
   * went; 0 if it is gone. `length` is finite and not negative.
   */
  knockBack(id: number, length: number): number;
  /** Returns false if there is no such enemy (any more). */
  setSpeed(id: number, speed: number): boolean;
  /** Returns the enemy as it is now, in a new object, or undefined if there is no such enemy (any more). */
  get(id: number): Enemy | undefined;
  /** Returns where `advance(seconds)` would leave the enemy, or where it would arrive; or undefined if it is gone. */
  predict(id: number, seconds: number): Point | undefined;
  /**
   * The ids with dx * dx + dy * dy <= radius * radius, in world units, ascending. `flying` keeps only flyers, or only
   * walkers.
   */
  within(x: number, y: number, radius: number, options?: QueryOptions & { flying?: boolean }): number[];
  /** One of `within`: the least `remainingLength`, unless `prefer` says otherwise. Ties go to the lowest id. */
  target(x: number, y: number, radius: number, options?: TargetOptions & { flying?: boolean }): number | undefined;
  /**
   * Moves every enemy on by `seconds`, which is finite and not negative. Pass 0 for a frame to draw while paused.
   *
   * A frame's arrays are its own, and no later call writes to them. To allocate none, pass a frame that you are done with
   * as `reuse`, which gives its arrays away. A column that is first read after the next `advance` throws.
   */
  advance(seconds: number, reuse?: Frame): Frame;
}
