import { type Cell, NO_CELL, type Point } from "mazefield";
import { type Aim, acceptedAim, refusedAim } from "./aim.js";
import type { Battlefield } from "./battlefield.js";
import type { Tool } from "./catalog.js";
import type { Stroke } from "./stroke.js";

const MAX_POPULATION = 50_000;
const WALL_BRUSH = 3;
const ERASER = 9;

/** The sandbox for large maps: an endless crowd, and free walls that crush whoever they cover or shut in. */
export class Swarm {
  readonly mode = "swarm";
  readonly battlefield: Battlefield;
  readonly isOver = false;
  time = 0;
  readonly #population: number;

  constructor(battlefield: Battlefield) {
    this.battlefield = battlefield;
    const walkable = battlefield.board.field.distances.filter(Number.isFinite).length;
    this.#population = Math.min(MAX_POPULATION, Math.ceil(walkable / 2));
    this.#replenish();
  }

  get isUnderWay(): boolean {
    return this.battlefield.board.towers.length > 0;
  }

  /** Cells along each side of what the tool is aimed at. */
  sizeOf(tool: Tool): number {
    return tool === "sell" ? ERASER : WALL_BRUSH;
  }

  aim(tool: Tool, point: Point): Aim | undefined {
    return this.#aimAt(tool, this.#brush(tool, [point]));
  }

  use(tool: Tool, point: Point): Aim | undefined {
    return this.#paint(tool, [point]);
  }

  /** A stretch is one edit, so the field is brought up to date once. One that is refused is tried by halves. */
  drag(tool: Tool, points: readonly Point[], stroke: Stroke): void {
    if (stroke.hasStopped) return;
    const outcome = this.#paint(tool, points);
    if (outcome?.ok === false && points.length > 1) {
      this.drag(tool, points.slice(0, points.length >> 1), stroke);
      this.drag(tool, points.slice(points.length >> 1), stroke);
    } else {
      stroke.note(outcome);
    }
  }

  update(seconds: number): void {
    this.time += seconds;
    this.battlefield.advance(seconds);
    this.#replenish();
  }

  /** The one ruling behind both the tooltip and the click. Enemies have no say in it. */
  #aimAt(tool: Tool, cells: readonly Cell[]): Aim | undefined {
    if (cells.length === 0) return undefined;
    if (tool === "sell") return { ok: true, cells, message: "Erase" };
    const free = this.#free(cells);
    const preview = this.battlefield.preview(free.length > 0 ? free : cells);
    if (preview.ok || preview.lanes.length > 0) return acceptedAim(cells, preview);
    if (preview.reason !== "enemy") return refusedAim(cells, preview);
    // With no lanes it would be refused without enemies too, and sealing is the only such reason that "enemy" precedes.
    return { ok: false, cells, reason: "seals-route", message: "That would block the only route." };
  }

  #paint(tool: Tool, points: readonly Point[]): Aim | undefined {
    const aim = this.#aimAt(tool, this.#brush(tool, points));
    if (!aim?.ok) return aim;
    if (tool === "sell") {
      this.battlefield.board.remove(aim.cells);
      return { ok: true, cells: aim.cells, message: "Erased." };
    }
    const walls = this.#free(aim.cells);
    // The board names first those who are under the walls, and then those who would be shut in.
    for (let verdict = this.battlefield.place(walls); !verdict.ok; verdict = this.battlefield.place(walls)) {
      if (this.#crush(verdict.cells) === 0) return refusedAim(aim.cells, verdict);
    }
    return { ok: true, cells: aim.cells, message: "Built a wall." };
  }

  #brush(tool: Tool, points: readonly Point[]): Cell[] {
    const cells = new Set(points.flatMap((point) => this.battlefield.footprintAt(point, this.sizeOf(tool))));
    cells.delete(NO_CELL);
    return [...cells];
  }

  #free(cells: readonly Cell[]): Cell[] {
    return cells.filter((cell) => !this.battlefield.board.field.blocked[cell]);
  }

  /** Removes whoever holds one of `cells`, and returns how many did. */
  #crush(cells: readonly Cell[]): number {
    const { grid, crowd } = this.battlefield.board;
    // A walker between two centres also holds cells next to its own.
    const danger = new Set(cells.flatMap((cell) => [cell, ...grid.neighbors(cell)]));
    const { ids, x, y } = this.battlefield.advance(0);
    const victims = ids.filter((_, row) => danger.has(grid.cellAt(x[row], y[row])));
    for (const id of victims) crowd.remove(id);
    return victims.length;
  }

  /** Newcomers appear anywhere that has a way out, so the whole field stays in use. */
  #replenish(): void {
    const { crowd, field, grid } = this.battlefield.board;
    // The tries are limited, because the player may have walled off nearly everything.
    for (let tries = 4 * MAX_POPULATION; tries > 0 && crowd.size < this.#population; tries--) {
      const cell = Math.floor(Math.random() * grid.size);
      if (field.distances[cell] < Infinity) crowd.add({ cell, speed: 10 + 14 * Math.random() });
    }
  }
}
