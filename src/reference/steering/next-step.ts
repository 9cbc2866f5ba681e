/** A field's `next`, split by the kind of step: a straight line can follow an ordinary one, but not a portal. */

import { type Cell, NO_CELL } from "../../core/cells.js";
import type { FieldKernel } from "../../kernel/layers.js";
import { THROUGH_PORTAL } from "../../kernel/walk-nodes.js";

export function takesPortal(field: FieldKernel, cell: Cell): boolean {
  return field.mover.links.hasPortalFrom(cell) && field.direction(cell) === THROUGH_PORTAL;
}

/** The field's next cell, or NO_CELL where the walk ends or takes a portal. */
export function ordinaryNext(field: FieldKernel, cell: Cell): Cell {
  return takesPortal(field, cell) ? NO_CELL : field.next(cell);
}
