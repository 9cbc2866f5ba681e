/**
 * An agent's landing is the free cell on which it will come out of the wall or the tower that it is in. A change must keep
 * that cell open, or a second tower could shut in an agent that is still under the first.
 */

import { type Cell, NO_CELL } from "../../core/cells.js";
import { geometryOf } from "../../core/grid/base.js";
import type { Grid } from "../../core/grid/types.js";
import { bodyFits } from "../../kernel/crossing.js";
import type { FieldKernel } from "../../kernel/layers.js";
import { freeCellFinderOf } from "./free-cell-finder.js";
import type { Guide } from "./guide.js";

/** Whether a guide is of a board's route that does not breach, so that a tower could shut its agents in. */
export function mayBeShutIn({ home }: Guide): boolean {
  return home?.board.map.routes[home.route].breach === "never";
}

export function canLeaveTower(grid: Grid, field: FieldKernel, cell: Cell): boolean {
  return freeCellFinderOf(field, grid, false).towerExits.stepFrom(0, 0, cell) !== NO_CELL;
}

/** The landing from a cell of a field that does not breach. It is NO_CELL if the cell is free, or no cell is. */
export function landingFrom(grid: Grid, field: FieldKernel, start: Cell): Cell {
  if (bodyFits(field.mover, start)) return NO_CELL;
  const geometry = geometryOf(grid);
  const finder = freeCellFinderOf(field, grid, false);
  let cell = start;
  while (cell !== NO_CELL && !bodyFits(field.mover, cell)) {
    const [column, row] = [cell % grid.width, geometry.rowOf(cell)];
    cell = finder.nearest(geometry.centerX(column, row), geometry.centerY(column, row), cell);
  }
  return cell;
}

/**
 * Spares most checks the search for agents in walls. A move asks the way out for each of those, so the last search still
 * holds unless a field has changed since, or has been asked the way out of a wall.
 */
export class WallActivity {
  readonly #guides: readonly Guide[];
  readonly #fields: FieldKernel[] = [];
  readonly #counts: number[] = [];

  constructor(guides: readonly Guide[]) {
    this.#guides = guides.filter(mayBeShutIn);
  }

  /** Whether either has happened since the last call. */
  take(): boolean {
    let hasHappened = false;
    let index = 0;
    for (const guide of this.#guides) {
      for (const { field } of guide.legs()) {
        const count = field.revision + freeCellFinderOf(field, guide.grid, false).timesAsked;
        hasHappened ||= field !== this.#fields[index] || count !== this.#counts[index];
        this.#fields[index] = field;
        this.#counts[index++] = count;
      }
    }
    return hasHappened;
  }
}
