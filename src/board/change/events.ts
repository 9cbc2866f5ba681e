/** What listeners hear of an edit or a restore. */

import { ascending, type Cell } from "../../core/cells.js";
import type { Geometry } from "../../core/geometry.js";
import type { RouteEnds } from "../../routes/ends.js";
import type { Events } from "../listeners.js";
import { cellsWhere, type MapPatch, relinkedCells, terrainDiffers } from "../map/patch.js";
import type { EditPlan } from "./plan.js";

/** The cells that are in just one of two lists; or, if the lists differ only in order, those that have moved in them. */
function differingCells(before: readonly Cell[], after: readonly Cell[]): Cell[] {
  if (before === after) return [];
  const [was, is] = [new Set(before), new Set(after)];
  const inOne = [...before.filter((cell) => !is.has(cell)), ...after.filter((cell) => !was.has(cell))];
  return inOne.length > 0 ? inOne : after.filter((cell, index) => cell !== before[index]);
}

function movedEnds(before: readonly RouteEnds[], after: readonly RouteEnds[]): Cell[] {
  if (before === after) return [];
  return before.flatMap(({ spawns, exits }, route) => [
    ...differingCells(spawns, after[route].spawns),
    ...differingCells(exits, after[route].exits),
  ]);
}

/** The cells of a "cost" change, with some `others`. */
function costCells(geometry: Geometry, before: MapPatch, after: MapPatch, others: readonly Cell[] = []): Cell[] {
  const terrain = cellsWhere(before, (index) => terrainDiffers(before, after, index));
  return ascending(terrain.concat(others, movedEnds(before.ends, after.ends), relinkedCells(geometry, before, after)));
}

export function eventsOfEdit(geometry: Geometry, { before, after, sold, placed }: EditPlan): Events {
  return { remove: sold, cost: costCells(geometry, before, after), place: placed };
}

/** A tower that stands both before and after is the same tower, and a change of its strength is one of cost. */
export function eventsBetween(geometry: Geometry, before: MapPatch, after: MapPatch): Events {
  const [was, is] = [before.strengths, after.strengths];
  const isRestrengthened = (index: number): boolean => was[index] > 0 && is[index] > 0 && was[index] !== is[index];
  return {
    remove: cellsWhere(before, (index) => was[index] > 0 && is[index] === 0),
    cost: costCells(geometry, before, after, cellsWhere(before, isRestrengthened)),
    place: cellsWhere(before, (index) => was[index] === 0 && is[index] > 0),
  };
}
