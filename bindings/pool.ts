/**
 * Engines allow only so many live memories (Chromium 125), and growing one detaches its views. So layers share
 * arenas of fixed sizes, as Node's Buffers share slabs. The pool holds only the newest; the collector frees each
 * of the others along with its last layer or view.
 */

import { Arena } from "./arena.js";
import type { Exports, WasmBuild } from "./exports.js";

const MIB = 2 ** 20;
/** Each arena has twice the room of the one before, from this up to what `fullRoom` allows. */
const FIRST_ROOM = MIB / 2;
const MOST_ROOM = 64 * MIB;
/** A plain field takes a little over 12 bytes a cell, so an arena takes any grid of which it could hold two. */
const ROOM_PER_CELL = 32;
const LEAST_FIELD_BYTES_PER_CELL = 12;
const GOAL_COST_BYTES_PER_CELL = 8;

/**
 * One live field keeps its whole arena, so arenas should be small; but 20,000 live fields should fit in about 100.
 * The least is for the smallest fields, which can be many more.
 */
function fullRoom(bytes: number): number {
  return Math.min(Math.max(224 * bytes, 8 * MIB), MOST_ROOM);
}

export class Pool {
  readonly #build: WasmBuild;
  #current: Arena;
  #room = FIRST_ROOM;
  /** For stateless calls on grids too large to pool. It is held weakly once the running job is over. */
  #oversized: Pick<WeakRef<Arena>, "deref"> | undefined;

  /** Makes the first arena at once, since only that shows whether the module can run. */
  constructor(build: WasmBuild) {
    this.#build = build;
    this.#current = this.#create(FIRST_ROOM / ROOM_PER_CELL, FIRST_ROOM);
  }

  /** For the kernels that need no memory of their own, such as those that give sizes. */
  get exports(): Exports {
    return this.#current.exports;
  }

  /** An arena with `bytes` more for a grid of `size` cells. */
  withRoom(size: number, bytes: number): Arena {
    if (this.#current.hasRoomFor(size, bytes)) return this.#current;
    const least = Math.max(2 * bytes, ROOM_PER_CELL * size);
    if (least > MOST_ROOM) return this.#create(size, bytes, size);
    let room = Math.min(2 * this.#room, fullRoom(bytes));
    while (room < least) room *= 2;
    this.#current = this.#create(Math.ceil(room / ROOM_PER_CELL), room);
    this.#room = room;
    return this.#current;
  }

  /** An arena whose working space takes a grid of `size` cells. */
  forScratch(size: number): Arena {
    if (ROOM_PER_CELL * size <= MOST_ROOM) return this.withRoom(size, 0);
    const recent = this.#oversized?.deref();
    if (recent && size <= recent.capacity) return recent;
    // A power of two, so that slowly rising sizes do not each need another.
    const arena = this.#create(2 ** (32 - Math.clz32(size - 1)), 0, 0);
    // A WeakRef would keep every arena made in one job alive until the job's end.
    this.#oversized = { deref: () => arena };
    Promise.resolve().then(() => this.#weaken());
    return arena;
  }

  #weaken(): void {
    const arena = this.#oversized?.deref();
    this.#oversized = arena && new WeakRef(arena);
  }

  /** `fieldCells` is the most cells that its plain fields can have in all, each of which may get a goal cost. */
  #create(capacity: number, room: number, fieldCells = Math.ceil(room / LEAST_FIELD_BYTES_PER_CELL)): Arena {
    try {
      return new Arena(this.#build, capacity, room, GOAL_COST_BYTES_PER_CELL * fieldCells);
    } catch (cause) {
      if (!(cause instanceof RangeError)) throw cause;
      throw new RangeError(`no WebAssembly memory is available for a grid of up to ${capacity} cells`, { cause });
    }
  }
}
