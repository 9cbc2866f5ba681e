/** Works out what an edit would make of the cells that it touches. Nothing here writes to the board or searches it. */

import { ascending, type Cell, indexIn, sameCells } from "../../core/cells.js";
import { changeFences } from "../../core/fences.js";
import { geometryOf } from "../../core/grid/base.js";
import { cellsOfLinkEdit } from "../../layers/link-edit.js";
import { type RouteEnds, setKey } from "../../routes/ends.js";
import type { RouteRules } from "../../routes/types.js";
import { CellUse, forEachRouteUse } from "../map/build-mask.js";
import type { BoardMap } from "../map/map.js";
import { buildColumns, cellsWhere, type MapPatch, type RouteColumns, relinkedCells } from "../map/patch.js";
import type { Change, EditParts, TerrainChange } from "./read.js";

export interface EditPlan {
  /** The same cells as they are, and as the whole edit would leave them. */
  readonly before: MapPatch;
  readonly after: MapPatch;
  /** The cells of `remove` that have a tower, and those of `place`. A cell may be in both. */
  readonly sold: readonly Cell[];
  readonly placed: readonly Cell[];
  /** For each route, the cells that become walls. */
  readonly newWalls: readonly (readonly Cell[])[];
  /** Both ends of each fence and each portal that changes. */
  readonly relinked: readonly Cell[];
}

/** A list that stays the same is the same object, and so is the whole if all do. */
function endsAfter(before: readonly RouteEnds[], { sharedEnds, routeEnds }: EditParts): readonly RouteEnds[] {
  if (!sharedEnds.spawns && !sharedEnds.exits && routeEnds.length === 0) return before;
  const listAfter = (key: keyof RouteEnds, route: number): readonly Cell[] => {
    const old = before[route][key];
    const followsMain = (): boolean => route === 0 || setKey(old) === setKey(before[0][key]);
    const given = routeEnds[route]?.[key] ?? (sharedEnds[key] && followsMain() ? sharedEnds[key] : old);
    return sameCells(given, old) ? old : given;
  };
  const after = before.map((_, route) => ({ spawns: listAfter("spawns", route), exits: listAfter("exits", route) }));
  const isSame = after.every(
    ({ spawns, exits }, route) => spawns === before[route].spawns && exits === before[route].exits,
  );
  return isSame ? before : after;
}

/** The bits of CellUse that the routes give each cell that has any. */
function usesOfEnds({ grid, routes }: BoardMap, ends: readonly RouteEnds[]): Map<Cell, number> {
  const endUses = new Map<Cell, number>();
  const moved = routes.map((route, index): RouteRules => ({ ...route, ...ends[index] }));
  forEachRouteUse(grid, moved, (cell, use) => endUses.set(cell, (endUses.get(cell) ?? 0) | use));
  return endUses;
}

function differingKeys(a: ReadonlyMap<Cell, number>, b: ReadonlyMap<Cell, number>): Cell[] {
  return [...a.keys(), ...b.keys()].filter((cell) => a.get(cell) !== b.get(cell));
}

function withBit(use: number, bit: CellUse, isSet: boolean): number {
  return isSet ? use | bit : use & ~bit;
}

/** Writes one change into a patch that is being built. A route that it singles out gets columns of its own. */
function changeTerrain(
  cells: readonly Cell[],
  uses: Uint8Array,
  terrains: RouteColumns[],
  change: TerrainChange,
): void {
  const { blocked, highGround, unbuildable, cost, route } = change;
  if (route !== undefined && terrains.some((other, index) => other === terrains[route] && index !== route)) {
    terrains[route] = { walls: terrains[route].walls.slice(), costs: terrains[route].costs.slice() };
  }
  const changed = route === undefined ? [...new Set(terrains)] : [terrains[route]];
  const changesBoard = route === undefined || route === 0;
  // Undefined leaves the wall, or the lack of one, as it is.
  const wall = highGround === true ? true : blocked;
  for (const cell of change.cells) {
    const index = indexIn(cells, cell);
    for (const { walls, costs } of changed) {
      if (wall !== undefined) walls[index] = Number(wall);
      if (cost !== undefined) costs[index] = cost;
    }
    if (!changesBoard) continue;
    let use = uses[index];
    if (blocked !== undefined || highGround !== undefined) use = withBit(use, CellUse.HighGround, highGround === true);
    if (unbuildable !== undefined) use = withBit(use, CellUse.Unbuildable, unbuildable);
    uses[index] = withBit(use, CellUse.Wall, terrains[0].walls[index] === 1 && (use & CellUse.HighGround) === 0);
  }
}

export function planEdit(map: BoardMap, { footprint: placed, strength }: Change, edit: EditParts): EditPlan {
  const sold = edit.remove.filter((cell) => map.buildMask.strengthOf(cell) > 0);
  const ends = endsAfter(map.ends, edit);
  const endUses = ends === map.ends ? undefined : usesOfEnds(map, ends);
  const atEnds = endUses ? differingKeys(usesOfEnds(map, map.ends), endUses) : [];
  const cells = ascending(
    sold.concat(
      placed,
      atEnds,
      cellsOfLinkEdit(edit.links),
      edit.terrain.flatMap((change) => change.cells),
    ),
  );

  const before = map.read(cells);
  const {
    uses,
    strengths,
    closedSides,
    terrains: shared,
  } = buildColumns(before, (columnOf) => columnOf(before).slice());
  const terrains = [...shared];
  for (const cell of sold) strengths[indexIn(cells, cell)] = 0;
  for (const change of edit.terrain) changeTerrain(cells, uses, terrains, change);
  for (const cell of atEnds) {
    const index = indexIn(cells, cell);
    uses[index] = (uses[index] & ~(CellUse.Spawn | CellUse.Exit)) | (endUses?.get(cell) ?? 0);
  }
  changeFences(geometryOf(map.grid), cells, closedSides, edit.links.removeFences, edit.links.addFences);
  const portals = before.portals.with(edit.links.removePortals, edit.links.addPortals);
  for (const cell of placed) strengths[indexIn(cells, cell)] = strength;
  const after = { cells, uses, strengths, closedSides, terrains, ends, portals };
  const newWalls = before.terrains.map(({ walls }, route) =>
    cellsWhere(before, (index) => walls[index] < terrains[route].walls[index]),
  );
  return { before, after, sold, placed, newWalls, relinked: relinkedCells(geometryOf(map.grid), before, after) };
}
