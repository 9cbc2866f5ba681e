import type { Mask } from "../core/cell-arrays.js";
import type { Cell, Cells } from "../core/cells.js";
import type { Grid, Point, Shape } from "../core/grid/types.js";
import type { Crowd } from "../crowd/types.js";
import type { FieldOptions, FieldView } from "../field/types.js";
import type { Breach, Lane, Route, RouteOptions } from "../routes/types.js";
import type { BoardTile, Edit, Ends, Snapshot, TerrainEdit } from "./change/types.js";

export type { BoardTile, Breach, Edit, Ends, Lane, Route, RouteOptions, Snapshot, TerrainEdit };

/** The board's own spawns, checkpoints, exits and so on are the route "main". */
export interface BoardOptions<G extends Grid = Grid>
  extends Omit<FieldOptions<G>, "maxCost" | "exitCosts">,
    Pick<RouteOptions, "checkpoints" | "breach" | "spread"> {
  spawns: Cells;
  /** Up to 31 further routes, by name. */
  routes?: Record<string, RouteOptions>;
  /** Walls that can be built on. They need not be in `blocked` too. */
  highGround?: Mask;
  /** Cells that can be walked on but not built on. */
  unbuildable?: Mask;
}

/**
 * Why a tower or an edit is refused. If several apply, the earliest in this list is given. An edit's footprint is its
 * `place`, judged on the board as the rest of the edit leaves it.
 */
export type Reason =
  /** Some of the footprint, or of the terrain to change, is not on the grid: NO_CELL, or another integer that is no cell. */
  | "outside"
  /** A tower is there, or a wall that is not high ground; or a tower stands where a wall, a spawn or an exit would change. */
  | "blocked"
  /** It is under the body at some route's spawn. */
  | "spawn"
  | "exit"
  /** It is on such ground, or under the body at a checkpoint. */
  | "unbuildable"
  /**
   * A ground enemy is on the footprint or on a new wall of its route, and `cells` has those cells. Or a walker is in a
   * step or a portal that the edit changes, and `cells` has both ends; or it is astride a new fence, and `cells` has
   * its own.
   */
  | "enemy"
  /**
   * A spawn or a checkpoint would be cut off from the end of its leg. A wall on one counts too, whereas a wall on an
   * exit just closes that exit.
   */
  | "seals-route"
  /**
   * A ground enemy would be cut off from the end of its leg. For a walker of the crowd, `cells` has the cell that it is
   * heading for.
   */
  | "traps-enemy";

export interface Refusal {
  readonly ok: false;
  readonly reason: Reason;
  /** A sentence to show to the player. */
  readonly message: string;
  /** The footprint's offending cells, or the legs' starts or enemy cells cut off, ascending. None for "outside". */
  readonly cells: readonly Cell[];
  /** For "seals-route" and "traps-enemy", the routes concerned, in their order; otherwise empty. */
  readonly routes: readonly string[];
}

export type Verdict = { readonly ok: true } | Refusal;

/** A horde from `mazefield/steering`, by as much of it as sets it apart, since the main entry cannot import its type. */
interface Horde {
  steer(x: number, y: number): Point;
  within(x: number, y: number, radius: number): number[];
}

export interface PlaceOptions {
  /**
   * Where the ground enemies are that the game moves itself. Those in `board.crowd` count without being listed. An
   * enemy that is already shut in is not trapped again, so it does not stop all building. A horde of this board stands
   * for its agents where its last `move` left them, each on its own route and leg. A listed cell counts as being on the
   * route's first leg; or, on a map with fences or portals, on the first leg that it can finish.
   */
  enemies?: Cells | Horde;
  /** As `enemies`, which is for "main", but for each route by name. */
  enemiesByRoute?: Record<string, Cells>;
  /**
   * Walkers of the crowd who are in the way are moved aside, each to the nearest centre that has a way out, and are no
   * reason to refuse. Nor are a horde's agents under a new tower, who walk out. False by default.
   *
   * Nearness is counted in steps from the walker's `cell`, over the board before the edit, and never through a tower.
   * Of equally near cells, it takes the one with the most cost left, and then the lowest. A walker that is still
   * entering counts as being on its `cell`, so it jumps onto the map. Until a horde's agents are out, they count as
   * being where they will come out.
   */
  displace?: boolean;
}

export interface BuildOptions extends PlaceOptions {
  /** What entering each of the tower's cells costs a breaching route: from 1 to 255, the default. An edit's own comes first. */
  strength?: number;
}

/** What `check` says, and the lanes that the tower would give. Enemies affect the verdict but never the lanes. */
export type Preview = Verdict & {
  /** Empty if the tower would be refused on a board without enemies too. */
  readonly lanes: readonly Lane[];
  /** The total cost of these lanes, less that of today's. NaN if `lanes` is empty. */
  readonly gain: number;
};

