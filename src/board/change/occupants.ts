import { type CellSet, cellSetOf, contains } from "../../core/cell-set.js";
import { ascending, type Cell, indexIn, NO_CELL, NOT_FOUND } from "../../core/cells.js";
import { bodiesOver, bodyShape, stamp } from "../../core/grid/shapes.js";
import type { Grid } from "../../core/grid/types.js";
import { NO_PORTAL } from "../../core/portals.js";
import { NO_SLOT } from "../../crowd/slots.js";
import type { EnemyStore } from "../../crowd/store.js";
import { forEachDestination, type Walker, walkersOn } from "../../crowd/walkers.js";
import { legOfListedEnemy } from "../../routes/solved-route.js";
import type { BoardMap } from "../map/map.js";
import type { CutOffByLeg } from "../sealing/seal-guards.js";
import type { HordeOnBoard, VisitAgent } from "./hordes.js";
import { type ListedEnemies, NOT_LISTED } from "./options.js";
import type { WalkerIndex } from "./walker-index.js";

/** The cells from which a body would cover any of `cells`, which ascend. */
export function bodyCellsOver(grid: Grid, bodySize: number, cells: readonly Cell[]): CellSet {
  if (bodySize === 1 || cells.length === 0) return cellSetOf(cells);
  return cellSetOf(stamp(grid, cells, bodiesOver(grid, bodySize, 0)));
}

/** An enemy that the game moves itself, as a walker that rests on its cell. */
function restingOn(cell: Cell, route: number, leg: number): Walker {
  return { slot: NO_SLOT, route, leg, cell, stepCells: [cell, cell], portal: NO_PORTAL };
}

/**
 * The ground enemies that a change must allow for: the crowd's walkers, those that the game has listed, and a horde's
 * agents. The last two count as walkers that rest on their cells, and have NO_SLOT.
 */
export class Occupants {
  constructor(
    private readonly map: BoardMap,
    /** Undefined if the crowd does not count. */
    private readonly crowd: EnemyStore | undefined,
    private readonly listed: ListedEnemies,
    /** With `displace`, the cells of the new tower, ascending. A horde's agents walk out of it, so they do not hold them. */
    private readonly leftByHorde?: readonly Cell[],
    /** An index of the crowd spares each question a look at every walker. */
    private readonly index?: WalkerIndex,
  ) {
    if (listed.horde?.follows(map) === false)
      throw new RangeError("enemies must be a horde that follows a route of this board; got one that follows none");
  }

  get horde(): HordeOnBoard | undefined {
    return this.listed.horde;
  }

  get isEmpty(): boolean {
    return this.listed.byRoute.length === 0 && !this.listed.horde && !this.crowd?.slots.size;
  }

  /** Visits the cell from which each enemy must keep a way out. It may skip those that are in none of `cutOff`. */
  forEach(
    visit: (cell: Cell, route: number, leg: number, slot: number) => void,
    cutOff?: readonly CutOffByLeg[],
  ): void {
    const { map } = this;
    const { byRoute, horde } = this.listed;
    byRoute.forEach((cells = [], route) => {
      for (const cell of cells)
        if (cell !== NO_CELL) visit(cell, route, legOfListedEnemy(map.routes[route], cell), NO_SLOT);
    });
    if (this.index && cutOff) this.index.forEachDestinationIn(cutOff, visit);
    else if (this.crowd) forEachDestination(this.crowd.slots, visit);
    if (!horde) return;
    const visitAgent: VisitAgent = (cell, route, leg) => visit(cell, route, leg, NO_SLOT);
    const lost = cutOff && [...new Set(cutOff.flat())].filter((cells) => cells !== undefined);
    if (lost) horde.forEachNear(map, lost, visitAgent);
    else horde.forEach(map, visitAgent);
  }

  /** The horde's agents that are to walk out of the new tower. */
  leaving(): Walker[] {
    const { map, leftByHorde = [] } = this;
    return this.#agentsOn(map.routes.map(({ bodySize }) => bodyCellsOver(map.grid, bodySize, leftByHorde)));
  }

