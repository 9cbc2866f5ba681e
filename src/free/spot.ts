import type { Cell } from "../cells.js";
import type { Agents } from "../field/types.js";
import type { Grid } from "../grid/types.js";
import type { Plane } from "./plane.js";

/** A position farther out than this many cells is taken to be this far, so that its column and row are integers. */
const FARTHEST = 2 ** 29;
/** This near to the side of a hexagon, two ways of finding the cell may differ. */
const DOUBT = 1e-7;

/** A position as a cell and an offset from its centre. It is reused, since a horde must not allocate for each agent. */
export class Spot {
  column = 0;
  row = 0;
  /** NO_CELL off the grid. */
  cell: Cell = 0;
  offsetX = 0.5;
  offsetY = 0.5;
  readonly plane: Plane;
  readonly #grid: Grid;
  readonly #middle: number;
  readonly #originX: number;
  readonly #originY: number;
  readonly #cellSize: number;

  /** World positions are those of the middle of a body, which on squares is not on the centre of its cell. */
  constructor(plane: Plane, grid: Grid, bodySize: number) {
    this.plane = plane;
    this.#grid = grid;
    this.#middle = grid.kind === "square" ? ((bodySize - 1) / 2) * grid.cellSize : 0;
    this.#originX = grid.origin.x;
    this.#originY = grid.origin.y;
    this.#cellSize = grid.cellSize;
  }

  get x(): number {
    return this.plane.centerX(this.column, this.row) + this.offsetX;
  }

  get y(): number {
    return this.plane.centerY(this.column, this.row) + this.offsetY;
  }

  get worldX(): number {
    return this.#originX + this.x * this.#cellSize + this.#middle;
  }

  get worldY(): number {
    return this.#originY + this.y * this.#cellSize + this.#middle;
  }

  putInWorld(worldX: number, worldY: number): void {
    this.offsetX = (worldX - this.#middle - this.#originX) / this.#cellSize;
    this.offsetY = (worldY - this.#middle - this.#originY) / this.#cellSize;
    if (this.#locate()) this.#agreeWithGrid(worldX, worldY);
  }

  /** Writes the cell of each world position, and its x and y on the plane. The spot itself ends anywhere. */
  locateAll({ x, y, count }: Required<Agents>, cells: Int32Array, positions: Float64Array): void {
    const { width, height, axes } = this.plane;
    const [middle, originX, originY, cellSize] = [this.#middle, this.#originX, this.#originY, this.#cellSize];
    for (let index = 0; index < count; index++) {
      const planeX = (x[index] - middle - originX) / cellSize;
      const planeY = (y[index] - middle - originY) / cellSize;
      positions[2 * index] = planeX;
      positions[2 * index + 1] = planeY;
      if (axes === 2 && planeX >= 0 && planeY >= 0 && planeX < width && planeY < height) {
        cells[index] = (planeY | 0) * width + (planeX | 0);
      } else {
        this.putInWorld(x[index], y[index]);
        cells[index] = this.cell;
        if (this.cell < 0) [positions[2 * index], positions[2 * index + 1]] = [this.x, this.y];
      }
    }
  }

  put(x: number, y: number): void {
    this.offsetX = x;
    this.offsetY = y;
    this.#locate();
  }

  putOnCenter(cell: Cell): void {
    this.cell = cell;
    this.row = (cell / this.plane.width) | 0;
    this.column = cell - this.row * this.plane.width;
    this.offsetX = this.offsetY = 0;
  }

  /** How far it is from the centre towards a side, which is at 0.5. */
  toward(side: number): number {
    return this.offsetX * this.plane.normalX[side] + this.offsetY * this.plane.normalY[side];
  }

  beyond(side: number): Cell {
    const { plane, column, row } = this;
    return plane.cell(plane.columnBeyond(column, row, side), plane.rowBeyond(column, row, side));
  }

  /** Keeps the position, but counts it from the cell beyond a side. */
  cross(side: number): void {
    const { plane, column, row } = this;
    this.column = plane.columnBeyond(column, row, side);
    this.row = plane.rowBeyond(column, row, side);
    this.cell = plane.cell(this.column, this.row);
    this.offsetX -= plane.normalX[side];
    this.offsetY -= plane.normalY[side];
  }

  /** A game that walks until `cellAt` gives the goal must not be told that it has arrived any sooner. */
  #agreeWithGrid(worldX: number, worldY: number): void {
    const cell = this.#grid.cellAt(worldX, worldY);
    for (let side = 0; side < 6 && cell !== this.cell; side++) {
      if (this.toward(side) > 0.5 - DOUBT && this.beyond(side) === cell) this.cross(side);
    }
  }

  /** Finds the cell of an offset that is counted from the grid's origin. True if rounding may have decided it. */
  #locate(): boolean {
    const { plane } = this;
    let { offsetX: x, offsetY: y } = this;
    if (Math.abs(x) + Math.abs(y) > FARTHEST) {
      x = Math.max(-FARTHEST, Math.min(x, FARTHEST));
      y = Math.max(-FARTHEST, Math.min(y, FARTHEST));
    }
    let column = Math.floor(x) | 0;
    let row = Math.floor(y) | 0;
    const hex = plane.axes === 3;
    if (hex) {
      // First as if hexagons were bricks. The corners of a brick belong to its neighbours.
      row = Math.floor((y - plane.firstY) / plane.pitchY + 0.5) | 0;
      column = Math.floor((x - plane.centerX(0, row)) / plane.pitchX + 0.5) | 0;
      row = Math.floor((y - plane.centerY(column, 0)) / plane.pitchY + 0.5) | 0;
    }
    this.column = column;
    this.row = row;
    this.cell = plane.cell(column, row);
    this.offsetX = x - plane.centerX(column, row);
    this.offsetY = y - plane.centerY(column, row);
    let inDoubt = false;
    for (let axis = 0; hex && axis < 3; axis++) {
      const along = this.toward(axis);
      if (Math.abs(along) > 0.5) this.cross(along > 0 ? axis : axis + 3);
      inDoubt ||= Math.abs(Math.abs(along) - 0.5) < DOUBT;
    }
    return inDoubt;
  }
}
