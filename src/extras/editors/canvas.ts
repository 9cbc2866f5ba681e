import { type Cell, NO_CELL } from "../../core/cells.js";
import type { Grid, Point } from "../../core/grid/types.js";
import type { Shape } from "./shapes.js";
import { minus, plus, type Transform } from "./transform.js";

/**
 * Editors snap to edges, corners and centres, where rounding would decide which cell is meant. So each point is taken
 * this much (in cells) right of and below where it is. The two differ, to settle diagonal edges too.
 */
const NUDGE = { x: 3e-7, y: 2e-7 };

function boundsOf(points: readonly Point[]): { min: Point; max: Point } {
  const extreme = (pick: (a: number, b: number) => number): Point =>
    points.reduce((a, b) => ({ x: pick(a.x, b.x), y: pick(a.y, b.y) }));
  return { min: extreme(Math.min), max: extreme(Math.max) };
}

/** A grid as an editor shows it: finds the cells under what is drawn in pixels. */
export class Canvas {
  readonly #nudge: Point;

  constructor(
    readonly grid: Grid,
    /** From the grid's world to the editor's pixels. */
    readonly toPixels: Transform,
  ) {
    this.#nudge = { x: NUDGE.x * grid.cellSize, y: NUDGE.y * grid.cellSize };
  }

  /** `placed` takes the shape's own coordinates to pixels. */
  cellsOf({ corners, contains }: Shape, placed: Transform): Cell[] {
    const outline = corners.map((corner) => this.toPixels.undo(placed.apply(corner)));
    if (!contains || outline.length === 0) return this.#cellsAt(outline);
    const { min, max } = boundsOf(outline);
    const covered = this.#cellsIn(min, max, (center) => contains(placed.undo(this.toPixels.apply(center))));
    return covered.length > 0 ? covered : this.#cellsAt([{ x: (min.x + max.x) / 2, y: (min.y + max.y) / 2 }]);
  }

  /** In order, and once for a run of points in one cell. */
  #cellsAt(points: readonly Point[]): Cell[] {
    return points
      .map((point) => plus(point, this.#nudge))
      .map(({ x, y }) => this.grid.cellAt(x, y))
      .filter((cell) => cell !== NO_CELL)
      .filter((cell, index, cells) => cell !== cells[index - 1]);
  }

  /** Of the cells with centres between `min` and `max`, those whose centres pass `test`. */
  #cellsIn(min: Point, max: Point, test: (center: Point) => boolean): Cell[] {
    const { grid } = this;
    const pitch = { x: grid.cellSize, y: grid.cellSize };
    if (grid.kind === "hex") pitch[grid.layout.endsWith("r") ? "y" : "x"] *= Math.sqrt(3) / 2;
    const [from, to] = [minus(min, grid.origin), minus(max, grid.origin)];
    // Shifted hexagons reach into the next column or row, so the search starts one early.
    const first = (axis: "x" | "y"): number => Math.max(0, Math.floor(from[axis] / pitch[axis]) - 1);
    const cells: Cell[] = [];
    for (let y = first("y"); y < grid.height && y * pitch.y <= to.y; y++) {
      for (let x = first("x"); x < grid.width && x * pitch.x <= to.x; x++) {
        const cell = y * grid.width + x;
        if (test(plus(grid.center(cell), this.#nudge))) cells.push(cell);
      }
    }
    return cells;
  }
}
