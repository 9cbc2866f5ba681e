/**
 * The way out from under a tower: the fewest steps, through towers alone, to a free cell that has a way out. A straight
 * line to the nearest such cell could cross a wall, or end in a pocket that the tower has closed.
 *
 *     # # # # # # #        The agent under the towers T goes right, although the pocket p is nearer, and so is the
 *     p T a T T . E        corridor beyond the wall.
 *     # # # # # # #
 *     . . . . . . .
 */

import { MOST_STEPS_OUT } from "../../board/change/hordes.js";
import { type Cell, NO_CELL } from "../../core/cells.js";
import { geometryOf } from "../../core/grid/base.js";
import type { Grid } from "../../core/grid/types.js";
import { isFree } from "../../kernel/crossing.js";
import type { FieldKernel } from "../../kernel/layers.js";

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
    if (cell === NO_CELL || !this.#isClearOfWalls(cell)) return NO_CELL;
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

  /** Whether nothing but towers is under the body on a cell. */
  #isClearOfWalls(cell: Cell): boolean {
    const { terrain, bodySize } = this.field.mover;
    const isNoWall = (under: Cell): boolean => terrain.blocked[under] === 0 || terrain.towers[under] !== 0;
    return bodySize === 1 ? isNoWall(cell) : (this.grid.body(cell, bodySize)?.every(isNoWall) ?? false);
  }

  /** A breadth-first search, in which each cell of the front has the sides by which the shortest ways to it leave `start`. */
  #search(start: Cell): number {
    const geometry = geometryOf(this.grid);
    const { mover, distances } = this.field;
    const passed = new Set([start]);
    let front = new Map([[start, 0]]);
    for (let steps = 0; steps < MOST_STEPS_OUT && front.size > 0; steps++) {
      const next = new Map<Cell, number>();
      let sidesOut = 0;
      for (const [cell, firstSides] of front) {
        const fenced = mover.links.hasFences ? mover.links.closedSides(cell) : 0;
        for (let side = 0; side < geometry.sides; side++) {
          const neighbor = geometry.neighborOf(cell, side);
          if (neighbor === NO_CELL || (fenced >> side) & 1 || passed.has(neighbor)) continue;
          const sides = firstSides || 1 << side;
          if (isFree(mover, neighbor, this.stopsAtTowers)) sidesOut |= distances[neighbor] < Infinity ? sides : 0;
          else if (this.#isClearOfWalls(neighbor)) next.set(neighbor, sides | (next.get(neighbor) ?? 0));
        }
      }
      if (sidesOut !== 0) return sidesOut;
      for (const cell of next.keys()) passed.add(cell);
      front = next;
    }
    return 0;
  }
}
