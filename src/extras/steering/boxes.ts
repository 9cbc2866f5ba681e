/** A box round some cells rules out nearly every agent of a horde, far sooner than finding each agent's cell would. */

import { highestBit, lowestBit } from "../../core/bits.js";
import type { CellSet } from "../../core/cell-set.js";
import type { Grid } from "../../core/grid/types.js";
import type { Coordinates } from "../../kernel/steering.js";

/** No part of a hexagon is this many cells from the centre of another in its column or row, across that line. */
const MARGIN = 1.125;

type Box = Readonly<Record<"left" | "top" | "right" | "bottom", number>>;

/** The columns and rows that some sets span, or undefined if they are empty. It may be a little wider than they are. */
function boundsOf(sets: readonly CellSet[], { width, size }: Grid): Box | undefined {
  let [left, top, right, bottom] = [width, size, -1, -1];
  for (const { first, bits } of sets) {
    for (let byte = 0; byte < bits.length; byte++) {
      if (bits[byte] === 0) continue;
      const lowest = first + 8 * byte + lowestBit(bits[byte]);
      const highest = Math.min(first + 8 * byte + highestBit(bits[byte]), size - 1);
      const lowestRow = Math.floor(lowest / width);
      const highestRow = Math.floor(highest / width);
      left = Math.min(left, lowestRow === highestRow ? lowest % width : 0);
      right = Math.max(right, lowestRow === highestRow ? highest % width : width - 1);
      top = Math.min(top, lowestRow);
      bottom = Math.max(bottom, highestRow);
    }
  }
  return right < 0 ? undefined : { left, top, right, bottom };
}

/** A box in world units that holds each agent whose cell is in one of the sets, if no body's offset is above `bodyOffset`. */
export function boxAround(sets: readonly CellSet[], grid: Grid, bodyOffset: number): Box | undefined {
  const bounds = boundsOf(sets, grid);
  if (!bounds) return undefined;
  const first = grid.center(grid.cell(bounds.left, bounds.top));
  const last = grid.center(grid.cell(bounds.right, bounds.bottom));
  const margin = MARGIN * grid.cellSize;
  return {
    left: first.x - margin,
    top: first.y - margin,
    right: last.x + margin + bodyOffset,
    bottom: last.y + margin + bodyOffset,
  };
}

export function agentsIn({ left, top, right, bottom }: Box, xs: Coordinates, ys: Coordinates, count: number): number[] {
  const middleY = (top + bottom) / 2;
  const halfHeight = (bottom - top) / 2;
  const agents: number[] = [];
  for (let agent = 0; agent < count; agent++) {
    // This test is nearly always false, whereas a test against each edge could not be predicted.
    if (Math.abs(ys[agent] - middleY) <= halfHeight && xs[agent] >= left && xs[agent] <= right) agents.push(agent);
  }
  return agents;
}
