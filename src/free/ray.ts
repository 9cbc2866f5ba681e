import { type Cell, NO_CELL } from "../cells.js";
import type { FieldKernel } from "../kernel.js";
import { crossingCost } from "./ground.js";
import type { Spot } from "./spot.js";

/** A ray that passes this near to a corner counts as touching the cell beyond it. */
const CLEARANCE = 0.05;
/** In place of 0, for a ray that runs along a side. */
const LEAST_RATE = 1e-9;

/** A straight line towards the centre of a cell, which can be followed from cell to cell down a field. */
export class Ray {
  /** A unit vector. */
  x = 0.5;
  y = 0.5;
  length = 0.5;
  /** After `follow`: the first cell that it entered. */
  entered: Cell = NO_CELL;
  readonly #field: FieldKernel;
  // For each axis: the side that the ray is nearing, how far it goes to cross a whole cell, and where it next does.
  readonly #sides = new Int32Array(3);
  readonly #spans = new Float64Array(3);
  readonly #crossings = new Float64Array(3);

  constructor(field: FieldKernel) {
    this.#field = field;
  }

  /** `target` is not the cell of `from`. */
  point(from: Spot, target: Cell): void {
    const { plane } = from;
    const row = (target / plane.width) | 0;
    const column = target - row * plane.width;
    const dx = plane.centerX(column, row) - from.x;
    const dy = plane.centerY(column, row) - from.y;
    this.length = Math.sqrt(dx * dx + dy * dy);
    this.x = dx / this.length;
    this.y = dy / this.length;
  }

  /**
   * Goes `length` along the ray, and at least into another cell, and returns the cell where it ends. Returns NO_CELL
   * if it goes uphill, or touches a cell that costs more than `dearest`.
   */
  follow(from: Spot, dearest: number): Cell {
    const { plane } = from;
    const { axes, normalX, normalY } = plane;
    const { mover, distances } = this.#field;
    const sides = this.#sides;
    const spans = this.#spans;
    const crossings = this.#crossings;
    for (let axis = 0; axis < axes; axis++) {
      const rate = this.x * normalX[axis] + this.y * normalY[axis];
      sides[axis] = rate < 0 ? axis + axes : axis;
      spans[axis] = 1 / Math.max(Math.abs(rate), LEAST_RATE);
      crossings[axis] = (0.5 - from.toward(sides[axis])) * spans[axis];
    }
    for (let { cell, column, row } = from; ; ) {
      let first = crossings[1] < crossings[0] ? 1 : 0;
      if (axes === 3 && crossings[2] < crossings[first]) first = 2;
      const gone = crossings[first];
      if (gone > this.length && cell !== from.cell) return cell;

      const side = sides[first];
      for (let axis = 0; axis < axes; axis++) {
        const other = sides[axis];
        if (crossings[axis] - CLEARANCE * spans[axis] < gone) {
          const touched = plane.cell(plane.columnBeyond(column, row, other), plane.rowBeyond(column, row, other));
          if (crossingCost(mover, touched) > dearest) return NO_CELL;
        }
        crossings[axis] += (normalX[side] * normalX[other] + normalY[side] * normalY[other]) * spans[axis];
      }
      const nextColumn = plane.columnBeyond(column, row, side);
      row = plane.rowBeyond(column, row, side);
      column = nextColumn;
      const next = plane.cell(column, row);
      if (!(distances[next] <= distances[cell])) return NO_CELL;
      if (cell === from.cell) this.entered = next;
      cell = next;
    }
  }
}

/**
 * As `Ray.follow` from one centre towards another, for up to `limit` steps, but in whole numbers and with no clearance.
 * It never leaves the grid, and walls are uphill, so it needs no test for either.
 */
export function followOnSquares(field: FieldKernel, width: number, from: Cell, target: Cell, limit: number): Cell {
  const { distances, mover } = field;
  const { costs, towers, breaching } = mover;
  const dearest = costs[target];
  const down = ((target / width) | 0) - ((from / width) | 0);
  const across = target - from - down * width;
  const stepX = across < 0 ? -1 : 1;
  const stepY = down < 0 ? -width : width;
  const columns = Math.abs(across);
  const rows = Math.abs(down);
  let cell = from;
  // `lead` is above 0 if the line leaves the cell sideways, and 0 if by its corner.
  for (let lead = columns - rows, left = limit; cell !== target && left > 0; left--) {
    if (lead === 0 && crossingCost(mover, cell + stepY) > dearest) return NO_CELL;
    const next = cell + (lead < 0 ? stepY : stepX);
    if (distances[next] > distances[cell] || costs[next] > dearest || (breaching && towers[next])) return NO_CELL;
    lead += lead < 0 ? 2 * columns : -2 * rows;
    cell = next;
  }
  return cell;
}
