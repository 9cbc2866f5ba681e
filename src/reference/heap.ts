import type { Cell } from "../core/cells.js";

/** A binary min-heap of cells. It has no decrease-key: push a cell again, and skip its stale entry. */
export class CellHeap {
  size = 0;
  readonly #cells: Cell[] = [];
  readonly #keys: number[] = [];

  get lowestKey(): number {
    return this.#keys[0];
  }

  push(cell: Cell, key: number): void {
    let slot = this.size++;
    for (let parent = (slot - 1) >> 1; slot > 0 && this.#keys[parent] > key; parent = (slot - 1) >> 1) {
      this.#put(slot, this.#cells[parent], this.#keys[parent]);
      slot = parent;
    }
    this.#put(slot, cell, key);
  }

  pop(): Cell {
    const keys = this.#keys;
    const lowest = this.#cells[0];
    const last = --this.size;
    let slot = 0;
    for (let child = 1; child < last; child = 2 * slot + 1) {
      if (keys[child + 1] < keys[child]) child++;
      if (keys[child] >= keys[last]) break;
      this.#put(slot, this.#cells[child], keys[child]);
      slot = child;
    }
    this.#put(slot, this.#cells[last], keys[last]);
    return lowest;
  }

  #put(slot: number, cell: Cell, key: number): void {
    this.#cells[slot] = cell;
    this.#keys[slot] = key;
  }
}
