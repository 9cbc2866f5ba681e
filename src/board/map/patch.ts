/**
 * Some cells of a board's map, as a value. An edit reads the cells that it touches, works on that copy, and writes it back
 * if it is accepted; a snapshot is made of such copies too. A patch goes by route, so it does not depend on which routes
 * share their layers.
 *
 *     cells          7   8   9
 *     uses           .   S   .      bits of CellUse, without Tower
 *     strengths    255   0   0
 *     terrains[0]    walls, costs   "main"    ┐ one object, for as long as
 *     terrains[1]    walls, costs   "boss"    ┘ the two routes agree
 */

import { ascending, type Cell } from "../../core/cells.js";
import type { Geometry } from "../../core/geometry.js";
import type { PortalTable } from "../../core/portal-table.js";
import type { RouteEnds } from "../../routes/ends.js";
import { CellUse } from "./build-mask.js";

export interface RouteColumns {
  readonly walls: Uint8Array;
  readonly costs: Uint8Array;
}

/** Each array has a byte for each of some cells. Arrays are shared between patches, so a finished one is never written to. */
export interface MapColumns {
  readonly uses: Uint8Array;
  readonly strengths: Uint8Array;
  /** The sides that fences close, as src/core/fences.ts describes. */
  readonly closedSides: Uint8Array;
  /** Each route has an entry. */
  readonly terrains: readonly RouteColumns[];
}

export interface MapPatch extends MapColumns {
  /** The cells ascend. */
  readonly cells: readonly Cell[];
  /** Every route's spawns and exits. It is the same list for as long as none changes. */
  readonly ends: readonly RouteEnds[];
  /** All of the map's portals. The cells need not include the ends of those that change. */
  readonly portals: PortalTable;
}

/** A patch of which what is left out stays as it is. Most edits are one strength or one cost, and need no copy of the map. */
export interface PartialPatch extends Partial<Omit<MapPatch, "strengths">> {
  readonly cells: readonly Cell[];
  /** One for all of the cells, or one for each. */
  readonly strengths?: number | Uint8Array;
  /** One cost for all of the cells on every route, in place of `terrains`. */
  readonly cost?: number;
}

/** Picks one of the arrays. */
type ColumnOf = (columns: MapColumns) => Uint8Array;

/** Makes each array with `build`, once for all the routes that share one in `like`. */
export function buildColumns(like: MapColumns, build: (columnOf: ColumnOf) => Uint8Array): MapColumns {
  const terrains: RouteColumns[] = [];
  for (const [route, shared] of like.terrains.entries()) {
    terrains[route] = terrains[like.terrains.indexOf(shared)] ?? {
      walls: build((columns) => columns.terrains[route].walls),
      costs: build((columns) => columns.terrains[route].costs),
    };
  }
  return {
    uses: build(({ uses }) => uses),
    strengths: build(({ strengths }) => strengths),
    closedSides: build(({ closedSides }) => closedSides),
    terrains,
  };
}

/** The part of a patch that is at these indexes, which ascend. */
export function select(patch: MapPatch, indexes: readonly number[]): MapPatch {
  if (indexes.length === patch.cells.length) return patch;
  const columns = buildColumns(patch, (columnOf) => {
    const column = columnOf(patch);
    return new Uint8Array(indexes.map((index) => column[index]));
  });
  return { ...patch, ...columns, cells: indexes.map((index) => patch.cells[index]) };
}

/** The indexes of a patch's cells for which `applies`. */
export function indexesWhere({ cells }: MapPatch, applies: (index: number) => boolean): number[] {
  const indexes: number[] = [];
  for (let index = 0; index < cells.length; index++) if (applies(index)) indexes.push(index);
  return indexes;
}

export function cellsWhere(patch: MapPatch, applies: (index: number) => boolean): Cell[] {
  return indexesWhere(patch, applies).map((index) => patch.cells[index]);
}

/** Both ends of each fence and each portal that differs between two patches of the same cells, ascending. */
export function relinkedCells(geometry: Geometry, before: MapPatch, after: MapPatch): Cell[] {
  const ends = before.portals.differingEnds(after.portals);
  for (const [index, cell] of before.cells.entries()) {
    const sides = before.closedSides[index] ^ after.closedSides[index];
    for (let side = 0; sides >> side !== 0; side++)
      if ((sides >> side) & 1) ends.push(cell, geometry.neighborOf(cell, side));
  }
  return ascending(ends);
}

// The rest compare two patches of the same cells, at one index.

export function wallDiffers(a: MapColumns, b: MapColumns, index: number): boolean {
  if ((a.uses[index] ^ b.uses[index]) & CellUse.HighGround) return true;
  return a.terrains.some(({ walls }, route) => walls[index] !== b.terrains[route].walls[index]);
}

/** All that a `TerrainEdit` can change. */
export function terrainDiffers(a: MapColumns, b: MapColumns, index: number): boolean {
  if ((a.uses[index] ^ b.uses[index]) & CellUse.Unbuildable || wallDiffers(a, b, index)) return true;
  return a.terrains.some(({ costs }, route) => costs[index] !== b.terrains[route].costs[index]);
}

export function anythingDiffers(a: MapColumns, b: MapColumns, index: number): boolean {
  if (a.uses[index] !== b.uses[index] || a.strengths[index] !== b.strengths[index]) return true;
  return a.closedSides[index] !== b.closedSides[index] || terrainDiffers(a, b, index);
}
