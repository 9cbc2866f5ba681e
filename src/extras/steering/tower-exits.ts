/** The step by which an agent leaves the tower that it is under. */

import { type Cell, NO_CELL } from "../../core/cells.js";
import { geometryOf } from "../../core/grid/base.js";
import type { Grid } from "../../core/grid/types.js";
import { isFree } from "../../kernel/crossing.js";
import type { FieldKernel } from "../../kernel/layers.js";
import { isClearOfWalls, sidesLeadingOut } from "../../layers/way-out.js";

export class TowerExits {
  /** For each cell that was asked about since the field changed, a bit for each side that starts a shortest way out. */
  readonly #sides = new Map<Cell, number>();
  #revision: number;

  constructor(
    private readonly grid: Grid,
    private readonly field: FieldKernel,
    private readonly stopsAtTowers: boolean,
  ) {
    this.#revision = field.revision;
  }

  /** The neighbour to head for from a position in cell sizes, in a cell that is not free. NO_CELL if there is no such way. */
  stepFrom(x: number, y: number, cell: Cell): Cell {
    if (cell === NO_CELL || !isClearOfWalls(this.grid, this.field.mover, cell)) return NO_CELL;
    if (this.#revision !== this.field.revision) this.#sides.clear();
    this.#revision = this.field.revision;
    const sides = this.#sides.get(cell) ?? this.#search(cell);
    this.#sides.set(cell, sides);

    const geometry = geometryOf(this.grid);
    const [column, row] = [cell % geometry.width, geometry.rowOf(cell)];
    const [offsetX, offsetY] = [x - geometry.centerX(column, row), y - geometry.centerY(column, row)];
    let nearest = NO_CELL;
    let mostOutward = -Infinity;
    for (let side = 0; side < geometry.sides; side++) {
      const outward = geometry.along(side, offsetX, offsetY);
      if (((sides >> side) & 1) === 0 || outward <= mostOutward) continue;
      nearest = geometry.neighbor(column, row, side);
      mostOutward = outward;
    }
    return nearest;
  }

  #search(start: Cell): number {
    const { mover, distances } = this.field;
    return sidesLeadingOut(this.grid, mover, start, {
      isFree: (cell) => isFree(mover, cell, this.stopsAtTowers),
      hasWayOut: (cell) => distances[cell] < Infinity,
    });
  }
}
