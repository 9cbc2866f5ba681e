// The overlays that are marks on the ground. "distance" is the ground's own colour.

import type { Board, Cell } from "mazefield";
import { isLarge } from "../game/game.js";
import { gainfulCells } from "../overlays/overlays.js";
import { fillCells } from "./cells.js";
import { COLORS, GAIN, shade } from "./palette.js";
import type { Pen } from "./pen.js";

/** In CSS pixels: wider than the route, which such marks lie on. */
const SMALLEST_MARK = 6;

/** An arrow for each cell, or for as many as there is room for. */
export function drawFlow(pen: Pen, flow: ArrayLike<number>): void {
  const { grid, camera } = pen;
  const stride = Math.ceil(camera.atLeast(1, isLarge(grid) ? 16 : 8));
  for (const cell of pen.cellsInView(stride)) {
    const direction = grid.directions[flow[cell]];
    if (direction) pen.dart(grid.center(cell), direction, 0.22 * stride).fill(COLORS.arrow);
  }
}

export function drawForbidden(pen: Pen, { field, lanes }: Board, placeable: ArrayLike<number>): void {
  const isForbidden = (cell: Cell) => placeable[cell] === 0 && !field.blocked[cell];
  fillCells(pen, (cell) => (isForbidden(cell) ? COLORS.forbidden : undefined), COLORS.gridLine);
  if (pen.hasRoomForLabels) return;
  // The spots that would seal the route matter most, and may be a single pixel.
  const onRoute = lanes.flatMap(({ path }) => path.filter(isForbidden));
  for (const cell of onRoute) pen.cells([cell], pen.camera.atLeast(1, SMALLEST_MARK)).fill(COLORS.forbidden);
}

export function drawGains(pen: Pen, gains: ArrayLike<number>): void {
  // The best go last, so that they stay on top where marks overlap.
  const cells = gainfulCells(gains);
  const best = gains[cells[cells.length - 1]];
  for (const cell of cells) {
    const gain = gains[cell];
    pen.cells([cell], pen.camera.atLeast(0.88, SMALLEST_MARK)).fill(shade(GAIN, gain / best));
    if (pen.hasRoomForLabels) pen.label(gain.toFixed(gain < 10 ? 1 : 0), pen.grid.center(cell), 0.42, COLORS.ink);
  }
}
