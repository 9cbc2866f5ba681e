/**
 * The cells from which an exit can be seen, by recursive shadow casting. In each quadrant, a beam of directions goes out line by
 * line, and along each line away from the exit. A wall or a fence takes the directions between its outermost corners out of the
 * beam, and the two parts that are left go on by themselves. So the time goes by the cells that are seen.
 *
 *     . . . . x x x
 *     . . . x x x x       A line that touches a corner of # counts as blocked, as it does for `clearLine`.
 *     . . # x x . .
 *     E . . . . . .
 *
 * Lines are as in core/grid/shapes.ts. Each quadrant is mirrored so that x runs along the lines and y across them, from the exit.
 */

import type { Cell } from "../../core/cells.js";
import type { Geometry, Vector } from "../../core/geometry.js";
import { geometryOf } from "../../core/grid/base.js";
import { linesAreRows } from "../../core/grid/shapes.js";
import type { Grid } from "../../core/grid/types.js";
import { CELL_REACH, isClear } from "../../core/sweep.js";
import type { MoverKernel } from "../../kernel/layers.js";

/** A shadow is widened by this, which is more than any rounding and less than the angle between any two corners. */
const SLIVER = 1e-9;

/** The angles of the directions that something hides, both included. */
type Shadow = readonly [start: number, end: number];

/** Whether `clearLine` would accept the line from one cell's centre to another's, if those two were free. */
export function hasClearLine(grid: Grid, { terrain, links }: MoverKernel, from: Cell, to: Cell): boolean {
  const geometry = geometryOf(grid);
  const [a, b] = [from, to].map((cell) => {
    const { x, y } = grid.coords(cell);
    return { x: geometry.centerX(x, y), y: geometry.centerY(x, y) };
  });
  return (
    from === to ||
    isClear(geometry, {
      a,
      b,
      radius: 0,
      isObstacle: (cell) => terrain.blocked[cell] !== 0 && cell !== from && cell !== to,
      closedSides: links.hasFences ? (cell) => links.closedSides(cell) : undefined,
    })
  );
}

/** A number that rises with the angle: 0 straight across the lines, and 1 along them. Every engine rounds it alike. */
function pseudoAngle(x: number, y: number): number {
  return x / (Math.abs(x) + y);
}

/** The x at which a direction gets to y. */
function xAt(angle: number, y: number): number {
  return angle < 1 ? (y * angle) / (1 - angle) : Infinity;
}

/** Finds the vantages of exits, for one mover and one reach. */
export class ShadowCaster {
  readonly #grid: Grid;
  readonly #geometry: Geometry;
  readonly #mover: MoverKernel;
  readonly #reach: number;
  readonly #byRows: boolean;
  /** The distance from one line to the next. */
  readonly #pitch: number;
  /** For each side of a cell, the corners at its ends. */
  readonly #sideEnds: readonly (readonly Vector[])[];

  // These describe the quadrant that is being cast. A sign is -1 where it is mirrored, and else 1.
  #exitLine = 0;
  #exitPlace = 0;
  #signX = 1;
  #signY = 1;
  #vantages: Cell[] = [];
  #known: Int32Array | undefined;

