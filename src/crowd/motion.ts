/**
 * How enemies move. Only + - * / and Math.sqrt are used, since other functions differ between engines and lockstep
 * games need the same bits everywhere.
 */

import { type Cell, NO_CELL } from "../cells.js";
import type { FieldView } from "../field/types.js";
import { type BaseGrid, internal } from "../grid/base.js";
import { type Columns, FLYING } from "./roster.js";
import type { Enemy } from "./types.js";

export class Motion {
  readonly #field: FieldView;
  readonly #grid: BaseGrid;
  /** The length of a diagonal step; undefined on hexagons, which have none. */
  readonly #diagonalCost: number | undefined;
  /** Flyers mostly start from a few spawns, so the search through the exits is done once for each cell. */
  readonly #nearestExits = new Map<Cell, Cell>();

  constructor(field: FieldView) {
    this.#field = field;
    this.#grid = internal(field.grid);
    this.#diagonalCost = field.grid.kind === "square" ? field.grid.diagonalCost : undefined;
  }

  /** The open exit nearest to a cell in a straight line; of equals, the lowest. A board's exits never change. */
  nearestExit(cell: Cell): Cell {
    const known = this.#nearestExits.get(cell);
    if (known !== undefined) return known;
    let nearest = NO_CELL;
    let lowest = Infinity;
    for (const exit of this.#field.exits) {
      const distance = this.#field.blocked[exit] ? Infinity : this.#grid.squaredDistance(cell, exit);
      if (distance < lowest || (distance === lowest && exit < nearest)) {
        nearest = exit;
        lowest = distance;
      }
    }
    this.#nearestExits.set(cell, nearest);
    return nearest;
  }

  /** Puts an enemy at the start of a leg. */
  startLeg(columns: Columns, slot: number, from: Cell, to: Cell): void {
    const grid = this.#grid;
    const start = grid.center(from);
    const end = grid.center(to);
    const flying = columns.state[slot] === FLYING;
    const across = (to % grid.width) - (from % grid.width);
    const diagonal = !flying && this.#diagonalCost !== undefined && across !== 0 && to !== from + across;
    columns.from[slot] = from;
    columns.to[slot] = to;
    columns.beside[slot] = diagonal ? from + across : from;
    columns.travelled[slot] = 0;
    columns.startX[slot] = start.x;
    columns.startY[slot] = start.y;
    columns.deltaX[slot] = end.x - start.x;
    columns.deltaY[slot] = end.y - start.y;
    if (flying) columns.span[slot] = Math.sqrt(grid.squaredDistance(from, to));
    else columns.span[slot] = diagonal ? Math.SQRT2 : from === to ? 0 : 1;
    this.price(columns, slot);
  }

  /** Reads from the field what an enemy's leg, and the way on from its end, cost. */
  price(columns: Columns, slot: number): void {
    const to = columns.to[slot];
    const span = columns.span[slot];
    if (columns.state[slot] === FLYING) columns.legCost[slot] = span;
    else columns.legCost[slot] = (span > 1 ? (this.#diagonalCost as number) : span) * this.#field.costs[to];
    columns.costBeyond[slot] = this.#field.distances[to];
  }

  /** Takes an enemy to the end of its leg and `left` cells further. Returns true if it stops on an exit. */
  passCenter(columns: Columns, slot: number, left: number): boolean {
    let cell = columns.to[slot];
    while (left > 0) {
      const next = this.#field.next(cell);
      if (next === NO_CELL) break;
      this.startLeg(columns, slot, cell, next);
      if (left < columns.span[slot]) {
        columns.travelled[slot] = left;
        return false;
      }
      left -= columns.span[slot];
      cell = next;
    }
    if (columns.from[slot] !== cell) this.startLeg(columns, slot, cell, cell);
    return this.#field.distances[cell] === 0;
  }

  describe(columns: Columns, slot: number): Enemy {
    const t = legFraction(columns.travelled[slot], columns.span[slot]);
    const x = along(columns.startX[slot], columns.deltaX[slot], t);
    const y = along(columns.startY[slot], columns.deltaY[slot], t);
    const flying = columns.state[slot] === FLYING;
    return {
      id: columns.id[slot],
      x,
      y,
      cell: flying ? this.#cellUnder(x, y) : (t < 0.5 ? columns.from : columns.to)[slot],
      speed: columns.speed[slot],
      flying,
      remainingCost: costLeft(columns.costBeyond[slot], columns.legCost[slot], t),
    };
  }

  /** A flight down the jagged side of a hex grid runs exactly along cell edges, which count as inside. */
  #cellUnder(x: number, y: number): Cell {
    const nudge = this.#grid.cellSize / 1024;
    for (const offset of [0, nudge, -nudge]) {
      const cell = this.#grid.cellAt(x + offset, y + offset);
      if (cell !== NO_CELL) return cell;
    }
    return NO_CELL;
  }
}

export function legFraction(travelled: number, span: number): number {
  return span > 0 ? travelled / span : 0;
}

export function along(start: number, delta: number, t: number): number {
  return start + delta * t;
}

export function costLeft(costBeyond: number, legCost: number, t: number): number {
  return costBeyond + (1 - t) * legCost;
}
