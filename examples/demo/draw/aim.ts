import { type Aim, centerOf } from "../game/aim.js";
import { COLORS } from "./palette.js";
import type { Pen } from "./pen.js";

/** The routes that enemies would take. */
export function drawPreview(pen: Pen, aim: Aim): void {
  const { camera, context, grid } = pen;
  const width = camera.atLeast(0.11, 2.5);
  context.setLineDash([2.2 * width, 2.6 * width]);
  for (const { waypoints } of aim.lanes ?? []) {
    // From the exit outwards, so that routes which merge share their dashes and do not fill each other's gaps.
    pen.line(waypoints.map((cell) => grid.center(cell)).reverse()).stroke(COLORS.preview, width);
  }
  context.setLineDash([]);
}

/** The footprint under the pointer, with its range or those whom it would cut off. */
export function drawAim(pen: Pen, aim: Aim, range: number | undefined): void {
  const { camera, grid } = pen;
  const width = camera.atLeast(0.11, 2.5);
  if (range && aim.ok) {
    pen
      .circle(centerOf(grid, aim.cells), range)
      .fill(COLORS.white, 0.05)
      .stroke(COLORS.white, width / 3, 0.25);
  }

  const color = aim.ok ? COLORS.white : COLORS.refused;
  pen
    .cells(aim.cells, 0.88)
    .fill(color, 0.35)
    .stroke(color, width / 1.5);

  const radius = camera.atLeast(0.62, 9);
  // A trapped swarm can be thousands strong; a sample of rings says as much.
  const culprits = (aim.culprits ?? []).filter((cell) => !aim.cells.includes(cell));
  const stride = Math.ceil(culprits.length / 200);
  for (let index = 0; index < culprits.length; index += stride) {
    pen.circle(grid.center(culprits[index]), radius).fill(COLORS.refused, 0.3).stroke(COLORS.refused, width);
  }
}
