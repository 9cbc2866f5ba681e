/**
 * A survey works on stencils, each known by the top-left cell of its rect. A shape is known by an anchor of the game's choice,
 * so its answers are those of its stencil, moved:
 *
 *     c # .       The answer for the anchor A is the stencil's at c.
 *     # A #       On hexagons, a shape has one stencil from the shifted lines and another from the rest.
 */

import { inColumnsAndRows, readShape, shiftAt } from "../../core/grid/offsets.js";
import { type Rect, readRect, type Stencil } from "../../core/grid/rects.js";
import type { Grid, Point, Shape } from "../../core/grid/types.js";
import type { TowerForm } from "../types.js";

/** The towers of one survey. */
export interface Surveyed {
  /** The stencil is no larger than the grid. */
  readonly stencil: Stencil;
  /** This has 1 on the top-left cell of each tower whose answer is needed. If it is undefined, all are. */
  readonly asked?: Uint8Array;
}

export function readTowerForm(options: TowerForm): Rect | Shape {
  const { shape, width, height } = options;
  if (shape === undefined) return readRect({ width, height });
  if (width === undefined && height === undefined) return readShape(shape);
  throw new TypeError(`options has both shape and ${width === undefined ? "height" : "width"}; give a shape or a size`);
}

/** The stencil of some distinct offsets in columns and rows, and the offset of its top-left cell. */
function stencilOf(grid: Grid, points: readonly Point[]): { stencil: Stencil; left: number; top: number } {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  const [width, height] = [Math.max(...xs) - left + 1, Math.max(...ys) - top + 1];
  if (points.length === width * height) return { stencil: { width, height }, left, top };
  const offsets = points.map(({ x, y }) => (y - top) * grid.width + x - left).sort((a, b) => a - b);
  return { stencil: { width, height, offsets }, left, top };
}

/** Gives 1 for each cell that lies at an offset from an anchor with this `shiftAt`. */
function cornersOf(grid: Grid, shift: number, left: number, top: number): Uint8Array {
  const { width, height } = grid;
  const corners = new Uint8Array(grid.size);
  for (let y = Math.max(0, top), endY = Math.min(height, height + top); y < endY; y++) {
    for (let x = Math.max(0, left), endX = Math.min(width, width + left); x < endX; x++) {
      if (shiftAt(grid, x - left, y - top) === shift) corners[y * width + x] = 1;
    }
  }
  return corners;
}

/** Gives the answer at each anchor of a rect or a shape. `allOutside` makes the answers for towers that leave the grid. */
export function surveyAnchors<Answers extends Uint8Array | Float64Array>(
  grid: Grid,
  form: Rect | Shape,
  allOutside: () => Answers,
  survey: (towers: Surveyed) => Answers,
): Answers {
  const { width, height, size } = grid;
  const fitsGrid = (rect: Rect): boolean => rect.width <= width && rect.height <= height;
  if ("width" in form) return fitsGrid(form) ? survey({ stencil: form }) : allOutside();
  const byAnchor = allOutside();
  for (const shift of grid.kind === "hex" ? [0, 1] : [0]) {
    const { stencil, left, top } = stencilOf(grid, inColumnsAndRows(grid, form, shift));
    if (!fitsGrid(stencil)) continue;
    const asked = cornersOf(grid, shift, left, top);
    const answers = survey({ stencil, asked });
    const toCorner = top * width + left;
    for (let corner = 0; corner < size; corner++) if (asked[corner]) byAnchor[corner - toCorner] = answers[corner];
  }
  return byAnchor;
}
