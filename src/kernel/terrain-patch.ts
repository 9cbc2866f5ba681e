/**
 * The one way in which a terrain is changed, tried and changed back. An edit is a value, and applying one returns its
 * inverse. Movers and fields follow from the terrain exactly, so applying the inverse restores every bit.
 */

import type { Cell } from "../core/cells.js";
import type { MoverKernel, Terrain } from "./layers.js";

/** One value for all of a patch's cells, or a value for each. */
type PatchValues = number | ArrayLike<number>;

/** What some cells of a terrain become. What it leaves out stays as it is. */
export interface TerrainPatch {
  readonly terrain: Terrain;
  readonly cells: ArrayLike<Cell>;
  /** A cell's value is 1 for a wall and 0 for free ground, whatever tower stands there. */
  readonly walls?: PatchValues;
  readonly costs?: PatchValues;
  /** A strength of 0 means no tower. A tower on a wall leaves no trace in the terrain. */
  readonly strengths?: PatchValues;
}

function isWall({ blocked, towers }: Terrain, cell: Cell): boolean {
  return blocked[cell] !== 0 && towers[cell] === 0;
}

function valueAt(values: PatchValues, index: number): number {
  return typeof values === "number" ? values : values[index];
}

/** The terrain's movers, and then their fields, must be told afterwards. */
export function writePatch({ terrain, cells, walls, costs, strengths }: TerrainPatch): void {
  const { blocked, towers } = terrain;
  for (let index = 0; index < cells.length; index++) {
    const cell = cells[index];
    if (costs !== undefined) terrain.costs[cell] = valueAt(costs, index);
    if (walls === undefined && strengths === undefined) continue;
    const wall = walls === undefined ? isWall(terrain, cell) : valueAt(walls, index) !== 0;
    const strength = wall ? 0 : strengths === undefined ? towers[cell] : valueAt(strengths, index);
    blocked[cell] = wall || strength > 0 ? 1 : 0;
    // A field that never has a tower then never touches those pages.
    if (towers[cell] !== strength) towers[cell] = strength;
  }
}

/** The patch that would make these cells what they are now. */
export function readPatch(terrain: Terrain, cells: ArrayLike<Cell>) {
  const walls = new Uint8Array(cells.length);
  const costs = new Uint8Array(cells.length);
  const strengths = new Uint8Array(cells.length);
  for (let index = 0; index < cells.length; index++) {
    walls[index] = Number(isWall(terrain, cells[index]));
    costs[index] = terrain.costs[cells[index]];
    strengths[index] = terrain.towers[cells[index]];
  }
  return { terrain, cells, walls, costs, strengths } satisfies TerrainPatch;
}

/** Writes a patch, and returns the patch that undoes it. */
export function applyPatch(patch: TerrainPatch): TerrainPatch {
  const inverse = readPatch(patch.terrain, patch.cells);
  writePatch(patch);
  return inverse;
}

/** Runs `use` while a mover's terrain is patched. Only that mover is told, and it ends as it was, so no field is repaired. */
export function withPatch<T>(mover: MoverKernel, patch: Omit<TerrainPatch, "terrain">, use: () => T): T {
  const undo = applyPatch({ terrain: mover.terrain, ...patch });
  try {
    mover.update(patch.cells);
    return use();
  } finally {
    writePatch(undo);
    mover.update(patch.cells);
  }
}
