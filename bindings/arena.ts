import type { Cell } from "../src/core/cells.js";
import type { Address, Exports, WasmBuild } from "./exports.js";

/** The kernels keep a direction above each cell of a path. */
const CELL_MASK = 0xffffff;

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
  readonly #end: Address;

  /** Throws a RangeError if the memory cannot be had. */
  constructor(build: WasmBuild, capacity: number, room: number) {
    const exports = build.instantiate();
    const layout = exports.reserve(capacity, room);
    if (layout === 0) throw new RangeError("the memory cannot grow");
    const { buffer } = exports.memory;
    this.build = build;
    this.exports = exports;
    this.capacity = capacity;
    this.bytes = new Uint8Array(buffer);
    this.words = new Int32Array(buffer);
    this.doubles = new Float64Array(buffer);
    this.input = this.pointer(layout, 0);
    this.output = this.pointer(layout, 1);
    this.#nextFree = this.pointer(layout, 2);
    this.#end = this.#nextFree + room;
  }

  /** Whether it has `bytes` more for a grid of `size` cells. */
  hasRoomFor(size: number, bytes: number): boolean {
    return size <= this.capacity && this.#nextFree + bytes <= this.#end;
  }

  /** Room that is all 0. It is never handed out again, so a view that outlives its owner is still safe. */
  allocate(bytes: number): Address {
    this.#nextFree += bytes;
    return this.#nextFree - bytes;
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
    for (let index = 0; index < length; index++) cells[index] = words[start + index] & CELL_MASK;
    return cells;
  }
}
