import type { Cell } from "../../core/cells.js";
import type { Geometry } from "../../core/geometry.js";
import type { Grid } from "../../core/grid/types.js";
import type { Stage } from "../../kernel/steering.js";

/** A position farther out than this many cells is taken to be this far, so that its square is finite. */
const FARTHEST = 2 ** 29;
/** A move that nears a side by less than this runs along it. */
const LEAST_RATE = 1e-12;
/** Short of 0.5 by more than a position can round, even 2^40 cells from 0. */
const WELL_INSIDE = 0.499;
export const NO_SIDE = -1;

const bounded = (value: number): number => Math.max(-FARTHEST, Math.min(value, FARTHEST));

/** A position on the plane, and its cell. It is reused, since a horde must not allocate for each agent. */
export class Spot {
  x = 0.5;
  y = 0.5;
  /** NO_CELL off the grid, where the column, row and centre mean nothing. */
  cell: Cell = 0;
  column = 0;
  row = 0;
  centerX = 0.5;
  centerY = 0.5;
  /** After `aim`: a unit vector, and how far the target is. */
  headingX = 0.5;
  headingY = 0.5;
  range = 0.5;
  /** After `advance`: the share of the move that it made. */
  share = 0.5;
  readonly geometry: Geometry;
  readonly #grid: Grid;
  readonly #middle: number;

  constructor({ grid, geometry, middle }: Stage) {
    this.geometry = geometry;
    this.#grid = grid;
    this.#middle = middle;
  }

  /** From the centre of its cell. */
  get offsetX(): number {
    return this.x - this.centerX;
  }

  get offsetY(): number {
    return this.y - this.centerY;
  }

  get worldX(): number {
    return this.#grid.origin.x + this.x * this.#grid.cellSize + this.#middle;
  }

  get worldY(): number {
    return this.#grid.origin.y + this.y * this.#grid.cellSize + this.#middle;
  }

  /** Its cell is the one that `cellAt` gives, to the last bit. */
  putInWorld(worldX: number, worldY: number): void {
    const { origin, cellSize } = this.#grid;
    this.x = (worldX - this.#middle - origin.x) / cellSize;
    this.y = (worldY - this.#middle - origin.y) / cellSize;
    this.locate();
  }

  /** Whether a move by so many world units leaves it in its cell, by more than any rounding. */
  staysInCell(dx: number, dy: number): boolean {
    const toCells = 1 / this.#grid.cellSize;
    const offsetX = Math.fround(this.offsetX) + dx * toCells;
    const offsetY = Math.fround(this.offsetY) + dy * toCells;
    for (let side = 0; side < this.geometry.sides / 2; side++) {
      if (!(Math.abs(this.geometry.along(side, offsetX, offsetY)) < WELL_INSIDE)) return false;
    }
    return true;
  }

  /** Finds its cell, after `x` and `y` have been written. */
  locate(): void {
    this.x = bounded(this.x);
    this.y = bounded(this.y);
    this.enter(this.geometry.cellAt(this.x, this.y));
  }

  /** Keeps the position, but counts it as in `cell`. */
  enter(cell: Cell): void {
    this.cell = cell;
    this.row = this.geometry.rowOf(cell);
    this.column = cell - this.row * this.geometry.width;
    this.centerX = this.geometry.centerX(this.column, this.row);
    this.centerY = this.geometry.centerY(this.column, this.row);
  }

  /** Turns to the centre of another cell. With NO_CELL, its heading is 0, 0. */
  aim(target: Cell): void {
    const { geometry } = this;
    const row = geometry.rowOf(target);
    const column = target - row * geometry.width;
    const dx = geometry.centerX(column, row) - this.x;
    const dy = geometry.centerY(column, row) - this.y;
    this.range = Math.sqrt(dx * dx + dy * dy);
    this.headingX = target < 0 ? 0 : dx / this.range;
    this.headingY = target < 0 ? 0 : dy / this.range;
  }

  beyond(side: number): Cell {
    return this.geometry.neighbor(this.column, this.row, side);
  }

  /** Makes as much of a move as stays in its cell, and returns the side that stopped it, or NO_SIDE. */
  advance(dx: number, dy: number): number {
    const { geometry, offsetX, offsetY } = this;
    let met = NO_SIDE;
    this.share = 1;
    for (let side = 0; side < geometry.sides; side++) {
      const rate = geometry.along(side, dx, dy);
      if (rate <= LEAST_RATE) continue;
      const share = Math.max((0.5 - geometry.along(side, offsetX, offsetY)) / rate, 0);
      if (share > this.share) continue;
      this.share = share;
      met = side;
    }
    this.x += dx * this.share;
    this.y += dy * this.share;
    return met;
  }
}
