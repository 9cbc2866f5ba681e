import type { Matches } from "../cell-set.js";
import type { Cell } from "../cells.js";

export const enum State {
  Walking,
  Flying,
  Gone,
}

// An enemy is a record in each of two arrays, which a frame reads twice as fast as an array for each property.
// A leg is one step for a walker and the whole flight for a flyer.

export const enum Int {
  Id,
  State,
  From,
  /** The same as From on a centre. */
  To,
  /** One of the two cells that a diagonal step passes between; From on any other leg. */
  Beside,
  PerSlot,
}

export const enum Float {
  Speed,
  Travelled,
  // The rest follows from the leg, and is kept so that a frame need not look at the grid.
  /** The leg's length in cells: 0 on a centre, and for an enemy that is gone. */
  Span,
  StartX,
  StartY,
  DeltaX,
  DeltaY,
  LegCost,
  CostBeyond,
  PerSlot,
}

const LEAST_CAPACITY = 16;

/**
 * Where the enemies are stored. Slots ascend by id. One that leaves is only marked as gone, and the gaps are closed
 * once there are enough to pay for it, so that adding and removing take amortised constant time.
 */
export class Roster {
  ints = new Int32Array(0);
  floats = new Float64Array(0);
  capacity = 0;
  /** The slots in use, gaps included. */
  length = 0;
  readonly #slots = new Map<number, number>();

  get size(): number {
    return this.#slots.size;
  }

  slotOf(id: number): number | undefined {
    return this.#slots.get(id);
  }

  int(slot: number, property: Int): number {
    return this.ints[slot * Int.PerSlot + property];
  }

  float(slot: number, property: Float): number {
    return this.floats[slot * Float.PerSlot + property];
  }

  setFloat(slot: number, property: Float, value: number): void {
    this.floats[slot * Float.PerSlot + property] = value;
  }

  /** `id` must be higher than all before it. Returns its slot. Other slots and the arrays may change. */
  append(id: number, state: State): number {
    if (this.length === this.capacity) this.#repack();
    this.ints[this.length * Int.PerSlot + Int.Id] = id;
    this.ints[this.length * Int.PerSlot + Int.State] = state;
    this.#slots.set(id, this.length);
    return this.length++;
  }

  release(slot: number): void {
    this.#slots.delete(this.int(slot, Int.Id));
    this.ints[slot * Int.PerSlot + Int.State] = State.Gone;
    this.setFloat(slot, Float.Span, 0);
  }

  /** The slots that have an enemy, ascending. */
  occupied(): number[] {
    return [...this.#slots.values()];
  }

  /** Closes the gaps if they outnumber the enemies. Slots and the arrays may change. */
  tidy(): void {
    if (this.length > 2 * this.size + LEAST_CAPACITY) this.#repack();
  }

  /**
   * Offers every cell that a walker holds, which is both ends of its step and the two cells beside a diagonal one.
   * Walkers heading for a cell outside `lowest` to `highest` are passed over.
   */
  offerHeldCells(matches: Pick<Matches, "offer">, lowest: Cell = 0, highest: Cell = 2 ** 30): void {
    const { ints } = this;
    for (let at = 0, end = this.length * Int.PerSlot; at < end; at += Int.PerSlot) {
      const to = ints[at + Int.To];
      if ((to - lowest) >>> 0 > highest - lowest || ints[at + Int.State] !== State.Walking) continue;
      matches.offer(to);
      matches.offer(ints[at + Int.From]);
      matches.offer(ints[at + Int.Beside]);
      matches.offer(ints[at + Int.From] + to - ints[at + Int.Beside]);
    }
  }

  /** Offers the cell that each walker is heading for. */
  offerDestinations(matches: Pick<Matches, "offer">): void {
    const { ints } = this;
    for (let at = 0, end = this.length * Int.PerSlot; at < end; at += Int.PerSlot) {
      if (ints[at + Int.State] === State.Walking) matches.offer(ints[at + Int.To]);
    }
  }

  #repack(): void {
    const { ints, floats } = this;
    this.capacity = Math.max(LEAST_CAPACITY, 2 * this.size);
    this.ints = new Int32Array(this.capacity * Int.PerSlot);
    this.floats = new Float64Array(this.capacity * Float.PerSlot);
    this.length = 0;
    this.#slots.forEach((old, id) => {
      const slot = this.length++;
      for (let index = 0; index < Int.PerSlot; index++) {
        this.ints[slot * Int.PerSlot + index] = ints[old * Int.PerSlot + index];
      }
      for (let index = 0; index < Float.PerSlot; index++) {
        this.floats[slot * Float.PerSlot + index] = floats[old * Float.PerSlot + index];
      }
      if (slot !== old) this.#slots.set(id, slot);
    });
  }
}
