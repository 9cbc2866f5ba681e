/** Finds where to put the walkers who are in the way of an edit. */

import type { Cell } from "../../core/cells.js";
import type { EnemyStore } from "../../crowd/store.js";
import type { CrowdWalker } from "../../crowd/walkers.js";
import { bodyIsClear } from "../../kernel/crossing.js";
import { cellsOneStepFrom } from "../../kernel/steps.js";
import { fieldFrom } from "../../routes/solved-route.js";
import type { BoardMap } from "../map.js";
import type { EditPlan } from "./plan.js";
import { TriedEdit } from "./tried-edit.js";

/** Nearly every walker finds room within this many steps. */
const FIRST_DEPTH = 3;

/** The nearest room from a cell. */
interface NearestRoom {
  readonly steps: number;
  room: Cell;
}

/**
 * One search for all the walkers of a leg. It spreads out from them breadth first, noting each step, and then follows those
 * steps back from every cell with room, so that each cell that it has passed learns of the nearest.
 */
class RoomSearch {
  readonly walkers: CrowdWalker[] = [];
  /** For each cell that has been reached, the reached cells that have a step into it. */
  readonly #stepsInto = new Map<Cell, Cell[]>();
  readonly #rooms: Cell[] = [];
  #unjudged: Cell[] = [];
  #frontier: Cell[] = [];
  #depth = 0;

  constructor(
    private readonly map: BoardMap,
    private readonly route: number,
    private readonly leg: number,
  ) {}

  add(walker: CrowdWalker): void {
    this.walkers.push(walker);
    this.#reach(walker.cell);
  }

  /** Goes on to `depth` steps, on the board as it is. Nobody is moved through a tower. */
  deepen(depth: number): void {
    const { grid, routes } = this.map;
    const { mover } = routes[this.route].legs[this.leg].field;
    for (; this.#depth < depth && this.#frontier.length > 0; this.#depth++) {
      for (const cell of this.#frontier.splice(0)) {
        for (const next of cellsOneStepFrom(grid, mover, cell))
          if (bodyIsClear(mover, next)) this.#reach(next).push(cell);
      }
    }
  }

  /** Finds which of the newly reached cells have room, on the board as edited. */
  judge(tried: TriedEdit): void {
    for (const cell of this.#unjudged) if (tried.admits(cell, this.route, this.leg)) this.#rooms.push(cell);
    this.#unjudged = [];
  }

  /** Whether going deeper could change no walker's nearest room. */
  get isOver(): boolean {
    if (this.#frontier.length === 0) return true;
    const nearest = this.nearestRooms();
    return this.walkers.every(({ cell }) => (nearest.get(cell)?.steps ?? Infinity) <= this.#depth);
  }

  /** For each cell from which room has been found. Of equally near rooms, it takes the one that `isPreferred`. */
  nearestRooms(isPreferred: (room: Cell, other: Cell) => boolean = () => false): Map<Cell, NearestRoom> {
    const nearest = new Map(this.#rooms.map((room): [Cell, NearestRoom] => [room, { steps: 0, room }]));
    // A Map is iterated in the order of insertion, so it is its own queue.
    for (const [cell, { steps, room }] of nearest) {
      for (const before of this.#stepsInto.get(cell) as Cell[]) {
        const known = nearest.get(before);
        if (!known) nearest.set(before, { steps: steps + 1, room });
        else if (known.steps === steps + 1 && isPreferred(room, known.room)) known.room = room;
      }
    }
    return nearest;
  }

  /** Once the edit is made. The room with the most cost left is preferred, so that being moved is no short cut. */
  moveAside(crowd: EnemyStore): void {
    const leg = this.map.routes[this.route].legs[this.leg];
    const costLeft = (cell: Cell): number => fieldFrom(leg, cell).distances[cell];
    const nearest = this.nearestRooms((room, other) => (costLeft(room) - costLeft(other) || other - room) > 0);
    for (const { slot, cell } of this.walkers) {
      const { room } = nearest.get(cell) as NearestRoom;
      crowd.rewrite(slot, crowd.slots.legOf(slot), room, room, 0, 0);
    }
  }

  /** Returns the cell's list in `stepsInto`. */
  #reach(cell: Cell): Cell[] {
    let list = this.#stepsInto.get(cell);
    if (!list) {
      this.#stepsInto.set(cell, (list = []));
      this.#frontier.push(cell);
      this.#unjudged.push(cell);
    }
    return list;
  }
}

/** Where each of some walkers would go: the nearest centre where it is clear of an edit, and has a way out. */
export class Displacement {
  readonly #searches: readonly RoomSearch[];

  /** Steps are counted on the board as it is, but room is on the board as edited, so it goes back and forth between the two. */
  constructor(map: BoardMap, plan: EditPlan, walkers: readonly CrowdWalker[]) {
    const byLeg = new Map<string, RoomSearch>();
    for (const walker of walkers) {
      const key = `${walker.route} ${walker.leg}`;
      if (!byLeg.has(key)) byLeg.set(key, new RoomSearch(map, walker.route, walker.leg));
      byLeg.get(key)?.add(walker);
    }
    this.#searches = [...byLeg.values()];
    for (let open = this.#searches, depth = FIRST_DEPTH; open.length > 0; depth *= 4) {
      for (const search of open) search.deepen(depth);
      TriedEdit.inspect(map, plan, (tried) => {
        for (const search of open) search.judge(tried);
      });
      open = open.filter(({ isOver }) => !isOver);
    }
  }

  /** The walkers for whom there is no room. */
  stuck(): CrowdWalker[] {
    return this.#searches.flatMap((search) => {
      const nearest = search.nearestRooms();
      return search.walkers.filter(({ cell }) => !nearest.has(cell));
    });
  }

  /** Call once the edit is made, if none is stuck. */
  moveAside(crowd: EnemyStore): void {
    for (const search of this.#searches) search.moveAside(crowd);
  }
}