  /** Sets each cell that an enemy holds to 0 in a mask. */
  clearHeld(mask: Uint8Array): void {
    this.crowd?.heldCells.clearIn(mask);
    const byRoute = this.map.routes.map(
      (_, route) => this.listed.byRoute[route]?.filter((cell) => cell !== NO_CELL) ?? [],
    );
    this.listed.horde?.forEach(this.map, (cell, route) => byRoute[route].push(cell));
    byRoute.forEach((cells, route) => {
      for (const cell of this.#under(cells, route)) mask[cell] = 0;
    });
  }

  /** Those of some cells, which ascend, that an enemy of any route holds. It takes no look at the crowd's walkers. */
  heldAmong(cells: readonly Cell[]): Cell[] {
    const byCrowd = this.crowd?.heldCells.among(cells) ?? [];
    if (this.listed === NOT_LISTED) return byCrowd;
    const byListed = this.#listedOver(() => cells).flatMap((enemy) => this.heldBy(enemy, cells));
    return byListed.length === 0 ? byCrowd : ascending(byCrowd.concat(byListed));
  }

  /** Those of some cells, which ascend, that one enemy holds. */
  heldBy({ stepCells, route }: Walker, cells: readonly Cell[]): Cell[] {
    return this.#under(stepCells, route).filter((cell) => indexIn(cells, cell) !== NOT_FOUND);
  }

  /** The enemies that hold any of the cells, ascending, that `cellsOn` gives for their route. */
  holding(cellsOn: (route: number) => readonly Cell[]): Walker[] {
    const { crowd, index, map } = this;
    const listed = this.#listedOver(cellsOn);
    // The counts of held cells spare most changes a look at the crowd.
    if (!crowd || map.routes.every((_, route) => crowd.heldCells.among(cellsOn(route)).length === 0)) return listed;
    const over = map.routes.map(({ bodySize }, route) => bodyCellsOver(map.grid, bodySize, cellsOn(route)));
    if (index) return listed.concat(over.flatMap((cells, route) => index.on(cells, route)));
    return listed.concat(walkersOn(map.grid, crowd.slots, (cell, route) => contains(over[route], cell)));
  }

  #listedOver(cellsOn: (route: number) => readonly Cell[]): Walker[] {
    const { grid, routes } = this.map;
    const enemies: Walker[] = [];
    const { byRoute, horde } = this.listed;
    byRoute.forEach((cells = [], route) => {
      const over = bodyCellsOver(grid, routes[route].bodySize, cellsOn(route));
      for (const cell of new Set(cells.filter((listed) => contains(over, listed))))
        enemies.push(restingOn(cell, route, legOfListedEnemy(routes[route], cell)));
    });
    if (!horde) return enemies;
    const isHeld = (cell: Cell): boolean => indexIn(this.leftByHorde ?? [], cell) === NOT_FOUND;
    return enemies.concat(
      this.#agentsOn(routes.map(({ bodySize }, route) => bodyCellsOver(grid, bodySize, cellsOn(route).filter(isHeld)))),
    );
  }

  /** The horde's agents whose cell is in the set for their route. */
  #agentsOn(byRoute: readonly CellSet[]): Walker[] {
    const agents: Walker[] = [];
    this.horde?.forEachNear(this.map, byRoute, (cell, route, leg) => {
      if (contains(byRoute[route], cell)) agents.push(restingOn(cell, route, leg));
    });
    return agents;
  }

  /** The cells under a route's body on each of `bodyCells`, perhaps with repeats. */
  #under(bodyCells: readonly Cell[], route: number): readonly Cell[] {
    const { grid, routes } = this.map;
    const { bodySize } = routes[route];
    return bodySize === 1 ? bodyCells : stamp(grid, bodyCells, bodyShape(grid, bodySize));
  }
}
