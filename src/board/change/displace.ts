/** Finds where to put the walkers who are in the way of a change. */

import type { Cell } from "../../core/cells.js";
import type { EnemyStore } from "../../crowd/store.js";
import type { Walker } from "../../crowd/walkers.js";
import { bodyIsClear } from "../../kernel/crossing.js";
import { cellsOneStepFrom } from "../../kernel/steps.js";
import { fieldFrom } from "../../routes/solved-route.js";
import type { BoardMap } from "../map/map.js";
import type { EditPlan } from "./plan.js";
import type { Change } from "./read.js";
import { Trial } from "./trial.js";

/** Nearly every walker finds a spot within this many steps. */
const FIRST_DEPTH = 3;

/** The nearest spot from a cell. A spot is a cell on which a displaced walker may be put. */
interface NearestSpot {
  readonly steps: number;
  spot: Cell;
}

/**
 * One search for all the walkers of a leg. It spreads out from them breadth first, noting each step, and then follows those
 * steps back from every spot, so that each cell that it has passed learns of the nearest.
 */
class SpotSearch {
  readonly walkers: Walker[] = [];
  /** For each cell that has been reached, the reached cells that have a step into it. */
  readonly #stepsInto = new Map<Cell, Cell[]>();
  readonly #spots: Cell[] = [];
  #unjudged: Cell[] = [];
  #frontier: Cell[] = [];
  #depth = 0;

  constructor(
    private readonly map: BoardMap,
    private readonly route: number,
    private readonly leg: number,
  ) {}

  add(walker: Walker): void {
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

  /** Finds which of the newly reached cells are spots, on the board as edited. */
  judge(trial: Trial): void {
    if (!trial.members.includes(this.route)) return;
    for (const cell of this.#unjudged) if (trial.admits(cell, this.route, this.leg)) this.#spots.push(cell);
    this.#unjudged = [];
  }

  /** Whether going deeper could change no walker's nearest spot. */
  get isOver(): boolean {
    if (this.#frontier.length === 0) return true;
    const nearest = this.nearestSpots();
    return this.walkers.every(({ cell }) => (nearest.get(cell)?.steps ?? Infinity) <= this.#depth);
  }

  /** Gives the nearest spot from each cell from which any has been found. Of equally near spots, it takes the one that `isPreferred`. */
  nearestSpots(isPreferred: (spot: Cell, other: Cell) => boolean = () => false): Map<Cell, NearestSpot> {
    const nearest = new Map(this.#spots.map((spot): [Cell, NearestSpot] => [spot, { steps: 0, spot }]));
    // A Map is iterated in the order of insertion, so it is its own queue.
    for (const [cell, { steps, spot }] of nearest) {
      for (const before of this.#stepsInto.get(cell) as Cell[]) {
        const known = nearest.get(before);
        if (!known) nearest.set(before, { steps: steps + 1, spot });
        else if (known.steps === steps + 1 && isPreferred(spot, known.spot)) known.spot = spot;
      }
    }
    return nearest;
  }

  /** Call once the edit is made. The spot with the most cost left is preferred, so that being moved is no short cut. */
  moveAside(crowd: EnemyStore): void {
    const leg = this.map.routes[this.route].legs[this.leg];
    const costLeft = (cell: Cell): number => fieldFrom(leg, cell).distances[cell];
    const nearest = this.nearestSpots((spot, other) => (costLeft(spot) - costLeft(other) || other - spot) > 0);
    for (const { slot, cell } of this.walkers) {
      const { spot } = nearest.get(cell) as NearestSpot;
      crowd.rewrite(slot, crowd.slots.legOf(slot), spot, spot, 0, 0);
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
  readonly #searches: readonly SpotSearch[];
  /** The slots of the walkers for whom there is a spot. */
  readonly #moved = new Set<number>();

  /** Steps are counted on the board as it is, but spots are on the board as edited, so it goes back and forth between the two. */
  constructor(map: BoardMap, change: Change, plan: EditPlan | undefined, walkers: readonly Walker[]) {
    const byLeg = new Map<string, SpotSearch>();
    for (const walker of walkers) {
      const key = `${walker.route} ${walker.leg}`;
      if (!byLeg.has(key)) byLeg.set(key, new SpotSearch(map, walker.route, walker.leg));
      byLeg.get(key)?.add(walker);
    }
    this.#searches = [...byLeg.values()];
    for (let open = this.#searches, depth = FIRST_DEPTH; open.length > 0; depth *= 4) {
      for (const search of open) search.deepen(depth);
      Trial.run(map, change, plan, (trial) => {
        for (const search of open) search.judge(trial);
      });
      open = open.filter(({ isOver }) => !isOver);
    }
    for (const search of this.#searches) {
      const nearest = search.nearestSpots();
      for (const { slot, cell } of search.walkers) if (nearest.has(cell)) this.#moved.add(slot);
    }
  }

  moves(slot: number): boolean {
    return this.#moved.has(slot);
  }

  /** Call once the edit is made, if every walker is moved. */
  moveAside(crowd: EnemyStore): void {
    for (const search of this.#searches) search.moveAside(crowd);
  }
}
