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
  /**
   * The tower cell that stops its next step (the lowest, if several), or NO_CELL. The game does the damage. A walker
   * that is stopped stays on its centre, and loses its spare movement.
   */
  readonly attacking: Cell;
}

/**
 * The result of one `advance`. Its arrays line up, ascend by id, and are its own until it is passed as `reuse`. Those
 * other than `ids`, `x` and `y` are worked out when first read, which throws if that is after the next `advance`.
 *
 * Each array has a buffer of its own, which may be transferred. The buffer may be longer than the array, if enemies
 * arrived in this frame or with `reuse`. Spreading or cloning a frame reads every column.
 */
export interface Frame {
  /** The enemies that reached an exit, standing on it. They are no longer in the crowd. */
  readonly arrived: readonly Enemy[];
  /**
   * The checkpoints passed in this advance, by id and then in order. `checkpoint` is an index. An enemy carries its
   * spare movement into the next leg, and one that is added on its checkpoint passes it at the next `advance`.
   */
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
   * Puts an enemy on the centre of `cell` and returns its id. Ids start at 1, and only `restore` lets one be given out
   * again. `speed` is in cells a second, finite and not negative. It is on leg 0 of "main" by default. Throws if it
   * walks and `cell` has no way out.
   *
   * `from` is a world position, on or off the grid, from which it first goes straight to `cell`. The way in counts in
   * `remainingCost` and `remainingLength`, in cells.
   *
   * A flyer has no body. It goes straight to each checkpoint's nearest cell that is no wall, then to the nearest open
   * exit; of equals, the lowest cell. An exit is open if it is not a wall, or if the route has a `reach` of 1 or more.
   */
  add(enemy: { cell: Cell; speed: number; flying?: boolean; route?: string; leg?: number; from?: Point }): number;
  /** Returns false if there is no such enemy (any more). */
  remove(id: number): boolean;
  /**
   * Keeps its id. With `cell` it is put on that centre; without, it finishes its step first, and the new route must
   * allow that step. A new `route` starts at leg 0 by default. Returns false if it is gone, and throws with no way out.
   * A flyer's step is its whole flight to a checkpoint or an exit.
   */
  move(id: number, to: { cell?: Cell; route?: string; leg?: number }): boolean;
  /**
   * Moves an enemy up to `length` cells back the way that leads to it, on the leg that it is on, and returns how far it
   * went; 0 if it is gone. `length` is finite and not negative.
   *
   * A walker's step is undone. It then goes to a neighbour whose own next step leads here: one on a lane of its leg,
   * else straight on, else the first in the order of directions. With `spread`, the steps that this walker would take
   * come before the other cheapest ones. It stops where there is no such neighbour, where a lane of its leg starts, and
   * at a tower, a portal or a one-way fence, which it is through from halfway along its step. A flyer goes back along
   * its flight, and an enemy on its way in along that.
   */
  knockBack(id: number, length: number): number;
  /** Returns false if there is no such enemy (any more). */
  setSpeed(id: number, speed: number): boolean;
  /** Returns the enemy as it is now, in a new object, or undefined if there is no such enemy (any more). */
  get(id: number): Enemy | undefined;
  /**
   * Returns where `advance(seconds)` would leave the enemy, or where it would arrive; or undefined if it is gone. A
   * breaching enemy is predicted to stop at the tower in its way.
   */
  predict(id: number, seconds: number): Point | undefined;
  /**
   * The ids with dx * dx + dy * dy <= radius * radius, in world units, ascending. `flying` keeps only flyers, or only
   * walkers. `radius` may be Infinity. `where` is called once for each enemy in range, in order of id.
   */
  within(x: number, y: number, radius: number, options?: QueryOptions & { flying?: boolean }): number[];
  /**
   * One of `within`: the least `remainingLength`, unless `prefer` says otherwise. Ties go to the lowest id. `where` is
   * called at most once for each enemy in range: for `keep`, and then from the best down until it accepts one. With a
   * score it goes in order of id after `keep`, and only those that it accepts are scored.
   */
  target(x: number, y: number, radius: number, options?: TargetOptions & { flying?: boolean }): number | undefined;
  /**
   * Moves every enemy on by `seconds`, which is finite and not negative. Pass 0 for a frame to draw while paused.
   *
   * A frame's arrays are its own, and no later call writes to them. To allocate none, pass a frame that you are done
   * with as `reuse`, which gives its arrays away. A column that is first read after the next `advance` throws.
   *
   * `reuse` may be a frame of any crowd. From then on its `ids`, `x` and `y` may show a later frame's values, and its
   * other columns throw. An array is allocated only if the crowd has outgrown it or it has been transferred.
   */
  advance(seconds: number, reuse?: Frame): Frame;
}
