import { geometryOf } from "../../core/grid/base.js";
import type { Rect } from "../../core/grid/rects.js";
import { bodyExtent } from "../../core/grid/shapes.js";
import { hexSteps } from "../../core/grid/steps.js";
import type { Grid } from "../../core/grid/types.js";

/**
 * The cells around those that a tower closes, clockwise, as columns and rows from the first cell of the tower's rect. A
 * tower closes its own cells and, to a big body, every cell from which the body would cover one of them.
 */
export interface Ring {
  readonly dx: readonly number[];
  readonly dy: readonly number[];
  /** For each cell of the ring, the closed cells that are one step from it, in cell numbers from the rect's first. */
  readonly inwardOffsets: readonly (readonly number[])[];
}

/** Makes the test of whether a body at an offset from a rect's first cell, which is at `left`, `top`, would cover some of the rect. */
function closedBy(grid: Grid, { width, height }: Rect, bodySize: number, left: number, top: number) {
  const radius = bodyExtent(grid, bodySize).after;
  const isInRect = (dx: number, dy: number): boolean => dx >= 0 && dy >= 0 && dx < width && dy < height;
  return (dx: number, dy: number): boolean => {
    if (grid.kind === "square") return dx >= -radius && dy >= -radius && dx < width && dy < height;
    for (let y = dy - radius; y <= dy + radius; y++) {
      for (let x = dx - radius; x <= dx + radius; x++) {
        if (isInRect(x, y) && hexSteps(grid.layout, left + dx, top + dy, left + x, top + y) <= radius) return true;
      }
    }
    return false;
  };
}

/** Traces the ring by wall following, with the right hand on the closed cells. Of `left` and `top`, only the parity matters, and only on hexagons. */
export function ringAround(grid: Grid, rect: Rect, bodySize: number, left: number, top: number): Ring {
  const { lattice } = geometryOf(grid);
  const { sides } = lattice;
  const isClosed = closedBy(grid, rect, bodySize, left, top);
  const ring = { dx: [] as number[], dy: [] as number[], inwardOffsets: [] as number[][] };
  // Start above the first cell, facing down.
  let start = -1;
  while (isClosed(0, start)) start--;
  let dx = 0;
  let dy = start;
  let heading = lattice.stepsAt(left, top + dy).findIndex((step) => step.dx === 0 && step.dy === 1);
  do {
    const steps = lattice.stepsAt(left + dx, top + dy);
    const inwards = steps.filter((step) => isClosed(dx + step.dx, dy + step.dy));
    ring.dx.push(dx);
    ring.dy.push(dy);
    ring.inwardOffsets.push(inwards.map((step) => (dy + step.dy) * grid.width + dx + step.dx));
    while (isClosed(dx + steps[heading].dx, dy + steps[heading].dy)) heading = (heading + sides - 1) % sides;
    dx += steps[heading].dx;
    dy += steps[heading].dy;
    heading = (heading + 1) % sides;
  } while (dx !== 0 || dy !== start);
  return ring;
}
