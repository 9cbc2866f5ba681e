import { type CrowdKernel, EnemyKinds, NO_ENEMY, Preference } from "../kernel/crowd.js";
import { positionOf } from "./properties.js";
import { type EnemySlots, NO_SLOT } from "./slots.js";
import type { TargetIndex } from "./target-index.js";
import type { EnemySearch } from "./targeting.js";

function listedIds({ columns: { listed } }: CrowdKernel, count: number): number[] {
  const ids = new Array<number>(count);
  for (let index = 0; index < count; index++) ids[index] = listed[index];
  return ids;
}

/** Searches the crowd through its kernel's index. */
export class CrowdSearch implements EnemySearch {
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
    return listedIds(kernel, kernel.within(x, y, radius, kinds));
  }

  best(x: number, y: number, radius: number, prefer: Preference, kinds: EnemyKinds): number | undefined {
    const id = this.#index.prepare(prefer !== Preference.Nearest).target(x, y, radius, kinds, prefer);
    return id === NO_ENEMY ? undefined : id;
  }

  shortlist(x: number, y: number, radius: number, prefer: Preference, count: number, kinds: EnemyKinds): number[] {
    const kernel = this.#index.prepare(prefer !== Preference.Nearest);
    return listedIds(kernel, kernel.shortlist(x, y, radius, kinds, prefer, count));
  }

  #squaredDistance(slot: number, x: number, y: number): number {
    const position = positionOf(this.#slots.legOf(slot), this.#slots.columns, slot);
    const dx = position.x - x;
    const dy = position.y - y;
    return dx * dx + dy * dy;
  }
}
