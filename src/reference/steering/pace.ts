import { bodyFits } from "../../kernel/crossing.js";
import type { FieldKernel } from "../../kernel/layers.js";
import { slide } from "./slide.js";
import type { Spot } from "./spot.js";
import { STRIDE, type Steering } from "./steering.js";

/** Takes a spot `distance` as `steer` says, stride by stride. On free ground, it stops once it has gone `ownDistance`. */
export function pace(field: FieldKernel, steering: Steering, spot: Spot, distance: number, ownDistance: number): void {
  // No way has this many strides. The limit ends a walk even if the walls were written without a rebuild.
  for (let gone = 0, strides = 4 * field.distances.length + 32; strides > 0; strides--) {
    const isFree = bodyFits(field.mover, spot.cell);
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
