import { anyNumber, finite, integer, integerIn, outOfRange, record, wrongType } from "../arguments.js";
import { type Cell, NO_CELL, readCell, refuseSurplus } from "../cells.js";
import type { Geometry } from "../geometry.js";
import { inColumnsAndRows, readShape, rotated, shiftAt } from "./offsets.js";
import { areaOf, bodyShape, readBodySize, stamp } from "./shapes.js";
import type { Grid, GridBase, Point, Shape } from "./types.js";

/** Up to this many cells, every path cost is exact in a Float64. */
export const MAX_CELLS = 2 ** 24;

export function checkArea(what: string, width: unknown, height: unknown): void {
  const cells = integerIn("width", width, 1, MAX_CELLS) * integerIn("height", height, 1, MAX_CELLS);
  if (cells > MAX_CELLS) {
    throw new RangeError(`${what} may have at most ${MAX_CELLS} cells (4096 x 4096); got ${width} x ${height}`);
  }
}

/** Up to this many cells from 0, a Float64 holds a position to within 1/4096 of a cell. */
const FARTHEST_ORIGIN = 2 ** 40;
/** Below this, a Float64 has fewer significant bits. */
const SMALLEST_CELL = 2 ** -1022;

/** Refuses a grid whose cells rounding would misplace. It is apart from the constructor, since old saves may hold one. */
export function checkPrecision<G extends GridBase>(grid: G): G {
  const { cellSize, origin } = grid;
  if (cellSize < SMALLEST_CELL) throw outOfRange("cellSize", "at least 2^-1022", cellSize);
  for (const axis of ["x", "y"] as const) {
    if (Math.abs(origin[axis]) > FARTHEST_ORIGIN * cellSize) {
      throw outOfRange(`origin.${axis}`, `within 2^40 cells of 0, at a cellSize of ${cellSize}`, origin[axis]);
    }
  }
  return grid;
}

export function directionsOf({ directionX, directionY }: Geometry): readonly Point[] {
  return Object.freeze(Array.from(directionX, (x, direction) => Object.freeze({ x, y: directionY[direction] })));
}

/** What square and hex grids have in common. It checks arguments, and scales its geometry to the world. */
export abstract class BaseGrid implements GridBase {
  readonly width: number;
  readonly height: number;
  readonly size: number;
  readonly cellSize: number;
  readonly origin: Point;
  abstract readonly directions: readonly Point[];

  constructor(width: number, height: number, options: { cellSize?: number; origin?: Point }) {
    checkArea("a grid", width, height);
    const { cellSize = 1, origin = { x: 0, y: 0 } } = record("options", options);
    if (finite("cellSize", cellSize) <= 0) throw outOfRange("cellSize", "above 0", cellSize);
    const { x, y } = record("origin", origin);
    this.width = width;
    this.height = height;
    this.size = width * height;
    this.cellSize = cellSize;
    this.origin = Object.freeze({ x: finite("origin.x", x), y: finite("origin.y", y) });
    // Hexagons overhang their columns and rows by less than one cell.
    if (Math.max(this.origin.x + (width + 1) * cellSize, this.origin.y + (height + 1) * cellSize) === Infinity) {
      throw outOfRange("cellSize", "small enough for every cell to have a finite position", cellSize);
    }
  }

  abstract get geometry(): Geometry;

  cell(x: number, y: number): Cell {
    return this.geometry.cell(integer("x", x), integer("y", y));
  }

  coords(cell: Cell, surplus?: unknown, list?: unknown): Point {
    refuseSurplus("coords", surplus, list);
    const index = readCell("cell", cell, this.size);
    return { x: index % this.width, y: (index / this.width) | 0 };
  }

  center(cell: Cell, surplus?: unknown, list?: unknown): Point {
    refuseSurplus("center", surplus, list);
    const { x: column, y: row } = this.coords(cell);
    const x = this.geometry.centerX(column, row);
    const y = this.geometry.centerY(column, row);
    return { x: this.origin.x + x * this.cellSize, y: this.origin.y + y * this.cellSize };
  }

  cellAt(worldX: number, worldY: number): Cell {
    return this.geometry.cellAt(
      (anyNumber("worldX", worldX) - this.origin.x) / this.cellSize,
      (anyNumber("worldY", worldY) - this.origin.y) / this.cellSize,
    );
  }

  outline(cell: Cell, surplus?: unknown, list?: unknown): Point[] {
    refuseSurplus("outline", surplus, list);
    const { x, y } = this.center(cell);
    return this.geometry.corners.map(([dx, dy]) => ({ x: x + dx * this.cellSize, y: y + dy * this.cellSize }));
  }

  neighbors(cell: Cell, surplus?: unknown, list?: unknown): Cell[] {
    refuseSurplus("neighbors", surplus, list);
    const { x, y } = this.coords(cell);
    const cells: Cell[] = [];
    for (const { dx, dy } of this.geometry.lattice.stepsAt(x, y)) {
      const neighbor = this.geometry.cell(x + dx, y + dy);
      if (neighbor !== NO_CELL) cells.push(neighbor);
    }
    return cells;
  }

  rect(x: number, y: number, width: number, height: number): Cell[] {
    integer("x", x);
    integer("y", y);
    checkArea("a rect", width, height);
    const cells: Cell[] = [];
    for (let row = 0; row < height; row++) {
      for (let column = 0; column < width; column++) cells.push(this.geometry.cell(x + column, y + row));
    }
    return cells;
  }

  footprint(anchor: Cell, shape: Shape, surplus?: unknown): Cell[] {
    refuseSurplus("footprint", surplus);
    const grid = this as GridBase as Grid;
    const cell = readCell("anchor", anchor, this.size, NO_CELL);
    const offsets = readShape(shape);
    if (cell === NO_CELL) return offsets.map(() => NO_CELL);
    const { x, y } = this.coords(cell);
    return inColumnsAndRows(grid, offsets, shiftAt(grid, x, y)).map((by) => this.geometry.cell(x + by.x, y + by.y));
  }

  rotate(shape: Shape, turns = 1): Shape {
    return rotated(this as GridBase as Grid, readShape(shape), integer("turns", turns));
  }

  body(cell: Cell, bodySize: number, surplus?: unknown): Cell[] | undefined {
    refuseSurplus("body", surplus);
    const grid = this as GridBase as Grid;
    const anchor = readCell("cell", cell, this.size);
    const shape = bodyShape(grid, readBodySize("bodySize", bodySize, grid));
    const cells = stamp(grid, [anchor], shape);
    return cells.length === areaOf(shape) ? cells : undefined;
  }
}

/** The grid must have passed `readGrid`. */
export function geometryOf(grid: Grid): Geometry {
  return (grid as GridBase as BaseGrid).geometry;
}

export function readGrid<G extends Grid>(grid: G): G {
  if (grid instanceof BaseGrid) return grid;
  throw wrongType("grid", "a grid made by squareGrid or hexGrid", grid);
}
