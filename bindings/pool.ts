/**
 * Engines allow only so many live memories (Chromium 125), and growing one detaches its views. So fields share
 * arenas of fixed sizes, as Node's Buffers share slabs. The pool holds only the newest; the collector frees each
 * of the others along with its last field or view.
 */

import { Arena } from "./arena.js";
import type { Exports } from "./exports.js";

// Arenas are sized by the cells that their largest grid may have, and double from the first to the last.
const FIRST_CAPACITY = 2 ** 14;
const LAST_CAPACITY = 2 ** 21;
/** A field takes a little over 12 bytes a cell, so an arena holds two of its largest, and the last one 64 MiB. */
const ROOM_PER_CELL = 32;

export class Pool {
  readonly #instantiate: () => Exports;
  #current: Arena;
  /** For stateless calls on grids too large to pool. Weak, so that they keep nothing for long. */
  #oversized: WeakRef<Arena> | undefined;

  /** Makes the first arena at once, since only that shows whether the module can run. */
  constructor(instantiate: () => Exports) {
    this.#instantiate = instantiate;
    this.#current = this.#create(FIRST_CAPACITY, ROOM_PER_CELL * FIRST_CAPACITY);
  }

  /** An arena with room for another field of `size` cells. */
  forField(size: number): Arena {
    if (size > LAST_CAPACITY) return this.#create(size, this.#current.exports.fieldBytes(size));
    return this.#current.hasRoomFor(size) ? this.#current : this.#advance(size);
  }

  /** An arena whose scratch space takes a grid of `size` cells. */
  forScratch(size: number): Arena {
    if (size <= this.#current.capacity) return this.#current;
    if (size <= LAST_CAPACITY) return this.#advance(size);
    const recent = this.#oversized?.deref();
    if (recent && size <= recent.capacity) return recent;
    const arena = this.#create(size, 0);
    this.#oversized = new WeakRef(arena);
    return arena;
  }

  #advance(size: number): Arena {
    let capacity = Math.min(2 * this.#current.capacity, LAST_CAPACITY);
    while (capacity < size) capacity *= 2;
    this.#current = this.#create(capacity, ROOM_PER_CELL * capacity);
    return this.#current;
  }

  #create(capacity: number, roomForFields: number): Arena {
    try {
      return new Arena(this.#instantiate, capacity, roomForFields);
    } catch (cause) {
      if (!(cause instanceof RangeError)) throw cause;
      throw new RangeError(`no WebAssembly memory is available for a grid of up to ${capacity} cells`, { cause });
    }
  }
}
