/** A spot is a cell on which a displaced walker may be put. */

import { type Cell, NO_CELL } from "../../core/cells.js";
import { geometryOf } from "../../core/grid/base.js";
import type { PortalTable } from "../../core/portal-table.js";
import type { EnemyStore } from "../../crowd/store.js";
import type { Walker } from "../../crowd/walkers.js";
import { bodyIsClear } from "../../kernel/crossing.js";
import { fieldFrom } from "../../routes/solved-route.js";
import type { BoardMap } from "../map/map.js";
import { CELLS_SCANNED_PER_LISTED, type Trial } from "./trial.js";

const PAGE_BITS = 7;
const PAGE_MASK = (1 << PAGE_BITS) - 1;

/** An integer for each cell, 0 at first. It takes memory a page at a time, so a small search of a large grid is cheap. */
class PagedCells {
  readonly #pages = new Map<number, number[]>();

  get(cell: Cell): number {
    return this.#pages.get(cell >> PAGE_BITS)?.[cell & PAGE_MASK] ?? 0;
  }

  set(cell: Cell, value: number): void {
    let page = this.#pages.get(cell >> PAGE_BITS);
    if (!page) this.#pages.set(cell >> PAGE_BITS, (page = new Array(PAGE_MASK + 1)));
    page[cell & PAGE_MASK] = value;
  }
}

/** What a search notes of a cell. The eight bits below these are the directions of its steps, once they have been followed. */
const enum Note {
  Reached = 1 << 8,
  /** The body is on no tower there, so steps into the cell count. */
  Clear = 1 << 9,
}

/** For each cell from which a spot has been found: the nearest, and how many cells the way to it has. */
interface NearestSpots {
  readonly spots: PagedCells;
  readonly cellCounts: PagedCells;
}

/**
 * One search for all the walkers of a leg. It spreads out from them breadth first, noting each step, and then follows those
 * steps back from every spot, so that each cell that it has passed learns of the nearest.
 */
export class SpotSearch {
  readonly #walkers: Walker[] = [];
  readonly #notes = new PagedCells();
  /** These are the portals before the edit. */
  readonly #portals: PortalTable;
  readonly #spots: Cell[] = [];
  #unjudged: Cell[] = [];
  #frontier: Cell[] = [];
  #depth = 0;
  #nearest: NearestSpots | undefined;

  constructor(
    private readonly map: BoardMap,
    private readonly route: number,
    private readonly leg: number,
  ) {
    this.#portals = map.routes[route].legs[leg].field.mover.links.portals;
  }

  add(walker: Walker): void {
    const { mover } = this.map.routes[this.route].legs[this.leg].field;
    this.#walkers.push(walker);
    if (this.#notes.get(walker.cell) === 0) this.#reach(walker.cell, bodyIsClear(mover, walker.cell) ? Note.Clear : 0);
  }

  /** Goes on to `depth` steps, on the board as it is. Nobody is moved through a tower. */
  deepen(depth: number): void {
    const { grid, routes } = this.map;
    const { mover } = routes[this.route].legs[this.leg].field;
    const { lattice } = geometryOf(grid);
    const notes = this.#notes;
    const stepTo = (next: Cell): void => {
      if (notes.get(next) === 0 && bodyIsClear(mover, next)) this.#reach(next, Note.Clear);
    };
    for (; this.#depth < depth && this.#frontier.length > 0; this.#depth++) {
      for (const cell of this.#frontier.splice(0)) {
        const moves = mover.movesFrom(cell);
        const steps = lattice.stepsAt(cell % grid.width, (cell / grid.width) | 0);
        notes.set(cell, notes.get(cell) | moves);
        for (let direction = 0; moves >> direction !== 0; direction++) {
          if ((moves >> direction) & 1) stepTo(cell + steps[direction].dy * grid.width + steps[direction].dx);
        }
        if (mover.links.hasPortalFrom(cell)) for (const { to } of this.#portals.from(cell)) stepTo(to);
      }
    }
  }

  /** Finds which of the newly reached cells are spots, on the board as edited. */
  judge(trial: Trial): void {
    const { route, leg } = this;
    if (!trial.members.includes(route)) return;
    for (const cell of this.#unjudged) if (trial.admits(cell, route, leg)) this.#spots.push(cell);
    // An edit that closes every goal leaves no spot, which a scan shows long before the search would.
    const isWorthScanning =
      this.#spots.length === 0 && this.#unjudged.length * CELLS_SCANNED_PER_LISTED > this.map.grid.size;
    if (isWorthScanning && !trial.leavesAnyWayOut(route, leg)) this.#frontier = [];
    this.#unjudged = [];
    this.#nearest = undefined;
  }

  /** Whether going deeper could change no walker's nearest spot. */
  get isOver(): boolean {
    if (this.#frontier.length === 0) return true;
    const { cellCounts } = (this.#nearest ??= this.#nearestSpots());
    return this.#walkers.every(({ cell }) => cellCounts.get(cell) > 0 && cellCounts.get(cell) <= this.#depth + 1);
  }

  walkersWithSpot(): Walker[] {
    const { cellCounts } = (this.#nearest ??= this.#nearestSpots());
    return this.#walkers.filter(({ cell }) => cellCounts.get(cell) > 0);
  }

  /** Call once the edit is made. The spot with the most cost left is preferred, so that being moved is no short cut. */
  moveAside(crowd: EnemyStore): void {
    const leg = this.map.routes[this.route].legs[this.leg];
    const costLeft = (cell: Cell): number => fieldFrom(leg, cell).distances[cell];
    const { spots } = this.#nearestSpots((spot, other) => (costLeft(spot) - costLeft(other) || other - spot) > 0);
    for (const { slot, cell } of this.#walkers) {
      const spot = spots.get(cell);
      crowd.rewrite(slot, crowd.slots.legOf(slot), spot, spot, 0, 0);
    }
  }

  /** Of equally near spots, it takes the one that `isPreferred`. */
  #nearestSpots(isPreferred?: (spot: Cell, other: Cell) => boolean): NearestSpots {
    const spots = new PagedCells();
    const cellCounts = new PagedCells();
    const queue: Cell[] = [];
    const offer = (cell: Cell, spot: Cell, cellCount: number): void => {
      const known = cellCounts.get(cell);
      if (known === 0) queue.push(cell);
      else if (known < cellCount || !isPreferred?.(spot, spots.get(cell))) return;
      cellCounts.set(cell, cellCount);
      spots.set(cell, spot);
    };
    for (const spot of this.#spots) offer(spot, spot, 1);
    for (const cell of queue) {
      for (const before of this.#stepsInto(cell)) offer(before, spots.get(cell), cellCounts.get(cell) + 1);
    }
    return { spots, cellCounts };
  }

  /** The reached cells that have a step into a cell, before the edit. */
  #stepsInto(cell: Cell): Cell[] {
    const { grid } = this.map;
    const geometry = geometryOf(grid);
    const notes = this.#notes;
    const before: Cell[] = [];
    if ((notes.get(cell) & Note.Clear) === 0) return before;
    for (let direction = 0; direction < grid.directions.length; direction++) {
      const neighbor = geometry.neighborOf(cell, direction);
      if (neighbor !== NO_CELL && (notes.get(neighbor) >> geometry.opposite(direction)) & 1) before.push(neighbor);
    }
    for (const { from } of this.#portals.into(cell)) if (notes.get(from) !== 0) before.push(from);
    return before;
  }

  #reach(cell: Cell, notes: number): void {
    this.#notes.set(cell, Note.Reached | notes);
    this.#frontier.push(cell);
    this.#unjudged.push(cell);
  }
}
