import type { Cell } from "../core/cells.js";
import { bodyExtent } from "../core/grid/shapes.js";
import type { Grid } from "../core/grid/types.js";
import { GONE, isFlight } from "../kernel/crowd.js";
import type { EnemySlots } from "./slots.js";
import { isDiagonal } from "./step.js";

/**
 * The cells that no tower may take because a walker holds them: those under its body at both ends of its step, and at
 * the two cells beside a diagonal one.
 */
export class HeldCells {
  readonly #grid: Grid;
  readonly #slots: EnemySlots;
  /**
   * By body size and then by the cell of the body, a reference count of the steps that need it. The counts are kept up
   * from a board's first check on, so that no later check looks at the crowd.
   */
  #counts: Int32Array[] | undefined;

  constructor(grid: Grid, slots: EnemySlots) {
    this.#grid = grid;
    this.#slots = slots;
  }

  /** Call with -1 before a slot's step or leg changes, and with 1 after. */
  count(slot: number, change: 1 | -1): void {
    if (this.#counts === undefined) return;
    const { columns } = this.#slots;
    if (columns.legId[slot] === GONE || isFlight(columns.legId[slot])) return;
    const leg = this.#slots.legOf(slot);
    const counts = (this.#counts[leg.bodySize] ??= new Int32Array(this.#grid.size));
    const start = leg.cellOf(columns.from[slot]);
    const end = leg.cellOf(columns.to[slot]);
    counts[start] += change;
    counts[end] += change;
    if (isDiagonal(columns, slot)) {
      const down = end > start ? this.#grid.width : -this.#grid.width;
      counts[start + down] += change;
      counts[end - down] += change;
    }
  }

  /** As `count`, for every slot. */
  countAll(change: 1 | -1): void {
    if (this.#counts) for (let slot = 0; slot < this.#slots.length; slot++) this.count(slot, change);
  }

  /** The held cells of a footprint, in its order. */
  among(footprint: readonly Cell[]): Cell[] {
    const bySize = this.#currentCounts();
    return footprint.filter((cell) => bySize.some((counts, bodySize) => this.#isUnderBody(cell, counts, bodySize)));
  }

  /** Sets each held cell of a mask to 0. */
  clearIn(mask: Uint8Array): void {
    this.#currentCounts().forEach((counts, bodySize) => {
      for (let cell = 0; cell < counts.length; cell++) {
        if (counts[cell] > 0) for (const under of this.#grid.body(cell, bodySize) as Cell[]) mask[under] = 0;
      }
    });
  }

  #currentCounts(): Int32Array[] {
    if (this.#slots.size === 0) return [];
    if (this.#counts === undefined) {
      this.#counts = [];
      this.countAll(1);
    }
    return this.#counts;
  }

  #isUnderBody(cell: Cell, counts: Int32Array, bodySize: number): boolean {
    if (bodySize === 1) return counts[cell] > 0;
    const grid = this.#grid;
    const { x, y } = grid.coords(cell);
    const { after } = bodyExtent(grid, bodySize);
    const nearby = grid.rect(x - after, y - after, bodySize, bodySize);
    return nearby.some((other) => counts[other] > 0 && grid.body(other, bodySize)?.includes(cell));
  }
}
