import type { Agents } from "../field/types.js";
import type { FieldKernel } from "../kernel.js";
import { fits } from "./ground.js";
import { slide } from "./slide.js";
import type { Spot } from "./spot.js";
import { STRIDE, type Steering } from "./steering.js";

/** The least speed out of a wall, in cells a second. */
const ESCAPE_SPEED = 2;
/** It takes a few, since all but the last cell is one stride; more only if walls were written without a rebuild. */
const MOST_STRIDES_BACK = 32;

/** Takes one agent through a frame, stride by stride, wherever it is and however far it goes. */
export class Pacer {
  // What `move` is to do, in cells: a first stride with any push in it, and then so much more as `steer` says.
  firstX = 0.5;
  firstY = 0.5;
  rest = 0.5;
  readonly #field: FieldKernel;
  readonly #steering: Steering;
  readonly #spot: Spot;

  constructor(field: FieldKernel, steering: Steering, spot: Spot) {
    this.#field = field;
    this.#steering = steering;
    this.#spot = spot;
  }

  /** True if it ends on a goal. One that is not on free ground makes for it instead, whatever pushes it. */
  move({ x, y, speed }: Required<Agents>, agent: number, seconds: number): boolean {
    const spot = this.#spot;
    const { mover, distances } = this.#field;
    spot.putInWorld(x[agent], y[agent]);
    if (!fits(mover, spot.cell)) {
      const distance = (typeof speed === "number" ? speed : speed[agent]) * seconds;
      const gone = this.#comeBack(Math.max(distance, spot.cell < 0 ? 0 : ESCAPE_SPEED * seconds));
      if (gone === 0) return false;
      this.#walk(distance - gone);
      this.#store(x, y, agent);
    } else if (this.firstX !== 0 || this.firstY !== 0) {
      slide(mover, spot, this.firstX, this.firstY);
      if (this.rest > 0) this.#walk(this.rest);
      this.#store(x, y, agent);
    }
    return spot.cell >= 0 && distances[spot.cell] === 0;
  }

  /** Goes on over free ground. */
  #walk(distance: number): void {
    const spot = this.#spot;
    const { heading } = this.#steering;
    const { mover, distances } = this.#field;
    // No way is as long as the limit, which ends the walk even if the walls were written without a rebuild.
    let left = Math.min(distance, 2 * distances.length);
    for (; left > 0 && fits(mover, spot.cell) && this.#steering.head(spot); left -= STRIDE) {
      const stride = Math.min(left, STRIDE);
      slide(mover, spot, heading.x * stride, heading.y * stride);
    }
  }

  /** Goes up to `distance` towards free ground, and returns how far it went. */
  #comeBack(distance: number): number {
    const spot = this.#spot;
    const { heading } = this.#steering;
    let gone = 0;
    for (let strides = 0; strides < MOST_STRIDES_BACK && gone < distance; strides++) {
      if (fits(this.#field.mover, spot.cell) || !this.#steering.head(spot)) break;
      const stride = Math.min(distance - gone, Math.max(STRIDE, heading.length - 1));
      spot.put(spot.x + heading.x * stride, spot.y + heading.y * stride);
      gone += stride;
    }
    return gone;
  }

  /** Writes the position. Storing rounds it, so it is drawn in from the edge of its cell if that took it astray. */
  #store(x: Agents["x"], y: Agents["y"], agent: number): void {
    const spot = this.#spot;
    const { cell, offsetX, offsetY } = spot;
    const oldX = x[agent];
    const oldY = y[agent];
    for (let pull = 2 ** -16; pull <= 2; pull *= 2) {
      x[agent] = spot.worldX;
      y[agent] = spot.worldY;
      spot.putInWorld(x[agent], y[agent]);
      if (spot.cell === cell || cell < 0) return;
      // The free cell next door will do as well, unless that would undo an arrival.
      for (let side = 0; side < 2 * spot.plane.axes && this.#field.distances[cell] !== 0; side++) {
        if (spot.beyond(side) === cell && fits(this.#field.mover, spot.cell)) return;
      }
      spot.putOnCenter(cell);
      spot.offsetX = offsetX * (1 - pull);
      spot.offsetY = offsetY * (1 - pull);
    }
    // The arrays are too coarse to hold any position in the cell.
    spot.putInWorld((x[agent] = oldX), (y[agent] = oldY));
  }
}
