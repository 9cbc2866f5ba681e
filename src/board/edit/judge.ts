/** The verdict on an edit. placement/rules.ts gives the same for a tower alone, more quickly. */

import { type CellSet, contains } from "../../core/cell-set.js";
import { ascending, type Cell, indexIn, NO_CELL, NOT_FOUND } from "../../core/cells.js";
import { bodyShape, stamp } from "../../core/grid/shapes.js";
import type { EnemyStore } from "../../crowd/store.js";
import { type CrowdWalker, forEachDestination, walkersOn } from "../../crowd/walkers.js";
import { fieldFrom } from "../../routes/solved-route.js";
import type { BoardMap } from "../map.js";
import type { Traffic } from "../placement/options.js";
import { ACCEPTED, refuseIfAny, refuseRoutes } from "../placement/verdicts.js";
import type { Refusal, Verdict } from "../types.js";
import { farthestBack, findRoom } from "./displace.js";
import { cellsWhere } from "./map-patch.js";
import { type EditPlan, refusalOfTowers } from "./plan.js";
import { bodyCellsOver, TriedEdit } from "./tried-edit.js";

/** A walker to move aside, and the nearest cells that have room for it. */
export interface Displacement {
  readonly walker: CrowdWalker;
  readonly room: readonly Cell[];
}

export interface Judgement {
  readonly verdict: Verdict;
  /** What to do besides, if the edit is made. */
  readonly displaced: readonly Displacement[];
}

/** For each route, the cells that become walls. */
function newWallsOf({ before, after }: EditPlan): Cell[][] {
  return before.terrains.map(({ walls }, route) =>
    cellsWhere(before, (index) => walls[index] < after.terrains[route].walls[index]),
  );
}

/** Finds who is on the cells that are `closed` to each route. `held` has the closed cells under those who cannot be moved aside. */
function findInTheWay(
  map: BoardMap,
  crowd: EnemyStore,
  plan: EditPlan,
  closed: readonly Cell[][],
  { own, displace }: Traffic,
) {
  const { grid, routes } = map;
  const covering: CellSet[] = [];
  const coversClosed = (cell: Cell, route: number): boolean =>
    contains((covering[route] ??= bodyCellsOver(grid, routes[route].bodySize, closed[route])), cell);
  const closedUnder = (cells: readonly Cell[], route: number): Cell[] =>
    stamp(grid, cells, bodyShape(grid, routes[route].bodySize)).filter(
      (cell) => indexIn(closed[route], cell) !== NOT_FOUND,
    );

  // The counts of held cells spare most edits a look at the crowd.
  const isAnyHeld = closed.some((cells) => crowd.heldCells.among(cells).length > 0);
  const walkers = isAnyHeld ? walkersOn(grid, crowd.slots, coversClosed) : [];
  const rooms = displace ? findRoom(map, plan, walkers) : [];
  const displaced = walkers.map((walker, index): Displacement => ({ walker, room: rooms[index] ?? [] }));
  const held = [
    ...displaced.flatMap(({ walker, room }) => (room.length > 0 ? [] : closedUnder(walker.stepCells, walker.route))),
    ...own.flatMap((cells = [], route) =>
      closedUnder(
        cells.filter((cell) => coversClosed(cell, route)),
        route,
      ),
    ),
  ];
  return { held: ascending(held), displaced };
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
  own: readonly Cell[][],
  displaced: readonly Displacement[],
) {
  const trapped = tried.routes.map((_, route) => own[route].filter((cell) => !tried.hasWayOut(cell, route, 0)));
  const movedAside = new Set(displaced.map(({ walker }) => walker.slot));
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
  if (misplaced) return { verdict: misplaced, displaced: [] };
  const newWalls = newWallsOf(plan);
  const mayCutOff = plan.after.ends !== plan.before.ends || newWalls.some((cells) => cells.length > 0);
  if (!mayCutOff && plan.placed.length === 0 && !whenUnsealed) return { verdict: ACCEPTED, displaced: [] };

  const closed = newWalls.map((cells) => ascending(cells.concat(plan.placed)));
  const { held, displaced } = findInTheWay(map, crowd, plan, closed, traffic);
  const ownWithWayOut = map.routes.map(({ legs: [leg] }, route) =>
    (traffic.own[route] ?? []).filter((cell) => cell !== NO_CELL && fieldFrom(leg, cell).distances[cell] < Infinity),
  );
  const refusal = TriedEdit.inspect(map, plan, (tried) => {
    const sealing = refusalOfSealing(tried);
    if (!sealing) whenUnsealed?.(tried);
    const mayTrap = mayCutOff || tried.towerCutsOff;
    return (
      refuseIfAny("enemy", held) ??
      sealing ??
      (mayTrap ? refusalOfTrapping(tried, crowd, ownWithWayOut, displaced) : undefined)
    );
  });
  return { verdict: refusal ?? ACCEPTED, displaced };
}

/** Call once the edit is made. */
export function moveAside(map: BoardMap, crowd: EnemyStore, displaced: readonly Displacement[]): void {
  for (const { walker, room } of displaced) {
    const cell = farthestBack(map.routes[walker.route], walker.leg, room);
    crowd.rewrite(walker.slot, crowd.slots.legOf(walker.slot), cell, cell, 0, 0);
  }
}
