/** Finds where to put the walkers who are in the way of an edit. */

import type { Cell } from "../../core/cells.js";
import type { CrowdWalker } from "../../crowd/walkers.js";
import { bodyIsClear } from "../../kernel/crossing.js";
import type { MoverKernel } from "../../kernel/layers.js";
import { fieldFrom, type SolvedRoute } from "../../routes/solved-route.js";
import type { BoardMap } from "../map.js";
import type { EditPlan } from "./plan.js";
import { TriedEdit } from "./tried-edit.js";

/** Nearly every walker finds room within this many steps. */
const FIRST_DEPTH = 4;

/** A breadth-first search from one cell, for all the walkers who are on that cell and on one leg. */
class RoomSearch {
  readonly route: number;
  readonly leg: number;
  /** The nearest cells that the edit leaves fit to stand on. Empty until some are found. */
  room: Cell[] = [];
  readonly #mover: MoverKernel;
  readonly #seen: Set<Cell>;
  /** The cells at each number of steps that is still to be looked at. */
  #rings: Cell[][] = [];
  /** The ring after those. */
  #frontier: Cell[];

  constructor({ legs }: SolvedRoute, { route, leg, cell }: CrowdWalker) {
    this.route = route;
    this.leg = leg;
    this.#mover = legs[leg].field.mover;
    this.#seen = new Set([cell]);
    this.#frontier = [cell];
  }

  get isOver(): boolean {
    return this.room.length > 0 || this.#frontier.length === 0;
  }

  /** Goes on by `depth` steps, on the board as it is. Nobody is moved through a tower. */
  deepen(depth: number): void {
    const isNew = (cell: Cell): boolean => this.#seen.size < this.#seen.add(cell).size;
    this.#rings = [];
    while (this.#rings.length < depth && this.#frontier.length > 0) {
      this.#rings.push(this.#frontier);
      this.#frontier = this.#frontier
        .flatMap((cell) => this.#mover.stepsFrom(cell))
        .filter((cell) => bodyIsClear(this.#mover, cell) && isNew(cell));
    }
  }

  /** Looks for room in the rings that `deepen` found, on the board as edited. */
  look(tried: TriedEdit): void {
    for (const ring of this.#rings) {
      this.room = ring.filter((cell) => tried.admits(cell, this.route, this.leg));
      if (this.room.length > 0) return;
    }
  }
}

/**
 * For each walker, the cells nearest to it where it would be clear of the edit and have a way out; none if there are none.
 * Steps are counted on the board as it is, but room is on the board as edited, so the search goes back and forth between
 * the two, deeper each time.
 */
export function findRoom(map: BoardMap, plan: EditPlan, walkers: readonly CrowdWalker[]): (readonly Cell[])[] {
  const byStart = new Map<string, RoomSearch>();
  const searches = walkers.map((walker) => {
    const key = `${walker.route} ${walker.leg} ${walker.cell}`;
    if (!byStart.has(key)) byStart.set(key, new RoomSearch(map.routes[walker.route], walker));
    return byStart.get(key) as RoomSearch;
  });
  for (let open = [...byStart.values()], depth = FIRST_DEPTH; open.length > 0; depth *= 4) {
    for (const search of open) search.deepen(depth);
    TriedEdit.inspect(map, plan, (tried) => {
      for (const search of open) search.look(tried);
    });
    open = open.filter(({ isOver }) => !isOver);
  }
  return searches.map(({ room }) => room);
}

/** Once the edit is made: the cell with the most cost left, so that being moved is no short cut; of equals, the lowest. */
export function farthestBack({ legs }: SolvedRoute, leg: number, room: readonly Cell[]): Cell {
  const costLeft = (cell: Cell): number => fieldFrom(legs[leg], cell).distances[cell];
  return room.reduce((best, cell) => ((costLeft(cell) - costLeft(best) || best - cell) > 0 ? cell : best));
}
