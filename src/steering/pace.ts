import type { Agents } from "../field/types.js";
import { fits } from "../free/ground.js";
import type { FieldKernel } from "../kernel.js";
import { slide } from "./slide.js";
import type { Spot } from "./spot.js";
import { STRIDE, type Steering } from "./steering.js";

/** Takes a spot `distance` as `steer` says, stride by stride. On free ground, it stops once it has gone `ownDistance`. */
export function pace(field: FieldKernel, steering: Steering, spot: Spot, distance: number, ownDistance: number): void {
  // No way has this many strides. The limit ends a walk even if the walls were written without a rebuild.
  for (let gone = 0, strides = 4 * field.distances.length + 32; strides > 0; strides--) {
    const isFree = fits(field.mover, spot.cell);
    const left = (isFree ? Math.min(distance, ownDistance) : distance) - gone;
    if (left <= 0) return;
    steering.head(spot);
    if (spot.headingX === 0 && spot.headingY === 0) return;
    // The way back to free ground is one stride, but for its last cell.
    const stride = Math.min(left, isFree ? STRIDE : Math.max(STRIDE, spot.range - 1));
    gone += stride;
    if (isFree) slide(field.mover, spot, spot.headingX * stride, spot.headingY * stride);
    else {
      spot.x += spot.headingX * stride;
      spot.y += spot.headingY * stride;
      spot.locate();
    }
  }
}

/** Writes a position. Storing rounds it, so it is drawn in from the edge of its cell if that took it astray. */
export function store(spot: Spot, x: Agents["x"], y: Agents["y"], agent: number): void {
  const { cell, x: exactX, y: exactY, offsetX, offsetY } = spot;
  const oldX = x[agent];
  const oldY = y[agent];
  for (let pull = 2 ** -16; pull <= 2; pull *= 2) {
    x[agent] = spot.worldX;
    y[agent] = spot.worldY;
    spot.putInWorld(x[agent], y[agent]);
    if (spot.cell === cell || cell < 0) return;
    spot.x = exactX - offsetX * pull;
    spot.y = exactY - offsetY * pull;
  }
  // The arrays are too coarse to hold any position in the cell.
  spot.putInWorld((x[agent] = oldX), (y[agent] = oldY));
}
