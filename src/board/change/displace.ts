/** Finds where to put the walkers who are in the way of a change. */

import type { EnemyStore } from "../../crowd/store.js";
import type { Walker } from "../../crowd/walkers.js";
import type { BoardMap } from "../map/map.js";
import type { EditPlan } from "./plan.js";
import type { Change } from "./read.js";
import { SpotSearch } from "./spot-search.js";
import { Trial } from "./trial.js";

/** Nearly every walker finds a spot within this many steps. */
const FIRST_DEPTH = 3;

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
    for (const search of this.#searches) for (const { slot } of search.walkersWithSpot()) this.#moved.add(slot);
  }

  moves(slot: number): boolean {
    return this.#moved.has(slot);
  }

  /** Call once the edit is made, if every walker is moved. */
  moveAside(crowd: EnemyStore): void {
    for (const search of this.#searches) search.moveAside(crowd);
  }
}
