/** The questions about a unit with goals of its own, which need only a field's mover: paths, range and regions. */

import { flag, withKeys } from "../core/arguments.js";
import { ascending, type Cell, NO_CELL, readCell, readCells, refuseSurplus } from "../core/cells.js";
import type { Grid } from "../core/grid/types.js";
import { bodyFits } from "../kernel/crossing.js";
import type { MoverKernel, Reachable } from "../kernel/layers.js";
import { costOfPath } from "../kernel/steps.js";
import { withPatch } from "../kernel/terrain-patch.js";
import { goalFinder, readReach } from "../layers/goals.js";
import { Regions, regionsOf } from "../layers/regions/regions.js";
import { goalsInSight, needsSight } from "../layers/sight/goals-in-sight.js";
import { pathToClosest } from "./closest.js";
import { readMaxCost } from "./options.js";
import type { AvoidOptions, PathOptions } from "./types.js";

const AVOID_KEYS = ["avoid"];
const PATH_KEYS = ["reach", "maxCost", "avoid", "closest", "fewestTurns"];
/** A search that finds nothing may take a solve or two. After this many, finding the regions is the cheaper. */
const FAILURES_BEFORE_REGIONS = 8;

export class Trips {
  readonly #grid: Grid;
  readonly #mover: MoverKernel;
  readonly #reachThroughWalls: boolean;
  #regions: Regions | undefined;
  #failures = 0;
  /** A game mostly asks for one reach, whose shape takes longer to work out than a short path. */
  #lastGoalFinder: { reach: number; goalsOf: ReturnType<typeof goalFinder> } | undefined;

  constructor(grid: Grid, mover: MoverKernel, reachThroughWalls: boolean) {
    this.#reachThroughWalls = reachThroughWalls;
    this.#grid = grid;
    this.#mover = mover;
  }

  findPath(from: Cell, to: unknown, options: PathOptions | undefined): Cell[] {
    if (typeof options === "number") refuseSurplus("findPath", options);
    const start = this.#readCell("from", from);
    if (options === undefined && typeof to === "number") {
      const end = this.#readCell("to", to);
      return bodyFits(this.#mover, start) && bodyFits(this.#mover, end)
        ? this.#search(start, [end], Infinity, this.#knownRegions(), true)
        : [];
    }
    const targets = this.#readCells("to", to);
    const given = options === undefined ? {} : withKeys("options", options, PATH_KEYS);
    const { closest = false, fewestTurns = false } = given;
    const reach = given.reach === undefined ? undefined : readReach("reach", given.reach);
    const maxCost = readMaxCost(given.maxCost);
    const avoid = this.#readAvoid(given.avoid, start);
    flag("closest", closest);
    flag("fewestTurns", fewestTurns);
    const grid = this.#grid;
    const mover = this.#mover;
    if (!bodyFits(mover, start) || targets.length === 0) return [];
    // The regions must catch up before the walls that stand in for `avoid` are there.
    const regions = this.#knownRegions();
    return this.#withWalls(avoid, () => {
      // One cell with no reach is where the body's own cell goes. Otherwise the targets are as a field's exits.
      const around = typeof to === "number" && reach === undefined ? targets : this.#goalsOf(targets, reach ?? 0);
      const goals = around.filter((goal) => bodyFits(mover, goal));
      const search = (): Cell[] =>
        goals.length > 0 ? this.#search(start, goals, maxCost, regions, avoid.length === 0) : [];
      const path = closest ? pathToClosest({ grid, mover, from: start, targets, goals, maxCost }, search) : search();
      if (!fewestTurns || path.length < 2) return path;
      const end = path[path.length - 1];
      return mover.findPathWithFewestTurns(start, goals.includes(end) ? goals : [end], costOfPath(grid, mover, path));
    });
  }

  reachable(from: Cell, maxCost: number | undefined, options: AvoidOptions | undefined): Reachable {
    if (typeof options === "number") refuseSurplus("reachable", options);
    const start = this.#readCell("from", from);
    const limit = readMaxCost(maxCost);
    const avoid = this.#readAvoid(
      options === undefined ? undefined : withKeys("options", options, AVOID_KEYS).avoid,
      start,
    );
    if (!bodyFits(this.#mover, start)) return { cells: new Int32Array(0), costs: new Float64Array(0) };
    return this.#withWalls(avoid, () => this.#mover.reachable(start, limit));
  }

  connected(from: Cell, to: Cell): boolean {
    const start = this.#readCell("from", from);
    const end = this.#readCell("to", to);
    return start !== NO_CELL && end !== NO_CELL && this.#ensureRegions().hasWay(start, end);
  }

  regions(options: AvoidOptions | undefined): Int32Array {
    const avoid = this.#readAvoid(
      options === undefined ? undefined : withKeys("options", options, AVOID_KEYS).avoid,
      NO_CELL,
    );
    if (avoid.length === 0) return this.#ensureRegions().lowestCells();
    return this.#withWalls(avoid, () => new Regions(this.#grid, this.#mover).lowestCells());
  }

  /** The path between free cells. `isPlainMap` says that no cells are being avoided. */
  #search(
    from: Cell,
    goals: readonly Cell[],
    maxCost: number,
    regions: Regions | undefined,
    isPlainMap: boolean,
  ): Cell[] {
    if (regions && !goals.some((goal) => regions.hasWay(from, goal))) return [];
    const path = this.#mover.findPath(from, goals, maxCost);
    if (path.length === 0 && isPlainMap && maxCost === Infinity && ++this.#failures % FAILURES_BEFORE_REGIONS === 0) {
      this.#ensureRegions();
    }
    return path;
  }

  #knownRegions(): Regions | undefined {
    return this.#regions?.catchUpIfQuick() ? this.#regions : undefined;
  }

  #ensureRegions(): Regions {
    if (!this.#regions?.catchUp()) this.#regions = regionsOf(this.#grid, this.#mover);
    return this.#regions;
  }

  #goalsOf(targets: readonly Cell[], reach: number): readonly Cell[] {
    const destination = { exits: targets, reach, reachThroughWalls: this.#reachThroughWalls };
    if (needsSight(this.#grid, this.#mover, destination))
      return goalsInSight(this.#grid, this.#mover, destination).goals;
    if (this.#lastGoalFinder?.reach !== reach) {
      this.#lastGoalFinder = { reach, goalsOf: goalFinder(this.#grid, this.#mover.bodySize, reach) };
    }
    return this.#lastGoalFinder.goalsOf(targets);
  }

  #withWalls<T>(cells: readonly Cell[], use: () => T): T {
    return cells.length > 0 ? withPatch(this.#mover, { cells, walls: 1 }, use) : use();
  }

  #readCell(name: string, value: unknown): Cell {
    return readCell(name, value, this.#grid.size, NO_CELL);
  }

  #readCells(name: string, value: unknown): Cell[] {
    return ascending(readCells(name, value, this.#grid.size, NO_CELL));
  }

  /** The cells to avoid, but for those under the body at `from`. */
  #readAvoid(avoid: unknown, from: Cell): Cell[] {
    if (avoid === undefined) return [];
    const cells = this.#readCells("avoid", avoid);
    const own = from === NO_CELL ? undefined : this.#grid.body(from, this.#mover.bodySize);
    return own ? cells.filter((cell) => !own.includes(cell)) : cells;
  }
}
