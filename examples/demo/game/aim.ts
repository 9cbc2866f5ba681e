import { type Cell, type Grid, type Lane, NO_CELL, type Point, type Preview } from "mazefield";

/** What using the tool under the pointer would do. */
export interface Aim {
  readonly ok: boolean;
  readonly message: string;
  readonly cells: readonly Cell[];
  /** The routes that enemies would take afterwards. */
  readonly lanes?: readonly Lane[];
  /** The spawns and enemies that would be cut off, or the cells that are in the way. */
  readonly culprits?: readonly Cell[];
}

export function totalLength(lanes: readonly Lane[]): number {
  return lanes.reduce((sum, lane) => sum + lane.cost, 0);
}

export function acceptedAim(cells: readonly Cell[], { lanes, gain }: Preview): Aim {
  return { ok: true, cells, lanes, message: `+${gain.toFixed(1)} · route ${totalLength(lanes).toFixed(1)}` };
}

export function aimFromPreview(cells: readonly Cell[], preview: Preview): Aim {
  if (preview.ok) return acceptedAim(cells, preview);
  return { ok: false, cells, lanes: preview.lanes, culprits: preview.cells, message: preview.message };
}

/** The `size` x `size` cells around a point, moved inwards at the edges. Empty if the point is off the grid. */
export function footprintAt(grid: Grid, point: Point, size: number): Cell[] {
  const cell = grid.cellAt(point.x, point.y);
  if (cell === NO_CELL) return [];
  const { x, y } = grid.coords(cell);
  const center = grid.center(cell);
  // An even footprint has no middle cell, so it leans to the side that the point is on.
  const start = (index: number, offset: number, limit: number) =>
    Math.max(0, Math.min(Math.round(index + offset - (size - 1) / 2), limit - size));
  const left = size === 1 ? x : start(x, point.x - center.x, grid.width);
  const top = size === 1 ? y : start(y, point.y - center.y, grid.height);
  return grid.rect(left, top, size, size);
}

export function centerOf(grid: Grid, cells: readonly Cell[]): Point {
  const centers = cells.filter((cell) => cell !== NO_CELL).map((cell) => grid.center(cell));
  const mean = (axis: "x" | "y") => centers.reduce((sum, center) => sum + center[axis], 0) / centers.length;
  return { x: mean("x"), y: mean("y") };
}

/** Points from `from` to `to`, by default close enough together that a fast drag skips no cell. */
export function pointsAlong(from: Point, to: Point, spacing = 0.5): Point[] {
  const steps = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / spacing) || 1;
  return Array.from({ length: steps + 1 }, (_, step) => ({
    x: from.x + ((to.x - from.x) * step) / steps,
    y: from.y + ((to.y - from.y) * step) / steps,
  }));
}
