import type { Mask } from "../core/cell-arrays.js";
import type { Cell, Cells } from "../core/cells.js";
import type { Fence } from "../core/fences.js";
import type { Grid, Point } from "../core/grid/types.js";
import type { Portal } from "../core/portals.js";

export interface SolveOptions {
  /** An integer from 1 (the default) to 255 for each cell. A step costs its length times that of the cell entered. */
  costs?: ArrayLike<number>;
  /** "queue", the default, is near-linear. "scan" is the O(n²) Dijkstra, for up to 65,536 cells. Results are equal. */
  solver?: "queue" | "scan";
}

/** How an enemy fits the map. */
export interface MoverOptions {
  /**
   * Cells across, from 1 (the default) to 16. On squares the body is n x n, and its cell is the top-left one. On
   * hexagons n is odd, and the body is every cell within (n - 1) / 2 steps of its cell. `blocked` and `costs` stay per
   * cell; everything else in a field is by the body's cell.
   */
  bodySize?: number;
  /**
   * It has arrived once the centre of a cell of its body is at most this many cells from the centre of an exit, with a
   * clear line between: any number from 0 (the default) to 64. So with 1 the exits may be walls: a solid base, reached
   * from beside it. 1.5 takes in the diagonal neighbours.
   */
  reach?: number;
  /** This is for artillery, whose `reach` ignores the walls, towers and fences in between. It is false by default. */
  reachThroughWalls?: boolean;
}

export interface FieldOptions<G extends Grid = Grid> extends SolveOptions, MoverOptions {
  grid: G;
  /** A wall on an exit closes it for as long as it stands. Without an open exit no cell has a way out. */
  exits: Cells;
  /**
   * What it costs to finish at each of `exits`, in their order; 0 by default. Any number within 2^24 of 0, rounded as
   * `diagonalCost` is. Low ones attract; negative ones make a map to flee by. A walk may cross a dear exit for a cheap
   * one.
   *
   * A distance is the least, over all exits, of the walk there plus that exit's cost, so 0 does not mark an exit. A
   * walk ends on an exit only if going on would be no cheaper. An exit that is listed twice takes its lower cost, and
   * with a `bodySize` or a `reach`, a goal takes the lowest cost of the exits that it has arrived at.
   */
  exitCosts?: ArrayLike<number>;
  /** The walls; none by default. The field keeps a copy, as it does of `costs`. */
  blocked?: Mask;
  /**
   * Thin walls between cells. A board's are for all of its routes, as its portals are. A straight step is closed if any
   * cell of the body would cross a fence in a direction that it forbids. A diagonal step needs both of the ways round
   * by two straight steps to be open.
   */
  fences?: readonly Fence[];
  /**
   * There may be up to 65,536 portals, counting each way. In a tie, ordinary steps come first, and then portals by the
   * lowest `to`.
   */
  portals?: readonly Portal[];
  /**
   * Any distance above this is Infinity, and solves and edits visit only the cells within it. No limit by default. An
   * exit's own cost counts towards it. `reaches`, and the calls that name their own ends, ignore it.
   */
  maxCost?: number;
}

export interface AvoidOptions {
  /** Cells that count as walls for this call. Those under the body at `from` never do, so one list of all units serves each. */
  avoid?: Cells;
}

export interface PathOptions extends AvoidOptions {
  /** As a field's `reach`, but 0 by default, whatever the field's is. With 1, the path ends beside `to`. */
  reach?: number;
  /** A path that costs more counts as none. There is no limit by default, whatever the field's is. */
  maxCost?: number;
  /**
   * If there is no path, go to the cell nearest to any of `to` that can be reached within `maxCost`: by centres, then path
   * cost, then the lowest.
   */
  closest?: boolean;
  /** Of the cheapest paths, take one that changes direction least often. A portal is no turn, and leaves no heading. */
  fewestTurns?: boolean;
}

