import FlatQueue from "flatqueue";
import { type Cell, NO_CELL } from "../../core/cells.js";
import type { Rect } from "../../core/grid/rects.js";
import { bodyExtent } from "../../core/grid/shapes.js";
import type { Grid } from "../../core/grid/types.js";
import type { FieldKernel } from "../../kernel/layers.js";
import { relax } from "../../reference/dijkstra.js";
import { closedSidesOfBody } from "../../reference/fences.js";
import { MoveRules } from "../../reference/move-rules.js";

/**
 * Lowers a solved field's distances, in place, as towers are taken away: incremental Dijkstra. Unlike the field's own
 * repair, it stops at the first cell that shows a watched walk to have become too cheap, which in a maze is close by.
 */
export class FallingField {
  readonly #grid: Grid;
  readonly #field: FieldKernel;
  /** Gives the field's goals as they are now. A tower that goes may bring more into sight. */
  readonly #goalsNow: () => readonly Cell[];
  readonly #rules: MoveRules;
  /** For each cell of a watched walk, the least distance that leaves the score as it is; else 0. */
  readonly #leastAllowed: Float64Array;
  /** The distances as of the last `commit`, and the cells that have changed since. */
  readonly #committed: Float64Array;
  readonly #changed: Cell[] = [];

  constructor(grid: Grid, field: FieldKernel, goalsNow: () => readonly Cell[]) {
    this.#grid = grid;
    this.#field = field;
    this.#goalsNow = goalsNow;
    const { blocked, costs, links, bodySize } = field.mover;
    this.#rules = new MoveRules(grid, blocked, costs, undefined, links);
    this.#rules.closedSides = closedSidesOfBody(grid, links, bodySize);
    this.#leastAllowed = new Float64Array(grid.size);
    this.#committed = field.distances.slice();
  }

  /** Watches the walk from a cell, which may become cheaper by `slack` and no more. */
  watchWalk(start: Cell, slack: number): void {
    const field = this.#field;
    // From a cell that is held to as much already, so is the rest of the walk.
    for (let cell = start; cell !== NO_CELL; cell = field.next(cell)) {
      const least = field.distances[cell] - slack;
      if (least <= this.#leastAllowed[cell]) return;
      this.#leastAllowed[cell] = least;
    }
  }

  /**
   * Catches up with a rect that the mover has been told is clear, and returns 0. Or stops short, and returns by how much
   * a watched walk has passed its slack.
   */
  openRect(anchor: Cell, rect: Rect): number {
    const { distances, mover } = this.#field;
    const heap = new FlatQueue<Cell>();
    let excess = 0;
    const lowered = (cell: Cell): void => {
      this.#changed.push(cell);
      heap.push(cell, distances[cell]);
      excess = Math.max(excess, this.#leastAllowed[cell] - distances[cell]);
    };
    for (const cell of this.#cellsNear(anchor, rect)) {
      if (cell === NO_CELL || mover.blocked[cell] !== 0) continue;
      // A portal from a cell that has opened is offered from its far end, as any step is.
      for (const { to } of this.#rules.portalsFrom(cell)) if (distances[to] < Infinity) heap.push(to, distances[to]);
      if (distances[cell] < Infinity) heap.push(cell, distances[cell]);
    }
    for (const goal of this.#goalsNow()) {
      if (distances[goal] === 0 || mover.blocked[goal] !== 0) continue;
      distances[goal] = 0;
      lowered(goal);
    }
    while (heap.length > 0 && excess === 0) {
      const distance = heap.peekValue() as number;
      const cell = heap.pop() as Cell;
      if (distance === distances[cell]) relax(this.#rules, distances, cell, lowered);
    }
    return excess;
  }

  commit(): void {
    for (const cell of this.#changed) this.#committed[cell] = this.#field.distances[cell];
    this.#changed.length = 0;
  }

  rollBack(): void {
    for (const cell of this.#changed) this.#field.distances[cell] = this.#committed[cell];
    this.#changed.length = 0;
  }

  /** The cells whose moves a rect can change: those from which the body covers it, and one more all round. */
  #cellsNear(anchor: Cell, { width, height }: Rect): Cell[] {
    const { x, y } = this.#grid.coords(anchor);
    const { before, after } = bodyExtent(this.#grid, this.#field.mover.bodySize);
    const extra = before + after + 2;
    return this.#grid.rect(x - after - 1, y - after - 1, width + extra, height + extra);
  }
}
