import type { MoverKernel } from "../kernel.js";
import { fits } from "./ground.js";
import type { Spot } from "./spot.js";

/** How far from a wall a centre stops. */
const SKIN = 2 ** -10;
/** A move that meets more sides than this is wedged in a corner. */
const MOST_SIDES = 8;

/** Moves a spot that is on free ground, from cell to cell through their sides. At a wall it goes on along the wall. */
export function slide(mover: MoverKernel, spot: Spot, dx: number, dy: number): void {
  const { axes, normalX, normalY } = spot.plane;
  for (let met = 0; met < MOST_SIDES; met++) {
    let share = 1;
    let side = -1;
    for (let axis = 0; axis < axes; axis++) {
      const rate = dx * normalX[axis] + dy * normalY[axis];
      const gap = 0.5 - Math.sign(rate) * spot.toward(axis);
      if (Math.abs(rate) * share >= gap) {
        share = Math.max(gap / Math.abs(rate), 0);
        side = rate > 0 ? axis : axis + axes;
      }
    }
    spot.offsetX += dx * share;
    spot.offsetY += dy * share;
    if (side < 0) return;
    dx -= dx * share;
    dy -= dy * share;
    if (fits(mover, spot.beyond(side))) {
      spot.cross(side);
      continue;
    }
    const into = dx * normalX[side] + dy * normalY[side];
    dx -= into * normalX[side];
    dy -= into * normalY[side];
    spot.offsetX -= SKIN * normalX[side];
    spot.offsetY -= SKIN * normalY[side];
  }
}
