/** Whether the ground takes a tower: the refusals that need no search and no enemies. */

import { type Cell, indexIn, NOT_FOUND } from "../../core/cells.js";
import { type BuildMask, CellUse } from "../map/build-mask.js";
import { cellsWhere, wallDiffers } from "../map/patch.js";
import type { Reason, Refusal } from "../types.js";
import type { EditPlan } from "./plan.js";
import { ON_CHECKPOINT, refuseIfAny } from "./verdicts.js";

/** Why no tower may stand on a footprint whose cells have these uses, if none may. */
function refusalForUses(footprint: readonly Cell[], useOf: (cell: Cell) => number): Refusal | undefined {
  const cellsFor = (use: number): Cell[] => footprint.filter((cell) => useOf(cell) & use);
  const where = (reason: Reason, use: number) => refuseIfAny(reason, cellsFor(use));
  const message = cellsFor(CellUse.Checkpoint).length > 0 ? ON_CHECKPOINT : undefined;
  return (
    where("blocked", CellUse.Wall | CellUse.Tower) ??
    where("spawn", CellUse.Spawn) ??
    where("exit", CellUse.Exit) ??
    refuseIfAny("unbuildable", cellsFor(CellUse.Unbuildable | CellUse.Checkpoint), message)
  );
}

/** Why no tower may stand on a footprint of the map as it is, if none may. */
export function refusalOfFootprint({ vacant, uses }: BuildMask, footprint: readonly Cell[]): Refusal | undefined {
  return footprint.every((cell) => vacant[cell] === 1) ? undefined : refusalForUses(footprint, (cell) => uses[cell]);
}

/** Why the plan leaves a tower where none may stand, if it does. */
export function refusalOfPlan({ before, after, sold, placed }: EditPlan): Refusal | undefined {
  const { cells } = before;
  const staysStanding = (index: number): boolean =>
    before.strengths[index] > 0 && indexIn(sold, cells[index]) === NOT_FOUND;
  const isPlaced = (index: number): boolean => indexIn(placed, cells[index]) !== NOT_FOUND;
  const isBlocked = (index: number): boolean => {
    const use = after.uses[index];
    if (!staysStanding(index)) return (use & CellUse.Wall) !== 0 && isPlaced(index);
    return isPlaced(index) || wallDiffers(before, after, index) || (use & (CellUse.Spawn | CellUse.Exit)) !== 0;
  };
  return (
    refuseIfAny("blocked", cellsWhere(before, isBlocked)) ??
    refusalForUses(placed, (cell) => after.uses[indexIn(cells, cell)])
  );
}
