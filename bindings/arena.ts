import type { Cell } from "../src/cells.js";
import type { Grid } from "../src/grid/types.js";
import type { Solver } from "../src/kernel.js";
import type { Address, Exports } from "./exports.js";

/** As in assembly/steps.ts. */
const TOPOLOGIES = { fourWay: 0, eightWay: 1, "odd-r": 2, "even-r": 3, "odd-q": 4, "even-q": 5 };
/** The kernels keep a direction above each cell of a path. */
const CELL_MASK = 0xffffff;

/** A field starts with the addresses of these. */
export const enum FieldArray {
  Blocked,
  Costs,
  Distances,
}

/** One instance of the module and its memory, which never grows again, so that no view of it can go stale. */
export class Arena {
  readonly exports: Exports;
  /** The most cells that a grid in this arena may have. */
  readonly capacity: number;
  readonly bytes: Uint8Array<ArrayBuffer>;
  readonly words: Int32Array;
  /** Where the kernels leave results other than paths, and where a temporary field goes. */
  readonly spare: Address;
  readonly #input: Int32Array;
  readonly #path: Int32Array;
  #nextField: Address;
  readonly #end: Address;

  /** Throws a RangeError if the memory cannot be had. */
  constructor(instantiate: () => Exports, capacity: number, roomForFields: number) {
    const exports = instantiate();
    const layout = exports.reserve(capacity, roomForFields);
    if (layout === 0) throw new RangeError("the memory cannot grow");
    const { buffer } = exports.memory;
    const [input, path, spare, room] = new Int32Array(buffer, layout, 4);
    this.exports = exports;
    this.capacity = capacity;
    this.bytes = new Uint8Array(buffer);
    this.words = new Int32Array(buffer);
    this.spare = spare;
    this.#input = new Int32Array(buffer, input, capacity);
    this.#path = new Int32Array(buffer, path, capacity);
    this.#nextField = room;
    this.#end = this.#nextField + roomForFields;
  }

  hasRoomFor(size: number): boolean {
    return size <= this.capacity && this.#nextField + this.exports.fieldBytes(size) <= this.#end;
  }

  /** Room for a field. It is never handed out again, so a view that outlives its field is still safe. */
  allocate(size: number): Address {
    const field = this.#nextField;
    this.#nextField += this.exports.fieldBytes(size);
    return field;
  }

  initField(field: Address, grid: Grid, solver: Solver): void {
    const square = grid.kind === "square";
    const topology = TOPOLOGIES[square ? (grid.diagonals ? "eightWay" : "fourWay") : grid.layout];
    const scan = solver === "scan" ? 1 : 0;
    this.exports.initField(field, grid.width, grid.height, topology, square ? grid.diagonalCost : 1, scan);
  }

  addressOf(field: Address, array: FieldArray): Address {
    return this.words[(field >> 2) + array];
  }

  /** Writes cells to the input, and returns how many. */
  pass(cells: ArrayLike<Cell>): number {
    for (let index = 0; index < cells.length; index++) this.#input[index] = cells[index];
    return cells.length;
  }

  readPath(length: number): Cell[] {
    const path = this.#path;
    const cells = new Array<Cell>(length);
    for (let index = 0; index < length; index++) cells[index] = path[index] & CELL_MASK;
    return cells;
  }
}
