import { type CrowdKernel, GONE } from "../kernel/crowd.js";
import { lengthLeftOfStep, locate } from "./readings.js";
import type { Roster } from "./roster.js";

/** Those added or moved are out of their place in the index, and slow it. It takes this many, and a 16th of the rest. */
const MOST_STRAYS = 64;

/** Keeps the kernel's index in step with the crowd, from a query until everyone next moves. */
export class Targets {
  readonly #roster: Roster;
  #isFresh = false;
  #strays = 0;
  /** Whether any query has gone by `remainingLength`. */
  #ranks = false;
  /** For each slot, the length of the way from the end of its step, or -1 if that is not known. */
  #beyond: Float64Array | undefined;

  constructor(roster: Roster) {
    this.#roster = roster;
  }

  /** The kernel, ready for a query. */
  prepare(ranks: boolean): CrowdKernel {
    const mustRank = ranks && !this.#ranks;
    this.#ranks ||= ranks;
    if (mustRank || !this.#isFresh) this.#index();
    return this.#roster.kernel;
  }

  everyoneMoved(): void {
    this.#isFresh = false;
  }

  /** After an edit to the board, or a repack. */
  forget(): void {
    this.#isFresh = false;
    this.#beyond = undefined;
  }

  /** Call after a slot gets another step or way, or its enemy leaves. */
  changed(slot: number): void {
    if (this.#beyond) this.#beyond[slot] = -1;
    if (!this.#isFresh) return;
    const { kernel, columns, length } = this.#roster;
    if (columns.way[slot] !== GONE) {
      locate(this.#roster.wayOf(slot), columns, slot, columns, slot);
      if (this.#ranks) this.#measure(slot, slot + 1);
      this.#strays++;
    }
    this.#isFresh = this.#strays < MOST_STRAYS + length / 16 && kernel.reindex(slot);
  }

  #index(): void {
    const { kernel, columns, length } = this.#roster;
    const { listed } = columns;
    for (let index = kernel.travel(0, length, 0) - 1; index >= 0; index--) {
      const slot = listed[index];
      locate(this.#roster.wayOf(slot), columns, slot, columns, slot);
    }
    if (this.#ranks) this.#measure(0, length);
    kernel.index(length);
    this.#strays = 0;
    this.#isFresh = true;
  }

  #measure(first: number, end: number): void {
    const { columns, capacity, ways } = this.#roster;
    const { way, to, remaining } = columns;
    const beyond = (this.#beyond ??= new Float64Array(capacity).fill(-1));
    for (let slot = first; slot < end; slot++) {
      if (way[slot] === GONE) continue;
      const own = ways.all[way[slot]];
      if (beyond[slot] < 0) beyond[slot] = own.lengthFrom(to[slot]);
      remaining[slot] = beyond[slot] + lengthLeftOfStep(own, columns, slot);
    }
  }
}
