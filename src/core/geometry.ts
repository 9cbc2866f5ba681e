/**
 * Where cells lie, for squares and hexagons alike, in cell sizes from the grid's origin. A cell is what lies within 0.5
 * of its centre along the normal of each side.
 *
 *       firstX  pitchX
 *       ├─────┼───────┤
 *             o       o       o     ┬             Odd rows are moved by `shiftX`, or odd columns by `shiftY`. A shift is
 *                                   │ pitchY      negative where it is the even lines that stick out, and 0 on squares.
 *                 o       o         ┴
 *             ├───┤ shiftX
 */

import { type Cell, NO_CELL } from "./cells.js";
import { evenShift, hexLattice, isPointy, type Lattice, squareLattice } from "./grid/steps.js";
import type { HexLayout } from "./grid/types.js";

export type Vector = readonly [x: number, y: number];

/** The distance from one line of hexagons to the next: √3 / 2. A line is a row of pointy-topped ones, or a column of flat-topped. */
const HEX_PITCH = 0.8660254037844386;
/** The distance from a hexagon's centre to a corner: 1 / √3. */
const HEX_RADIUS = 0.5773502691896258;
/** The cosine at each hour of a clock whose first hour points east. Sides and corners lie at alternate hours. */
const COSINES = [1, HEX_PITCH, 0.5, 0, -0.5, -HEX_PITCH, -1, -HEX_PITCH, -0.5, 0, 0.5, HEX_PITCH];

/** Six points around a circle, clockwise from an hour. */
function everyOtherHour(first: number, radius: number): Vector[] {
  const at = (hour: number): number => radius * COSINES[hour % 12];
  return [0, 2, 4, 6, 8, 10].map((hour) => [at(first + hour), at(first + hour + 9)]);
}

/** How centres are spaced along one axis. */
type Axis = readonly [first: number, pitch: number, shift: number];

/** All that differs from one kind of grid to another. */
interface Tiling {
  readonly lattice: Lattice;
  readonly x: Axis;
  readonly y: Axis;
  readonly directions: readonly Vector[];
  readonly corners: readonly Vector[];
}

export function squareTiling(diagonals: boolean): Tiling {
  const lattice = squareLattice(diagonals);
  return {
    lattice,
    x: [0.5, 1, 0],
    y: [0.5, 1, 0],
    directions: lattice
      .stepsAt(0, 0)
      .map(({ dx, dy }) => (dx && dy ? [dx * Math.SQRT1_2, dy * Math.SQRT1_2] : [dx, dy])),
    // biome-ignore format: one line
    corners: [[-0.5, -0.5], [0.5, -0.5], [0.5, 0.5], [-0.5, 0.5]],
  };
}

export function hexTiling(layout: HexLayout, width: number, height: number): Tiling {
  const pointy = isPointy(layout);
  // Line 0 sticks out only if there is another line for it to stick out from.
  const hasOneLine = (pointy ? height : width) === 1;
  const along: Axis = evenShift(layout) ? [hasOneLine ? 0.5 : 1, 1, -0.5] : [0.5, 1, 0.5];
  const across: Axis = [HEX_RADIUS, HEX_PITCH, 0];
  return {
    lattice: hexLattice(layout),
    x: pointy ? along : across,
    y: pointy ? across : along,
    directions: everyOtherHour(pointy ? 0 : 1, 1),
    corners: everyOtherHour(pointy ? 9 : 8, HEX_RADIUS),
  };
}

export class Geometry {
  readonly width: number;
  readonly height: number;
  readonly lattice: Lattice;
  readonly sides: number;
  /** For each step direction, its unit vector. The first `sides` of them are the normals of the cell's sides. */
  readonly directionX: Float64Array;
  readonly directionY: Float64Array;
  /** A cell's corners, from its centre, clockwise. */
  readonly corners: readonly Vector[];
  // These start as fractions so that engines store them as plain doubles.
  readonly firstX: number = 0.5;
  readonly firstY: number = 0.5;
  readonly pitchX: number = 0.5;
  readonly pitchY: number = 0.5;
  readonly shiftX: number = 0.5;
  readonly shiftY: number = 0.5;
  readonly #rowsPerCell: number = 0.5;
  /** The square of each axis's pitch, without the rounding of √3. */
  readonly #squaredPitchX: number = 0.5;
  readonly #squaredPitchY: number = 0.5;

