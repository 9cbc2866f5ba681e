import type { Cell } from "../../core/cells.js";
import type { LabeledObject } from "./contents.js";
import type { MapObject } from "./types.js";

/** How far the sweep has come through one object's runs. */
interface RunCursor {
  readonly item: MapObject;
  /** The object's place in the list, lowest first. */
  readonly rank: number;
  readonly bounds: readonly Cell[];
  /** How many of `bounds` are behind the sweep. */
  passed: number;
  /** The next cursor in the same bucket. */
  next?: RunCursor;
}

/** Binary search for how many of the ascending `values` are less than `value`. */
function lowerBound(values: readonly number[], value: number): number {
  let low = 0;
  let high = values.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (values[middle] < value) low = middle + 1;
    else high = middle;
  }
  return low;
}

/**
 * Finds the objects on each cell by a sweep over the cells in order. The list of active objects changes only at the
 * bounds of a run, and each object waits in a bucket queue for its next bound. Memory goes by the objects, not the cells.
 */
export class ObjectSweep {
  readonly #buckets = new Map<Cell, RunCursor>();
  readonly #activeItems: MapObject[] = [];
  readonly #activeRanks: number[] = [];

  constructor(objects: readonly LabeledObject[]) {
    for (const [rank, { item, runs }] of objects.entries()) {
      this.#enqueue({ item, rank, bounds: runs.bounds, passed: 0, next: undefined });
    }
  }

  /** The objects on `cell`, lowest first, in a list that the caller may keep. Call it for every cell, from 0 up. */
  advanceTo(cell: Cell): MapObject[] {
    let cursor = this.#buckets.get(cell);
    if (cursor) this.#buckets.delete(cell);
    while (cursor) {
      const { next } = cursor;
      this.#passBound(cursor);
      this.#enqueue(cursor);
      cursor = next;
    }
    return this.#activeItems.slice();
  }

  #enqueue(cursor: RunCursor): void {
    if (cursor.passed === cursor.bounds.length) return;
    const bound = cursor.bounds[cursor.passed];
    cursor.next = this.#buckets.get(bound);
    this.#buckets.set(bound, cursor);
  }

  #passBound(cursor: RunCursor): void {
    const ranks = this.#activeRanks;
    const place = lowerBound(ranks, cursor.rank);
    const startsRun = cursor.passed++ % 2 === 0;
    if (startsRun) {
      ranks.splice(place, 0, cursor.rank);
      this.#activeItems.splice(place, 0, cursor.item);
    } else {
      ranks.splice(place, 1);
      this.#activeItems.splice(place, 1);
    }
  }
}
