/** The cells that a line passes through. */

import { type Cell, NO_CELL } from "../../../core/cells.js";
import type { Geometry } from "../../../core/geometry.js";
import { geometryOf } from "../../../core/grid/base.js";
import type { Grid, Point } from "../../../core/grid/types.js";
import { isOnMap, type ProjectedGrid } from "../projected-grid.js";
import { minus, plus, times } from "../transform.js";
import type { CoveredCells } from "./cell-runs.js";
import { inCells, inWorld, locate, roughCoords, TIE_BREAK } from "./locate.js";

/** A segment is followed for this many cells round the grid, which takes in the map's border. */
const MARGIN = 2;

/** Liang-Barsky clipping: the shares of the way from `start` by `delta` between which a segment is near the grid. */
function clip({ width, height }: Grid, start: Point, delta: Point): [enter: number, leave: number] {
  let [enter, leave] = [0, 1];
  for (const [from, change, size] of [
    [start.x, delta.x, width],
    [start.y, delta.y, height],
  ]) {
    // Where `change` is 0, these are infinite: of opposite signs if the segment is within the range.
    const [a, b] = [(-MARGIN - from) / change, (size + MARGIN - from) / change];
    enter = Math.max(enter, Math.min(a, b));
    leave = Math.min(leave, Math.max(a, b));
  }
  return [enter, leave];
}

/** A column and a row, which may be off the grid. */
class CellCursor {
  column: number;
  row: number;
  readonly #geometry: Geometry;

  /** Starts on the cell that covers `point`. */
  constructor(grid: Grid, point: Point) {
    this.#geometry = geometryOf(grid);
    ({ x: this.column, y: this.row } = roughCoords(grid, point));
    const { sides } = this.#geometry;
    // Each crossing comes nearer to the point, and two rounds of the sides make up for the rough start.
    for (let turn = 0; turn < 2 * sides; turn++) if (this.gapToSide(turn % sides, point) < 0) this.cross(turn % sides);
  }

  /** How far `point` is inside one side of the cell. */
  gapToSide(side: number, { x, y }: Point): number {
    const geometry = this.#geometry;
    const { column, row } = this;
    return 0.5 - geometry.along(side, x - geometry.centerX(column, row), y - geometry.centerY(column, row));
  }

  cross(side: number): void {
    const { dx, dy } = this.#geometry.lattice.stepsAt(this.column, this.row)[side];
    this.column += dx;
    this.row += dy;
  }
}

/**
 * Grid traversal after Amanatides and Woo, for squares and hexagons alike: the segment leaves each cell by the side that
 * it meets first. So each cell shares a side with the one before. `visit` gets NO_CELL for what is past the border.
 */
function traverse(projected: ProjectedGrid, from: Point, to: Point, visit: (cell: Cell) => void): void {
  const { grid } = projected;
  const geometry = geometryOf(grid);
  const exactStart = inCells(grid, from);
  const start = plus(exactStart, TIE_BREAK);
  const delta = minus(inCells(grid, to), exactStart);
  const [first, last] = clip(grid, start, delta);
  if (!(first <= last)) return;

  const speeds = Array.from({ length: geometry.sides }, (_, side) => geometry.along(side, delta.x, delta.y));
  const sidesAhead = [...speeds.keys()].filter((side) => speeds[side] > 0);
  const cursor = new CellCursor(grid, plus(start, times(delta, first)));
  for (let enter = first; enter < last; ) {
    let leave = last;
    let exitSide = 0;
    for (const side of sidesAhead) {
      const share = cursor.gapToSide(side, start) / speeds[side];
      if (share >= leave) continue;
      leave = share;
      exitSide = side;
    }
    const cell = geometry.cell(cursor.column, cursor.row);
    if (isOnMap(projected.painted ?? projected, cell)) visit(cell);
    else visit(locate(projected, inWorld(grid, plus(exactStart, times(delta, (enter + leave) / 2)))));
    cursor.cross(exitSide);
    enter = leave;
  }
}

/** The cells along a polyline in the grid's world, in order. They are found anew for each use, and take no memory. */
export function lineTrace(projected: ProjectedGrid, corners: readonly Point[]): CoveredCells {
  function forEachRun(visit: (start: Cell, end: Cell) => void): void {
    let previous: Cell = NO_CELL;
    function visitOnce(cell: Cell): void {
      if (cell === NO_CELL || cell === previous) return;
      previous = cell;
      visit(cell, cell + 1);
    }
    corners.forEach((corner, index) => {
      if (index > 0) traverse(projected, corners[index - 1], corner, visitOnce);
      visitOnce(locate(projected, corner));
    });
  }
  function toArray(): Cell[] {
    const cells: Cell[] = [];
    forEachRun((cell) => cells.push(cell));
    return cells;
  }
  return { forEachRun, toArray };
}