  constructor(width: number, height: number, { lattice, x, y, directions, corners }: Tiling) {
    this.width = width;
    this.height = height;
    this.lattice = lattice;
    this.sides = lattice.sides;
    this.directionX = new Float64Array(directions.map(([dx]) => dx));
    this.directionY = new Float64Array(directions.map(([, dy]) => dy));
    this.corners = corners;
    [this.firstX, this.pitchX, this.shiftX] = x;
    [this.firstY, this.pitchY, this.shiftY] = y;
    this.#rowsPerCell = 1 / width;
    this.#squaredPitchX = this.pitchX === HEX_PITCH ? 0.75 : 1;
    this.#squaredPitchY = this.pitchY === HEX_PITCH ? 0.75 : 1;
  }

  /** The cell at a column and row, or NO_CELL off the grid. */
  cell(column: number, row: number): Cell {
    const isOnGrid = column >= 0 && row >= 0 && column < this.width && row < this.height;
    return isOnGrid ? (row * this.width + column) | 0 : NO_CELL;
  }

  rowOf(cell: Cell): number {
    return ((cell + 0.5) * this.#rowsPerCell) | 0;
  }

  centerX(column: number, row: number): number {
    return this.firstX + column * this.pitchX + (row & 1) * this.shiftX;
  }

  centerY(column: number, row: number): number {
    return this.firstY + row * this.pitchY + (column & 1) * this.shiftY;
  }

  /** The cell one step from a column and row, or NO_CELL off the grid. */
  neighbor(column: number, row: number, direction: number): Cell {
    const { dx, dy } = this.lattice.stepsAt(column, row)[direction];
    return this.cell(column + dx, row + dy);
  }

  /** The cell one step from a cell, or NO_CELL off the grid. */
  neighborOf(cell: Cell, direction: number): Cell {
    const row = this.rowOf(cell);
    return this.neighbor(cell - row * this.width, row, direction);
  }

  /** The direction that leads back. */
  opposite(direction: number): number {
    return this.sides === 4 ? direction ^ 2 : (direction + 3) % 6;
  }

  /** The part of a vector that points out through a side. */
  along(side: number, x: number, y: number): number {
    return x * this.directionX[side] + y * this.directionY[side];
  }

  /** The square of the length of so many columns and rows, whole or half. It is exact, so that ties are ties. */
  squaredLength(columns: number, rows: number): number {
    return columns * columns * this.#squaredPitchX + rows * rows * this.#squaredPitchY;
  }

  /** `squaredLength` from one cell's centre to another's. */
  squaredDistance(a: Cell, b: Cell): number {
    const rowA = this.rowOf(a);
    const rowB = this.rowOf(b);
    const columnA = a - rowA * this.width;
    const columnB = b - rowB * this.width;
    return this.squaredLength(
      columnA - columnB + ((rowA & 1) - (rowB & 1)) * this.shiftX,
      rowA - rowB + ((columnA & 1) - (columnB & 1)) * this.shiftY,
    );
  }

  /** The cell that covers a position, or NO_CELL off the grid. */
  cellAt(x: number, y: number): Cell {
    if (this.sides === 4) return this.cell(Math.floor(x), Math.floor(y));
    // A hexagon holds the points nearest to its centre, and that is on one of the two lines around the point.
    const isByRows = this.shiftX !== 0;
    const along = isByRows ? x : y;
    const across = (isByRows ? y : x) - HEX_RADIUS;
    const before = Math.floor(across / HEX_PITCH);
    const isBefore = this.#squaredGapToLine(before, along, across) < this.#squaredGapToLine(before + 1, along, across);
    const line = isBefore ? before : before + 1;
    const place = Math.round(along - this.#firstCenterOn(line));
    return isByRows ? this.cell(place, line) : this.cell(line, place);
  }

  /** The squared distance from a position to the nearest centre on a line of hexagons. */
  #squaredGapToLine(line: number, along: number, across: number): number {
    const place = along - this.#firstCenterOn(line);
    const offAlong = place - Math.round(place);
    const offAcross = across - line * HEX_PITCH;
    return offAlong * offAlong + offAcross * offAcross;
  }

  #firstCenterOn(line: number): number {
    return this.shiftX !== 0 ? this.centerX(0, line) : this.centerY(line, 0);
  }
}
