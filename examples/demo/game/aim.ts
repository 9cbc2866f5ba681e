import {
  type Cell,
  type Fence,
  type Grid,
  type Lane,
  NO_CELL,
  type Point,
  type Preview,
  type Reason,
  type Refusal,
} from "mazefield";
import type { Tower } from "./towers.js";

/** What using a tool on a spot would do, or has done. */
export interface Aim {
  readonly ok: boolean;
  readonly message: string;
  /** Why not, if it is the board or the price that refuses. */
  readonly reason?: Reason | "cash";
  readonly cells: readonly Cell[];
  /** The routes that enemies would take afterwards. */
  readonly lanes?: readonly Lane[];
  /** The spawns and enemies that would be cut off, or the cells that are in the way. */
  readonly culprits?: readonly Cell[];
  /** The side between the two `cells`, if that is what is aimed at. */
  readonly fence?: Fence;
  /** How far the tower would shoot. */
  readonly range?: number;
  /** The tower that would leave its place for `cells`. */
  readonly moved?: Tower;
}

export function totalLength(lanes: readonly Lane[]): number {
  return lanes.reduce((sum, lane) => sum + lane.cost, 0);
}

export function acceptedAim(cells: readonly Cell[], { lanes, gain }: Preview): Aim {
  const breach = lanes.some(({ breaches }) => breaches.length > 0) ? " · they break through" : "";
  // Sealing a long maze in a siege makes the way shorter.
  const sign = gain < 0 ? "−" : "+";
  const message = `${sign}${Math.abs(gain).toFixed(1)} · route ${totalLength(lanes).toFixed(1)}${breach}`;
  return { ok: true, cells, lanes, message };
}

export function refusedAim(cells: readonly Cell[], { reason, message, cells: culprits }: Refusal): Aim {
  return { ok: false, cells, reason, message, culprits };
}

export function aimFromPreview(cells: readonly Cell[], preview: Preview): Aim {
  return preview.ok ? acceptedAim(cells, preview) : { ...refusedAim(cells, preview), lanes: preview.lanes };
}

/**
 * The column or row where a footprint starts that is aimed at `position`, moved inwards at the edges. An even
 * footprint has no middle cell, so it leans to the side that the position is on: from a centre, right and down.
 */
export function footprintStart(position: number, size: number, limit: number): number {
  return Math.max(0, Math.min(Math.round(position - (size - 1) / 2), limit - size));
}

/** The `size` x `size` cells around a point. Empty if the point is off the grid. */
export function footprintAt(grid: Grid, point: Point, size: number): Cell[] {
  const cell = grid.cellAt(point.x, point.y);
  if (cell === NO_CELL) return [];
  const { x, y } = grid.coords(cell);
  const center = grid.center(cell);
  const lean = (axis: "x" | "y") => (size % 2 === 0 ? Math.sign(point[axis] - center[axis]) / 4 : 0);
  const left = footprintStart(x + lean("x"), size, grid.width);
  const top = footprintStart(y + lean("y"), size, grid.height);
  return grid.rect(left, top, size, size);
}

export function centerOf(grid: Grid, cells: readonly Cell[]): Point {
  const centers = cells.filter((cell) => cell !== NO_CELL).map((cell) => grid.center(cell));
  const mean = (axis: "x" | "y") => centers.reduce((sum, center) => sum + center[axis], 0) / centers.length;
  return { x: mean("x"), y: mean("y") };
}

export function distanceBetween(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/** Points from `from` to `to`, by default close enough together that a fast drag skips no cell. */
export function pointsAlong(from: Point, to: Point, spacing = 0.5): Point[] {
  const steps = Math.ceil(distanceBetween(from, to) / spacing) || 1;
  return Array.from({ length: steps + 1 }, (_, step) => ({
    x: from.x + ((to.x - from.x) * step) / steps,
    y: from.y + ((to.y - from.y) * step) / steps,
  }));
}
