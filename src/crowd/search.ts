import { EnemyKinds, NO_ENEMY, Preference } from "../kernel/crowd.js";
import { PROPERTIES, positionOf } from "./properties.js";
import { type EnemySlots, NO_SLOT } from "./slots.js";
import type { TargetIndex } from "./target-index.js";
import type { EnemySearch, ScoredIds } from "./targeting.js";

/** Searches the crowd through its kernel's index. */
export class CrowdSearch implements EnemySearch {
  /** The kernel cannot leave anyone out, so a second search would find the same enemy. */
  readonly mostSearches = 1;
  readonly #slots: EnemySlots;
  readonly #index: TargetIndex;

  constructor(slots: EnemySlots, index: TargetIndex) {
    this.#slots = slots;
    this.#index = index;
  }

  isInRange(id: number, x: number, y: number, radius: number, kinds: EnemyKinds): boolean {
    const slot = this.#slots.slotOf(id);
    if (slot === NO_SLOT) return false;
    const leg = this.#slots.legOf(slot);
    if ((kinds & (leg.flying ? EnemyKinds.Flyers : EnemyKinds.Walkers)) === 0) return false;
    return this.#squaredDistance(slot, x, y) <= radius * radius;
  }

  within(x: number, y: number, radius: number, kinds: EnemyKinds): number[] {
    const kernel = this.#index.prepare(false);
    const { listed } = kernel.columns;
    const ids = new Array<number>(kernel.within(x, y, radius, kinds));
    for (let index = 0; index < ids.length; index++) ids[index] = listed[index];
    return ids;
  }

  best(x: number, y: number, radius: number, prefer: Preference, _: unknown, kinds: EnemyKinds): number | undefined {
    const id = this.#index.prepare(prefer !== Preference.Nearest).target(x, y, radius, kinds, prefer);
    return id === NO_ENEMY ? undefined : id;
  }

  scored(x: number, y: number, radius: number, prefer: Preference, kinds: EnemyKinds): ScoredIds {
    const ids = this.within(x, y, radius, kinds);
    return { ids, scores: ids.map((id) => this.#scoreOf(this.#slots.slotOf(id), x, y, prefer)) };
  }

  /** The score must have the same bits as the kernel's, or the two would rank enemies differently. */
  #scoreOf(slot: number, x: number, y: number, prefer: Preference): number {
    if (prefer === Preference.Nearest) return this.#squaredDistance(slot, x, y);
    const lengthLeft = PROPERTIES.remainingLength(this.#slots.legOf(slot), this.#slots.columns, slot);
    return prefer === Preference.First ? lengthLeft : -lengthLeft;
  }

  #squaredDistance(slot: number, x: number, y: number): number {
    const position = positionOf(this.#slots.legOf(slot), this.#slots.columns, slot);
    const dx = position.x - x;
    const dy = position.y - y;
    return dx * dx + dy * dy;
  }
}
