/** The goals of one field whose reach needs a clear line. Edits near its exits give some and take some away. */

import { type Cell, countBelow, indexIn, NOT_FOUND } from "../../core/cells.js";
import type { Grid } from "../../core/grid/types.js";
import { bodyFits } from "../../kernel/crossing.js";
import type { FieldKernel, TrialTower } from "../../kernel/layers.js";
import { cellsOneStepFrom } from "../../kernel/steps.js";
import { withPatch } from "../../kernel/terrain-patch.js";
import { changedGoals, type Destination, type Goals, spanOf } from "../goals.js";
import { goalsInSight, needsSight, wallsCanHide } from "./goals-in-sight.js";

/** Some columns and rows, bounds included. */
interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** The goals that a tower would hide from their exits. Those on which the body would no longer fit do not count. */
export interface HiddenGoals {
  readonly cells: readonly Cell[];
  /** Whether each can still walk to a goal. If so, hiding them takes no cell's way out. */
  readonly leadToOthers: boolean;
}

function boxRound(width: number, cells: ArrayLike<Cell>): Box {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (let index = 0; index < cells.length; index++) {
    const row = (cells[index] / width) | 0;
    const column = cells[index] - row * width;
    left = Math.min(left, column);
    right = Math.max(right, column);
    top = Math.min(top, row);
    bottom = Math.max(bottom, row);
  }
  return { left, top, right, bottom };
}

/** Whether a cell is in a box, or at most `margin` columns and rows outside it. */
function isNear(width: number, box: Box, margin: number, cell: Cell): boolean {
  if (cell < (box.top - margin) * width || cell >= (box.bottom + margin + 1) * width) return false;
  return cell % width >= box.left - margin && cell % width <= box.right + margin;
}

/** Whether walls or towers on some cells may come between an exit and a cell in its reach. It errs towards yes. */
export function mayHideGoals(grid: Grid, destination: Destination, cells: ArrayLike<Cell>): boolean {
  return wallsCanHide(grid, destination) && hasExitNear(grid, destination, boxRound(grid.width, cells));
}

function hasExitNear(grid: Grid, { exits, reach }: Destination, box: Box): boolean {
  const span = spanOf(grid, reach);
  return exits.some((exit) => isNear(grid.width, box, span, exit));
}

export class SightedGoals {
  readonly field: FieldKernel;
  readonly destination: Destination;
  /** The goals ascend. */
  current: Goals;
  readonly #grid: Grid;

  /** Gives the field those of the goals `inReach` that have a clear line. Solve it next. */
  constructor(grid: Grid, field: FieldKernel, destination: Destination, inReach: Goals) {
    this.#grid = grid;
    this.field = field;
    this.destination = destination;
    this.current = needsSight(grid, field.mover, destination) ? goalsInSight(grid, field.mover, destination) : inReach;
    field.setGoals(this.current.goals, this.current.goalCosts);
  }

  /** Gives the field its goals after an edit to some cells, and returns the cells that have become or ceased to be one. */
  catchUp(edited: ArrayLike<Cell>): Cell[] {
    const box = boxRound(this.#grid.width, edited);
    if (!hasExitNear(this.#grid, this.destination, box)) return [];
    const before = this.current;
    const after = this.#spliced(box);
    const changed = changedGoals(before, after);
    this.current = after;
    if (changed.length > 0) this.field.setGoals(after.goals, after.goalCosts);
    return changed;
  }

  /** What a tower would hide, or undefined if nothing. The field is left as it is. */
  hiddenBy({ footprint, strength }: TrialTower): HiddenGoals | undefined {
    const grid = this.#grid;
    const { mover } = this.field;
    const box = boxRound(grid.width, footprint);
    if (!hasExitNear(grid, this.destination, box)) return undefined;
    return withPatch(mover, { cells: footprint, strengths: strength }, () => {
      const margin = this.#margin;
      const kept = this.#castNear(box).goals;
      const isKept = (cell: Cell): boolean => indexIn(kept, cell) !== NOT_FOUND;
      const cells = this.current.goals
        .slice(...this.#rowsIn(this.current, box))
        .filter((goal) => isNear(grid.width, box, margin, goal) && !isKept(goal) && bodyFits(mover, goal));
      // A shadow is mostly a thin wedge between goals that are kept, so a few rounds clear it from the edges in.
      const stranded = new Set(cells);
      const leadsOn = (next: Cell): boolean => !stranded.has(next) && indexIn(this.current.goals, next) !== NOT_FOUND;
      for (let count = Infinity; stranded.size < count; ) {
        count = stranded.size;
        for (const cell of stranded) if (cellsOneStepFrom(grid, mover, cell).some(leadsOn)) stranded.delete(cell);
      }
      return cells.length > 0 ? { cells, leadToOthers: stranded.size === 0 } : undefined;
    });
  }

  /** Every goal that an edit changes lies within this many columns and rows of it. */
  get #margin(): number {
    return spanOf(this.#grid, this.destination.reach) + this.field.mover.bodySize - 1;
  }

  /** The goals as they are now, of which only those within the margin of a box are all there. */
  #castNear(box: Box): Goals {
    const grid = this.#grid;
    const { exits, exitCosts } = this.destination;
    const margin = 2 * this.#margin;
    const nearby: number[] = [];
    for (let index = 0; index < exits.length; index++)
      if (isNear(grid.width, box, margin, exits[index])) nearby.push(index);
    return goalsInSight(grid, this.field.mover, {
      ...this.destination,
      exits: nearby.map((index) => exits[index]),
      exitCosts: exitCosts && Float64Array.from(nearby, (index) => exitCosts[index]),
    });
  }

  /** Where the goals in the rows within the margin of a box start and end in their list. */
  #rowsIn({ goals }: Goals, { top, bottom }: Box): [start: number, end: number] {
    const { width } = this.#grid;
    return [countBelow(goals, (top - this.#margin) * width), countBelow(goals, (bottom + this.#margin + 1) * width)];
  }

  /** The goals, with those in the rows near a box found afresh. Whole rows are one stretch of the list. */
  #spliced(box: Box): Goals {
    const { current } = this;
    const fresh = this.#castNear({ ...box, left: 0, right: this.#grid.width });
    const [start, end] = this.#rowsIn(current, box);
    const freshRows = this.#rowsIn(fresh, box);
    const join = (own: readonly number[], others: readonly number[]): number[] =>
      own.slice(0, start).concat(others.slice(...freshRows), own.slice(end));
    const goalCosts =
      current.goalCosts && Float64Array.from(join([...current.goalCosts], [...(fresh.goalCosts ?? [])]));
    return { goals: join(current.goals, fresh.goals), goalCosts };
  }
}
