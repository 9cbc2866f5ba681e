import type { Point } from "../../core/grid/types.js";
import type { QueryOptions, TargetOptions } from "../../crowd/targeting.js";

/** A horde, in arrays that the game owns. Any other key is refused. */
export interface HordeAgents {
  /**
   * World positions, which a move changes in place, in two arrays that share no memory. With a `bodySize`, a position
   * is the middle of the body, and a wall is wherever the body does not fit.
   */
  x: Float32Array | Float64Array;
  y: Float32Array | Float64Array;
  /** Speed is in cells a second, for all or for each. An agent with 0 holds its ground. */
  speed: number | ArrayLike<number>;
  /** This many agents are moved, from the start of the arrays. The default is `x.length`. */
  count?: number;
  /** A radius is in world units, up to a cell, for all or for each. Those with 0, the default, pass through each other. */
  radius?: number | ArrayLike<number>;
  /** `move` raises an agent's leg as it enters a checkpoint's cell. A route with checkpoints needs this array. */
  leg?: Uint8Array;
  /** For each agent, an index into the horde's guides. A horde with several needs this array. */
  guide?: Uint8Array;
  /** For each agent, a shove in world units, made once by this `move`, however short. Walls, towers and fences stop it. */
  pushX?: ArrayLike<number>;
  pushY?: ArrayLike<number>;
}

export interface HordeMove {
  /** The indexes of the agents that are in a goal's cell of their last leg, ascending. */
  readonly arrived: number[];
  /** For each agent, the tower cell that stops the next step from its cell (the lowest, if several), or NO_CELL. */
  readonly attacking: Int32Array;
}

/** Moves agents at any angle along fields or routes, and follows every edit of those by itself. */
export interface Horde {
  /**
   * The unit vector along which to move from a world position, on guide 0 and leg 0 by default; 0, 0 at the leg's end
   * or with no way out. Following it in small steps always arrives and never enters a wall. From a wall or off the
   * grid, it leads back. For that, cells with no way out count as 1.5 cells farther, and the first call from r cells
   * deep in a wall searches r² cells.
   */
  steer(x: number, y: number, options?: { guide?: number; leg?: number; out?: { x: number; y: number } }): Point;
  /**
   * Moves agents in place. Each goes as `steer` says, is pushed away from any that it overlaps, and slows down for
   * those ahead. No centre that was on free ground ends in a wall or a tower, behind one or off the grid.
   *
   * An agent whose walk has ended goes on to the nearest of `toward` that is in its cell, such as a player's position.
   *
   * The agent with less cost left goes first, and one on a later leg presses through those on an earlier one. An
   * agent's weight is its area, and one with over 1.5 times another's radius always goes first. Agents of different
   * guides that meet head-on pass on the right, and those that have arrived make way.
   *
   * An agent in a wall or a tower walks out at 2 cells a second or more, even with a `speed` of 0. It takes the nearest
   * side that has a way out, which on a breaching route is the nearest side, and crosses a fence only if that saves it
   * more than 8 cells. With towers on every side it cannot tell old from new, so it backs out if the nearest side is far
   * nearer its goal. An agent enters a portal at its cell's centre; if a tower stands on the far end, it waits and
   * attacks that.
   */
  move(agents: HordeAgents, seconds: number, options?: { toward?: readonly Point[] }): HordeMove;
  /**
   * The indexes with dx * dx + dy * dy <= radius * radius, in world units, ascending, by where the last `move` left
   * everyone. Use `where` to leave out those killed since.
   */
  within(x: number, y: number, radius: number, options?: QueryOptions): number[];
  /**
   * One of `within`: the least length left from the agent's cell, all legs included ("first", the default), the most,
   * or the nearest. Ties go to the lowest index. The length is by the board as it is now, and is Infinity with no way
   * out.
   */
  target(x: number, y: number, radius: number, options?: TargetOptions): number | undefined;
}
