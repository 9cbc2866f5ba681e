import { type Cell, NO_CELL } from "../cells.js";
import { internal, type Vector } from "../grid/base.js";
import type { Grid } from "../grid/types.js";

/**
 * Squares and hexagons as one geometry, in cell sizes from the grid's origin. A cell is what lies within 0.5 of its
 * centre along the normal of each side.
 */
export class Plane {
  readonly width: number;
  readonly height: number;
  readonly sides: number;
  /** For each side, the unit vector out through it. */
  readonly normalX: Float64Array;
  readonly normalY: Float64Array;
  readonly corners: readonly Vector[];
  // Fields that start as a fraction are stored as plain doubles, in this folder's other classes too.
  /** The centre of cell 0. */
  readonly firstX: number = 0.5;
  readonly firstY: number = 0.5;
  /** From one column to the next, and one row to the next. */
  readonly pitchX: number = 0.5;
  readonly pitchY: number = 0.5;
  /** How far odd rows are moved along x, and odd columns along y. */
  readonly shiftX: number = 0.5;
  readonly shiftY: number = 0.5;
  readonly #perRow: number = 0.5;
  /** The steps from a cell, for each of the four ways that its column and row can be odd. */
  readonly #steps: (readonly { dx: number; dy: number }[])[] = [];

  constructor(grid: Grid) {
    const base = internal(grid);
    const centers: number[] = [];
    for (let parity = 0; parity < 4; parity++) {
      centers.push(...base.localCenter(parity & 1, parity >> 1));
      this.#steps.push(base.lattice.stepsAt(parity & 1, parity >> 1));
    }
    this.width = grid.width;
    this.height = grid.height;
    this.sides = base.lattice.sides;
    this.#perRow = 1 / grid.width;
    this.normalX = Float64Array.from(grid.directions, ({ x }) => x);
    this.normalY = Float64Array.from(grid.directions, ({ y }) => y);
    this.corners = base.corners;
    this.firstX = centers[0];
    this.firstY = centers[1];
    this.pitchX = centers[2] - centers[0];
    this.shiftY = centers[3] - centers[1];
    this.shiftX = centers[4] - centers[0];
    this.pitchY = centers[5] - centers[1];
  }

  centerX(column: number, row: number): number {
    return this.firstX + column * this.pitchX + (row & 1) * this.shiftX;
  }

  centerY(column: number, row: number): number {
    return this.firstY + row * this.pitchY + (column & 1) * this.shiftY;
  }

  cell(column: number, row: number): Cell {
    return column >= 0 && row >= 0 && column < this.width && row < this.height ? row * this.width + column : NO_CELL;
  }

  rowOf(cell: Cell): number {
    return ((cell + 0.5) * this.#perRow) | 0;
  }

  beyond(column: number, row: number, side: number): Cell {
    const { dx, dy } = this.#steps[2 * (row & 1) + (column & 1)][side];
    return this.cell(column + dx, row + dy);
  }

  /** The part of a vector that points out through a side. */
  along(side: number, x: number, y: number): number {
    return x * this.normalX[side] + y * this.normalY[side];
  }
}
