import type { Board } from "mazefield";
import { isLarge } from "../game/game.js";
import { COLORS, GAIN, shade } from "./palette.js";
import type { Pen } from "./pen.js";

export function drawLanes(pen: Pen, { lanes }: Board): void {
  for (const { waypoints } of lanes) {
    const width = pen.camera.atLeast(0.11, 2.5);
    pen.line(waypoints.map((cell) => pen.grid.center(cell)));
    pen.stroke(COLORS.route, 3.5 * width, 0.12).stroke(COLORS.route, width);
  }
}

export function drawEnds(pen: Pen, { spawns, field }: Board): void {
  const radius = pen.camera.atLeast(0.38, 5);
  for (const spawn of spawns) {
    pen
      .circle(pen.grid.center(spawn), radius)
      .fill(COLORS.ink)
      .stroke(COLORS.spawn, radius / 3.5);
    pen.circle(pen.grid.center(spawn), radius / 3).fill(COLORS.spawn);
  }
  for (const exit of field.exits) {
    const { x, y } = pen.grid.center(exit);
    const diamond = (reach: number) =>
      pen.polygon([
        { x: x + reach, y },
        { x, y: y + reach },
        { x: x - reach, y },
        { x, y: y - reach },
      ]);
    diamond(1.15 * radius)
      .fill(COLORS.ink)
      .stroke(COLORS.exit, radius / 4);
    diamond(0.55 * radius).fill(COLORS.exit);
  }
}

/** An arrow for each cell, or for as many as there is room for. */
export function drawFlow(pen: Pen, flow: ArrayLike<number>): void {
  const { grid, camera } = pen;
  const stride = Math.ceil(camera.atLeast(1, isLarge(grid) ? 16 : 8));
  for (const cell of pen.cellsInView(stride)) {
    const direction = grid.directions[flow[cell]];
    if (direction) pen.dart(grid.center(cell), direction, 0.22 * stride).fill(COLORS.arrow);
  }
}

export function drawGains(pen: Pen, gains: ArrayLike<number>): void {
  const { grid, camera } = pen;
  const worthwhile: number[] = [];
  for (let cell = 0; cell < grid.size; cell++) if (gains[cell] > 0) worthwhile.push(cell);
  // The best go last, so that they stay on top where marks overlap.
  worthwhile.sort((a, b) => gains[a] - gains[b]);
  for (const cell of worthwhile) {
    const gain = gains[cell];
    pen.cells([cell], camera.atLeast(0.88, 6)).fill(shade(GAIN, gain / gains[worthwhile[worthwhile.length - 1]]));
    if (pen.hasRoomForLabels) pen.label(gain.toFixed(gain < 10 ? 1 : 0), grid.center(cell), 0.42, COLORS.ink);
  }
}
