import { PackedCell } from "../src/constants/encodings.js";
import { ArenaPart } from "../src/constants/wasm-layout.js";
import type { Cell } from "../src/core/cells.js";
import type { Address, Exports, WasmBuild } from "./exports.js";

/** What the lists of one map take in all, as they grow to the limit on portals. */
const MOST_PORTAL_BYTES = 1.5 * 2 ** 20;
const PORTAL_ROOM = 2 * MOST_PORTAL_BYTES;

/** One instance of the module and its memory, which never grows again, so that no view of it can go stale. */
export class Arena {
  readonly build: WasmBuild;
  readonly exports: Exports;
  /** The most cells that a grid in this arena may have. */
  readonly capacity: number;
  readonly bytes: Uint8Array<ArrayBuffer>;
  readonly words: Int32Array;
  readonly doubles: Float64Array;
  /** Where lists of cells go in and results come out. Nothing in either outlives a call. */
  readonly input: Address;
  readonly output: Address;
  #nextFree: Address;
  #end: Address;
  #nextForPortals: Address;
  readonly #portalsEnd: Address;
  #nextForGoalCosts: Address;

  /** Throws a RangeError if the memory cannot be had. */
  constructor(build: WasmBuild, capacity: number, room: number, goalCostRoom: number) {
    const exports = build.instantiate();
    const layout = exports.reserve(capacity, room + PORTAL_ROOM + goalCostRoom + 8);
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
    this.#end = this.#nextFree + room;
    this.#nextForPortals = this.#end;
    this.#portalsEnd = this.#end + PORTAL_ROOM;
    this.#nextForGoalCosts = 8 * Math.ceil(this.#portalsEnd / 8);
  }

  /** Whether it has `bytes` more for a grid of `size` cells, and for all the portals that the grid may get. */
  hasRoomFor(size: number, bytes: number): boolean {
    const hasRoomForPortals = this.#nextForPortals + MOST_PORTAL_BYTES <= this.#portalsEnd;
    return size <= this.capacity && this.#nextFree + bytes <= this.#end && hasRoomForPortals;
  }

  /** Room that is all 0. It is never handed out again, so a view that outlives its owner is still safe. */
  allocate(bytes: number): Address {
    this.#nextFree += bytes;
    return this.#nextFree - bytes;
  }

  /** As `allocate`, for arrays that most maps never touch. They lie together at the far end, so their pages cost nothing. */
  allocateCold(bytes: number): Address {
    return (this.#end -= bytes);
  }

  /** Portals can be added at any time, so they have room of their own, which the arena's maps share. */
  allocateForPortals(bytes: number): Address {
    if (this.#nextForPortals + bytes > this.#portalsEnd) {
      throw new RangeError(
        "no WebAssembly memory is available for more portals; make the field or board again with them",
      );
    }
    this.#nextForPortals += bytes;
    return this.#nextForPortals - bytes;
  }

  /** A field can be given exit costs at any time, so there is room past all else for each to ask once. Until then it costs no page. */
  allocateForGoalCosts(bytes: number): Address {
    this.#nextForGoalCosts += bytes;
    return this.#nextForGoalCosts - bytes;
  }

  /** One of the addresses that a record starts with. */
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
