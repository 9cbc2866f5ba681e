import { solvedRouteReaderOf } from "../../board/route-views.js";
import { wrongType } from "../../core/arguments.js";
import type { Cell } from "../../core/cells.js";
import type { ChangeLock } from "../../core/change-lock.js";
import type { Grid } from "../../core/grid/types.js";
import { ReadOnlyField } from "../../field/field.js";
import type { FieldView } from "../../field/types.js";
import type { SteeringLeg } from "../../kernel/steering.js";
import { fieldFrom, type Leg, type LegFields } from "../../routes/solved-route.js";
import type { Route } from "../../routes/types.js";

/** What a horde follows: a route, or a field as a route of one leg. */
export interface Guide {
  readonly grid: Grid;
  readonly lock: ChangeLock;
  readonly checkpoints: readonly Cell[];
  /** Returns the legs as they are now, since an edit may give a board other fields. The list stays the same object until one does. */
  legs(): readonly LegFields[];
}

function fieldGuide(view: ReadOnlyField<Grid>): Guide {
  let legs: readonly LegFields[] = [];
  return {
    grid: view.grid,
    lock: ReadOnlyField.lockOf(view),
    checkpoints: [],
    legs() {
      const field = ReadOnlyField.kernelOf(view);
      if (legs[0]?.field !== field) legs = [{ field, whenSealed: undefined }];
      return legs;
    },
  };
}

export function readGuide(guide: FieldView | Route): Guide {
  if (guide instanceof ReadOnlyField) return fieldGuide(guide);
  const readRoute = solvedRouteReaderOf(guide as Route);
  if (!readRoute) throw wrongType("guide", 'a field, or a route such as board.route("main")', guide);
  const { fields, checkpoints } = guide as Route;
  return { ...fieldGuide(fields[0] as ReadOnlyField<Grid>), checkpoints, legs: () => readRoute().legs };
}

/** Returns a guide's legs with what the later legs cost now. */
export function steeringLegsOf(guide: Guide): SteeringLeg[] {
  const legs = guide.legs();
  const steeringLegs = new Array<SteeringLeg>(legs.length);
  for (let index = legs.length - 1, costAfter = 0; index >= 0; index--) {
    const { field, whenSealed } = legs[index];
    steeringLegs[index] = { field, whenSealed, costAfter };
    if (index === 0) break;
    const leg = legs[index] as Leg;
    costAfter += leg.starts.reduce((least, start) => Math.min(least, fieldFrom(leg, start).distances[start]), Infinity);
  }
  return steeringLegs;
}
