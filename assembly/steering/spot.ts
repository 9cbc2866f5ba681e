import { NO_CELL } from "../layers/cells";
import { bodyFits, FIELD, HEIGHT, WIDTH } from "./host";
import { bounded } from "./pairs";
import { along, beyond, cellOf, centerOf, Exit, NO_SIDE, normalOf, placeAt } from "./plane";
import { aimFrom, STRIDE, towards } from "./steering";
import { lengthOf, minus, plus, times, unit } from "./vector";

/** How far from a wall a centre stops. */
const SKIN = 1.0 / 1024;
/** A move that meets more sides than this is wedged in a corner. */
const MOST_SIDES = 8;

/** The one agent that is being taken from cell to cell. On the side of a cell, only `place` says which it is in. */
export class Spot {
  static position: v128;
  static place: v128;

  @inline
  static get cell(): i32 {
    return cellOf(Spot.place);
  }

  static put(position: v128): void {
    Spot.position = position;
    Spot.place = placeAt(position);
  }

  /** Moves on free ground, from cell to cell through their sides. At a wall it goes on along the wall. */
  static slide(move: v128): void {
    for (let met = 0; met < MOST_SIDES; met++) {
      const side = Exit.find(minus(Spot.position, centerOf(Spot.place)), move);
      const made = times(move, Exit.share);
      Spot.position = plus(Spot.position, made);
      if (side === NO_SIDE) return;
      move = minus(move, made);
      const neighbor = beyond(Spot.place, side);
      if (bodyFits(FIELD, cellOf(neighbor))) Spot.place = neighbor;
      else {
        move = minus(move, times(normalOf(side), along(side, move)));
        Spot.position = minus(Spot.position, times(normalOf(side), SKIN));
      }
    }
  }

  /** Goes `distance` as `steer` says, stride by stride. On free ground, it stops once it has gone `ownDistance`. */
  static pace(distance: f64, ownDistance: f64): void {
    let gone = 0.0;
    // No way has this many strides. The limit ends a walk even if the walls were written without a rebuild.
    for (let strides = 4 * WIDTH * HEIGHT + 32; strides > 0; strides--) {
      const isFree = bodyFits(FIELD, Spot.cell);
      const left = (isFree ? min(distance, ownDistance) : distance) - gone;
      if (left <= 0) return;
      const target = aimFrom(Spot.position, Spot.cell);
      if (target === NO_CELL) return;
      const way = towards(Spot.position, target);
      // The way back to free ground is one stride, but for its last cell.
      const stride = min(left, isFree ? STRIDE : max(STRIDE, lengthOf(way) - 1));
      const move = times(unit(way), stride);
      gone += stride;
      if (isFree) Spot.slide(move);
      else Spot.put(bounded(plus(Spot.position, move)));
    }
  }
}
