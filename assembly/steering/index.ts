// What bindings/steering.ts calls.

import { cellOf, fromWorld, placeAt } from "./plane";
import { aimFrom, headingTo } from "./steering";
import { xOf, yOf } from "./vector";

export { moveHorde } from "./horde/frame";
export { forget } from "./notes";

let lastHeading = f64x2.splat(0);

/** The x of the heading from a world position. */
export function steerX(x: f64, y: f64): f64 {
  const position = fromWorld(f64x2(x, y));
  lastHeading = headingTo(position, aimFrom(position, cellOf(placeAt(position))));
  return xOf(lastHeading);
}

/** The y of the last such heading. */
export function steerY(): f64 {
  return yOf(lastHeading);
}
