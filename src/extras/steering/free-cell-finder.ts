import { type Cell, NO_CELL } from "../../core/cells.js";
import type { Geometry } from "../../core/geometry.js";
import { bodyFits } from "../../kernel/crossing.js";
import type { FieldKernel } from "../../kernel/layers.js";

/** A cell with no way out counts as this many cells farther off, so that a new wall pushes agents to its open side. */
const SHUT_IN_PENALTY = 1.5;
/** Under this many rings from a free cell, the search is from the position itself, and not from its cell's centre. */
const EXACT_RINGS = 2;

/** Where to go from a wall or from off the grid: the nearest cell on which the body fits, by a search in square rings. */
export class FreeCellFinder {
  readonly #field: FieldKernel;
  readonly #geometry: Geometry;
  /** The answers for the centres of cells, since a search from deep in a wall is a long one. */
  readonly #nearestToCenters = new Map<Cell, Cell>();
  #hasFreeCell = true;

  constructor(field: FieldKernel, geometry: Geometry) {
    this.#field = field;
    this.#geometry = geometry;
  }

  clearCache(): void {
    this.#nearestToCenters.clear();
    this.#hasFreeCell = true;
  }

  /** From a position in cell sizes, and the cell under it. NO_CELL if the body fits nowhere. */
  nearest(x: number, y: number, under: Cell): Cell {
    if (!this.#hasFreeCell) return NO_CELL;
    const geometry = this.#geometry;
    const isOffGrid = under === NO_CELL;
    const column = isOffGrid
      ? Math.max(0, Math.min(x / geometry.pitchX, geometry.width - 1)) | 0
      : under % geometry.width;
    const row = isOffGrid ? Math.max(0, Math.min(y / geometry.pitchY, geometry.height - 1)) | 0 : geometry.rowOf(under);
    const cell = geometry.cell(column, row);
    if (bodyFits(this.#field.mover, cell)) return cell;

    const nearestTo = (fromX: number, fromY: number): Cell => {
      let nearest = NO_CELL;
      let least = Infinity;
      const lastRing = Math.max(geometry.width, geometry.height);
      // No centre on a ring of columns and rows is nearer than 0.86 of its number, less the offset of the position.
      for (let ring = 1; ring < lastRing && 0.86 * ring - 0.75 < least; ring++) {
        for (let down = Math.max(-ring, -row); down <= ring && row + down < geometry.height; down++) {
          for (let across = -ring; across <= ring; across += Math.abs(down) === ring ? 1 : 2 * ring) {
            const candidate = geometry.cell(column + across, row + down);
            if (!bodyFits(this.#field.mover, candidate)) continue;
            const dx = geometry.centerX(column + across, row + down) - fromX;
            const dy = geometry.centerY(column + across, row + down) - fromY;
            const penalty = this.#field.distances[candidate] < Infinity ? 0 : SHUT_IN_PENALTY;
            const distance = Math.sqrt(dx * dx + dy * dy) + penalty;
            if (distance < least) [nearest, least] = [candidate, distance];
          }
        }
      }
      return nearest;
    };

    let nearest = this.#nearestToCenters.get(cell) ?? NO_CELL;
    if (!bodyFits(this.#field.mover, nearest))
      nearest = nearestTo(geometry.centerX(column, row), geometry.centerY(column, row));
    this.#nearestToCenters.set(cell, nearest);
    this.#hasFreeCell = nearest !== NO_CELL;
    const rings = Math.max(Math.abs((nearest % geometry.width) - column), Math.abs(geometry.rowOf(nearest) - row));
    return !isOffGrid && rings < EXACT_RINGS ? nearestTo(x, y) : nearest;
  }
}
