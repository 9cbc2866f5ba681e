import { type Cell, NO_CELL, type Point } from "mazefield";
import { type Aim, acceptedAim, aimFromPreview, footprintAt, pointsAlong } from "./aim.js";
import type { Battlefield } from "./battlefield.js";
import type { Tool } from "./catalog.js";

const MAX_POPULATION = 50_000;
const WALL_BRUSH = 3;
const ERASER = 9;

/** The sandbox for large maps: an endless crowd, and walls that are painted for free and crush what is under them. */
export class Swarm {
  readonly mode = "swarm";
  readonly battlefield: Battlefield;
  readonly #population: number;

  constructor(battlefield: Battlefield) {
    this.battlefield = battlefield;
    const walkable = battlefield.board.field.distances.filter(Number.isFinite).length;
    this.#population = Math.min(MAX_POPULATION, Math.ceil(walkable / 2));
    this.#replenish();
  }

  aim(tool: Tool, point: Point): Aim | undefined {
    const brush = this.#brush(tool, point);
    if (brush.length === 0) return undefined;
    if (tool === "sell") return { ok: true, cells: brush, message: "Erase" };
    const free = this.#free(brush);
    const preview = this.battlefield.preview(free.length > 0 ? free : brush);
    if (preview.ok || preview.reason !== "enemy") return aimFromPreview(brush, preview);
    // An enemy in the way would be crushed, but that reason comes first and can hide one that stands.
    if (preview.lanes.length > 0) return acceptedAim(brush, preview);
    return aimFromPreview(brush, this.battlefield.withoutEnemies().preview(free));
  }

  use(tool: Tool, point: Point): void {
    this.drag(tool, point, point);
  }

  /** The whole stroke is one edit, so the field is brought up to date once. */
  drag(tool: Tool, from: Point, to: Point): void {
    const stroke = [...new Set(pointsAlong(from, to).flatMap((point) => this.#brush(tool, point)))];
    if (tool === "sell") {
      this.battlefield.remove(stroke);
      return;
    }
    const walls = this.#free(stroke);
    if (walls.length === 0) return;
    this.#crush(walls);
    this.battlefield.place(walls);
  }

  update(seconds: number): void {
    this.battlefield.advance(seconds);
    this.#replenish();
  }

  #brush(tool: Tool, point: Point): Cell[] {
    const size = tool === "sell" ? ERASER : WALL_BRUSH;
    return footprintAt(this.battlefield.board.grid, point, size).filter((cell) => cell !== NO_CELL);
  }

  #free(cells: readonly Cell[]): Cell[] {
    return cells.filter((cell) => !this.battlefield.board.field.blocked[cell]);
  }

  /** In a crowd this dense nearly every cell is held by someone, and the board would refuse to build. */
  #crush(walls: readonly Cell[]): void {
    const { grid, crowd } = this.battlefield.board;
    // A walker between two centres also holds cells next to its own.
    const danger = new Set(walls.flatMap((cell) => grid.rect(grid.coords(cell).x - 1, grid.coords(cell).y - 1, 3, 3)));
    const { ids, x, y } = this.battlefield.advance(0);
    for (let row = 0; row < ids.length; row++) if (danger.has(grid.cellAt(x[row], y[row]))) crowd.remove(ids[row]);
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
