import { integer } from "../core/arguments.js";
import {
  type CrowdColumns,
  type CrowdKernel,
  type EnemyRecords,
  GONE,
  RECORD_NAMES,
  RECORD_TYPES,
  SLOT_COLUMNS,
  StepState,
} from "../kernel/crowd.js";
import type { CrowdLeg, CrowdLegs } from "./legs.js";

export const MAX_ENEMIES = 2 ** 22;
export const NO_SLOT = -1;
/** Slots are moved this many at a time, so that they are still in the cache for the work that follows the kernel's. */
export const BLOCK = 4096;

const RECORD_BYTES = /* @__PURE__ */ RECORD_NAMES.reduce((sum, name) => sum + RECORD_TYPES[name].BYTES_PER_ELEMENT, 0);
const LEAST_CAPACITY = 16;
const GAPS_IGNORED = 16;
/** The largest crowd needs spare slots too, for enough gaps to pay for closing them. */
const MOST_CAPACITY = 1.25 * MAX_ENEMIES;
/** A kernel's memory is never reused, so only a large one is given up for a smaller. */
const LEAST_TO_SHRINK = 2 ** 17;

function capacityFor(count: number): number {
  return Math.min(2 * Math.max(count, LEAST_CAPACITY), MOST_CAPACITY);
}

/** The columns share one buffer, since allocating one takes longer than copying a small crowd. */
export function allocateRecords(length: number): EnemyRecords {
  const buffer = new ArrayBuffer(length * RECORD_BYTES);
  const records: Partial<Record<keyof EnemyRecords, unknown>> = {};
  let offset = 0;
  // The widest types come first, so each column is aligned.
  for (const name of RECORD_NAMES) {
    records[name] = new RECORD_TYPES[name](buffer, offset, length);
    offset += length * RECORD_TYPES[name].BYTES_PER_ELEMENT;
  }
  return records as EnemyRecords;
}

export function copyRecord(source: EnemyRecords, sourceSlot: number, target: EnemyRecords, targetSlot: number): void {
  for (const name of RECORD_NAMES) target[name][targetSlot] = source[name][sourceSlot];
}

/**
 * Which enemy is in which slot. Slots ascend by id. An enemy that leaves is only marked as GONE, and the gaps are closed
 * once there are enough to pay for it, so that adding and removing take amortised constant time.
 */
export class EnemySlots {
  kernel: CrowdKernel;
  columns: CrowdColumns;
  /** The slots in use, gaps included. */
  length = 0;
  size = 0;
  readonly #createKernel: (capacity: number) => CrowdKernel;
  /** These are views of the first slots of each record, kept since making them takes longer than copying a small crowd. */
  #lastCopied: readonly ArrayLike<number>[] | undefined;

  constructor(
    public legs: CrowdLegs,
    createKernel: (capacity: number) => CrowdKernel,
  ) {
    this.#createKernel = createKernel;
    this.kernel = createKernel(LEAST_CAPACITY);
    this.columns = this.kernel.columns;
  }

  get capacity(): number {
    return this.columns.ids.length;
  }

  /** Whether the gaps cost a frame enough to be worth closing. */
  get isSparse(): boolean {
    return this.length - this.size > GAPS_IGNORED + this.size / 8;
  }

  /** The slot must not be a gap. */
  legOf(slot: number): CrowdLeg {
    return this.legs.all[this.columns.legId[slot]];
  }

  /** Visits each enemy, in order of id. */
  forEach(visit: (leg: CrowdLeg, slot: number) => void): void {
    for (let slot = 0; slot < this.length; slot++) if (this.columns.legId[slot] !== GONE) visit(this.legOf(slot), slot);
  }

  /** Checks a game's `id`, and finds its slot by binary search; or NO_SLOT. */
  slotOf(id: number): number {
    integer("id", id);
    const { ids, legId } = this.columns;
    const last = this.length - 1;
    if (last < 0) return NO_SLOT;
    // Ids rise by at least 1 a slot, which leaves little to search unless many have left.
    let low = Math.max(0, last - (ids[last] - id));
    let high = Math.min(last, id - ids[0]);
    while (low < high) {
      const middle = (low + high) >> 1;
      if (ids[middle] < id) low = middle + 1;
      else high = middle;
    }
    return low === high && ids[low] === id && legId[low] !== GONE ? low : NO_SLOT;
  }

  /** There must be a free slot, and `id` must be higher than all before it. Returns its slot. */
  append(id: number): number {
    this.columns.ids[this.length] = id;
    this.size++;
    return this.length++;
  }

  /** Marks a slot as GONE, and leaves it on a step that never ends, so that the kernel never lists it. */
  release(slot: number): void {
    const { legId, speed, stepState, stepLength } = this.columns;
    legId[slot] = GONE;
    speed[slot] = 0;
    stepState[slot] = StepState.Stepping;
    stepLength[slot] = Infinity;
    this.size--;
  }

  /** Closes the gaps, and leaves free slots to add to. If there is no memory for that it throws, with nothing changed. */
  repack(): void {
    const { length, size, capacity } = this;
    const isOutgrown = length === capacity && size > 0.8 * capacity;
    const isOversized = capacity > LEAST_TO_SHRINK && size < capacity / 16;
    const resized = isOutgrown || isOversized ? this.#createKernel(capacityFor(size)) : undefined;
    if (size < length) this.kernel.repack(length);
    this.length = size;
    if (resized) this.#moveTo(resized);
  }

  /** Raises the capacity to at least `length` slots. If there is no memory for that it throws, with nothing changed. */
  reserve(length: number): void {
    if (length > this.capacity) this.#moveTo(this.#createKernel(capacityFor(length)));
  }

  /** Copies the first `length` slots, into `spare` if that is given and has just that length. */
  copy(length: number, spare?: EnemyRecords): EnemyRecords {
    const copy = spare?.ids.length === length ? spare : allocateRecords(length);
    if (this.#lastCopied?.[0].length !== length)
      this.#lastCopied = RECORD_NAMES.map((name) => this.columns[name].subarray(0, length));
    for (let index = 0; index < RECORD_NAMES.length; index++) copy[RECORD_NAMES[index]].set(this.#lastCopied[index]);
    return copy;
  }

  /** Replaces every slot with those of a copy, which must fit. `size` of them are not gaps. */
  replaceAll(records: EnemyRecords, size: number): void {
    for (const name of RECORD_NAMES) this.columns[name].set(records[name]);
    this.length = records.ids.length;
    this.size = size;
  }

  #moveTo(kernel: CrowdKernel): void {
    for (const name of SLOT_COLUMNS) kernel.columns[name].set(this.columns[name].subarray(0, this.length));
    this.kernel = kernel;
    this.columns = kernel.columns;
    this.#lastCopied = undefined;
  }
}
