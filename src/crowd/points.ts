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
import type { PointMapping } from "../kernel/crowd.js";

export class Points implements PointMapping {
  readonly shift: number;
  readonly cellSize: number;
  readonly originX: number;
  readonly originY: number;
  readonly baseX: number;
  readonly baseY: number;
  readonly pitchX: number;
  readonly pitchY: number;
  readonly extent: number;
  readonly grid: Grid;
  /** What a step adds to a point, for each direction. */
  readonly steps: readonly number[];
  /** What a walker's diagonal step counts for. */
  readonly diagonalCost: number;
  readonly #mask: number;
  readonly #geometry: Geometry;
  /** 1 if rows are shifted, and 1 if columns are. */
  readonly #pointy: number;
  readonly #flat: number;
  readonly #even: number;

  constructor(grid: Grid) {
    const geometry = geometryOf(grid);
    const { firstX, firstY, pitchX, pitchY, shiftX, shiftY } = geometry;
    const hex = grid.kind === "hex";
    this.#geometry = geometry;
    this.#pointy = Number(shiftX !== 0);
    this.#flat = Number(shiftY !== 0);
    this.#even = hex ? evenShift(grid.layout) : 0;
    this.shift = 32 - Math.clz32(2 * grid.width + 2);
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
    this.#mask = (1 << this.shift) - 1;
    this.steps = geometry.lattice.stepsAt(0, 0).map(({ dx, dy }) => this.#at(dx, dy) - this.#at(0, 0));
  }

  /** What to add to a cell's point for the middle of a body on it. */
  inset(bodySize: number): number {
    return this.grid.kind === "hex" ? 0 : bodySize + (bodySize << this.shift);
  }

  ofCell(cell: Cell): number {
    const row = (cell / this.grid.width) | 0;
    return this.#at(cell - row * this.grid.width, row);
  }

  /** `point` is without its inset. */
  cell(point: number): Cell {
    return (point >> (this.shift + 1)) * this.grid.width + (this.halvesX(point) >> 1);
  }

  halvesX(point: number): number {
    return point & this.#mask;
  }

  halvesY(point: number): number {
    return point >> this.shift;
  }

  /** The square of a distance, in cells. Exact, so that ties are ties. */
  squared(halvesX: number, halvesY: number): number {
    return this.#geometry.squaredLength(halvesX, halvesY) / 4;
  }

  /** In cells. It is short enough to be always inlined, so that no √2 is boxed on the way out. */
  distance(a: number, b: number): number {
    return Math.sqrt(this.squared(this.halvesX(a) - this.halvesX(b), this.halvesY(a) - this.halvesY(b)));
  }

  x(point: number): number {
    return this.originX + (this.baseX + this.halvesX(point) * this.pitchX) * this.cellSize;
  }

  y(point: number): number {
    return this.originY + (this.baseY + this.halvesY(point) * this.pitchY) * this.cellSize;
  }

  /** The unit vector from one point to another, or 0, 0. */
  heading(from: number, to: number): Point {
    const direction = this.steps.indexOf(to - from);
    if (direction >= 0) return this.grid.directions[direction];
    const across = this.halvesX(to) - this.halvesX(from);
    const down = this.halvesY(to) - this.halvesY(from);
    const distance = this.distance(from, to) || 1;
    return { x: (across * this.pitchX) / distance, y: (down * this.pitchY) / distance };
  }

  #at(column: number, row: number): number {
    const x = 2 * column + ((row + this.#even) & this.#pointy);
    const y = 2 * row + ((column + this.#even) & this.#flat);
    return x + (y << this.shift);
  }
}
