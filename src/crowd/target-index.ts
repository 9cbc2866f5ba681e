import { type CrowdKernel, GONE } from "../kernel/crowd.js";
import { countedLength, locate } from "./properties.js";
import type { EnemySlots } from "./slots.js";

/** An enemy that is added or moved is out of order in the index, which slows it. This many, and a 16th of the rest, may be. */
const MOST_OUT_OF_ORDER = 64;
const UNKNOWN = -1;

/** Keeps the kernel's spatial index in step with the crowd, from a query until everyone next moves. */
export class TargetIndex {
  readonly #slots: EnemySlots;
  #isFresh = false;
  #outOfOrder = 0;
  /** Whether any query has preferred "first" or "last". Until one does, `remaining` is not filled in. */
  #tracksRemaining = false;
  /** For each slot, the length of its route from the end of its step, or UNKNOWN. */
  #lengthsAfterStep: Float64Array | undefined;
  /** For each slot whose length after its step is known, what the whole step counts for. */
  #countedLengths: Float64Array | undefined;

  constructor(slots: EnemySlots) {
    this.#slots = slots;
  }

  /** The kernel, ready for a query. */
  prepare(needsRemaining: boolean): CrowdKernel {
    const startsTracking = needsRemaining && !this.#tracksRemaining;
    this.#tracksRemaining ||= needsRemaining;
    if (startsTracking || !this.#isFresh) this.#indexAll();
    return this.#slots.kernel;
  }

  everyoneMoved(): void {
    this.#isFresh = false;
  }

  /** Call after an edit to the board, or a repack. */
  reset(): void {
    this.#isFresh = false;
    this.#lengthsAfterStep = undefined;
  }

  /** Call after a slot gets another step or leg, or its enemy leaves. */
  slotChanged(slot: number): void {
    if (this.#lengthsAfterStep) this.#lengthsAfterStep[slot] = UNKNOWN;
    if (!this.#isFresh) return;
    const { kernel, columns, length } = this.#slots;
    if (columns.legId[slot] !== GONE) {
      locate(this.#slots.legOf(slot), columns, slot, columns, slot);
      if (this.#tracksRemaining) this.#fillRemaining(slot, slot + 1);
      this.#outOfOrder++;
    }
    this.#isFresh = this.#outOfOrder < MOST_OUT_OF_ORDER + length / 16 && kernel.reindex(slot);
  }

  #indexAll(): void {
    const { kernel, columns, length } = this.#slots;
    const { listed } = columns;
    // Travelling for no time writes every position but those of the slots that it hands back.
    for (let index = kernel.travel(0, length, 0) - 1; index >= 0; index--) {
      const slot = listed[index];
      locate(this.#slots.legOf(slot), columns, slot, columns, slot);
    }
    if (this.#tracksRemaining) this.#fillRemaining(0, length);
    kernel.index(length);
    this.#outOfOrder = 0;
    this.#isFresh = true;
  }

  #fillRemaining(first: number, end: number): void {
    const { columns, capacity, legs } = this.#slots;
    const { legId, to, travelled, handBackAt, remaining } = columns;
    const afterStep = (this.#lengthsAfterStep ??= new Float64Array(capacity).fill(UNKNOWN));
    if (this.#countedLengths?.length !== capacity) this.#countedLengths = new Float64Array(capacity);
    const counted = this.#countedLengths;
    for (let slot = first; slot < end; slot++) {
      if (afterStep[slot] !== UNKNOWN || legId[slot] === GONE) continue;
      const leg = legs.all[legId[slot]];
      afterStep[slot] = leg.lengthFrom(to[slot]);
      counted[slot] = countedLength(leg, columns, slot);
    }
    // `lengthLeftOfStep`, with no call and no look at a leg: this loop runs for everyone on every frame.
    for (let slot = first; slot < end; slot++) {
      const length = Math.abs(handBackAt[slot]);
      remaining[slot] = afterStep[slot] + (length === 0 ? 0 : (1 - travelled[slot] / length) * counted[slot]);
    }
  }
}
