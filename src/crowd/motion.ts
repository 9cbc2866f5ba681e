/**
 * How enemies move. Only + - * / and Math.sqrt are used, since other functions differ between engines and lockstep
 * games need the same bits everywhere.
 */

import { type Cell, NO_CELL } from "../cells.js";
import type { FieldView } from "../field/types.js";
import { type BaseGrid, internal } from "../grid/base.js";
import { Float, Int, type Roster, State } from "./roster.js";
import type { Enemy, Frame } from "./types.js";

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

  /** Puts an enemy at the start of a leg. */
  startLeg(slot: number, from: Cell, to: Cell): void {
    const grid = this.#grid;
    const { ints, floats } = this.#roster;
    const int = slot * Int.PerSlot;
    const float = slot * Float.PerSlot;
    const flying = ints[int + Int.State] === State.Flying;
    const across = ((to % grid.width) - (from % grid.width)) | 0;
    const diagonal = !flying && this.#diagonalCost !== undefined && across !== 0 && to !== from + across;
    const stepSpan = diagonal ? Math.SQRT2 : from === to ? 0 : 1;
    ints[int + Int.From] = from;
    ints[int + Int.To] = to;
    ints[int + Int.Beside] = diagonal ? from + across : from;
    floats[float + Float.Travelled] = 0;
    floats[float + Float.Span] = flying ? Math.sqrt(grid.squaredDistance(from, to)) : stepSpan;
    grid.writeCenter(from, floats, float + Float.StartX);
    grid.writeCenter(to, floats, float + Float.DeltaX);
    floats[float + Float.DeltaX] -= floats[float + Float.StartX];
    floats[float + Float.DeltaY] -= floats[float + Float.StartY];
    this.price(slot);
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

  /** Moves everyone and writes the frame. Those who arrive are returned, and leave the roster. */
  moveAll(seconds: number, { ids, x, y, remainingCost }: Omit<Frame, "arrived">): Enemy[] {
    const { ints, floats, length } = this.#roster;
    const arrived: Enemy[] = [];
    for (let slot = 0, row = 0; slot < length; slot++) {
      const at = slot * Float.PerSlot;
      floats[at + Float.Travelled] += floats[at + Float.Speed] * seconds;
      if (floats[at + Float.Travelled] >= floats[at + Float.Span]) {
        if (ints[slot * Int.PerSlot + Int.State] === State.Gone) continue;
        if (this.#passCenter(slot)) {
          arrived.push(this.describe(slot));
          this.#roster.release(slot);
          continue;
        }
      }
      const t = legFraction(floats, at);
      ids[row] = ints[slot * Int.PerSlot + Int.Id];
      x[row] = xAt(floats, at, t);
      y[row] = yAt(floats, at, t);
      remainingCost[row++] = costLeftAt(floats, at, t);
    }
    return arrived;
  }

  /** Takes on an enemy that has travelled all of its leg or more. Returns true if it stops on an exit. */
  #passCenter(slot: number): boolean {
    const roster = this.#roster;
    while (true) {
      const left = roster.float(slot, Float.Travelled) - roster.float(slot, Float.Span);
      if (left < 0) return false;
      const cell = roster.int(slot, Int.To);
      const next = left > 0 ? this.#field.next(cell) : NO_CELL;
      this.startLeg(slot, cell, next === NO_CELL ? cell : next);
      if (next === NO_CELL) return this.#field.distances[cell] === 0;
      roster.setFloat(slot, Float.Travelled, left);
    }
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

function legFraction(floats: Float64Array, at: number): number {
  const span = floats[at + Float.Span];
  return span > 0 ? floats[at + Float.Travelled] / span : 0;
}

function xAt(floats: Float64Array, at: number, t: number): number {
  return floats[at + Float.StartX] + floats[at + Float.DeltaX] * t;
}

function yAt(floats: Float64Array, at: number, t: number): number {
  return floats[at + Float.StartY] + floats[at + Float.DeltaY] * t;
}

function costLeftAt(floats: Float64Array, at: number, t: number): number {
  return floats[at + Float.CostBeyond] + (1 - t) * floats[at + Float.LegCost];
}
