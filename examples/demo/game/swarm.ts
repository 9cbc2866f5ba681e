import { type Cell, NO_CELL, type Point } from "mazefield";
import { type Aim, aimFromPreview, refusedAim } from "./aim.js";
import type { Battlefield } from "./battlefield.js";
import type { Tool } from "./catalog.js";
import { Horde } from "./horde.js";
import type { Stroke } from "./stroke.js";

const WALL_BRUSH = 3;
const ERASER = 9;

/** The sandbox for large maps: an endless horde, and free walls that it has no say in. */
export class Swarm {
  readonly mode = "swarm";
  readonly battlefield: Battlefield;
  readonly isOver = false;
  time = 0;
  readonly horde: Horde;

  constructor(battlefield: Battlefield) {
    this.battlefield = battlefield;
    this.horde = new Horde(battlefield.board.field);
  }

  get enemyCount(): number {
    return this.horde.count;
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
    if (seconds > 0) this.battlefield.step(() => this.horde.advance(this.battlefield.board.field, seconds));
  }

  /** The one ruling behind both the tooltip and the click. */
  #aimAt(tool: Tool, cells: readonly Cell[]): Aim | undefined {
    if (cells.length === 0) return undefined;
    if (tool === "sell") return { ok: true, cells, message: "Erase" };
    const free = this.#free(cells);
    return aimFromPreview(cells, this.battlefield.preview(free.length > 0 ? free : cells));
  }

  #paint(tool: Tool, points: readonly Point[]): Aim | undefined {
    const aim = this.#aimAt(tool, this.#brush(tool, points));
    if (!aim?.ok) return aim;
    if (tool === "sell") {
      this.battlefield.board.remove(aim.cells);
      return { ok: true, cells: aim.cells, message: "Erased." };
    }
    const verdict = this.battlefield.place(this.#free(aim.cells));
    return verdict.ok ? { ok: true, cells: aim.cells, message: "Built a wall." } : refusedAim(aim.cells, verdict);
  }

  #brush(tool: Tool, points: readonly Point[]): Cell[] {
    const cells = new Set(points.flatMap((point) => this.battlefield.footprintAt(point, this.sizeOf(tool))));
    cells.delete(NO_CELL);
    return [...cells];
  }

  #free(cells: readonly Cell[]): Cell[] {
    return cells.filter((cell) => !this.battlefield.board.field.blocked[cell]);
  }
}
