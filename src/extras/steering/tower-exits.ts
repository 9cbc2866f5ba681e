/**
 * The way out from under a tower: the fewest steps, through towers alone, to a free cell that has a way out. A straight
 * line to the nearest such cell could cross a wall, or end in a pocket that the tower has closed.
 *
 *     # # # # # # #        The agent under the towers T goes right, although the pocket p is nearer, and so is the
 *     p T a T T . E        corridor beyond the wall.
 *     # # # # # # #
 *     . . . . . . .
 *
 * A board does not keep the order of building. So an agent with towers on every side cannot tell the new one from a wall that was
 * standing, and the nearest way out may lead through that wall. It takes a few more steps to come out far less near its goal.
 */

import { MOST_STEPS_OUT } from "../../board/change/hordes.js";
import { type Cell, NO_CELL } from "../../core/cells.js";
import { geometryOf } from "../../core/grid/base.js";
import type { Grid } from "../../core/grid/types.js";
import { isFree } from "../../kernel/crossing.js";
import type { FieldKernel } from "../../kernel/layers.js";

/** An agent takes one more step to come out this much farther from its goal, which is more than the way round a tower adds. */
const DISTANCE_PER_STEP = 10;
/** It takes at most this many more steps than the nearest way out needs. */
const MOST_EXTRA_STEPS = 6;

export class TowerExits {
  /** For each cell that was asked about since the field changed, a bit for each side that starts a best way out. */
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

  /** The neighbours that no fence parts from a cell. */
  #stepsFrom(cell: Cell): { side: number; to: Cell }[] {
    const geometry = geometryOf(this.grid);
    const fenced = this.field.mover.links.closedSides(cell);
    const steps = [];
    for (let side = 0; side < geometry.sides; side++) {
      const to = geometry.neighborOf(cell, side);
      if (to !== NO_CELL && ((fenced >> side) & 1) === 0) steps.push({ side, to });
    }
    return steps;
  }

  /**
   * A breadth-first search, in which each cell of the front has the sides by which the shortest ways to it leave `start`. A way
   * ends at its first cell that has a side to leave by, as an agent's will.
   */
  #search(start: Cell): number {
    const { mover, distances } = this.field;
    const passed = new Set([start]);
    const ways: { sides: number; score: number }[] = [];
    let front = new Map([[start, 0]]);
    for (let length = 0, limit = MOST_STEPS_OUT; length < limit && front.size > 0; length++) {
      const next = new Map<Cell, number>();
      for (const [cell, sides] of front) {
        const steps = this.#stepsFrom(cell);
        const out = steps.filter(({ to }) => isFree(mover, to, this.stopsAtTowers) && distances[to] < Infinity);
        if (out.length > 0) {
          if (cell === start) return out.reduce((all, { side }) => all | (1 << side), 0);
          const distance = Math.min(...out.map(({ to }) => distances[to]));
          ways.push({ sides, score: length * DISTANCE_PER_STEP - distance });
          limit = Math.min(limit, length + 1 + MOST_EXTRA_STEPS);
          continue;
        }
        for (const { side, to } of steps) {
          if (passed.has(to) || isFree(mover, to, this.stopsAtTowers) || !this.#isClearOfWalls(to)) continue;
          next.set(to, (sides || 1 << side) | (next.get(to) ?? 0));
        }
      }
      for (const cell of next.keys()) passed.add(cell);
      front = next;
    }
    // Any way within a step's worth of the best will do: each step then lowers the best score, so an agent never turns back.
    const bound = Math.min(...ways.map(({ score }) => score)) + DISTANCE_PER_STEP;
    return ways.reduce((all, { sides, score }) => (score < bound ? all | sides : all), 0);
  }
}
