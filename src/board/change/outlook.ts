/** The board as a change would leave it, with its enemies left out. Seal guards answer for a tower, and a trial for an edit. */

import type { Cell } from "../../core/cells.js";
import type { HiddenGoals } from "../../layers/sight/sighted-goals.js";
import { type SolvedRoute, startsToKeepOpen } from "../../routes/solved-route.js";
import type { Lanes } from "../lanes/lanes.js";
import { CellUse } from "../map/build-mask.js";
import type { BoardMap } from "../map/map.js";
import type { CutOffByLeg, SealGuards } from "../sealing/seal-guards.js";
import type { Lane, Refusal } from "../types.js";
import { refusalOfFootprint, refusalOfPlan } from "./ground.js";
import { endsMayCutOff } from "./lost-exits.js";
import { type EditPlan, planEdit } from "./plan.js";
import { type Change, type EditParts, NO_EDIT_PARTS } from "./read.js";
import { hasWayOut, Trial } from "./trial.js";
import { refuse, refuseRoutes } from "./verdicts.js";

/** An outlook is a value, which holds until the next commit, however enemies move. So a resting preview keeps one. */
export interface Outlook {
  readonly change: Change;
  /** What the change makes of its cells. A tower alone needs no plan. */
  readonly plan: EditPlan | undefined;
  /** Why the ground refuses the change, if it does. What follows is then not worked out. */
  readonly misplaced: Refusal | undefined;
  /** The refusal for the legs whose starts would be cut off, if there are any. What follows then means nothing. */
  readonly sealing: Refusal | undefined;
  /** For each route, the cells that would lose their way out. Undefined if no cell would. */
  readonly cutOff: readonly CutOffByLeg[] | undefined;
  /** The lanes afterwards, if they were asked for and the change is not refused. */
  readonly lanes: readonly Lane[] | undefined;
}

/** The parts of a board that an outlook is worked out from. */
interface Sources {
  readonly map: BoardMap;
  readonly guards: SealGuards;
  readonly lanes: Lanes;
}

function misplacedOutlook(change: Change, misplaced: Refusal): Outlook {
  return { change, plan: undefined, misplaced, sealing: undefined, cutOff: undefined, lanes: undefined };
}

function sealedStarts(route: SolvedRoute, cutOff: CutOffByLeg): Cell[] {
  const { legs } = route;
  const sealed: Cell[] = [];
  for (let leg = 0; leg < legs.length; leg++) {
    for (const start of startsToKeepOpen(route, leg)) if (!hasWayOut(legs[leg], start, cutOff[leg])) sealed.push(start);
  }
  return sealed;
}

/** The goals that a tower would hide from their exits, on any route; or undefined if there are none. */
function goalsHiddenBy({ layers }: BoardMap, tower: Change): HiddenGoals | undefined {
  const hidden = layers.hideable.flatMap((goals) => goals.hiddenBy(tower) ?? []);
  if (hidden.length === 0) return undefined;
  return {
    cells: hidden.flatMap(({ cells }) => cells),
    leadToOthers: hidden.every(({ leadToOthers }) => leadToOthers),
  };
}

/** Guards and lanes go by today's goals. So where it would matter that the tower hides some, it is tried as an edit is. */
function outlookOfTower(sources: Sources, change: Change, wantsLanes: boolean): Outlook {
  const { map, guards, lanes } = sources;
  const misplaced = refusalOfFootprint(map.buildMask, change.footprint);
  if (misplaced) return misplacedOutlook(change, misplaced);
  const hidden = map.layers.hideable.length > 0 ? goalsHiddenBy(map, change) : undefined;
  if (hidden && !hidden.leadToOthers) return outlookOfEdit(sources, change, NO_EDIT_PARTS, wantsLanes);
  const cutOff = guards.cutOffBy(change.footprint);
  const sealed = cutOff?.map((byLeg, route) => sealedStarts(map.routes[route], byLeg));
  const sealing = sealed && refuseRoutes("seals-route", map.routes, sealed);
  const after = wantsLanes && !sealing ? lanes.around(change) : undefined;
  if (hidden && after?.some(({ waypoints }) => hidden.cells.includes(waypoints[waypoints.length - 1]))) {
    return outlookOfEdit(sources, change, NO_EDIT_PARTS, wantsLanes);
  }
  return { change, plan: undefined, misplaced, sealing, cutOff, lanes: after };
}

function mayCutOff(map: BoardMap, { before, after, placed, newWalls, relinked }: EditPlan): boolean {
  // A wall that is taken out of an area leaves a new start, which may have no way out.
  const touchesCheckpoint = before.uses.some((use) => use & CellUse.Checkpoint);
  const closesAny = [placed, relinked, ...newWalls].some((cells) => cells.length > 0);
  return touchesCheckpoint || closesAny || (after.ends !== before.ends && endsMayCutOff(map, after.ends));
}

function outlookOfEdit({ map, lanes }: Sources, change: Change, rest: EditParts, wantsLanes: boolean): Outlook {
  const plan = planEdit(map, change, rest);
  const misplaced = refusalOfPlan(plan);
  if (misplaced) return misplacedOutlook(change, misplaced);
  const sealed = map.routes.map((): Cell[] => []);
  const cutOff: CutOffByLeg[] = [];
  const lanesByRoute: Lane[][] = [];
  const inspect = (trial: Trial): void => {
    for (const index of trial.members) {
      const route = trial.routes[index];
      sealed[index] = sealedStarts(
        route,
        route.legs.map((_, leg) => trial.cutOffByTower(index, leg)),
      );
    }
    if (sealed.some((starts) => starts.length > 0)) return;
    for (const index of trial.members) {
      const route = trial.routes[index];
      cutOff[index] = route.legs.map((_, leg) => trial.cutOff(index, leg));
      if (wantsLanes) lanesByRoute[index] = lanes.during(route, trial.tower, plan.sold, plan.placed);
    }
  };
  if (wantsLanes || mayCutOff(map, plan)) Trial.run(map, change, plan, inspect);
  const sealing = refuseRoutes("seals-route", map.routes, sealed);
  return {
    change,
    plan,
    misplaced,
    sealing,
    cutOff: cutOff.some((byLeg) => byLeg.some(Boolean)) ? cutOff : undefined,
    lanes: wantsLanes && !sealing ? Object.freeze(lanesByRoute.flat()) : undefined,
  };
}

export function outlookOf(sources: Sources, change: Change, wantsLanes: boolean): Outlook {
  if (change.isOutside) return misplacedOutlook(change, refuse("outside", []));
  return change.rest
    ? outlookOfEdit(sources, change, change.rest, wantsLanes)
    : outlookOfTower(sources, change, wantsLanes);
}
