/**
 * Chooses how a mover finds a path. A little A* comes first, which is the quickest for a near goal or a clear way. Then come
 * jump points, for as long as they pay, and otherwise more A* and a solve. All give the same path.
 *
 * Jump points lose among scattered walls, and while their cache is cold. So the finder keeps a _credit_: the work that they have
 * saved, in units of about one cell of a solve. In debt, it searches without them, and sets a share of that work aside to try again.
 */

import { GAVE_UP } from "../src/constants/wasm-layout.js";
import type { Cell } from "../src/core/cells.js";
import type { Grid, SquareGrid } from "../src/core/grid/types.js";
import type { MoverKernel } from "../src/kernel/layers.js";
import type { Arena } from "./arena.js";
import type { Address } from "./exports.js";
import { JumpGraph } from "./jumps.js";
import type { Pool } from "./pool.js";

/** On a smaller grid, a solve takes no longer than a search by jump points. */
const LEAST_CELLS = 4096;
/** A jump point keeps its column and row in 16 bits. */
const LONGEST_SIDE = 32_767;
/** Each goal, and each cell near a costly one, is a jump point that is left in every direction. */
const MOST_GOALS = 1024;
const MOST_COSTLY_SHARE = 1 / 64;
/** This share of the work of a search without jump points is credited, so it bounds how much slower they can make a map. */
const SHARE_SET_ASIDE = 1 / 16;
/** A* may look at this many cells before jump points are tried. For a far goal, that allows only a clear way. */
const BRIEF_BUDGETS = { near: 32, far: 8 };
const NEAR = 32;
/** About this much work is wasted when that A* gives up. */
const BRIEF_WORK = 100;

type Mover = MoverKernel & { readonly arena: Arena; readonly address: Address };

function suitsJumps(grid: Grid): grid is SquareGrid {
  if (grid.kind !== "square" || grid.size < LEAST_CELLS || Math.max(grid.width, grid.height) > LONGEST_SIDE)
    return false;
  // A diagonal that costs 2 ties with two straight steps, so walks then have no set order of runs.
  return !grid.diagonals || grid.diagonalCost < 2;
}

export class PathFinder {
  readonly #pool: Pool;
  readonly #grid: Grid;
  readonly #mover: Mover;
  readonly #mayJump: boolean;
  #graph: JumpGraph | undefined;
  #credit: number;

  constructor(pool: Pool, grid: Grid, mover: Mover) {
    this.#pool = pool;
    this.#grid = grid;
    this.#mover = mover;
    this.#mayJump = suitsJumps(grid) && !mover.breaching;
    // The graph is made only once a dozen or so long searches have paid this off.
    this.#credit = -grid.size / 2;
  }

  /** Notes an edit to some cells of the terrain; or with no `cells`, that any may have changed. */
  edited(cells?: ArrayLike<Cell>): void {
    this.#graph?.edited(cells);
  }

  findPath(from: Cell, goals: readonly Cell[], maxCost: number): Cell[] {
    const { size } = this.#grid;
    const mayJump = this.#mayJump && this.#mover.links.isPlanar && goals.length <= MOST_GOALS;
    if (mayJump && this.#credit >= 0) {
      const budget = this.#stepsApart(from, goals[0]) < NEAR ? BRIEF_BUDGETS.near : BRIEF_BUDGETS.far;
      const path = this.#byAStar(from, goals, maxCost, budget) ?? this.#byJumps(from, goals, maxCost);
      if (path) return path;
    }
    // A search that is still going after this many cells has usually been misled, and a solve is far quicker for each.
    const path = this.#byAStar(from, goals, maxCost, (size >> 7) + 40);
    if (path) {
      const hasDetour = mayJump && path.length > 1 && path.length - 1 > this.#stepsApart(from, path[path.length - 1]);
      if (hasDetour) this.#credit += SHARE_SET_ASIDE * this.#workWithoutJumps(path);
      return path;
    }
    const { arena, address } = this.#mover;
    const solved = arena.readPath(
      arena.exports.findPathBySolving(address, from, arena.input, arena.pass(goals), maxCost, arena.output),
    );
    if (mayJump) this.#credit += SHARE_SET_ASIDE * (size / 16 + this.#workWithoutJumps(solved));
    return solved;
  }

  #byAStar(from: Cell, goals: readonly Cell[], maxCost: number, budget: number): Cell[] | undefined {
    const { arena, address } = this.#mover;
    const length = arena.exports.findPathByAStar(
      address,
      from,
      arena.input,
      arena.pass(goals),
      maxCost,
      budget,
      arena.output,
    );
    return length === GAVE_UP ? undefined : arena.readPath(length);
  }

  #byJumps(from: Cell, goals: readonly Cell[], maxCost: number): Cell[] | undefined {
    const { size } = this.#grid;
    const graph = this.#graph ?? this.#makeGraph();
    if (!graph || graph.catchUp() > MOST_COSTLY_SHARE * size) {
      this.#credit = -size;
      return undefined;
    }
    const path = graph.findPath(from, goals, maxCost, 4 * size);
    const saved = (path ? this.#workWithoutJumps(path) : 0) - graph.work - BRIEF_WORK;
    this.#credit = Math.min(this.#credit + saved, 4 * size);
    return path;
  }

  /** Returns undefined if there is no memory for it, or if too many cells are costly. */
  #makeGraph(): JumpGraph | undefined {
    const { size } = this.#grid;
    const { blocked, costs } = this.#mover;
    let costly = 0;
    for (let cell = 0; cell < size; cell += 7) if (costs[cell] > 1 && blocked[cell] === 0) costly += 7;
    if (costly > MOST_COSTLY_SHARE * size) return undefined;
    try {
      this.#graph = new JumpGraph(this.#pool, this.#grid as SquareGrid, this.#mover);
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
    }
    // This lets the first searches, whose cache is cold, be made in a row.
    this.#credit += size / 2;
    return this.#graph;
  }

  /** Without jump points, a search visits an ellipse whose foci are the path's ends, or with no path much of the grid. */
  #workWithoutJumps(path: readonly Cell[]): number {
    const { size, diagonals } = this.#grid as SquareGrid;
    const { length } = path;
    if (length === 0) return size / 8;
    const apart = this.#stepsApart(path[0], path[length - 1]);
    const workPerCell = diagonals ? 4 : 2;
    return Math.min(workPerCell * length * Math.sqrt(length * length - apart * apart), size / 2);
  }

  /** The fewest steps between two cells of a square grid. */
  #stepsApart(a: Cell, b: Cell): number {
    const { width, diagonals } = this.#grid as SquareGrid;
    const across = Math.abs((a % width) - (b % width));
    const down = Math.abs(((a / width) | 0) - ((b / width) | 0));
    return diagonals ? Math.max(across, down) : across + down;
  }
}
