/** The rules of fences for a body. move-rules.ts has the rule for diagonal steps. */

import type { Cell } from "../core/cells.js";
import { geometryOf } from "../core/grid/base.js";
import { bodyShape, stamp } from "../core/grid/shapes.js";
import type { Grid } from "../core/grid/types.js";
import type { Links } from "../kernel/links.js";

/**
 * By the cell of the body, a bit for each side through which any of its cells would cross a fence. Higher bits mean
 * nothing. Undefined with no fences.
 */
export function closedSidesOfBody(grid: Grid, links: Links, bodySize: number): Uint8Array | undefined {
  if (!links.hasFences) return undefined;
  if (bodySize === 1) return links.store.bytes;
  const shape = bodyShape(grid, bodySize);
  return new Uint8Array(grid.size).map((_, cell) =>
    stamp(grid, [cell], shape).reduce((sides, under) => sides | links.closedSides(under), 0),
  );
}

/** Whether a two-way fence lies between two cells of a body, which then does not fit. */
export function hasFenceThrough(grid: Grid, links: Links, body: readonly Cell[]): boolean {
  const geometry = geometryOf(grid);
  const isClosed = (from: Cell, side: number): boolean => ((links.closedSides(from) >> side) & 1) === 1;
  return body.some((cell) => {
    for (let side = 0; side < geometry.sides; side++) {
      const beyond = geometry.neighborOf(cell, side);
      if (isClosed(cell, side) && body.includes(beyond) && isClosed(beyond, geometry.opposite(side))) return true;
    }
    return false;
  });
}
