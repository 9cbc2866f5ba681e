import { type Cell, NO_CELL } from "../cells.js";
import type { Point } from "../grid/types.js";
import type { Columns, Records } from "./kernel.js";
import type { Points } from "./points.js";
import type { Enemy } from "./types.js";
import type { Way } from "./ways.js";

type Positions = Pick<Columns, "x" | "y">;

/** How much of its step an enemy has behind it. */
function fraction({ span, travelled }: Records, slot: number): number {
  return span[slot] === 0 ? 0 : travelled[slot] / Math.abs(span[slot]);
}

/** All that follows from an enemy's record. The records are the crowd's own, or a copy from the time of a frame. */
export class Readings {
  readonly #points: Points;
  readonly #ways: readonly Way[];
  readonly #diagonalCost: number;
  /** Room for one position. */
  readonly #spot: Positions = { x: new Float64Array(1), y: new Float64Array(1) };

  constructor(points: Points, ways: readonly Way[]) {
    this.#points = points;
    this.#ways = ways;
    this.#diagonalCost = points.grid.kind === "square" ? points.grid.diagonalCost : 1;
  }

  enemy(records: Records, slot: number): Enemy {
    const { course, leg, flying } = this.#ways[records.way[slot]];
    const { x: dx, y: dy } = this.heading(records, slot);
    this.locate(records, slot, this.#spot, 0);
    return {
      id: records.ids[slot],
      x: this.#spot.x[0],
      y: this.#spot.y[0],
      cell: this.cell(records, slot),
      speed: records.speed[slot],
      flying,
      remainingCost: this.remainingCost(records, slot),
      remainingLength: this.remainingLength(records, slot),
      dx,
      dy,
      route: course.name,
      leg,
      attacking: this.attacking(records, slot),
    };
  }

  /** Writes a position to a row of `out`. Returning it would allocate, on each step of each enemy. */
  locate(records: Records, slot: number, out: Positions, row: number): void {
    const points = this.#points;
    const from = records.from[slot];
    const to = records.to[slot];
    const isEntering = records.span[slot] < 0;
    const startX = isEntering ? records.startX[slot] : points.x(from);
    const startY = isEntering ? records.startY[slot] : points.y(from);
    const done = fraction(records, slot);
    out.x[row] = startX + (points.x(to) - startX) * done;
    out.y[row] = startY + (points.y(to) - startY) * done;
  }

  cell(records: Records, slot: number): Cell {
    const way = this.#ways[records.way[slot]];
    if (!way.flying || records.span[slot] <= 0) {
      return way.cellOf(fraction(records, slot) < 0.5 ? records.from[slot] : records.to[slot]);
    }
    this.locate(records, slot, this.#spot, 0);
    return this.#cellUnder(this.#spot.x[0], this.#spot.y[0]);
  }

  remainingCost(records: Records, slot: number): number {
    const way = this.#ways[records.way[slot]];
    const to = records.to[slot];
    const stepCost = this.#stepLength(records, slot) * (way.flying || records.span[slot] < 0 ? 1 : way.groundCost(to));
    return way.costFrom(to) + (1 - fraction(records, slot)) * stepCost;
  }

  remainingLength(records: Records, slot: number): number {
    return this.lengthBeyondStep(records, slot) + this.lengthLeftOfStep(records, slot);
  }

  lengthBeyondStep(records: Records, slot: number): number {
    return this.#ways[records.way[slot]].lengthFrom(records.to[slot]);
  }

  lengthLeftOfStep(records: Records, slot: number): number {
    return (1 - fraction(records, slot)) * this.#stepLength(records, slot);
  }

  heading(records: Records, slot: number): Point {
    const points = this.#points;
    const span = records.span[slot];
    const to = records.to[slot];
    if (span > 0) return points.heading(records.from[slot], to);
    if (span < 0) {
      const x = (points.x(to) - records.startX[slot]) / points.cellSize;
      const y = (points.y(to) - records.startY[slot]) / points.cellSize;
      return { x: x / -span, y: y / -span };
    }
    const ahead = this.#ahead(records, slot);
    return points.heading(to, ahead < 0 ? ~ahead : ahead);
  }

  attacking(records: Records, slot: number): Cell {
    const ahead = records.span[slot] === 0 ? this.#ahead(records, slot) : 0;
    if (ahead >= 0) return NO_CELL;
    const way = this.#ways[records.way[slot]];
    const body = this.#points.grid.body(way.cellOf(~ahead), way.bodySize);
    return body?.find((cell) => way.course.terrain.towers[cell]) ?? NO_CELL;
  }

  /** `Way.ahead` for one on a centre, past any checkpoints that it stands on. */
  #ahead(records: Records, slot: number): number {
    const point = records.to[slot];
    let way = this.#ways[records.way[slot]];
    while (way.next && way.ahead(point) === point) way = way.next;
    return way.ahead(point);
  }

  /** A walker's diagonal takes √2 to walk, but counts as the grid says. */
  #stepLength({ span, way }: Records, slot: number): number {
    return span[slot] > 1 && (way[slot] & 1) === 0 ? this.#diagonalCost : Math.abs(span[slot]);
  }

  /** A flight down the jagged side of a hex grid runs exactly along cell edges, which count as inside. */
  #cellUnder(x: number, y: number): Cell {
    const { grid } = this.#points;
    const nudge = grid.cellSize / 1024;
    for (const offset of [0, nudge, -nudge]) {
      const cell = grid.cellAt(x + offset, y + offset);
      if (cell !== NO_CELL) return cell;
    }
    return NO_CELL;
  }
}
