/** A mover's graph of jump points, which assembly/jump/ searches. It has its own copy of the walls and costs, in any arena. */

import { JumpOutcome, RunList } from "../src/constants/wasm-layout.js";
import type { Cell } from "../src/core/cells.js";
import type { SquareGrid } from "../src/core/grid/types.js";
import type { MoverKernel } from "../src/kernel/layers.js";
import type { Arena } from "./arena.js";
import type { Address } from "./exports.js";
import type { Pool } from "./pool.js";

/** The cap on the cache. Game maps use 1 to 2 bytes a cell, and pages that are never touched cost nothing. */
const CACHE_BYTES_PER_CELL = 16;
const LEAST_CACHE_BYTES = 2 ** 12;
const MOST_CACHE_BYTES = 2 ** 24;
/** A search needs working space for its offers alone, and an arena for this many cells has plenty. */
const MOST_CAPACITY = 2 ** 20;

export class JumpGraph {
  readonly #grid: SquareGrid;
  readonly #mover: MoverKernel;
  readonly #arena: Arena;
  readonly #address: Address;
  /** The rows that may differ from the mover's, as a list and as a flag for each. */
  readonly #staleRows: number[] = [];
  readonly #isStale: Uint8Array;
  #costlyCount = 0;

  /** Throws a RangeError if there is no memory. */
  constructor(pool: Pool, grid: SquareGrid, mover: MoverKernel) {
    const { width, height, size } = grid;
    const cacheBytes = Math.min(LEAST_CACHE_BYTES + CACHE_BYTES_PER_CELL * size, MOST_CACHE_BYTES);
    const bytes = pool.exports.jumpGraphBytes(width, height, cacheBytes);
    this.#grid = grid;
    this.#mover = mover;
    this.#arena = pool.withRoom(Math.min(size, MOST_CAPACITY), bytes);
    this.#address = this.#arena.allocate(bytes);
    this.#arena.exports.initJumpGraph(this.#address, width, height, grid.diagonals ? grid.diagonalCost : 2, cacheBytes);
    this.#isStale = new Uint8Array(height);
    this.edited();
  }

  /** What the last search took, in units of about one cell of a solve. */
  get work(): number {
    return this.#arena.exports.jumpWorkOf(this.#address);
  }

  /** Notes an edit to some cells of the terrain; or with no `cells`, that any may have changed. */
  edited(cells?: ArrayLike<Cell>): void {
    const { width, height } = this.#grid;
    if (!cells) this.#markStale(0, height - 1);
    for (let index = 0; cells && index < cells.length; index++) {
      const row = (cells[index] / width) | 0;
      this.#markStale(Math.max(row - this.#mover.bodySize + 1, 0), row);
    }
  }

  /** Copies the stale rows, and returns how many cells cost more than 1. */
  catchUp(): number {
    if (this.#staleRows.length === 0) return this.#costlyCount;
    const { bytes, input, exports } = this.#arena;
    const { blocked, costs } = this.#mover;
    const { width } = this.#grid;
    for (const row of this.#staleRows.splice(0)) {
      bytes.set(blocked.subarray(row * width, (row + 1) * width), input);
      bytes.set(costs.subarray(row * width, (row + 1) * width), input + width);
      this.#costlyCount = exports.copyJumpRow(this.#address, row, input);
      this.#isStale[row] = 0;
    }
    return this.#costlyCount;
  }

  /** As the mover's `findPath`, after `catchUp`. Undefined if the search would take more `work` than `budget`. */
  findPath(from: Cell, goals: readonly Cell[], maxCost: number, budget: number): Cell[] | undefined {
    const arena = this.#arena;
    const outcome = arena.exports.findPathByJumps(this.#address, from, arena.input, arena.pass(goals), maxCost, budget);
    if (outcome === JumpOutcome.GaveUp) return undefined;
    return outcome === JumpOutcome.NoPath ? [] : cellsOfRuns(arena.words, outcome >>> 2, from);
  }

  #markStale(firstRow: number, lastRow: number): void {
    for (let row = firstRow; row <= lastRow; row++) {
      if (this.#isStale[row] === 0) this.#staleRows.push(row);
      this.#isStale[row] = 1;
    }
  }
}

/** The cells of the RunList that starts at word `list`. */
function cellsOfRuns(words: Int32Array, list: number, from: Cell): Cell[] {
  const path = new Array<Cell>(words[list + RunList.CellCount]);
  path[0] = from;
  for (let run = list + RunList.FirstRun, index = 1, cell = from; index < path.length; run += 2) {
    const offset = words[run];
    for (const end = index + words[run + 1]; index < end; index++) path[index] = cell += offset;
  }
  return path;
}
