/** The verdict on an edit. placement/rules.ts gives the same for a tower alone, more quickly. */

import { ascending, type Cell, NO_CELL } from "../../core/cells.js";
import type { EnemyStore } from "../../crowd/store.js";
import { type CrowdWalker, forEachDestination } from "../../crowd/walkers.js";
import { fieldFrom, legOfOwnEnemy, type SolvedRoute } from "../../routes/solved-route.js";
import type { BoardMap } from "../map.js";
import type { Traffic } from "../placement/options.js";
import { ACCEPTED, refuseIfAny, refuseRoutes } from "../placement/verdicts.js";
import type { Refusal, Verdict } from "../types.js";
import { Displacement } from "./displace.js";
import { InTheWay } from "./in-the-way.js";
import { cellsWhere } from "./map-patch.js";
import { type EditPlan, refusalOfTowers } from "./plan.js";
import { TriedEdit } from "./tried-edit.js";

export interface Judgement {
  readonly verdict: Verdict;
  /** What to do besides, if the edit is made. */
  readonly displacement?: Displacement;
}

interface OwnEnemy {
  readonly cell: Cell;
  readonly leg: number;
}

function thoseWithWayOut(route: SolvedRoute, cells: readonly Cell[] = []): OwnEnemy[] {
  return cells
    .filter((cell) => cell !== NO_CELL)
    .map((cell) => ({ cell, leg: legOfOwnEnemy(route, cell) }))
    .filter(({ cell, leg }) => fieldFrom(route.legs[leg], cell).distances[cell] < Infinity);
}

/** For each route, the cells that become walls. */
function newWallsOf({ before, after }: EditPlan): Cell[][] {
  return before.terrains.map(({ walls }, route) =>
    cellsWhere(before, (index) => walls[index] < after.terrains[route].walls[index]),
  );
}

/** Whether the edit could leave a cell with no way out, other than by its new tower. */
function mayCutOff({ before, after }: EditPlan, newWalls: readonly Cell[][]): boolean {
  if (after.ends !== before.ends || after.portals !== before.portals || newWalls.some((cells) => cells.length > 0))
    return true;
  return after.closedSides.some((sides, index) => (sides & ~before.closedSides[index]) !== 0);
}

function refusalOfSealing(tried: TriedEdit): Refusal | undefined {
  const sealed = tried.routes.map(({ legs }, route) =>
    legs.flatMap(({ starts }, leg) => starts.filter((start) => !tried.hasWayOut(start, route, leg))),
  );
  return refuseRoutes("seals-route", tried.routes, sealed);
}

/** `own` are the game's enemies that have a way out now. */
function refusalOfTrapping(
  tried: TriedEdit,
  crowd: EnemyStore,
  own: readonly OwnEnemy[][],
  displaced: readonly CrowdWalker[],
) {
  const trapped = tried.routes.map((_, route) =>
    own[route].filter(({ cell, leg }) => !tried.hasWayOut(cell, route, leg)).map(({ cell }) => cell),
  );
  const movedAside = new Set(displaced.map(({ slot }) => slot));
  forEachDestination(crowd.slots, (cell, route, leg, slot) => {
    if (!tried.hasWayOut(cell, route, leg) && !movedAside.has(slot)) trapped[route].push(cell);
  });
  return refuseRoutes("traps-enemy", tried.routes, trapped);
}

/** `whenUnsealed` gets to see the board as edited, unless the edit would be refused on a board without enemies too. */
export function judgeEdit(
  map: BoardMap,
  crowd: EnemyStore,
  plan: EditPlan,
  traffic: Traffic,
  whenUnsealed?: (tried: TriedEdit) => void,
): Judgement {
  const misplaced = refusalOfTowers(plan);
  if (misplaced) return { verdict: misplaced };
  const newWalls = newWallsOf(plan);
  const cutsOff = mayCutOff(plan, newWalls);
  if (!cutsOff && plan.placed.length === 0 && !whenUnsealed) return { verdict: ACCEPTED };

  const inTheWay = new InTheWay(
    map,
    crowd,
    plan,
    newWalls.map((cells) => ascending(cells.concat(plan.placed))),
  );
  const displacement = traffic.displace ? new Displacement(map, plan, inTheWay.walkers) : undefined;
  const atFault = inTheWay.cellsAtFault(displacement?.stuck() ?? inTheWay.walkers, traffic.own);
  const ownWithWayOut = map.routes.map((route, index) => thoseWithWayOut(route, traffic.own[index]));
  const refusal = TriedEdit.inspect(map, plan, (tried) => {
    const sealing = refusalOfSealing(tried);
    if (!sealing) whenUnsealed?.(tried);
    const mayTrap = cutsOff || tried.towerCutsOff;
    return (
      refuseIfAny("enemy", atFault) ??
      sealing ??
      (mayTrap ? refusalOfTrapping(tried, crowd, ownWithWayOut, inTheWay.walkers) : undefined)
    );
  });
  return { verdict: refusal ?? ACCEPTED, displacement };
}
