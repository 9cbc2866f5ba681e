import type { Cell } from "../cells.js";
import type { Point } from "../grid/types.js";

/** One enemy at one moment. `x` and `y` are in world units. */
export interface Enemy extends Point {
  readonly id: number;
  /** The cell that it is over. */
  readonly cell: Cell;
  readonly speed: number;
  readonly flying: boolean;
  /** The cost that it has yet to walk, or the cells that it has yet to fly. The lowest is nearest to the exit. */
  readonly remainingCost: number;
}

/** The result of one `advance`. Its arrays line up, ascend by id, and hold until the next. Do not write to them. */
export interface Frame {
  /** The enemies that reached an exit, standing on it. They are no longer in the crowd. */
  readonly arrived: readonly Enemy[];
  readonly ids: Int32Array;
  /** In world units. */
  readonly x: Float64Array;
  readonly y: Float64Array;
  readonly remainingCost: Float64Array;
}

/** Enemies that the board moves. */
export interface Crowd {
  readonly size: number;
  /**
   * Puts an enemy on the centre of `cell` and returns its id; ids start at 1 and never come back. `speed` is in
   * cells a second, finite and not negative. Throws if it walks and `cell` has no way out.
   */
  add(enemy: { cell: Cell; speed: number; flying?: boolean }): number;
  /** False if there is no such enemy (any more). */
  remove(id: number): boolean;
  /** False if there is no such enemy (any more). */
  setSpeed(id: number, speed: number): boolean;
  get(id: number): Enemy | undefined;
  /** Moves every enemy on by `seconds`, which is finite and not negative. Pass 0 for a frame to draw while paused. */
  advance(seconds: number): Frame;
}
