import type { Mask } from "../core/cell-arrays.js";
import type { Cell, Cells } from "../core/cells.js";
import type { Grid } from "../core/grid/types.js";
import type { FieldView, MoverOptions } from "../field/types.js";

/**
 * When enemies break through towers. Towers then seal the route only by hiding the exit from a body too large to get
 * near.
 *
 * "when-cheaper" always follows the breaching field, in which a tower's cell costs its strength. "when-sealed" follows
 * the ordinary field from any cell where that has a way out, and the breaching field from the rest; a lane makes that
 * choice at the start of each leg. A diagonal step needs the body clear of towers at both ends and on both cells beside
 * the step.
 */
export type Breach = "never" | "when-sealed" | "when-cheaper";

/** What a route leaves out is as on the main route. */
export interface RouteOptions extends MoverOptions {
  /**
   * A route other than "main" may have none, and then has no lanes until an edit gives it some. Its first leg then has
   * to stay open only for the enemies on it, but the legs from its checkpoints always do.
   */
  spawns?: Cells;
  /**
   * Up to 32 places to visit in this order before the exit; one may come twice. A list of cells is an area, which is
   * passed on reaching any of them. Like spawns, they are body cells. Only the cells of an area that the body fits on
   * count, and it must fit on one. No cell of an area can be built on.
   */
  checkpoints?: readonly Cells[];
  exits?: Cells;
  /** This route's terrain, in place of the board's walls and high ground. Towers stop every route. */
  blocked?: Mask;
  /** This route's costs, in place of the board's. `board.setCost` sets a cell's cost on every route. */
  costs?: ArrayLike<number>;
  /** "never" by default. */
  breach?: Breach;
  /**
   * The crowd's walkers share out the ways that are equally cheap. Lanes, costs and gains stay as they are. A walker
   * picks by its id and its cell alone, so saves and `predict` hold. Its `remainingLength`, and its cost beyond an
   * area, are those of the ordinary walk from the end of its step.
   */
  spread?: boolean;
}

/** A route's options but for its terrain, checked, with nothing left out. */
export interface RouteRules {
  readonly name: string;
  readonly spawns: readonly Cell[];
  /** Each checkpoint is an area, of one cell or more. */
  readonly checkpoints: readonly (readonly Cell[])[];
  readonly exits: readonly Cell[];
  readonly bodySize: number;
  readonly reach: number;
  readonly reachThroughWalls: boolean;
  readonly breach: Breach;
  readonly spread: boolean;
}

/** The way that one kind of enemy goes. */
export interface Route<G extends Grid = Grid> extends Omit<RouteRules, "checkpoints"> {
  /** Each checkpoint's first cell. The whole of area k is `fields[k].exits`. */
  readonly checkpoints: readonly Cell[];
  /**
   * There is a field for each leg: leg k leads to checkpoint k, and the last to the exits. Only "when-cheaper" passes
   * towers here. Legs with the same terrain, body and breaching, and the same checkpoint or exits, share a field until
   * an edit makes them differ.
   */
  readonly fields: readonly FieldView<G>[];
  /** The rest of the route for an enemy that the game moves itself; undefined with no way out. `leg` is 0 by default. */
  laneFrom(cell: Cell, leg?: number): Lane | undefined;
}

/** The way from one spawn. It is a snapshot, which later edits leave as it is. */
export interface Lane {
  readonly spawn: Cell;
  /** What the whole walk costs: the sum of its legs' distances. */
  readonly cost: number;
  /** This and `waypoints` join the legs' own, with each joint once. */
  readonly path: readonly Cell[];
  readonly waypoints: readonly Cell[];
  /** The indexes in `waypoints` from which the next one is reached by a portal, so that no line is drawn there. */
  readonly jumps: readonly number[];
  readonly route: string;
  /** The tower cells that it would break, each once, as met (ascending within a step). */
  readonly breaches: readonly Cell[];
}