/** The tower that `placeable` and `gains` try on every cell: a rect, or a shape, which cannot go with a size. */
export type TowerForm =
  { width?: number; height?: number; shape?: undefined } | { shape?: Shape; width?: undefined; height?: undefined };

export interface BoardChange {
  /**
   * "cost" is any change but a tower's coming or going: of costs, strengths, terrain, fences or portals (at both ends),
   * or a spawn or exit that came, went or changed order. A cell that one edit sells and builds on is in both "remove"
   * and "place". `restore` reports only the difference, so a tower that stands before and after is at most a "cost".
   */
  readonly type: "place" | "remove" | "cost";
  /** The cells that changed, ascending. */
  readonly cells: readonly Cell[];
}

/** A board as plain JSON. It is always written in the newest format. */
export interface SavedBoard {
  readonly format: number;
  /** A hash of the rest, which shows damage, and a desync between peers. */
  readonly checksum: number;
  readonly [key: string]: unknown;
}

/** A field under tower-defense rules: every spawn and every ground enemy always keeps a way out. */
export interface Board<G extends Grid = Grid> {
  readonly grid: G;
  /** The field of the main route's last leg. */
  readonly field: FieldView<G>;
  /** The main route's spawns, in the order they were given. */
  readonly spawns: readonly Cell[];
  /** The cells that `place` built on, ascending. Terrain is not among them. */
  readonly towers: readonly Cell[];
  /** The way from each spawn of each route, in their order. */
  readonly lanes: readonly Lane[];
  /**
   * The routes, with "main" first. The others are in JavaScript's key order, which puts integer-like names before the
   * rest.
   */
  readonly routes: readonly Route<G>[];
  readonly crowd: Crowd;
  /** Throws if there is none of that name. */
  route(name: string): Route<G>;
  /** The verdict that `place` or `apply` would give, with nothing changed. An empty footprint throws, as it does there. */
  check(change: Cells | Edit, options?: BuildOptions): Verdict;
  /** For hovering; call it on every frame. The lanes are worked out again only if the change or the board differs. */
  preview(change: Cells | Edit, options?: BuildOptions): Preview;
  /** Builds a tower on all of `cells`, or refuses and changes nothing. */
  place(cells: Cells, options?: BuildOptions): Verdict;
  /** Makes the edit, or refuses it and changes nothing. An empty edit is accepted. */
  apply(edit: Edit, options?: BuildOptions): Verdict;
  /** Sells whichever of `cells` have a tower, and returns how many did. Terrain stays. */
  remove(cells: Cells): number;
  /** Gives `cells` a cost, an integer from 1 to 255, on every route. */
  setCost(cells: Cells, cost: number): void;
  /** Sets the strength of whichever of `cells` have a tower. It is a "cost" change. */
  setStrength(cells: Cells, strength: number): void;
  /**
   * 1 for each cell where `check` accepts the `rect` of this size (1 x 1 by default) that starts on it, or the
   * `footprint` of `shape` there; else 0. With `crowd: false`, the board's own enemies do not count, so the map holds still.
   */
  placeable(options?: PlaceOptions & TowerForm & { crowd?: boolean }): Uint8Array;
  /** For each cell, `preview(footprint, { strength }).gain` of the same footprint as `placeable` judges there. */
  gains(options?: TowerForm & { strength?: number }): Float64Array;
  /**
   * Calls `listener` after every edit that changes something, and returns a function that stops it. Listeners hear
   * of an edit made by one of them after the current one. One that throws undoes nothing and does not stop the
   * others; the first error is thrown once all have run.
   */
  onChange(listener: (change: BoardChange) => void): () => void;
  /** The board's own terrain on a cell, whatever stands on it, and the strength of the tower there, or 0. */
  tile(cell: Cell): BoardTile;
  /**
   * As `field.clearLine(a, b)`, but the cells that `a` and `b` are in never hide anything, nor does a fence. With
   * `overTowers`, nor do towers and high ground. A position off the grid is never seen, and another route's own walls
   * do not count.
   */
  sees(a: Point, b: Point, options?: { overTowers?: boolean }): boolean;
  /** All that `toJSON` would save, cheaply, for undo and rollback. */
  snapshot(): Snapshot;
  /** Takes the board back to a snapshot, in place: listeners stay, and hear of what changed. Play goes on bit for bit, with the same enemy ids. */
  restore(snapshot: Snapshot): void;
  /** 32 bits that depend on all that a save holds and on nothing else, cheap enough to compare between peers on every tick. */
  checksum(): number;
  /** The whole board, crowd included, for `loadBoard`. */
  toJSON(): SavedBoard;
}
