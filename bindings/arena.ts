import { PackedCell } from "../src/constants/encodings.js";
import { ArenaPart } from "../src/constants/wasm-layout.js";
import type { Cell } from "../src/core/cells.js";
import { MAX_PORTALS } from "../src/core/portals.js";
import type { Address, Exports, WasmBuild } from "./exports.js";

/** A portal has an entry of two words in each of two lists. */
export const BYTES_PER_PORTAL = 16;
/** One map's lists take at most this much in all, as they grow past their assured room to the limit on portals. */
const MOST_GROWTH_BYTES = 1.5 * 2 ** 20;

/** Each list ends with an entry whose first word is NO_CELL. */
export function portalBytes(capacity: number): number {
  return BYTES_PER_PORTAL * (capacity + 1);
}

/** How many portals a map of `size` cells has room for, whatever the other maps in its arena do. */
export function portalsAssured(size: number): number {
  return Math.min(size, MAX_PORTALS);
}

/** The bytes of an arena's regions, apart from its working space. */
export interface RegionBytes {
  readonly layers: number;
  readonly assuredPortals: number;
  readonly goalCosts: number;
}

/** One instance of the module and its memory, which never grows again, so that no view of it can go stale. */
export class Arena {
  readonly build: WasmBuild;
  readonly exports: Exports;
  /** The most cells that a grid in this arena may have. */
  readonly capacity: number;
  readonly bytes: Uint8Array<ArrayBuffer>;
  readonly words: Int32Array;
  readonly doubles: Float64Array;
  /** Lists of cells go into the input, and results come out of the output. Nothing in either outlives a call. */
  readonly input: Address;
  readonly output: Address;
  #nextFree: Address;
  #end: Address;
  #nextForPortals: Address;
  readonly #portalsEnd: Address;
  #nextForGoalCosts: Address;

  /** Throws a RangeError if the memory cannot be had. */
  constructor(build: WasmBuild, capacity: number, { layers, assuredPortals, goalCosts }: RegionBytes) {
    const exports = build.instantiate();
    const portals = assuredPortals + 2 * MOST_GROWTH_BYTES;
    const layout = exports.reserve(capacity, layers + portals + goalCosts + 8);
    if (layout === 0) throw new RangeError("the memory cannot grow");
    const { buffer } = exports.memory;
    this.build = build;
    this.exports = exports;
    this.capacity = capacity;
    this.bytes = new Uint8Array(buffer);
    this.words = new Int32Array(buffer);
    this.doubles = new Float64Array(buffer);
    this.input = this.pointer(layout, ArenaPart.Input);
    this.output = this.pointer(layout, ArenaPart.Output);
    this.#nextFree = this.pointer(layout, ArenaPart.Layers);
    this.#end = this.#nextFree + layers;
    this.#nextForPortals = this.#end;
    this.#portalsEnd = this.#end + portals;
    this.#nextForGoalCosts = 8 * Math.ceil(this.#portalsEnd / 8);
  }

  /** Whether the arena has `bytes` free for a grid of `size` cells, and can hold all the portals that the grid may get. */
  canHold(size: number, bytes: number): boolean {
    const canHoldPortals =
      this.#nextForPortals + portalBytes(portalsAssured(size)) + MOST_GROWTH_BYTES <= this.#portalsEnd;
    return size <= this.capacity && this.#nextFree + bytes <= this.#end && canHoldPortals;
  }

  /** Returns memory that is all 0. It is never handed out again, so a view that outlives its owner is still safe. */
  allocate(bytes: number): Address {
    this.#nextFree += bytes;
    return this.#nextFree - bytes;
  }

  /**
   * Allocates an array that most maps never touch. Such arrays lie together at the far end, so their pages cost
   * nothing.
   */
  allocateCold(bytes: number): Address {
    return (this.#end -= bytes);
  }

  /** Portals can be added at any time, so they have a region of their own. Room that no portal uses costs no page. */
  allocateForPortals(bytes: number): Address {
    if (this.#nextForPortals + bytes > this.#portalsEnd) {
      throw new RangeError(
        "no WebAssembly memory is available for more portals; make the field or board again with them",
      );
    }
    this.#nextForPortals += bytes;
    return this.#nextForPortals - bytes;
  }

  /** Any field may get exit costs later, so a last region has enough for each to ask once. Untouched, it costs no page. */
  allocateForGoalCosts(bytes: number): Address {
    this.#nextForGoalCosts += bytes;
    return this.#nextForGoalCosts - bytes;
  }

  /** Reads the address at `index` from a list of addresses. */
  pointer(record: Address, index: number): Address {
    return this.words[(record >>> 2) + index] >>> 0;
  }

  /** Writes cells to the input, after the first `skipped`, and returns how many. */
  pass(cells: ArrayLike<Cell>, skipped = 0): number {
    const { words } = this;
    const start = (this.input >> 2) + skipped;
    for (let index = 0; index < cells.length; index++) words[start + index] = cells[index];
    return cells.length;
  }

  /** The cells of a path in the output. */
  readPath(length: number): Cell[] {
    const { words } = this;
    const start = this.output >> 2;
    const cells = new Array<Cell>(length);
    for (let index = 0; index < length; index++) cells[index] = words[start + index] & PackedCell.Mask;
    return cells;
  }
}
