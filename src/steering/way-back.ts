import { type Cell, NO_CELL } from "../cells.js";
import { fits } from "../free/ground.js";
import type { Plane } from "../free/plane.js";
import type { FieldKernel } from "../kernel.js";

/** Ground with no way out counts as this many cells farther off, so that a new wall pushes to its open side. */
const SHUT_IN_PENALTY = 1.5;
/** Up to this many cells from the ground, it matters where in its cell a position is. */
const NEAR = 2;

/** Where to go from a wall or from off the grid: the nearest cell on which the body fits. */
export class WayBack {
  readonly #field: FieldKernel;
  readonly #plane: Plane;
  /** The answers for the centres of cells, since a search from deep in a wall is a long one. */
  readonly #known = new Map<Cell, Cell>();
  #hasGround = true;

  constructor(field: FieldKernel, plane: Plane) {
    this.#field = field;
    this.#plane = plane;
  }

  forget(): void {
    this.#known.clear();
    this.#hasGround = true;
  }

  /** From a position on the plane, and its cell. NO_CELL if the body fits nowhere. */
  from(x: number, y: number, under: Cell): Cell {
    if (!this.#hasGround) return NO_CELL;
    const plane = this.#plane;
    const isOff = under === NO_CELL;
    const column = isOff ? Math.max(0, Math.min(x / plane.pitchX, plane.width - 1)) | 0 : under % plane.width;
    const row = isOff ? Math.max(0, Math.min(y / plane.pitchY, plane.height - 1)) | 0 : plane.rowOf(under);
    const cell = plane.cell(column, row);
    if (fits(this.#field.mover, cell)) return cell;

    const nearestTo = (fromX: number, fromY: number): Cell => {
      let nearest = NO_CELL;
      let least = Infinity;
      const lastRing = Math.max(plane.width, plane.height);
      // No centre on a ring of columns and rows is nearer than 0.86 of its number, less the offset of the position.
      for (let ring = 1; ring < lastRing && 0.86 * ring - 0.75 < least; ring++) {
        for (let down = Math.max(-ring, -row); down <= ring && row + down < plane.height; down++) {
          for (let across = -ring; across <= ring; across += Math.abs(down) === ring ? 1 : 2 * ring) {
            const candidate = plane.cell(column + across, row + down);
            if (!fits(this.#field.mover, candidate)) continue;
            const dx = plane.centerX(column + across, row + down) - fromX;
            const dy = plane.centerY(column + across, row + down) - fromY;
            const penalty = this.#field.distances[candidate] < Infinity ? 0 : SHUT_IN_PENALTY;
            const distance = Math.sqrt(dx * dx + dy * dy) + penalty;
            if (distance < least) [nearest, least] = [candidate, distance];
          }
        }
      }
      return nearest;
    };

    let nearest = this.#known.get(cell) ?? NO_CELL;
    if (!fits(this.#field.mover, nearest)) nearest = nearestTo(plane.centerX(column, row), plane.centerY(column, row));
    this.#known.set(cell, nearest);
    this.#hasGround = nearest !== NO_CELL;
    const rings = Math.max(Math.abs((nearest % plane.width) - column), Math.abs(plane.rowOf(nearest) - row));
    return !isOff && rings < NEAR ? nearestTo(x, y) : nearest;
  }
}
