/** Who is in the way of an edit: on a cell that it closes, or part-way through a step that it takes away. */

import { type CellSet, contains } from "../../core/cell-set.js";
import { ascending, type Cell, indexIn, NOT_FOUND } from "../../core/cells.js";
import { geometryOf } from "../../core/grid/base.js";
import { bodyShape, stamp } from "../../core/grid/shapes.js";
import type { EnemyStore } from "../../crowd/store.js";
import { type CrowdWalker, walkersOn } from "../../crowd/walkers.js";
import { hasStep } from "../../kernel/steps.js";
import type { BoardMap } from "../map.js";
import type { OwnEnemies } from "../placement/options.js";
import { changedLinks } from "./changes.js";
import type { EditPlan } from "./plan.js";
import { bodyCellsOver } from "./tried-edit.js";

export class InTheWay {
  readonly walkers: readonly CrowdWalker[];
  readonly #map: BoardMap;
  readonly #closed: readonly (readonly Cell[])[];
  /** By route, the cells from which its body would cover a closed one. */
  readonly #overClosed: CellSet[] = [];
  /** The slots of the walkers whose step is taken away. */
  readonly #losingStep: ReadonlySet<number>;

  /** `closed` has, for each route, the cells that the edit closes to it, ascending. */
  constructor(map: BoardMap, crowd: EnemyStore, plan: EditPlan, closed: readonly (readonly Cell[])[]) {
    this.#map = map;
    this.#closed = closed;
    const losingStep = walkersLosingStep(map, crowd, plan);
    this.#losingStep = new Set(losingStep.map(({ slot }) => slot));
    // The counts of held cells spare most edits a look at the crowd.
    const isAnyHeld = closed.some((cells) => crowd.heldCells.among(cells).length > 0);
    const onClosed = isAnyHeld
      ? walkersOn(map.grid, crowd.slots, (cell, route) => this.#coversClosed(cell, route))
      : [];
    this.walkers = [...losingStep, ...onClosed.filter(({ slot }) => !this.#losingStep.has(slot))];
  }

  /** The `cells` of the refusal, if these walkers are not moved aside. The game's own enemies never are. */
  cellsAtFault(walkers: readonly CrowdWalker[], own: OwnEnemies): Cell[] {
    return ascending([
      ...walkers.flatMap(({ stepCells, route }) => this.#closedUnder(stepCells, route)),
      ...walkers.flatMap(({ stepCells, slot }) => (this.#losingStep.has(slot) ? stepCells.slice(0, 2) : [])),
      ...own.flatMap((cells = [], route) => this.#closedUnder(cells, route)),
    ]);
  }

  #coversClosed(cell: Cell, route: number): boolean {
    const { grid, routes } = this.#map;
    return contains(
      (this.#overClosed[route] ??= bodyCellsOver(grid, routes[route].bodySize, this.#closed[route])),
      cell,
    );
  }

  #closedUnder(bodyCells: readonly Cell[], route: number): Cell[] {
    const { grid, routes } = this.#map;
    const covering = bodyCells.filter((cell) => this.#coversClosed(cell, route));
    const under = stamp(grid, covering, bodyShape(grid, routes[route].bodySize));
    return under.filter((cell) => indexIn(this.#closed[route], cell) !== NOT_FOUND);
  }
}

/** Tries the edit's fences and portals alone, so that a step that only a wall closes does not count. */
function walkersLosingStep(map: BoardMap, crowd: EnemyStore, { before, after }: EditPlan): CrowdWalker[] {
  const { grid } = map;
  const ends = ascending(changedLinks(geometryOf(grid), before, after));
  if (crowd.heldCells.among(ends).length === 0) return [];
  const overEnds = map.routes.map(({ bodySize }) => bodyCellsOver(grid, bodySize, ends));
  const nearby = walkersOn(grid, crowd.slots, (cell, route) => contains(overEnds[route], cell));
  return map.withPatch({ ...before, closedSides: after.closedSides, portals: after.portals }, (routes) =>
    nearby.filter(
      ({ route, leg, stepCells: [from, to], portal }) =>
        !hasStep(grid, routes[route].legs[leg].field.mover, from, to, portal),
    ),
  );
}
