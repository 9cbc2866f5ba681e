/** What a horde follows, and the checks on a list of those. */

import { BoardParts } from "../../board/parts.js";
import { describe, outOfRange, wrongType } from "../../core/arguments.js";
import type { Cell } from "../../core/cells.js";
import type { ChangeLock } from "../../core/change-lock.js";
import type { Grid } from "../../core/grid/types.js";
import { PackedPoints } from "../../crowd/packed-points.js";
import { StepCache } from "../../crowd/step-cache.js";
import { ReadOnlyField } from "../../field/field.js";
import type { FieldView } from "../../field/types.js";
import type { SteeringLeg } from "../../kernel/steering.js";
import { fieldFrom, type Leg, type LegFields } from "../../routes/solved-route.js";
import type { Route } from "../../routes/types.js";
import { bodyOffsetOf } from "./kernels.js";

/** An agent's guide is a byte. */
const MAX_GUIDES = 256;

type GuideLeg = LegFields & Pick<Leg, "starts">;

/** The length of the walk from a cell to the end of the last leg, with costs left out; Infinity with no way out. */
export type LengthLeft = (cell: Cell) => number;

/** A route, or a field as a route of one leg. */
export interface Guide {
  readonly grid: Grid;
  readonly lock: ChangeLock;
  /** How far the middle of a body is from the centre of its cell, along both axes, in world units. */
  readonly bodyOffset: number;
  /** The board that the guide belongs to, and the index of its route there. A field from `createField` has neither. */
  readonly home: { readonly board: BoardParts; readonly route: number } | undefined;
  /** Returns the legs as they are now, since an edit may give a board other fields. The list stays the same object until one does. */
  legs(): readonly GuideLeg[];
  /** Returns a measure for each leg, which holds until the guide's fields change. */
  measures(): LengthLeft[];
}

function fieldGuide(view: ReadOnlyField<Grid>, home: Guide["home"]): Guide {
  let legs: readonly GuideLeg[] = [];
  let steps: StepCache | undefined;
  let revision = 0;
  return {
    grid: view.grid,
    lock: ReadOnlyField.lockOf(view),
    bodyOffset: bodyOffsetOf(view.grid, ReadOnlyField.kernelOf(view).mover.bodySize),
    home,
    legs() {
      const field = ReadOnlyField.kernelOf(view);
      if (legs[0]?.field !== field) legs = [{ field, whenSealed: undefined, starts: [] }];
      return legs;
    },
    measures() {
      const field = ReadOnlyField.kernelOf(view);
      // A field may have exit costs, so its distances never stand in for its lengths.
      if (steps?.field !== field) steps = new StepCache(field, new PackedPoints(view.grid), "horde");
      else if (revision !== field.revision) steps.clear([]);
      revision = field.revision;
      const current = steps;
      return [(cell) => (field.distances[cell] < Infinity ? current.length(cell) : Infinity)];
    },
  };
}

function routeGuide(board: BoardParts, route: number): Guide {
  const { grid, routes } = board.map;
  return {
    grid,
    lock: board.lock,
    bodyOffset: bodyOffsetOf(grid, routes[route].bodySize),
    home: { board, route },
    legs: () => board.map.routes[route].legs,
    measures: () =>
      board.map.routes[route].legs.map((leg, index) => {
        const onFoot = board.crowd.slots.legs.onFoot(route, index);
        return (cell) =>
          fieldFrom(leg, cell).distances[cell] < Infinity ? onFoot.lengthFrom(onFoot.pointOf(cell)) : Infinity;
      }),
  };
}

function boardOf(field: unknown): BoardParts | undefined {
  return field instanceof ReadOnlyField ? BoardParts.withLock(ReadOnlyField.lockOf(field)) : undefined;
}

function readField(name: string, field: ReadOnlyField<Grid>): Guide {
  const board = boardOf(field);
  if (!board) return fieldGuide(field, undefined);
  const index = board.routeViews.findIndex(({ fields }) => fields.includes(field));
  const route = board.routeViews[index];
  if (field === route.fields[0] && route.breach !== "when-sealed") return fieldGuide(field, { board, route: index });
  const fault =
    field === route.fields[0] ? 'never break the towers that a "when-sealed" route does' : "skip checkpoints";
  throw new RangeError(
    `${name} is a field that would ${fault}. Give board.route(${describe(route.name)}) in its place.`,
  );
}

function readGuide(name: string, guide: unknown): Guide {
  if (guide instanceof ReadOnlyField) return readField(name, guide);
  const board = boardOf((guide as Route | undefined)?.fields?.[0]);
  const route = board?.routeViews.indexOf(guide as Route) ?? -1;
  if (!board || route < 0) throw wrongType(name, 'a field, or a route such as board.route("main")', guide);
  return routeGuide(board, route);
}

/** Says where a grid's cells lie, so that two levels of one size count as being on one grid. */
function describeGrid(grid: Grid): string {
  const { width, height, cellSize, origin } = grid;
  const cells = grid.kind === "hex" ? `${grid.layout} hexagons` : "squares";
  return `${width} x ${height} ${cells} of size ${cellSize} at ${origin.x}, ${origin.y}`;
}

export function readGuides(given: FieldView | Route | readonly (FieldView | Route)[]): Guide[] {
  if (!Array.isArray(given)) return [readGuide("guide", given)];
  if (given.length < 1 || given.length > MAX_GUIDES)
    throw outOfRange("guides.length", `from 1 to ${MAX_GUIDES}`, given.length);
  const guides = Array.from(given, (guide, index) => readGuide(`guides[${index}]`, guide));
  const isRoute = (index: number): boolean => !(given[index] instanceof ReadOnlyField);
  const firstRoute = guides.findIndex((_, index) => isRoute(index));
  const expected = describeGrid(guides[0].grid);
  for (const [index, { grid, home }] of guides.entries()) {
    if (describeGrid(grid) !== expected)
      throw new RangeError(`guides[${index}] must be on the grid of guides[0], ${expected}; got ${describeGrid(grid)}`);
    if (isRoute(index) && home?.board !== guides[firstRoute].home?.board)
      throw new RangeError(
        `guides[${index}] must be a route of the same board as guides[${firstRoute}]; got another board's`,
      );
  }
  return guides;
}

/** Returns a guide's legs, each with the least that the later ones cost now. */
export function steeringLegsOf(guide: Guide): SteeringLeg[] {
  const legs = guide.legs();
  const steeringLegs = new Array<SteeringLeg>(legs.length);
  for (let index = legs.length - 1, costAfter = 0; index >= 0; index--) {
    const leg = legs[index];
    steeringLegs[index] = { field: leg.field, whenSealed: leg.whenSealed, costAfter };
    if (index === 0) break;
    costAfter += leg.starts.reduce((least, start) => Math.min(least, fieldFrom(leg, start).distances[start]), Infinity);
  }
  return steeringLegs;
}
