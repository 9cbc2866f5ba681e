import { bodyFits } from "../../kernel/crossing.js";
import type { MoverKernel } from "../../kernel/layers.js";
import { NO_SIDE, type Spot } from "./spot.js";

/** How far from a wall a centre stops. */
const SKIN = 2 ** -10;
/** A move that meets more sides than this is wedged in a corner. */
const MOST_SIDES = 8;

/** Moves a spot that is on free ground, from cell to cell through their sides. At a wall it goes on along the wall. */
export function slide(mover: MoverKernel, spot: Spot, dx: number, dy: number): void {
  const { geometry } = spot;
  for (let met = 0; met < MOST_SIDES; met++) {
    const side = spot.advance(dx, dy);
    if (side === NO_SIDE) return;
    dx -= dx * spot.share;
    dy -= dy * spot.share;
    const next = spot.beyond(side);
    if (bodyFits(mover, next)) {
      spot.enter(next);
      continue;
    }
    const into = geometry.along(side, dx, dy);
    dx -= into * geometry.directionX[side];
    dy -= into * geometry.directionY[side];
    spot.x -= SKIN * geometry.directionX[side];
    spot.y -= SKIN * geometry.directionY[side];
  }
}
