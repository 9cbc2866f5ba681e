import type { Board, Cell, Frame, Level, Pathing, Preview, Verdict } from "mazefield";
import { LastEdit } from "./last-edit.js";

export type Job = "build" | "preview" | "step";

/** A board that can move to another backend, and that times what is asked of it. */
export class Battlefield {
  readonly level: Level;
  /** Milliseconds that each job last took. */
  readonly timings: Record<Pathing["backend"], Partial<Record<Job, number>>> = { wasm: {}, reference: {} };
  readonly lastEdit = new LastEdit();
  pathing: Pathing;
  board: Board;
  frame: Frame;
  /** Goes up whenever the walls or the backend change, so that others can cache what follows from them. */
  revision = 0;
  #lastPreviewed = "";
  #deserted: { board: Board; revision: number } | undefined;

  constructor(level: Level, pathing: Pathing) {
    this.level = level;
    this.pathing = pathing;
    this.board = pathing.createBoard(level);
    this.board.onChange(() => this.revision++);
    this.frame = this.board.crowd.advance(0);
  }

  /** A save keeps cells and enemy ids, so whatever the game holds about them stays true. */
  switchTo(pathing: Pathing): void {
    this.board = pathing.loadBoard(this.board.toJSON());
    this.board.onChange(() => this.revision++);
    this.pathing = pathing;
    this.revision++;
  }

  /** The same walls with no crowd, for questions whose answer should not flicker with the traffic. */
  withoutEnemies(): Board {
    if (this.#deserted?.revision !== this.revision) {
      const board = this.pathing.createBoard({ ...this.level, blocked: this.board.field.blocked });
      this.#deserted = { board, revision: this.revision };
    }
    return this.#deserted.board;
  }

  preview(cells: readonly Cell[]): Preview {
    // The board answers a repeated question from its cache, and timing that would flatter it.
    const question = `${this.revision}:${cells}`;
    if (question === this.#lastPreviewed) return this.board.preview(cells);
    this.#lastPreviewed = question;
    const start = performance.now();
    const preview = this.board.preview(cells);
    if (preview.lanes.length > 0) this.#record("preview", start);
    return preview;
  }

  place(cells: readonly Cell[]): Verdict {
    const start = performance.now();
    const verdict = this.board.place(cells);
    if (verdict.ok) {
      this.#record("build", start);
      this.lastEdit.note(cells);
    }
    return verdict;
  }

  remove(cells: readonly Cell[]): void {
    this.board.remove(cells);
    this.lastEdit.note(cells);
  }

  advance(seconds: number): Frame {
    const start = performance.now();
    this.frame = this.board.crowd.advance(seconds);
    if (seconds > 0 && this.frame.ids.length > 0) this.#record("step", start);
    return this.frame;
  }

  #record(job: Job, start: number): void {
    this.timings[this.pathing.backend][job] = performance.now() - start;
  }
}
