import type { Point } from "../../core/grid/types.js";
import type { QueryOptions, TargetOptions } from "../../crowd/targeting.js";

/** A horde, in arrays that the game owns. Any other key is refused. */
export interface HordeAgents {
  /** World positions, which a move changes in place. */
  x: Float32Array | Float64Array;
  y: Float32Array | Float64Array;
  /** Speed is in cells a second, for all or for each. */
  speed: number | ArrayLike<number>;
  /** This many agents are moved, from the start of the arrays. The default is `x.length`. */
  count?: number;
  /** A radius is in world units, up to a cell, for all or for each. Those with 0, the default, pass through each other. */
  radius?: number | ArrayLike<number>;
  /** `move` raises an agent's leg as it enters a checkpoint's cell. A route with checkpoints needs this array. */
  leg?: Uint8Array;
}

/** Moves agents at any angle along a field or a route, and follows every edit of that by itself. */
export interface Horde {
  /**
   * The unit vector along which to move from a world position, on leg 0 by default; 0, 0 at the leg's end or with no way
   * out. Following it in small steps always arrives and never enters a wall. From a wall or off the grid, it leads back.
   */
  steer(x: number, y: number, options?: { leg?: number; out?: { x: number; y: number } }): Point;
  /**
   * Moves agents in place. Each goes as `steer` says, is pushed away from any that it overlaps, and slows down for those
   * ahead. No centre that was on free ground ends in a wall or a tower, behind one or off the grid.
   *
   * `arrived` has the indexes of those in a goal's cell of the last leg. `attacking` holds, for each, the tower cell that
   * stops the next step from its cell (the lowest, if several), or NO_CELL.
   */
  move(agents: HordeAgents, seconds: number): { readonly arrived: number[]; readonly attacking: Int32Array };
  /**
   * The indexes with dx * dx + dy * dy <= radius * radius, in world units, ascending, by where the last `move` left
   * everyone. Use `where` to leave out those killed since.
   */
  within(x: number, y: number, radius: number, options?: QueryOptions): number[];
  /**
   * One of `within`: the least cost left from the agent's cell, all legs included ("first", the default), the most, or
   * the nearest. Ties go to the lowest index.
   */
  target(x: number, y: number, radius: number, options?: TargetOptions): number | undefined;
}
