import { integer } from "../core/arguments.js";
import { type Columns, type CrowdKernel, GONE, RECORD_TYPES, type Records } from "../kernel/crowd.js";
import type { Way, Ways } from "./ways.js";

export const MAX_ENEMIES = 2 ** 22;
export const NO_SLOT = -1;

const RECORD_NAMES = Object.keys(RECORD_TYPES) as (keyof Records)[];
const LEAST_CAPACITY = 16;
/** Leaves room for enough gaps to pay for closing them. */
const MOST_CAPACITY = 1.25 * MAX_ENEMIES;
/** A kernel's room is not handed out again, so only large ones are given up for smaller. */
const LEAST_TO_SHRINK = 2 ** 17;

export function copyOfRecords(records: Records, length: number): Records {
  return Object.fromEntries(RECORD_NAMES.map((name) => [name, records[name].slice(0, length)])) as unknown as Records;
}

/**
 * Which enemy is in which slot. Slots ascend by id. One that leaves is only marked as gone, and the gaps are closed
 * once there are enough to pay for it, so that adding and removing take amortised constant time.
 */
export class Roster {
  kernel: CrowdKernel;
  columns: Columns;
  capacity = LEAST_CAPACITY;
  /** The slots in use, gaps included. */
  length = 0;
  size = 0;
  readonly #createKernel: (capacity: number) => CrowdKernel;

  constructor(
    readonly ways: Ways,
    createKernel: (capacity: number) => CrowdKernel,
  ) {
    this.#createKernel = createKernel;
    this.kernel = createKernel(this.capacity);
    this.columns = this.kernel.columns;
  }

  /** Whether the gaps cost a frame enough to be worth closing. */
  get isSparse(): boolean {
    return this.length - this.size > LEAST_CAPACITY + this.size / 8;
  }

  /** The slot must not be a gap. */
  wayOf(slot: number): Way {
    return this.ways.all[this.columns.way[slot]];
  }

  /** Visits each enemy, in order of id. */
  forEach(visit: (way: Way, slot: number) => void): void {
    for (let slot = 0; slot < this.length; slot++) if (this.columns.way[slot] !== GONE) visit(this.wayOf(slot), slot);
  }

  /** Checks `id`. */
  slotOf(id: number): number {
    integer("id", id);
    const { ids, way } = this.columns;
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
    return low === high && ids[low] === id && way[low] !== GONE ? low : NO_SLOT;
  }

  /** The roster must not be full, and `id` must be higher than all before it. Returns its slot. */
  append(id: number): number {
    this.columns.ids[this.length] = id;
    this.size++;
    return this.length++;
  }

  /** The slot is left on a step that it never finishes. */
  release(slot: number): void {
    const { way, speed, span } = this.columns;
    way[slot] = GONE;
    speed[slot] = 0;
    span[slot] = Infinity;
    this.size--;
  }

  /** Closes the gaps, and leaves room to add to. If there is no memory for that it throws, with nothing changed. */
  repack(): void {
    const { columns: old, length, size, capacity } = this;
    const wanted = Math.min(2 * Math.max(size, LEAST_CAPACITY), MOST_CAPACITY);
    const outgrown = length === capacity && size > 0.8 * capacity;
    if (outgrown || (capacity > LEAST_TO_SHRINK && size < capacity / 16)) {
      this.kernel = this.#createKernel(wanted);
      this.columns = this.kernel.columns;
      this.capacity = wanted;
    }
    // `way` comes last, so it still shows the gaps while the others move.
    for (const name of RECORD_NAMES) {
      const source = old[name];
      const target = this.columns[name];
      for (let slot = 0, kept = 0; slot < length; slot++) if (old.way[slot] !== GONE) target[kept++] = source[slot];
    }
    this.length = size;
  }
}
