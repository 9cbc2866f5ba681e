/** The ground enemies of a crowd, as the rules of placement see them. */

import type { Cell } from "../core/cells.js";
import type { Grid } from "../core/grid/types.js";
import { PROPERTIES } from "./properties.js";
import type { EnemySlots } from "./slots.js";
import { isDiagonal, portalLengthOf } from "./step.js";

/** A ground enemy, whose cells are those of its body. Its slot holds until the crowd is next changed. */
export interface Walker {
  readonly slot: number;
  readonly route: number;
  readonly leg: number;
  /** The nearer end of its step. */
  readonly cell: Cell;
  /** Both ends of its step, and the two cells beside a diagonal one. */
  readonly stepCells: readonly Cell[];
  /** The length of the portal that it is in, or NO_PORTAL. */
  readonly portal: number;
}

/** Visits the cell that each walker is heading for. */
export function forEachDestination(
  slots: EnemySlots,
  visit: (cell: Cell, route: number, leg: number, slot: number) => void,
): void {
  const { to } = slots.columns;
  slots.forEach((leg, slot) => {
    if (!leg.flying) visit(leg.cellOf(to[slot]), leg.routeIndex, leg.legIndex, slot);
  });
}

/** The walkers whose step needs a cell that `matters` on their route. */
export function walkersOn(grid: Grid, slots: EnemySlots, matters: (cell: Cell, route: number) => boolean): Walker[] {
  const { columns } = slots;
  const walkers: Walker[] = [];
  forEachDestination(slots, (to, route, legIndex, slot) => {
    const leg = slots.legOf(slot);
    const from = leg.cellOf(columns.from[slot]);
    const down = to > from ? grid.width : -grid.width;
    const stepCells = isDiagonal(columns, slot) ? [from, to, from + down, to - down] : [from, to];
    if (!stepCells.some((cell) => matters(cell, route))) return;
    walkers.push({
      slot,
      route,
      leg: legIndex,
      cell: PROPERTIES.cell(leg, columns, slot),
      stepCells,
      portal: portalLengthOf(columns, slot),
    });
  });
  return walkers;
}
