import { integerIn } from "../core/arguments.js";
import { type Cell, NO_CELL, readCell } from "../core/cells.js";
import type { Grid } from "../core/grid/types.js";
import { ReadOnlyField } from "../field/field.js";
import type { FieldKernel } from "../kernel/layers.js";
import type { SolvedRoute } from "../routes/solved-route.js";
import type { Lanes } from "./lanes/lanes.js";
import type { Route } from "./types.js";

/** The routes as a game sees them. Legs that have one field and name the same ends share a view of it. */
export function viewRoutes<G extends Grid>(grid: G, routes: readonly SolvedRoute[], lanes: Lanes): readonly Route<G>[] {
  const fieldViews = new Map<FieldKernel, ReadOnlyField<G>>();
  const viewOf = (field: FieldKernel, exits: readonly Cell[]): ReadOnlyField<G> => {
    const known = fieldViews.get(field);
    const view = known && String(known.exits) === String(exits) ? known : new ReadOnlyField(grid, exits, field);
    fieldViews.set(field, view);
    return view;
  };
  const views = routes.map(({ name, spawns, checkpoints, exits, bodySize, reach, breach, legs }, index) => {
    const fields = legs.map(({ field, goals }, leg) => viewOf(field, leg < checkpoints.length ? goals : exits));
    return Object.freeze({
      name,
      spawns,
      checkpoints,
      exits,
      bodySize,
      reach,
      breach,
      fields: Object.freeze(fields),
      laneFrom(cell: Cell, leg = 0) {
        const start = readCell("cell", cell, grid.size, NO_CELL);
        const firstLeg = integerIn("leg", leg, 0, checkpoints.length);
        return start === NO_CELL ? undefined : lanes.from(index, firstLeg, start);
      },
    });
  });
  return Object.freeze(views);
}
