import type { Cell } from "../core/cells.js";
import type { Grid } from "../core/grid/types.js";
import type { Roster } from "./roster.js";

/** Which cells the walkers hold. */
export class Holds {
  readonly #grid: Grid;
  readonly #roster: Roster;
  /**
   * For each body size, how many times each cell is in a walker's step. They are kept up from the first check on, so
   * that no later one looks at the crowd.
   */
  #counts: Int32Array[] | undefined;

  constructor(grid: Grid, roster: Roster) {
    this.#grid = grid;
    this.#roster = roster;
  }

  /** Call with -1 before a slot's step or way changes, and with 1 after. */
  count(slot: number, change: 1 | -1): void {
    if (this.#counts === undefined) return;
    const { way, from, to, span } = this.#roster.columns;
    if (way[slot] & 1) return;
    const walk = this.#roster.wayOf(slot);
    const counts = (this.#counts[walk.bodySize] ??= new Int32Array(this.#grid.size));
    const start = walk.cellOf(from[slot]);
    const end = walk.cellOf(to[slot]);
    counts[start] += change;
    counts[end] += change;
    // The two cells beside a diagonal.
    if (span[slot] > 1) {
      const down = end > start ? this.#grid.width : -this.#grid.width;
      counts[start + down] += change;
      counts[end - down] += change;
    }
  }

  among(footprint: readonly Cell[]): Cell[] {
    const bySize = this.#countAll();
    return footprint.filter((cell) => bySize.some((counts, bodySize) => this.#isUnderBody(cell, counts, bodySize)));
  }

  /** Sets each held cell to 0. */
  clear(mask: Uint8Array): void {
    this.#countAll().forEach((counts, bodySize) => {
      for (let cell = 0; cell < counts.length; cell++) {
        if (counts[cell] > 0) for (const under of this.#grid.body(cell, bodySize) as Cell[]) mask[under] = 0;
      }
    });
  }

  #countAll(): Int32Array[] {
    if (this.#roster.size === 0) return [];
    if (this.#counts === undefined) {
      this.#counts = [];
      for (let slot = 0; slot < this.#roster.length; slot++) this.count(slot, 1);
    }
    return this.#counts;
  }

  #isUnderBody(cell: Cell, counts: Int32Array, bodySize: number): boolean {
    if (bodySize === 1) return counts[cell] > 0;
    const grid = this.#grid;
    const { x, y } = grid.coords(cell);
    const back = grid.kind === "hex" ? bodySize >> 1 : bodySize - 1;
    const nearby = grid.rect(x - back, y - back, bodySize, bodySize);
    return nearby.some((other) => counts[other] > 0 && grid.body(other, bodySize)?.includes(cell));
  }
}
