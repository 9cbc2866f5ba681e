import type { Board } from "mazefield";
import { COLORS } from "./palette.js";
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