  constructor(grid: Grid, mover: MoverKernel, reach: number) {
    const geometry = geometryOf(grid);
    this.#grid = grid;
    this.#geometry = geometry;
    this.#mover = mover;
    this.#reach = reach;
    this.#byRows = linesAreRows(grid);
    this.#pitch = this.#byRows ? geometry.pitchY : geometry.pitchX;
    this.#sideEnds = geometry.corners.map((_, side) =>
      geometry.corners.filter(([x, y]) => geometry.along(side, x, y) > SLIVER),
    );
  }

  /**
   * Appends each cell in reach of an exit that has a clear line to it, walls and the exit included, and some twice. It may leave
   * out those for which `known` is not 0.
   */
  addVantages(exit: Cell, vantages: Cell[], known?: Int32Array): Cell[] {
    const { x, y } = this.#grid.coords(exit);
    this.#exitLine = this.#byRows ? y : x;
    this.#exitPlace = this.#byRows ? x : y;
    this.#vantages = vantages;
    this.#known = known;
    vantages.push(exit);
    for (let quadrant = 0; quadrant < 4; quadrant++) {
      this.#signX = quadrant & 1 ? -1 : 1;
      this.#signY = quadrant & 2 ? -1 : 1;
      this.#cast(0, 1, -SLIVER / 2, 1 + SLIVER / 2);
    }
    return vantages;
  }

  /** Follows the beam between two angles, from `depth` lines away. On that line, it passes over the cells before `fromX`. */
  #cast(depth: number, fromX: number, low: number, high: number): void {
    const { width, height, shiftX, shiftY } = this.#geometry;
    const { links } = this.#mover;
    const { hasFences } = links;
    const { blocked } = this.#mover.terrain;
    const known = this.#known;
    const byRows = this.#byRows;
    const signX = this.#signX;
    const pitch = this.#pitch;
    const places = byRows ? width : height;
    for (; low < high && depth * pitch <= this.#reach + SLIVER; depth++, fromX = -Infinity) {
      const line = this.#exitLine + this.#signY * depth;
      if (line < 0 || line >= (byRows ? height : width)) return;
      const y = depth * pitch;
      const squaredY = byRows ? this.#geometry.squaredLength(0, depth) : this.#geometry.squaredLength(depth, 0);
      // On this line, x is 0 at this place, which is a whole or a half.
      const foot = this.#exitPlace + ((this.#exitLine & 1) - (line & 1)) * (shiftX + shiftY);
      // These bounds take in every cell of the line that the beam may touch.
      const firstX = Math.max(fromX, Math.max(xAt(low, y - CELL_REACH), 0) - 0.5 - SLIVER);
      const lastX =
        Math.min(xAt(high, y + CELL_REACH), Math.sqrt(Math.abs(this.#reach * this.#reach - squaredY))) + 0.5;
      const least = Math.max(Math.ceil(signX > 0 ? foot + firstX : foot - lastX), 0) | 0;
      const most = Math.min(Math.floor(signX > 0 ? foot + lastX : foot - firstX), places - 1) | 0;
      for (let place = signX > 0 ? least : most; place >= least && place <= most; place += signX) {
        const cell = byRows ? line * width + place : place * width + line;
        const closed = hasFences ? links.closedSides(cell) : 0;
        if (known && known[cell] !== 0 && (blocked[cell] | closed) === 0) continue;
        const x = signX * (place - foot);
        if (Math.sqrt(x * x + squaredY) > this.#reach) break;
        if (closed !== 0) low = this.#passFences(cell, x, depth, low, high);
        const angle = pseudoAngle(x, y);
        if (angle > low && angle < high) this.#vantages.push(cell);
        if (blocked[cell] !== 0) low = this.#passWall(x, depth, low, high);
        if (low >= high) return;
      }
    }
  }

  // Each of these two casts the part of a beam that is below a shadow, and returns the low edge of the part above.

  #passWall(x: number, depth: number, low: number, high: number): number {
    const [start, end] = this.#shadowOf(this.#geometry.corners, x, depth * this.#pitch);
    if (start >= high || end <= low) return low;
    this.#cast(depth + 1, -Infinity, low, start);
    return end;
  }

  #passFences(cell: Cell, x: number, depth: number, low: number, high: number): number {
    const y = depth * this.#pitch;
    for (let side = 0, closed = this.#mover.links.closedSides(cell); closed >> side !== 0; side++) {
      if (((closed >> side) & 1) === 0 || !this.#fenceCounts(cell, side, x, y)) continue;
      const [start, end] = this.#shadowOf(this.#sideEnds[side], x, y);
      if (start >= high || end <= low) continue;
      // A fence at the foot of a cell may leave a way in from beside it, so that part stays on this line.
      this.#cast(depth, x, low, start);
      low = end;
    }
    return low;
  }

  /** Whether a line to the exit that touches a closed side of the cell at x, y is blocked. A two-way fence blocks end on too. */
  #fenceCounts(cell: Cell, side: number, x: number, y: number): boolean {
    const geometry = this.#geometry;
    const [along, across] = [this.#signX * x, this.#signY * y];
    const exitOutside =
      -0.5 - (this.#byRows ? geometry.along(side, along, across) : geometry.along(side, across, along));
    if (Math.abs(exitOutside) > SLIVER) return exitOutside > 0;
    return ((this.#mover.links.closedSides(geometry.neighborOf(cell, side)) >> geometry.opposite(side)) & 1) === 1;
  }

  /** The shadow of some corners of the cell at x, y. */
  #shadowOf(corners: readonly Vector[], x: number, y: number): Shadow {
    const along = this.#byRows ? 0 : 1;
    let start = Infinity;
    let end = -Infinity;
    for (const corner of corners) {
      const angle = pseudoAngle(x + this.#signX * corner[along], y + this.#signY * corner[1 - along]);
      start = Math.min(start, angle);
      end = Math.max(end, angle);
    }
    return [start - SLIVER, end + SLIVER];
  }
}
