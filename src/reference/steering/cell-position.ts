import { FARTHEST, LEAST_RATE, NO_SIDE } from "../../constants/steering.js";
import { type Cell, NO_CELL } from "../../core/cells.js";
import type { Geometry } from "../../core/geometry.js";
import type { Grid } from "../../core/grid/types.js";
import type { SteeringSetup } from "../../kernel/steering.js";

const clamped = (value: number): number => Math.max(-FARTHEST, Math.min(value, FARTHEST));

/**
 * A position in cell sizes, and the cell that it counts as in: on a side between two cells, the position alone cannot
 * say. It is reused, since a horde must not allocate for each agent. Fields start as fractions so that engines store
 * them as plain doubles.
 */
export class CellPosition {
  x = 0.5;
  y = 0.5;
  /** The cell is NO_CELL off the grid, where the column, row and centre mean nothing. */
  cell: Cell = 0;
  column = 0;
  row = 0;
  centerX = 0.5;
  centerY = 0.5;
  /** `headFor` writes these: the centre headed for, how far off that is, and the unit vector to it. */
  destinationX = 0.5;
  destinationY = 0.5;
  destinationDistance = 0.5;
  headingX = 0.5;
  headingY = 0.5;
  /** `advance` writes here how much of the move it made, from 0 to 1, since returning a pair would allocate. */
  fraction = 0.5;
  readonly geometry: Geometry;
  readonly #grid: Grid;
  readonly #bodyOffset: number;

  constructor({ grid, geometry, bodyOffset }: SteeringSetup) {
    this.geometry = geometry;
    this.#grid = grid;
    this.#bodyOffset = bodyOffset;
  }

  /** The position relative to the centre of its cell. */
  get offsetX(): number {
    return this.x - this.centerX;
  }

  get offsetY(): number {
    return this.y - this.centerY;
  }

  get distanceToCenter(): number {
    return Math.sqrt(this.offsetX * this.offsetX + this.offsetY * this.offsetY);
  }

  get worldX(): number {
    return this.#grid.origin.x + this.x * this.#grid.cellSize + this.#bodyOffset;
  }

  get worldY(): number {
    return this.#grid.origin.y + this.y * this.#grid.cellSize + this.#bodyOffset;
  }

  /**
   * Takes the world position of the middle of a body. The cell is the one that the grid's `cellAt` gives, to the last
   * bit.
   */
  setFromWorld(worldX: number, worldY: number): void {
    const { origin, cellSize } = this.#grid;
    this.x = (worldX - this.#bodyOffset - origin.x) / cellSize;
    this.y = (worldY - this.#bodyOffset - origin.y) / cellSize;
    this.locate();
  }

  setToCenterOf(cell: Cell): void {
    this.enter(cell);
    this.x = this.centerX;
    this.y = this.centerY;
  }

  /** Finds its cell, after `x` and `y` have been written. */
  locate(): void {
    this.x = clamped(this.x);
    this.y = clamped(this.y);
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

  /** Turns to the centre of a cell. With NO_CELL, the heading is 0, 0. */
  headFor(cell: Cell): void {
    const { geometry } = this;
    const row = geometry.rowOf(cell);
    const column = cell - row * geometry.width;
    this.destinationX = geometry.centerX(column, row);
    this.destinationY = geometry.centerY(column, row);
    const dx = this.destinationX - this.x;
    const dy = this.destinationY - this.y;
    this.destinationDistance = Math.sqrt(dx * dx + dy * dy);
    this.headingX = cell === NO_CELL ? 0 : dx / this.destinationDistance;
    this.headingY = cell === NO_CELL ? 0 : dy / this.destinationDistance;
  }

  /** The neighbour through a side, or NO_CELL off the grid. */
  beyond(side: number): Cell {
    return this.geometry.neighbor(this.column, this.row, side);
  }

  /** Makes as much of a move as stays in its cell, and returns the side that stopped it, or NO_SIDE. */
  advance(dx: number, dy: number): number {
    const { geometry, offsetX, offsetY } = this;
    let sideHit = NO_SIDE;
    this.fraction = 1;
    for (let side = 0; side < geometry.sides; side++) {
      const rate = geometry.along(side, dx, dy);
      if (rate <= LEAST_RATE) continue;
      const fraction = Math.max((0.5 - geometry.along(side, offsetX, offsetY)) / rate, 0);
      if (fraction > this.fraction) continue;
      this.fraction = fraction;
      sideHit = side;
    }
    this.x += dx * this.fraction;
    this.y += dy * this.fraction;
    return sideHit;
  }
}