/** A distance field that can be read but not edited. */
export interface FieldView<G extends Grid = Grid> {
  readonly grid: G;
  /** The exits, in the order given, each once. */
  readonly exits: readonly Cell[];
  /**
   * 1 on walls. This, `costs` and `distances` are live, and stay valid for good; but a route other than "main" gets new ones
   * if an edit parts it from a route that it shared them with. On the wasm backend their `.buffer` is shared with other
   * fields, so `.slice()` one before posting it. Never write to a board's.
   */
  readonly blocked: Uint8Array;
  readonly costs: Uint8Array;
  /** What the cheapest walk costs, with its exit's own cost; Infinity on walls and where there is none. Never write to it. */
  readonly distances: Float64Array;
  /** The fences as they are now, ascending by `from` and then `to`. A two-way fence has the lower cell first. */
  readonly fences: readonly Required<Fence>[];
  /** The portals in the same order, with each way as a one-way portal of its own. */
  readonly portals: readonly Required<Portal>[];
  /** The cell one step downhill, or NO_CELL where a walk ends and where there is no way out. */
  next(cell: Cell): Cell;
  /** The walk from `from` to the exit, with both ends. Empty if there is no way out. */
  path(from: Cell): Cell[];
  /** `path` for each of `starts`, repeats included. It is quicker than a call for each, since shared cells are walked once. */
  paths(starts: Cells): Cell[][];
  /** The first cell of `path(from)`, the cells where it turns, both ends of each portal, and the last. */
  waypoints(from: Cell): Cell[];
  /** The exit that the walk from `cell` ends on or in reach of: the cheapest, the nearest, the lowest. NO_CELL with no way out. */
  exitOf(cell: Cell): Cell;
  /**
   * Each cell's `next` as an index into `grid.directions`, 254 through a portal, or 255 if it has none. Fills `out` if
   * given. `out` may not be one of the field's own arrays.
   */
  flow(out?: Uint8Array): Uint8Array;
  /** Whether all of `cells` can reach an exit. Searches `blocked` afresh, so direct writes count. */
  reaches(cells: Cells): boolean;
  /**
   * The cells that can be walked to from `from` for at most `maxCost` (Infinity by default), ascending, and what each
   * costs: a unit's range, or its region. Empty if the body does not fit on `from`. It visits only those cells.
   */
  reachable(
    from: Cell,
    maxCost?: number,
    options?: AvoidOptions,
  ): { readonly cells: Int32Array; readonly costs: Float64Array };
  /**
   * What `path(from)` would be on a field like this one that had `to` as its exits. But if `to` is one number and there is
   * no `reach`, a large body goes on until its own cell is `to`.
   */
  findPath(from: Cell, to: Cells, options?: PathOptions): Cell[];
  /** Whether `findPath(from, to)` would find a path. It takes amortised constant time, unless only one-way links join the two. */
  connected(from: Cell, to: Cell): boolean;
  /**
   * For each cell, the lowest cell that it can walk to and back from; NO_CELL where the body does not fit. With the doors
   * as `avoid`, these are rooms.
   */
  regions(options?: AvoidOptions): Int32Array;
  /**
   * Whether a disc (radius 0 by default) can go straight from `a` to `b`, on the grid, without touching a wall or a
   * fence. A one-way fence counts only if the disc moves against it.
   */
  clearLine(a: Point, b: Point, radius?: number): boolean;
  /**
   * Some of `path`'s cells, in order and with both ends, for walking straight between. Each hop is a step of the path
   * or a clear line, and crosses no cell dearer than the dearest of the part that it replaces. Both ends of a portal
   * are kept. With a `bodySize`, it avoids every cell where the body does not fit, whereas `clearLine` looks only at
   * the walls.
   */
  smooth(path: readonly Cell[], radius?: number): Cell[];
}

/** A distance field. After each edit, `distances` holds the bits that a rebuild would give. */
export interface Field<G extends Grid = Grid> extends FieldView<G> {
  /** Puts walls on `cells`. A field refuses none, even if it closes the last exit. */
  block(cells: Cells): void;
  /** Takes any walls off `cells`. */
  unblock(cells: Cells): void;
  /** Gives `cells` a cost, an integer from 1 to 255. A wall keeps it for when it is taken off. */
  setCost(cells: Cells, cost: number): void;
  /** A side has one fence at most, so these replace any that are there. */
  addFences(fences: readonly Fence[]): void;
  /** Takes any fence off these sides. */
  removeFences(fences: readonly Fence[]): void;
  /** These replace any between the same cells. */
  addPortals(portals: readonly Portal[]): void;
  /** Takes away any portals between these cells, whatever their length. */
  removePortals(portals: readonly Portal[]): void;
  /**
   * Replaces the exits and their costs, and solves again: the whole grid, or with a `maxCost` just the cells within it.
   * Without `exitCosts`, every cost is 0.
   */
  setExits(exits: Cells, exitCosts?: ArrayLike<number>): void;
  /**
   * Brings the field up to date after direct writes to `blocked` or `costs`, and throws if a cost is 0. Between
   * such a write and this call, every method is safe to call but only `reaches` has a defined result.
   */
  rebuild(): void;
}
