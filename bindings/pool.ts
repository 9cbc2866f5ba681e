/**
 * Engines allow only so many live memories (Chromium 125), and growing one detaches its views. So layers share
 * arenas of fixed sizes, as Node's Buffers share slabs. The pool holds only the newest; the collector frees each
 * of the others along with its last layer or view.
 */

import { OutOfMemoryError } from "../src/kernel/kernels.js";
import { Arena, BYTES_PER_PORTAL, portalsAssured } from "./arena.js";
import { ArenaCensus, LEAST_LAYER_BYTES, MOST_LAYER_BYTES } from "./census.js";
import type { Exports, WasmBuild } from "./exports.js";

/** A plain field takes a little over 12 bytes a cell, so an arena takes any grid of which it could hold two. */
const LAYER_BYTES_PER_CELL = 32;
const LEAST_FIELD_BYTES_PER_CELL = 12;
const GOAL_COST_BYTES_PER_CELL = 8;

export class Pool {
  readonly #build: WasmBuild;
  readonly #census = new ArenaCensus();
  #current: Arena;
  /** This arena serves stateless calls on grids too large to pool. It is held weakly once the running job is over. */
  #oversized: Pick<WeakRef<Arena>, "deref"> | undefined;

  /** Makes the first arena at once, since only that shows whether the module can run. */
  constructor(build: WasmBuild) {
    this.#build = build;
    this.#current = this.#create(LEAST_LAYER_BYTES / LAYER_BYTES_PER_CELL, LEAST_LAYER_BYTES, 0);
  }

  /** Any arena's exports will do for the kernels that need no memory, such as those that give sizes. */
  get exports(): Exports {
    return this.#current.exports;
  }

  /** Finds or makes an arena with `bytes` free for a grid of `size` cells. */
  withRoom(size: number, bytes: number): Arena {
    if (this.#current.canHold(size, bytes)) return this.#current;
    const least = Math.max(2 * bytes, LAYER_BYTES_PER_CELL * size);
    if (least > MOST_LAYER_BYTES) return this.#create(size, bytes, size, size);
    let layerBytes = this.#census.nextLayerBytes(bytes);
    while (layerBytes < least) layerBytes *= 2;
    this.#current = this.#create(Math.ceil(layerBytes / LAYER_BYTES_PER_CELL), layerBytes, size);
    return this.#current;
  }

  /** An arena whose working space takes a grid of `size` cells. */
  forScratch(size: number): Arena {
    if (LAYER_BYTES_PER_CELL * size <= MOST_LAYER_BYTES) return this.withRoom(size, 0);
    const recent = this.#oversized?.deref();
    if (recent && size <= recent.capacity) return recent;
    // The capacity is a power of two, so that slowly rising sizes do not each need another arena.
    const arena = this.#create(2 ** (32 - Math.clz32(size - 1)), 0, size);
    // A WeakRef would keep every arena made in one job alive until the job's end.
    this.#oversized = { deref: () => arena };
    Promise.resolve().then(() => this.#weaken());
    return arena;
  }

  #weaken(): void {
    const arena = this.#oversized?.deref();
    this.#oversized = arena && new WeakRef(arena);
  }

  /**
   * Makes an arena for maps like its first, which has `size` cells. `fieldCells` is the most cells that its plain fields
   * can have in all, each of which may get a goal cost.
   */
  #create(
    capacity: number,
    layers: number,
    size: number,
    fieldCells = Math.ceil(layers / LEAST_FIELD_BYTES_PER_CELL),
  ): Arena {
    const portalsPerCell = size > 0 ? portalsAssured(size) / size : 1;
    const assuredPortals = BYTES_PER_PORTAL * Math.ceil(portalsPerCell * fieldCells);
    try {
      const arena = new Arena(this.#build, capacity, {
        layers,
        assuredPortals,
        goalCosts: GOAL_COST_BYTES_PER_CELL * fieldCells,
      });
      this.#census.add(arena.bytes.buffer, layers);
      return arena;
    } catch (cause) {
      if (!(cause instanceof RangeError)) throw cause;
      throw new OutOfMemoryError(`no WebAssembly memory is available for a grid of up to ${capacity} cells`, { cause });
    }
  }
}
