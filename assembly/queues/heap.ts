import { Span } from "../memory/span";
import { Stack } from "../memory/stack";

/** A binary min-heap of cells, for keys that are too far apart or too close together for the buckets. */
export class Heap {
  static size: i32;
  static capacity: i32;
  static keys: Span<f64> = changetype<Span<f64>>(0);
  static cells: Span<i32> = changetype<Span<i32>>(0);

  /** Starts an empty heap on the stack. */
  static open(capacity: i32): void {
    Heap.size = 0;
    Heap.capacity = capacity;
    Heap.keys = Stack.take<f64>(capacity);
    Heap.cells = Stack.take<i32>(capacity);
  }

  @inline
  static get lowestKey(): f64 {
    return Heap.keys[0];
  }

  static push(cell: i32, key: f64): void {
    assert(Heap.size < Heap.capacity, "the heap overflows");
    Heap.rise(Heap.size++, cell, key);
  }

  /** Sinks the hole to the bottom without branching on keys, and lets the last entry rise from there. */
  static pop(): i32 {
    assert(Heap.size > 0, "the heap is empty");
    const keys = Heap.keys;
    const cells = Heap.cells;
    const lowest = cells[0];
    const last = --Heap.size;
    let hole = 0;
    for (let child = 1; child < last; child = 2 * hole + 1) {
      child += i32(keys[child + 1] < keys[child]);
      keys[hole] = keys[child];
      cells[hole] = cells[child];
      hole = child;
    }
    if (hole !== last) Heap.rise(hole, cells[last], keys[last]);
    return lowest;
  }

  static rise(hole: i32, cell: i32, key: f64): void {
    const keys = Heap.keys;
    const cells = Heap.cells;
    while (hole > 0) {
      const parent = (hole - 1) >> 1;
      if (keys[parent] <= key) break;
      keys[hole] = keys[parent];
      cells[hole] = cells[parent];
      hole = parent;
    }
    keys[hole] = key;
    cells[hole] = cell;
  }
}
