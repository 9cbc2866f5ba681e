import type { Lattice } from "../../grid/steps.js";

/** A cell next to a rect, as an offset from the rect's first cell. */
export interface RingCell {
  readonly dx: number;
  readonly dy: number;
  /** The rect's cells that are one step from it, as offsets in cell numbers. */
  readonly inside: readonly number[];
}

/** The cells around the rect that starts at `left`, `top`, clockwise. It is traced with one hand on the rect. */
export function ringAround(
  lattice: Lattice,
  gridWidth: number,
  [left, top, width, height]: readonly [left: number, top: number, width: number, height: number],
): RingCell[] {
  const { sides } = lattice;
  const isInside = (dx: number, dy: number): boolean => dx >= 0 && dy >= 0 && dx < width && dy < height;
  const ring: RingCell[] = [];
  let dx = 0;
  let dy = -1;
  // Start above the first cell, facing it.
  let heading = lattice.stepsAt(left, top - 1).findIndex((step) => step.dx === 0 && step.dy === 1);
  do {
    const steps = lattice.stepsAt(left + dx, top + dy);
    const inwards = steps.filter((step) => isInside(dx + step.dx, dy + step.dy));
    ring.push({ dx, dy, inside: inwards.map((step) => (dy + step.dy) * gridWidth + dx + step.dx) });
    while (isInside(dx + steps[heading].dx, dy + steps[heading].dy)) heading = (heading + sides - 1) % sides;
    dx += steps[heading].dx;
    dy += steps[heading].dy;
    heading = (heading + 1) % sides;
  } while (dx !== 0 || dy !== -1);
  return ring;
}
