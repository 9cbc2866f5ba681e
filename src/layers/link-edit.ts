/** Changes to fences and portals, as a game asks for them and as patches. */

import { ascending, type Cell } from "../core/cells.js";
import { type CheckedFence, cellsAtEnds, changeFences, listFences, readFences } from "../core/fences.js";
import { geometryOf } from "../core/grid/base.js";
import type { Grid } from "../core/grid/types.js";
import { type OneWayPortal, readPortals } from "../core/portals.js";
import type { LinkPatch, Links } from "../kernel/links.js";

/** Each kind's removals come before its additions. */
export interface LinkEdit {
  readonly removeFences: readonly CheckedFence[];
  readonly addFences: readonly CheckedFence[];
  readonly removePortals: readonly OneWayPortal[];
  readonly addPortals: readonly OneWayPortal[];
}

export const NO_LINK_EDIT: LinkEdit = { removeFences: [], addFences: [], removePortals: [], addPortals: [] };

/** The edit that gives a new map the `fences` and `portals` of its options. */
export function readInitialLinks(
  grid: Grid,
  { fences = [], portals = [] }: { fences?: unknown; portals?: unknown },
): LinkEdit {
  const addFences = readFences("fences", fences, geometryOf(grid));
  return { ...NO_LINK_EDIT, addFences, addPortals: readPortals("portals", portals, grid.size) };
}

/** The cells that an edit may change the links of. */
export function cellsOfLinkEdit({ removeFences, addFences, removePortals, addPortals }: LinkEdit): Cell[] {
  return cellsAtEnds([...removeFences, ...addFences, ...removePortals, ...addPortals]);
}

/** Throws if the edit would make too many portals. */
export function linkPatchFor(grid: Grid, links: Links, edit: LinkEdit): LinkPatch {
  const { cells, closedSides } = links.read(ascending(cellsOfLinkEdit(edit)));
  changeFences(geometryOf(grid), cells, closedSides, edit.removeFences, edit.addFences);
  return { cells, closedSides, portals: links.portals.with(edit.removePortals, edit.addPortals) };
}

export function fencesOf(grid: Grid, links: Links): CheckedFence[] {
  return links.hasFences ? listFences(geometryOf(grid), (cell) => links.closedSides(cell)) : [];
}

/** The edit that would give a new map these links. */
export function editThatMakes(grid: Grid, links: Links): LinkEdit {
  return { ...NO_LINK_EDIT, addFences: fencesOf(grid, links), addPortals: links.portals.all() };
}
