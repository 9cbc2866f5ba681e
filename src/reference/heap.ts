import type { Cell } from "../cells.js";

/** A binary min-heap of cells. It has no decrease-key: push a cell again, and skip its stale entry. */
export class CellHeap {
  size = 0;
  #cells = new Int32Array(64);
  #keys = new Float64Array(64);

  get lowestKey(): number {
    return this.#keys[0];
  }

  push(cell: Cell, key: number): void {
    if (this.size === this.#cells.length) this.#grow();
    const cells = this.#cells;
    const keys = this.#keys;
    let slot = this.size++;
    while (slot > 0) {
      const parent = (slot - 1) >> 1;
      if (keys[parent] <= key) break;
      cells[slot] = cells[parent];
      keys[slot] = keys[parent];
      slot = parent;
    }
    cells[slot] = cell;
    keys[slot] = key;
  }

  pop(): Cell {
    const cells = this.#cells;
    const keys = this.#keys;
    const lowest = cells[0];
    const last = --this.size;
    let slot = 0;
    for (let child = 1; child < last; child = 2 * slot + 1) {
      if (child + 1 < last && keys[child + 1] < keys[child]) child++;
      if (keys[child] >= keys[last]) break;
      cells[slot] = cells[child];
      keys[slot] = keys[child];
      slot = child;
    }
    cells[slot] = cells[last];
    keys[slot] = keys[last];
    return lowest;
  }

  #grow(): void {
    const cells = new Int32Array(2 * this.size);
    const keys = new Float64Array(2 * this.size);
    cells.set(this.#cells);
    keys.set(this.#keys);
    this.#cells = cells;
    this.#keys = keys;
  }
}
