import {
  type Board,
  type Cell,
  type Level,
  NO_CELL,
  type Pathing,
  type Point,
  type Preview,
  type Verdict,
} from "mazefield";
import type { Scenario } from "../levels/scenario.js";
import { footprintAt } from "./aim.js";
import { explain } from "./routes.js";

export type Job = "build" | "preview" | "step";

/** A board that can move to another backend, and that times what is asked of it. */
export class Battlefield {
  readonly level: Level;
  /** Milliseconds that each job last took. */
  readonly timings: Record<Pathing["backend"], Partial<Record<Job, number>>> = { wasm: {}, reference: {} };
  pathing: Pathing;
  board: Board;
  /** Goes up whenever the walls or the backend change, so that others can cache what follows from them. */
  revision = 0;
  readonly #offMap: Uint8Array | undefined;
  #lastPreviewed = "";

  constructor({ level, offMap }: Scenario, pathing: Pathing) {
    this.#offMap = offMap;
    this.level = level;
    this.pathing = pathing;
    this.board = pathing.createBoard(level);
    this.board.onChange(() => this.revision++);
  }

  /** A save keeps cells and enemy ids, so whatever the game holds about them stays true. */
  switchTo(pathing: Pathing): void {
    if (pathing === this.pathing) return;
    this.board = pathing.loadBoard(this.board.toJSON());
    this.board.onChange(() => this.revision++);
    this.pathing = pathing;
    this.revision++;
  }

  isOnMap(cell: Cell): boolean {
    return cell !== NO_CELL && !this.#offMap?.[cell];
  }

  /** The cell at a point of the world, or NO_CELL off the map. */
  cellAt({ x, y }: Point): Cell {
    const cell = this.board.grid.cellAt(x, y);
    return this.isOnMap(cell) ? cell : NO_CELL;
  }

  /** The `size` x `size` cells around a point, with NO_CELL for any off the map. Empty if the point itself is. */
  footprintAt(point: Point, size: number): Cell[] {
    if (this.cellAt(point) === NO_CELL) return [];
    return footprintAt(this.board.grid, point, size).map((cell) => (this.isOnMap(cell) ? cell : NO_CELL));
  }

  preview(cells: readonly Cell[], strength?: number): Preview {
    const start = performance.now();
    const preview = this.board.preview(cells, { strength });
    // The board answers a repeated question from its cache, and timing that would flatter it.
    const question = `${this.revision}:${cells}`;
    if (question !== this.#lastPreviewed && preview.lanes.length > 0) this.#record("preview", start);
    this.#lastPreviewed = question;
    return preview.ok ? preview : { ...preview, message: explain(this.board, preview) };
  }

  place(cells: readonly Cell[], strength?: number): Verdict {
    const start = performance.now();
    const verdict = this.board.place(cells, { strength });
    if (!verdict.ok) return { ...verdict, message: explain(this.board, verdict) };
    this.#record("build", start);
    return verdict;
  }

  /** Runs `move`, and times it as a step of the enemies. */
  step<Result>(move: () => Result): Result {
    const start = performance.now();
    const result = move();
    this.#record("step", start);
    return result;
  }

  #record(job: Job, start: number): void {
    this.timings[this.pathing.backend][job] = performance.now() - start;
  }
}
