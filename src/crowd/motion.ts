/**
 * How enemies move. Only + - * / and Math.sqrt are used, since other functions differ between engines and lockstep
 * games need the same bits everywhere.
 */

import { type Cell, NO_CELL } from "../cells.js";
import type { FieldView } from "../field/types.js";
import { type BaseGrid, internal } from "../grid/base.js";
import { Float, Int, type Roster, State } from "./roster.js";
import type { Enemy } from "./types.js";

export class Motion {
  readonly #field: FieldView;
  readonly #grid: BaseGrid;
  readonly #roster: Roster;
  /** The length of a diagonal step; undefined on hexagons, which have none. */
  readonly #diagonalCost: number | undefined;
  /** Flyers mostly start from a few spawns, so the search through the exits is done once for each cell. */
  readonly #nearestExits = new Map<Cell, Cell>();

  constructor(field: FieldView, roster: Roster) {
    this.#field = field;
    this.#grid = internal(field.grid);
    this.#roster = roster;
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

  /** Puts an enemy at the start of a leg, and returns its span. */
  startLeg(slot: number, from: Cell, to: Cell): number {
    const grid = this.#grid;
    const { ints, floats } = this.#roster;
    const int = slot * Int.PerSlot;
    const float = slot * Float.PerSlot;
    const start = grid.center(from);
    const end = grid.center(to);
    const flying = ints[int + Int.State] === State.Flying;
    const across = (to % grid.width) - (from % grid.width);
    const diagonal = !flying && this.#diagonalCost !== undefined && across !== 0 && to !== from + across;
    const stepSpan = diagonal ? Math.SQRT2 : from === to ? 0 : 1;
    ints[int + Int.From] = from;
    ints[int + Int.To] = to;
    ints[int + Int.Beside] = diagonal ? from + across : from;
    floats[float + Float.Travelled] = 0;
    floats[float + Float.Span] = flying ? Math.sqrt(grid.squaredDistance(from, to)) : stepSpan;
    floats[float + Float.StartX] = start.x;
    floats[float + Float.StartY] = start.y;
    floats[float + Float.DeltaX] = end.x - start.x;
    floats[float + Float.DeltaY] = end.y - start.y;
    this.price(slot);
    return floats[float + Float.Span];
  }

  /** Reads from the field what an enemy's leg, and the way on from its end, cost. */
  price(slot: number): void {
    const roster = this.#roster;
    const to = roster.int(slot, Int.To);
    const span = roster.float(slot, Float.Span);
    const stepCost = (span > 1 ? (this.#diagonalCost as number) : span) * this.#field.costs[to];
    roster.setFloat(slot, Float.LegCost, roster.int(slot, Int.State) === State.Flying ? span : stepCost);
    roster.setFloat(slot, Float.CostBeyond, this.#field.distances[to]);
  }

  /** Takes an enemy to the end of its leg and `left` cells further. Returns true if it stops on an exit. */
  passCenter(slot: number, left: number): boolean {
    let cell = this.#roster.int(slot, Int.To);
    while (left > 0) {
      const next = this.#field.next(cell);
      if (next === NO_CELL) break;
      const span = this.startLeg(slot, cell, next);
      if (left < span) {
        this.#roster.setFloat(slot, Float.Travelled, left);
        return false;
      }
      left -= span;
      cell = next;
    }
    if (this.#roster.int(slot, Int.From) !== cell) this.startLeg(slot, cell, cell);
    return this.#field.distances[cell] === 0;
  }

  describe(slot: number): Enemy {
    const roster = this.#roster;
    const { floats } = roster;
    const float = slot * Float.PerSlot;
    const t = legFraction(floats, float);
    const x = xAt(floats, float, t);
    const y = yAt(floats, float, t);
    const flying = roster.int(slot, Int.State) === State.Flying;
    return {
      id: roster.int(slot, Int.Id),
      x,
      y,
      cell: flying ? this.#cellUnder(x, y) : roster.int(slot, t < 0.5 ? Int.From : Int.To),
      speed: floats[float + Float.Speed],
      flying,
      remainingCost: costLeftAt(floats, float, t),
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

// These read the record that starts at `floats[at]`.

export function legFraction(floats: Float64Array, at: number): number {
  const span = floats[at + Float.Span];
  return span > 0 ? floats[at + Float.Travelled] / span : 0;
}

export function xAt(floats: Float64Array, at: number, t: number): number {
  return floats[at + Float.StartX] + floats[at + Float.DeltaX] * t;
}

export function yAt(floats: Float64Array, at: number, t: number): number {
  return floats[at + Float.StartY] + floats[at + Float.DeltaY] * t;
}

export function costLeftAt(floats: Float64Array, at: number, t: number): number {
  return floats[at + Float.CostBeyond] + (1 - t) * floats[at + Float.LegCost];
}
