/**
 * Where an enemy's middle can be at the end of a step, as one integer: its x and y in half columns and half rows.
 * Halves take in shifted hexagons and even bodies, so a step in one direction always adds the same number, and a
 * position follows with no division. A frame reads 8 bytes of these for each enemy, where positions would take 32.
 */

import type { Cell } from "../core/cells.js";
import type { Geometry } from "../core/geometry.js";
import { geometryOf } from "../core/grid/base.js";
import { evenShift } from "../core/grid/steps.js";
import type { Grid, Point } from "../core/grid/types.js";
import type { PackedPoint, PointMapping } from "../kernel/crowd.js";

/** The arithmetic of one grid's packed points. */
export class PackedPoints implements PointMapping {
  readonly xBits: number;
  readonly cellSize: number;
  readonly originX: number;
  readonly originY: number;
  readonly baseX: number;
  readonly baseY: number;
  readonly pitchX: number;
  readonly pitchY: number;
  readonly extent: number;
  readonly grid: Grid;
  /** A step in each direction adds this to a packed point. */
  readonly steps: readonly number[];
  readonly stepLengths: Float64Array;
  readonly diagonalCost: number;
  readonly #geometry: Geometry;
  readonly #xMask: number;
  // These flags are 1 or 0, so that they can be used in arithmetic.
  readonly #shiftsRows: number;
  readonly #shiftsColumns: number;
  readonly #shiftsEvenLines: number;

  constructor(grid: Grid) {
    const geometry = geometryOf(grid);
    const { firstX, firstY, pitchX, pitchY, shiftX, shiftY } = geometry;
    const hex = grid.kind === "hex";
    this.#geometry = geometry;
    this.#shiftsRows = Number(shiftX !== 0);
    this.#shiftsColumns = Number(shiftY !== 0);
    this.#shiftsEvenLines = hex ? evenShift(grid.layout) : 0;
    this.xBits = 32 - Math.clz32(2 * grid.width + 2);
    this.cellSize = grid.cellSize;
    this.originX = grid.origin.x;
    this.originY = grid.origin.y;
    // On hexagons, halves count from the centres that lie farthest left and up. On squares they count from the corner.
    this.baseX = hex ? firstX + Math.min(shiftX, 0) : 0;
    this.baseY = hex ? firstY + Math.min(shiftY, 0) : 0;
    this.pitchX = pitchX / 2;
    this.pitchY = pitchY / 2;
    this.extent = (Math.max(grid.width, grid.height) + 1) * grid.cellSize;
    this.grid = grid;
    this.diagonalCost = hex ? 1 : grid.diagonalCost;
    this.#xMask = (1 << this.xBits) - 1;
    this.steps = geometry.lattice.stepsAt(0, 0).map(({ dx, dy }) => this.#pack(dx, dy) - this.#pack(0, 0));
    this.stepLengths = Float64Array.from(this.steps, (_, direction) => (direction < geometry.sides ? 1 : Math.SQRT2));
  }

  /** Returns what to add to `ofCell` for the middle of a body on that cell. */
  offsetToMiddle(bodySize: number): number {
    return this.grid.kind === "hex" ? 0 : bodySize + (bodySize << this.xBits);
  }

  /** Returns a hexagon's centre, or a square's top-left corner. */
  ofCell(cell: Cell): PackedPoint {
    const row = (cell / this.grid.width) | 0;
    return this.#pack(cell - row * this.grid.width, row);
  }

  /** Undoes `ofCell`. */
  toCell(point: PackedPoint): Cell {
    return (this.halvesY(point) >> 1) * this.grid.width + (this.halvesX(point) >> 1);
  }

  halvesX(point: PackedPoint): number {
    return point & this.#xMask;
  }

  halvesY(point: PackedPoint): number {
    return point >> this.xBits;
  }

  /** Returns the square of the length, in cells, of so many halves across and down. It is exact, so that ties are ties. */
  squaredLength(halvesX: number, halvesY: number): number {
    return this.#geometry.squaredLength(halvesX, halvesY) / 4;
  }

  /** Returns the distance in cells. It is short enough to be always inlined, so that no √2 is boxed on the way out. */
  distance(a: PackedPoint, b: PackedPoint): number {
    return Math.sqrt(this.squaredLength(this.halvesX(a) - this.halvesX(b), this.halvesY(a) - this.halvesY(b)));
  }

  x(point: PackedPoint): number {
    return this.originX + (this.baseX + this.halvesX(point) * this.pitchX) * this.cellSize;
  }

  y(point: PackedPoint): number {
    return this.originY + (this.baseY + this.halvesY(point) * this.pitchY) * this.cellSize;
  }

  /** Returns the unit vector from one point to another, or 0, 0 if they are the same. */
  heading(from: PackedPoint, to: PackedPoint): Point {
    const direction = this.steps.indexOf(to - from);
    if (direction >= 0) return this.grid.directions[direction];
    const across = this.halvesX(to) - this.halvesX(from);
    const down = this.halvesY(to) - this.halvesY(from);
    const distance = this.distance(from, to) || 1;
    return { x: (across * this.pitchX) / distance, y: (down * this.pitchY) / distance };
  }

  #pack(column: number, row: number): PackedPoint {
    const x = 2 * column + ((row + this.#shiftsEvenLines) & this.#shiftsRows);
    const y = 2 * row + ((column + this.#shiftsEvenLines) & this.#shiftsColumns);
    return x + (y << this.xBits);
  }
}
