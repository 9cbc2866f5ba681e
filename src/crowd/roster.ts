import type { Matches } from "../cell-set.js";
import type { Cell } from "../cells.js";

export const WALKING = 0;
export const FLYING = 1;
export const GONE = 2;

/** One array for each property of an enemy, indexed by its slot. */
function createColumns(capacity: number) {
  return {
    id: new Int32Array(capacity),
    /** WALKING, FLYING or GONE. */
    state: new Uint8Array(capacity),
    speed: new Float64Array(capacity),
    // A leg is one step for a walker and the whole flight for a flyer. On a centre, `to` is `from`.
    from: new Int32Array(capacity),
    to: new Int32Array(capacity),
    travelled: new Float64Array(capacity),

    // The rest follows from the leg, and is kept so that a frame reads nothing but these arrays, in order.
    /** One of the two cells that a diagonal step passes between; `from` on any other leg. */
    beside: new Int32Array(capacity),
    /** The leg's length in cells: 0 on a centre, and for a slot that is GONE. */
    span: new Float64Array(capacity),
    startX: new Float64Array(capacity),
    startY: new Float64Array(capacity),
    deltaX: new Float64Array(capacity),
    deltaY: new Float64Array(capacity),
    legCost: new Float64Array(capacity),
    costBeyond: new Float64Array(capacity),
  };
}

export type Columns = ReturnType<typeof createColumns>;

const LEAST_CAPACITY = 16;

/**
 * Where the enemies are stored. Slots ascend by id. One that leaves is only marked GONE, and the gaps are closed
 * once there are enough to pay for it, so that adding and removing take amortised constant time.
 */
export class Roster {
  columns: Columns = createColumns(0);
  /** The slots in use, gaps included. */
  length = 0;
  readonly #slots = new Map<number, number>();

  get size(): number {
    return this.#slots.size;
  }

  slotOf(id: number): number | undefined {
    return this.#slots.get(id);
  }

  /** `id` must be higher than all before it. Returns its slot. Other slots and `columns` may change. */
  append(id: number): number {
    if (this.length === this.columns.id.length) this.#repack();
    this.columns.id[this.length] = id;
    this.#slots.set(id, this.length);
    return this.length++;
  }

  release(slot: number): void {
    this.#slots.delete(this.columns.id[slot]);
    this.columns.state[slot] = GONE;
    this.columns.span[slot] = 0;
  }

  /** Closes the gaps if they outnumber the enemies. Slots and `columns` may change. */
  tidy(): void {
    if (this.length > 2 * this.size + LEAST_CAPACITY) this.#repack();
  }

  /**
   * Offers every cell that a walker holds, which is both ends of its step and the two cells beside a diagonal one.
   * Walkers heading for a cell outside `lowest` to `highest` are passed over.
   */
  offerHeldCells(matches: Pick<Matches, "offer">, lowest: Cell = 0, highest: Cell = 2 ** 30): void {
    const { state, from, to, beside } = this.columns;
    for (let slot = 0; slot < this.length; slot++) {
      if ((to[slot] - lowest) >>> 0 > highest - lowest || state[slot] !== WALKING) continue;
      matches.offer(from[slot]);
      matches.offer(to[slot]);
      if (beside[slot] === from[slot]) continue;
      matches.offer(beside[slot]);
      matches.offer(from[slot] + to[slot] - beside[slot]);
    }
  }

  /** Offers the cell that each walker is heading for. */
  offerDestinations(matches: Pick<Matches, "offer">): void {
    const { state, to } = this.columns;
    for (let slot = 0; slot < this.length; slot++) if (state[slot] === WALKING) matches.offer(to[slot]);
  }

  #repack(): void {
    const old = this.columns;
    const kept = new Int32Array(this.size);
    for (let slot = 0, count = 0; slot < this.length; slot++) {
      if (old.state[slot] === GONE) continue;
      if (count !== slot) this.#slots.set(old.id[slot], count);
      kept[count++] = slot;
    }
    this.columns = createColumns(Math.max(LEAST_CAPACITY, 2 * kept.length));
    this.length = kept.length;
    for (const name of Object.keys(old) as (keyof Columns)[]) {
      const source = old[name];
      const target = this.columns[name];
      for (let slot = 0; slot < kept.length; slot++) target[slot] = source[kept[slot]];
    }
  }
}
