import { COLUMN_TYPES, type Columns, type CrowdKernel, type Plane } from "../src/crowd/kernel.js";
import type { Address, Exports } from "./exports.js";
import type { Pool } from "./pool.js";

/** A crowd in linear memory, in whichever arena has room. */
export class WasmCrowd implements CrowdKernel {
  readonly columns: Columns;
  readonly #kernels: Exports;
  readonly #crowd: Address;

  constructor(pool: Pool, plane: Plane, capacity: number) {
    const bytes = pool.exports.crowdBytes(capacity);
    const arena = pool.withRoom(0, bytes);
    const crowd = arena.allocate(bytes);
    arena.exports.initCrowd(crowd, capacity, plane.shift);
    // A crowd starts with these, and then the addresses of its columns.
    const header = [
      plane.cellSize,
      plane.originX,
      plane.originY,
      plane.baseX,
      plane.baseY,
      plane.pitchX,
      plane.pitchY,
      plane.extent,
    ];
    arena.doubles.set(header, crowd / 8);
    const views = Object.entries(COLUMN_TYPES).map(([name, Type], index) => [
      name,
      new Type(arena.bytes.buffer, arena.pointer(crowd + 8 * header.length, index), capacity),
    ]);
    this.columns = Object.fromEntries(views);
    this.#kernels = arena.exports;
    this.#crowd = crowd;
  }

  travel(first: number, count: number, seconds: number): number {
    return this.#kernels.travel(this.#crowd, first, count, seconds);
  }

  closeGaps(first: number, count: number): number {
    return this.#kernels.closeGaps(this.#crowd, first, count);
  }

  index(count: number): void {
    this.#kernels.indexCrowd(this.#crowd, count);
  }

  reindex(slot: number): boolean {
    return this.#kernels.reindexSlot(this.#crowd, slot) !== 0;
  }

  within(x: number, y: number, radius: number, kinds: number): number {
    return this.#kernels.within(this.#crowd, x, y, radius, kinds);
  }

  target(x: number, y: number, radius: number, kinds: number, prefer: number): number {
    return this.#kernels.target(this.#crowd, x, y, radius, kinds, prefer);
  }
}
