/**
 * The three layers that every search stands on, as a backend implements them.
 *
 *     Terrain     walls, costs and towers, by cell
 *      └ Mover    where a body fits, what that costs, and its legal steps
 *         └ Field    goals and distances
 */

import type { CellSet } from "../core/cell-set.js";
import type { Cell } from "../core/cells.js";
import type { Stencil } from "../core/grid/rects.js";
import type { Links } from "./links.js";

/** Each array has a byte for each cell. terrain-patch.ts writes to them. */
export interface Terrain {
  /** Any byte but 0 is a wall or a tower. */
  readonly blocked: Uint8Array;
  readonly costs: Uint8Array;
  /** The strength of a tower that stands on otherwise free ground; else 0. */
  readonly towers: Uint8Array;
}

/** What sets one kind of enemy's movement apart from another's. */
export interface MoverKind {
  readonly bodySize: number;
  /** Whether towers can be entered, at the cost of their strength. */
  readonly breaching: boolean;
}

/**
 * A terrain as one kind of enemy finds it, by the cell of its body: `blocked` where it does not fit, and the highest
 * of the `costs` under it. Only a breaching mover has `towers`, which is not 0 where it would be on one.
 */
export interface MoverKernel extends Terrain, MoverKind {
  readonly terrain: Terrain;
  readonly links: Links;
  /** `rebuild` and `update` raise this, so that what was worked out from the mover can be known to be stale. */
  readonly revision: number;
  /** Works everything out from the terrain. If a cost is 0 it returns false, with nothing changed. */
  rebuild(): boolean;
  /** Catches up with an edit to these cells of the terrain. */
  update(cells: ArrayLike<Cell>): void;
  /** Call after its links have changed, and before `update` or `rebuild`. */
  linksChanged(): void;
  /** A bit for each direction in which an ordinary step may leave a cell where the body fits. */
  movesFrom(cell: Cell): number;
  /** The walks to one free cell. */
  walksTo(goal: Cell, starts: readonly Cell[]): Walks;
  /** The walker's path from a free cell to the nearest of one or more free cells. Empty if none is within `maxCost`. */
  findPath(from: Cell, goals: readonly Cell[], maxCost: number): Cell[];
  /** Of the paths that are as cheap as `findPath`'s, whose `cost` is known, one with the fewest turns. */
  findPathWithFewestTurns(from: Cell, goals: readonly Cell[], cost: number): Cell[];
  /** The cells within `maxCost` of a free cell. */
  reachable(from: Cell, maxCost: number): Reachable;
  /**
   * The cells that can be reached from `from`, which is free; or undefined if `to`, a free cell or NO_CELL, is one. Those before `first`,
   * and from `end` on, may be left out.
   */
  regionWithout(from: Cell, to: Cell, first: Cell, end: Cell): CellSet | undefined;
}

/** Cells, ascending, and what the walk to each costs. */
export interface Reachable {
  readonly cells: Int32Array;
  readonly costs: Float64Array;
}

/** A tower that is only being considered. Its cells are distinct and have no tower, but may be walls. */
export interface TrialTower {
  readonly footprint: readonly Cell[];
  readonly strength: number;
}

/** The walks from several cells, with each step that they share stored once. */
export interface Walks {
  /** Each node is followed by the next of its walk. walk-nodes.ts says what a node holds. */
  readonly nodes: Int32Array;
  /** For each start, its node, or NO_NODE if it has no way out. */
  readonly firstNodes: ArrayLike<number>;
  readonly costs: ArrayLike<number>;
}

/** A tower's cells within its rect, and its strength. */
export interface TowerKind extends Stencil {
  readonly strength: number;
}

/** What one walk would cost with a tower on each of some rects, which are known by their first cells. */
export interface DetourCosts {
  readonly anchors: ArrayLike<Cell>;
  /** A cost is Infinity where the walk would have no way out. */
  readonly costs: ArrayLike<number>;
}

/** The cells that a tower would cut off. */
export interface CutOffCells extends CellSet {
  /** Whether it took a flood of the whole grid to find them, which is far slower than a search round the tower. */
  readonly tookFlood: boolean;
}

/** Hears of a repair that stayed local, with the edited cells and a list that has all whose distance changed. */
export type RepairListener = (edited: ArrayLike<Cell>, changed: readonly Cell[]) => void;

export interface FieldKernel {
  readonly mover: MoverKernel;
  readonly distances: Float64Array;
  /** `solve` and `repair` raise this, so that what was worked out from the field can be known to be stale. */
  readonly revision: number;
  /** The crowd's step cache listens here. A backend that solves afresh for each edit never calls it. */
  onRepairForCrowd?: RepairListener | undefined;

  /** A goal is open while the body fits on it. `costs` has what it costs to finish at each; 0 by default. Call `solve` next. */
  setGoals(goals: readonly Cell[], costs?: Float64Array): void;
  /** Works out the distances, from a mover that is up to date. */
  solve(): void;
  /** Catches up with an edit to these cells of the terrain or the goals, once the mover has. About `expected` distances change. */
  repair(cells: ArrayLike<Cell>, expected?: number): void;

  /** The direction of the step to `next`, which may be THROUGH_PORTAL or NO_DIRECTION. */
  direction(cell: Cell): number;
  /** Whether a cell is an open goal whose distance is its own cost, so that a walk that gets there stops. */
  endsWalk(cell: Cell): boolean;
  next(cell: Cell): Cell;
  path(from: Cell): Cell[];
  waypoints(from: Cell): Cell[];
  flow(out: Uint8Array): void;
  /** Whether all of `cells` have a way out. It reads the terrain afresh, so it needs no `rebuild`. `goals` stand in for its own. */
  reaches(cells: ArrayLike<Cell>, goals?: readonly Cell[]): boolean;

  // The rest say what a tower would do, and change no layer. The field must have no `maxCost` and no goal costs.

  /**
   * The cells that would still be free but lose their way out; undefined only if there are none. After a flood, the
   * set may also hold cells that have no way out today. The mover must not breach, since one that does is never cut off.
   */
  cutOffBy(footprint: readonly Cell[]): CutOffCells | undefined;
  /**
   * For each cell with a way out, its immediate post-dominator: the first other cell that every walk from it to a goal must
   * pass. NO_CELL if there is none, and for every other cell. `nextInGroup` links cells into rings, each of which counts as
   * one cell, and may be named by any of its own. The cells of a ring must reach each other without leaving it.
   */
  dominators(nextInGroup: Int32Array): Int32Array;
  /** The walk from each of `starts`, with the trial's tower standing if there is one. It must be clear of them. */
  walks(starts: readonly Cell[], trial?: TrialTower): Walks;
  /**
   * What the walk from `start` would cost with a tower on each rect that starts where `allowed` is 1. The rects lie on
   * the grid, and the towers clear of `start`. Those that could not change the walk may be left out.
   */
  detours(start: Cell, allowed: Uint8Array, tower: TowerKind): DetourCosts;
}
