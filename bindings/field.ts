import type { CellSet } from "../src/cell-set.js";
import type { Cell } from "../src/cells.js";
import type { Grid } from "../src/grid/types.js";
import type { FieldKernel, Lane, Solver } from "../src/kernel.js";
import { type Arena, FieldArray } from "./arena.js";
import type { Address, Exports } from "./exports.js";

/** A field in linear memory. Each method passes its arguments in, calls the kernel, and copies the result out. */
export class WasmField implements FieldKernel {
  readonly blocked: Uint8Array;
  readonly costs: Uint8Array;
  readonly distances: Float64Array;
  readonly #arena: Arena;
  readonly #kernels: Exports;
  readonly #field: Address;

  constructor(arena: Arena, grid: Grid, solver: Solver) {
    const field = arena.allocate(grid.size);
    const { buffer } = arena.bytes;
    arena.initField(field, grid, solver);
    this.blocked = new Uint8Array(buffer, arena.addressOf(field, FieldArray.Blocked), grid.size);
    this.costs = new Uint8Array(buffer, arena.addressOf(field, FieldArray.Costs), grid.size);
    this.distances = new Float64Array(buffer, arena.addressOf(field, FieldArray.Distances), grid.size);
    this.#arena = arena;
    this.#kernels = arena.exports;
    this.#field = field;
  }

  setExits(exits: readonly Cell[]): void {
    this.#kernels.setExits(this.#field, this.#arena.pass(exits));
  }

  rebuild(): boolean {
    return this.#kernels.rebuild(this.#field) !== 0;
  }

  setBlocked(cells: ArrayLike<Cell>, blocked: 0 | 1): void {
    this.#kernels.setBlocked(this.#field, this.#arena.pass(cells), blocked);
  }

  setCost(cells: ArrayLike<Cell>, cost: number): void {
    this.#kernels.setCost(this.#field, this.#arena.pass(cells), cost);
  }

  next(cell: Cell): Cell {
    return this.#kernels.next(this.#field, cell);
  }

  path(from: Cell): Cell[] {
    return this.#arena.readPath(this.#kernels.walk(this.#field, from));
  }

  waypoints(from: Cell): Cell[] {
    return this.#arena.readPath(this.#kernels.mergeRuns(this.#kernels.walk(this.#field, from)));
  }

  flow(out: Uint8Array): void {
    const { bytes, spare } = this.#arena;
    this.#kernels.flow(this.#field);
    out.set(bytes.subarray(spare, spare + out.length));
  }

  reaches(cells: ArrayLike<Cell>): boolean {
    return this.#kernels.reaches(this.#field, this.#arena.pass(cells)) !== 0;
  }

  findPath(from: Cell, to: Cell): Cell[] {
    return this.#arena.readPath(this.#kernels.findPath(this.#field, from, to));
  }

  cutOffBy(footprint: readonly Cell[]): CellSet | undefined {
    const { bytes, words, spare } = this.#arena;
    this.#kernels.cutOffBy(this.#field, this.#arena.pass(footprint));
    // As in assembly/pockets.ts: the first cell, the number of bytes, and the bits.
    const length = words[(spare >> 2) + 1];
    return length === 0 ? undefined : { first: words[spare >> 2], bits: bytes.slice(spare + 8, spare + 8 + length) };
  }

  lanesAround(footprint: readonly Cell[], spawns: readonly Cell[]): Lane[] {
    const kernels = this.#kernels;
    kernels.beginTrial(this.#field, this.#arena.pass(footprint));
    try {
      return spawns.map((spawn) => {
        const length = kernels.trialWalk(this.#field, spawn);
        const path = this.#arena.readPath(length);
        return { spawn, cost: kernels.trialCost(), path, waypoints: this.#arena.readPath(kernels.mergeRuns(length)) };
      });
    } finally {
      kernels.endTrial(this.#field, footprint.length);
    }
  }
}
