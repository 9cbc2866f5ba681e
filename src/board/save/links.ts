/** A save's fences and portals, as rows of `[from, to, oneWay]` and of `[from, to, length]`. */

import type { Grid } from "../../core/grid/types.js";
import { MAX_PORTALS } from "../../core/portals.js";
import { type LinkEdit, readInitialLinks } from "../../layers/link-edit.js";
import { type Json, readList } from "./json.js";

const ITEMS = 3;
/** A hexagon shares each of its six sides. */
const MOST_FENCES_PER_CELL = 3;

export function writeLinks({ addFences, addPortals }: LinkEdit): Json {
  return {
    fences: addFences.map(({ from, to, oneWay }) => [from, to, oneWay]),
    portals: addPortals.map(({ from, to, length }) => [from, to, length]),
  };
}

export function readLinks(json: Json, grid: Grid): LinkEdit {
  const rowsOf = (key: string, longest: number): unknown[][] =>
    Array.from(readList(key, json[key], longest), (row, index) => readList(`${key}[${index}]`, row, ITEMS));
  // An item that is missing is read as null, so that no default stands in for it.
  return readInitialLinks(grid, {
    fences: rowsOf("fences", MOST_FENCES_PER_CELL * grid.size).map(([from, to, oneWay = null]) => ({
      from,
      to,
      oneWay,
    })),
    portals: rowsOf("portals", MAX_PORTALS).map(([from, to, length = null]) => ({ from, to, length, oneWay: true })),
  });
}
