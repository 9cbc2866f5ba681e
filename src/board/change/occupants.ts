import { type CellSet, cellSetOf, contains } from "../../core/cell-set.js";
import { ascending, type Cell, indexIn, NO_CELL, NOT_FOUND } from "../../core/cells.js";
import { bodiesOver, bodyShape, discShape, stamp } from "../../core/grid/shapes.js";
import type { Grid } from "../../core/grid/types.js";
import { NO_PORTAL } from "../../core/portals.js";
import { NO_SLOT } from "../../crowd/slots.js";
import type { EnemyStore } from "../../crowd/store.js";
import { forEachDestination, type Walker, walkersOn } from "../../crowd/walkers.js";
import { legOfListedEnemy } from "../../routes/solved-route.js";
import type { BoardMap } from "../map/map.js";
import type { ListedEnemies } from "./options.js";

/** The cells from which a body would cover any of `cells`, which ascend. */
export function bodyCellsOver(grid: Grid, bodySize: number, cells: readonly Cell[]): CellSet {
  if (bodySize === 1 || cells.length === 0) return cellSetOf(cells);
  return cellSetOf(stamp(grid, cells, bodiesOver(grid, bodySize, discShape(grid, 0))));
}

/**
 * The ground enemies that a change must allow for: the crowd's walkers, and those that the game has listed. A listed enemy
 * counts as a walker that rests on its cell, and has NO_SLOT.
 */
export class Occupants {
  constructor(
    private readonly map: BoardMap,
    /** Undefined if the crowd does not count. */
    private readonly crowd: EnemyStore | undefined,
    private readonly listed: ListedEnemies,
  ) {}

  get isEmpty(): boolean {
    return this.listed.length === 0 && !this.crowd?.slots.size;
  }

  /** Visits the cell from which each enemy must keep a way out. */
  forEach(visit: (cell: Cell, route: number, leg: number, slot: number) => void): void {
    this.listed.forEach((cells = [], route) => {
      for (const cell of cells)
        if (cell !== NO_CELL) visit(cell, route, legOfListedEnemy(this.map.routes[route], cell), NO_SLOT);
    });
    if (this.crowd) forEachDestination(this.crowd.slots, visit);
  }

  /** Sets each cell that an enemy holds to 0 in a mask. */
  clearHeld(mask: Uint8Array): void {
    this.crowd?.heldCells.clearIn(mask);
    this.listed.forEach((cells = [], route) => {
      for (const cell of this.#under(
        cells.filter((listed) => listed !== NO_CELL),
        route,
      ))
        mask[cell] = 0;
    });
  }

  /** Those of some cells, which ascend, that an enemy of any route holds. It takes no look at the crowd's walkers. */
  heldAmong(cells: readonly Cell[]): Cell[] {
    const byCrowd = this.crowd?.heldCells.among(cells) ?? [];
    if (this.listed.length === 0) return byCrowd;
    const byListed = this.#listedOver(() => cells).flatMap((enemy) => this.heldBy(enemy, cells));
    return byListed.length === 0 ? byCrowd : ascending(byCrowd.concat(byListed));
  }

  /** Those of some cells, which ascend, that one enemy holds. */
  heldBy({ stepCells, route }: Walker, cells: readonly Cell[]): Cell[] {
    return this.#under(stepCells, route).filter((cell) => indexIn(cells, cell) !== NOT_FOUND);
  }

  /** The enemies that hold any of the cells, ascending, that `cellsOn` gives for their route. */
  holding(cellsOn: (route: number) => readonly Cell[]): Walker[] {
    const { crowd, map } = this;
    const listed = this.#listedOver(cellsOn);
    // The counts of held cells spare most changes a look at the crowd.
    if (!crowd || map.routes.every((_, route) => crowd.heldCells.among(cellsOn(route)).length === 0)) return listed;
    const over = map.routes.map(({ bodySize }, route) => bodyCellsOver(map.grid, bodySize, cellsOn(route)));
    return listed.concat(walkersOn(map.grid, crowd.slots, (cell, route) => contains(over[route], cell)));
  }

  #listedOver(cellsOn: (route: number) => readonly Cell[]): Walker[] {
    const { grid, routes } = this.map;
    const enemies: Walker[] = [];
    this.listed.forEach((cells = [], route) => {
      const over = bodyCellsOver(grid, routes[route].bodySize, cellsOn(route));
      for (const cell of new Set(cells.filter((listed) => contains(over, listed)))) {
        const leg = legOfListedEnemy(routes[route], cell);
        enemies.push({ slot: NO_SLOT, route, leg, cell, stepCells: [cell, cell], portal: NO_PORTAL });
      }
    });
    return enemies;
  }

  /** The cells under a route's body on each of `bodyCells`, perhaps with repeats. */
  #under(bodyCells: readonly Cell[], route: number): readonly Cell[] {
    const { grid, routes } = this.map;
    const { bodySize } = routes[route];
    return bodySize === 1 ? bodyCells : stamp(grid, bodyCells, bodyShape(grid, bodySize));
  }
}
