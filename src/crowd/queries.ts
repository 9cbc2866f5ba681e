import { flag, withKeys } from "../core/arguments.js";
import type { ChangeLock } from "../core/change-lock.js";
import { EnemyKinds, NO_ENEMY, Preference } from "../kernel/crowd.js";
import { bestAccepted } from "./best-accepted.js";
import { PROPERTIES, positionOf } from "./properties.js";
import { checkCircle, readKeep, readPreference, readWhere, type Where } from "./query-options.js";
import { type EnemySlots, NO_SLOT } from "./slots.js";
import type { EnemyStore } from "./store.js";
import type { TargetIndex } from "./target-index.js";
import type { Crowd } from "./types.js";

function readKinds(flying: unknown): EnemyKinds {
  if (flying === undefined) return EnemyKinds.All;
  return flag("flying", flying) ? EnemyKinds.Flyers : EnemyKinds.Walkers;
}

/**
 * The crowd's `within` and `target`. The kernel knows nothing of `where` and `keep`. A `where` may run queries of its own,
 * which overwrite the kernel's list, so that list is copied out before `where` is called.
 */
export class CrowdQueries {
  readonly #slots: EnemySlots;
  readonly #index: TargetIndex;
  readonly #lock: ChangeLock;

  constructor(store: EnemyStore, lock: ChangeLock) {
    this.#slots = store.slots;
    this.#index = store.targetIndex;
    this.#lock = lock;
  }

  within(x: number, y: number, radius: number, options: Parameters<Crowd["within"]>[3] = {}): number[] {
    const given = withKeys("options", options, ["flying", "where"]);
    checkCircle(x, y, radius);
    const kinds = readKinds(given.flying);
    const where = readWhere(given.where);
    const ids = this.#list(x, y, radius, kinds);
    return where ? this.#filter(ids, where) : ids;
  }

  target(x: number, y: number, radius: number, options: Parameters<Crowd["target"]>[3] = {}): number | undefined {
    const { flying, prefer, where, keep } = withKeys("options", options, ["flying", "prefer", "where", "keep"]);
    checkCircle(x, y, radius);
    const kinds = readKinds(flying);
    const preference = readPreference(prefer);
    if (where === undefined && keep === undefined) return this.#best(x, y, radius, kinds, preference);
    return this.#choose(x, y, radius, kinds, preference, readKeep(keep), readWhere(where));
  }

  #list(x: number, y: number, radius: number, kinds: EnemyKinds): number[] {
    const kernel = this.#index.prepare(false);
    const { listed } = kernel.columns;
    const ids = new Array<number>(kernel.within(x, y, radius, kinds));
    for (let index = 0; index < ids.length; index++) ids[index] = listed[index];
    return ids;
  }

  #filter(ids: readonly number[], where: Where): number[] {
    return this.#lock.during(() => ids.filter((id) => where(id)));
  }

  #best(x: number, y: number, radius: number, kinds: EnemyKinds, preference: Preference): number | undefined {
    const id = this.#index.prepare(preference !== Preference.Nearest).target(x, y, radius, kinds, preference);
    return id === NO_ENEMY ? undefined : id;
  }

  /** Whether `#list` would have this id. It needs no index, so towers that all keep their targets never build one. */
  #isInRange(id: number, x: number, y: number, radius: number, kinds: EnemyKinds): boolean {
    const slot = this.#slots.slotOf(id);
    if (slot === NO_SLOT) return false;
    const leg = this.#slots.legOf(slot);
    if ((kinds & (leg.flying ? EnemyKinds.Flyers : EnemyKinds.Walkers)) === 0) return false;
    return this.#squaredDistance(slot, x, y) <= radius * radius;
  }

  /** Asks `where` about `keep`, and then about the others from the best down, once each, until it accepts an enemy. */
  #choose(
    x: number,
    y: number,
    radius: number,
    kinds: EnemyKinds,
    preference: Preference,
    keep: number | undefined,
    where: Where | undefined,
  ): number | undefined {
    const kept = keep !== undefined && this.#isInRange(keep, x, y, radius, kinds) ? keep : undefined;
    if (!where) return kept ?? this.#best(x, y, radius, kinds, preference);
    return this.#lock.during(() => {
      if (kept !== undefined && where(kept)) return kept;
      // The best of all is usually accepted, and the kernel finds it without listing the rest.
      const best = this.#best(x, y, radius, kinds, preference);
      if (best === undefined || (best !== kept && where(best))) return best;
      const ids = this.#list(x, y, radius, kinds);
      const scores = ids.map((id) => this.#scoreOf(id, x, y, preference));
      return bestAccepted(ids, scores, (id) => id !== kept && id !== best && where(id));
    });
  }

  /** As the kernel ranks an enemy, lowest first. */
  #scoreOf(id: number, x: number, y: number, preference: Preference): number {
    const slot = this.#slots.slotOf(id);
    if (preference === Preference.Nearest) return this.#squaredDistance(slot, x, y);
    const lengthLeft = PROPERTIES.remainingLength(this.#slots.legOf(slot), this.#slots.columns, slot);
    return preference === Preference.First ? lengthLeft : -lengthLeft;
  }

  #squaredDistance(slot: number, x: number, y: number): number {
    const position = positionOf(this.#slots.legOf(slot), this.#slots.columns, slot);
    const dx = position.x - x;
    const dy = position.y - y;
    return dx * dx + dy * dy;
  }
}
