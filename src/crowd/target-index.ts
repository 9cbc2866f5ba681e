import { type CrowdKernel, GONE } from "../kernel/crowd.js";
import { locate, locateListed } from "./properties.js";
import { BLOCK, type EnemySlots } from "./slots.js";

/** An enemy that is added or moved is out of order in the index, which slows it. This many, and a 16th of the rest, may be. */
const MOST_OUT_OF_ORDER = 64;

/** Keeps the kernel's spatial index in step with the crowd, from a query until everyone next moves. */
export class TargetIndex {
  readonly #slots: EnemySlots;
  #isFresh = false;
  #wasQueriedSinceFrame = false;
  #outOfOrder = 0;
  /** `lengthAfterStep` is filled in and kept up only from a query for "first" or "last" until the next reset. */
  #hasLengths = false;

  constructor(slots: EnemySlots) {
    this.#slots = slots;
  }

  /** Returns the kernel, with its index ready for a query. */
  prepare(needsLengths: boolean): CrowdKernel {
    if (needsLengths && !this.#hasLengths) this.#fillLengths();
    if (!this.#isFresh) this.#indexAll();
    this.#wasQueriedSinceFrame = true;
    return this.#slots.kernel;
  }

  /**
   * Call before everyone moves. If it returns true, give each block to the kernel's `indexBlock` once it has moved, and then
   * call `finish`. A game that has queried since the last frame is likely to again, and the block is still in the cache then.
   */
  startFrame(): boolean {
    const indexes = this.#wasQueriedSinceFrame;
    this.#isFresh = this.#wasQueriedSinceFrame = false;
    if (indexes) this.#slots.kernel.startIndex(this.#slots.length);
    return indexes;
  }

  finish(): void {
    this.#slots.kernel.finishIndex();
    this.#outOfOrder = 0;
    this.#isFresh = true;
  }

  /** Call after a repack. */
  slotsMoved(): void {
    this.#isFresh = false;
  }

  /** Call after an edit to the board, or a restore. */
  reset(): void {
    this.#isFresh = false;
    this.#hasLengths = false;
  }

  /** Call after a slot gets another step or leg, or its enemy leaves. */
  slotChanged(slot: number): void {
    if (this.#hasLengths) this.#fillLength(slot);
    if (this.#isFresh) this.#reindex(slot);
  }

  /** Call during a frame, for the slots that may have begun another step. A loop of its own lets their cache misses overlap. */
  stepsFinished(slots: Int32Array, count: number): void {
    if (this.#hasLengths) for (let index = 0; index < count; index++) this.#fillLength(slots[index]);
  }

  #fillLengths(): void {
    for (let slot = 0; slot < this.#slots.length; slot++) this.#fillLength(slot);
    this.#hasLengths = true;
    this.#isFresh = false;
  }

  #fillLength(slot: number): void {
    const { legId, to, lengthAfterStep } = this.#slots.columns;
    if (legId[slot] !== GONE) lengthAfterStep[slot] = this.#slots.legOf(slot).lengthFrom(to[slot]);
  }

  #reindex(slot: number): void {
    const { kernel, columns, length } = this.#slots;
    if (columns.legId[slot] !== GONE) {
      locate(this.#slots.legOf(slot), columns, slot, columns, 0);
      this.#outOfOrder++;
    }
    this.#isFresh = this.#outOfOrder < MOST_OUT_OF_ORDER + length / 16 && kernel.reindex(slot);
  }

  #indexAll(): void {
    const { kernel, length } = this.#slots;
    kernel.startIndex(length);
    for (let first = 0; first < length; first += BLOCK) {
      const count = Math.min(BLOCK, length - first);
      // Travelling for no time writes every position but those of the slots that it lists.
      locateListed(this.#slots, first, kernel.travel(first, count, 0));
      kernel.indexBlock(first, count);
    }
    this.finish();
  }
}
