import type { Cell } from "../cells.js";

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Offsets from an anchor: columns and rows on squares, and axial q and r on hexagons. Up to 64; repeats count once. */
export type Shape = readonly Point[];

/** Geometry alone: a grid never changes, and knows nothing of walls or backends. */
export interface GridBase {
  readonly width: number;
  readonly height: number;
  /** The number of cells, which is at most 2^24 (4096 x 4096). */
  readonly size: number;
  /** How far apart, in world units, the centres of two cells with a common edge are. */
  readonly cellSize: number;
  /** Where in the world the top-left corner of the grid's bounding box lies. */
  readonly origin: Point;
  /**
   * A unit vector for each step direction, in the order that breaks ties. y points down. On squares they are E, S, W,
   * N, then SE, SW, NW, NE. On "-r" hexagons they are E, SE, SW, W, NW, NE, and on "-q" ones SE, S, SW, NW, N, NE.
   */
  readonly directions: readonly Point[];
  /** The cell at a column and row, or NO_CELL off the grid. Fractions and NaN throw. */
  cell(x: number, y: number): Cell;
  /** A cell's column and row. */
  coords(cell: Cell): Point;
  /** A cell's centre in the world. */
  center(cell: Cell): Point;
  /** The cell that covers a world position, or NO_CELL off the grid. */
  cellAt(worldX: number, worldY: number): Cell;
  /** A cell's corners in the world, clockwise. */
  outline(cell: Cell): Point[];
  /** The cells one step from this one, in the order of `directions`. Walls make no difference. */
  neighbors(cell: Cell): Cell[];
  /** The cells of a rectangle, row by row from its top-left column and row, with NO_CELL for any off the grid. */
  rect(x: number, y: number, width: number, height: number): Cell[];
  /** The cells of a shape at an anchor, in the shape's order, with NO_CELL for any off the grid, as all are at NO_CELL. */
  footprint(anchor: Cell, shape: Shape): Cell[];
  /** The shape turned clockwise round its anchor, by 90° on squares and 60° on hexagons for each turn; one by default. */
  rotate(shape: Shape, turns?: number): Shape;
  /** The cells under an enemy of `bodySize` on `cell`, ascending, or undefined if it leaves the grid. */
  body(cell: Cell, bodySize: number): Cell[] | undefined;
}

export interface SquareGrid extends GridBase {
  readonly kind: "square";
  readonly diagonals: boolean;
  /** The cost asked for, rounded to a multiple of 2^-20 so that every sum of costs is exact. */
  readonly diagonalCost: number;
}

export type HexLayout = "odd-r" | "even-r" | "odd-q" | "even-q";

export interface HexGrid extends GridBase {
  readonly kind: "hex";
  /** "-r" is pointy-topped, with odd or even rows moved right; "-q" is flat-topped, with such columns moved down. */
  readonly layout: HexLayout;
  /** A cell's axial coordinates. Cell 0 is q = 0, r = 0. */
  toAxial(cell: Cell): { readonly q: number; readonly r: number };
  /** The cell at axial coordinates, or NO_CELL off the grid. */
  fromAxial(q: number, r: number): Cell;
}

export type Grid = SquareGrid | HexGrid;

export interface SquareOptions {
  /** Eight neighbours if true, the default; four if false. */
  diagonals?: boolean;
  /** The length of a diagonal step, from 1 to 2. The default is 1.41. */
  diagonalCost?: number;
  /** The default is 1. */
  cellSize?: number;
  /** The default is (0, 0). It must be within 2^40 cells of 0. */
  origin?: Point;
}

export interface HexOptions {
  /** The default is "odd-r". */
  layout?: HexLayout;
  /** The default is 1. */
  cellSize?: number;
  /** The default is (0, 0). It must be within 2^40 cells of 0. */
  origin?: Point;
}
