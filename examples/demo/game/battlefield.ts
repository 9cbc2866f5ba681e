import {
  type Board,
  type Cell,
  type Edit,
  NO_CELL,
  type Pathing,
  type Point,
  type Preview,
  type Refusal,
  type SavedBoard,
  type Snapshot,
  type Verdict,
} from "mazefield";
import type { LaterSpawn, Scenario } from "../levels/scenario.js";
import { footprintAt } from "./aim.js";
import { explain } from "./routes.js";

export type Job = "build" | "preview" | "step";

/** A moment to go back to. A snapshot works only on the board that made it. */
export interface Mark {
  readonly board: Board;
  readonly snapshot: Snapshot;
}

/** A board that can move to another backend, and that times what is asked of it. */
export class Battlefield {
  readonly level: Scenario["level"];
  /** Milliseconds that each job last took. */
  readonly timings: Record<Pathing["backend"], Partial<Record<Job, number>>> = { wasm: {}, reference: {} };
  pathing: Pathing;
  board: Board;
  /** Goes up whenever the map or the backend changes, so that others can cache what follows from them. */
  revision = 0;
  readonly #scenario: Scenario;
  #lastPreviewed = "";

  constructor(scenario: Scenario, pathing: Pathing) {
    this.#scenario = scenario;
    this.level = scenario.level;
    this.pathing = pathing;
    this.board = this.#watch(pathing.createBoard(this.level));
  }

  /** The rock that can still be blasted. */
  get crackedRock(): Cell[] {
    return this.#scenario.crackedRock?.filter((cell) => this.board.tile(cell).blocked) ?? [];
  }

  /** The spawn that has yet to open, if there is one. */
  get closedSpawn(): LaterSpawn | undefined {
    const { laterSpawn } = this.#scenario;
    return laterSpawn && !this.board.spawns.includes(laterSpawn.cell) ? laterSpawn : undefined;
  }

  /**
   * The board guards only open spawns. A closed one is listed as an enemy, so that it cannot be walled in. A horde is
   * left out: its agents are everywhere, and one that is walled in soon starts again elsewhere.
   */
  get guarded(): { enemies: Cell[] } {
    return { enemies: this.closedSpawn ? [this.closedSpawn.cell] : [] };
  }

  /** A save keeps cells and enemy ids, so whatever the game holds about them stays true. */
  switchTo(pathing: Pathing): void {
    if (pathing === this.pathing) return;
    this.pathing = pathing;
    this.load(this.board.toJSON());
  }

  load(save: SavedBoard): void {
    this.board = this.#watch(this.pathing.loadBoard(save));
  }

  reset(): void {
    this.board = this.#watch(this.pathing.createBoard(this.level));
  }

  mark(): Mark {
    return { board: this.board, snapshot: this.board.snapshot() };
  }

  restore({ board, snapshot }: Mark): void {
    board.restore(snapshot);
    if (board !== this.board) this.load(board.toJSON());
  }

  isOnMap(cell: Cell): boolean {
    return cell !== NO_CELL && !this.#scenario.offMap?.[cell];
  }

  isRock(cell: Cell): boolean {
    return this.level.blocked[cell] > 0 && (!this.#scenario.crackedRock || this.board.tile(cell).blocked);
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

  preview(edit: Edit): Preview {
    const start = performance.now();
    const preview = this.board.preview(edit, this.guarded);
    const elapsed = performance.now() - start;
    // Timing an answer from the cache would flatter the board.
    const question = `${this.revision}:${JSON.stringify(edit)}`;
    if (question !== this.#lastPreviewed && preview.lanes.length > 0) this.#record("preview", elapsed);
    this.#lastPreviewed = question;
    return preview.ok ? preview : this.#explained(preview);
  }

  apply(edit: Edit): Verdict {
    const start = performance.now();
    const verdict = this.board.apply(edit, this.guarded);
    if (!verdict.ok) return this.#explained(verdict);
    this.#record("build", performance.now() - start);
    return verdict;
  }

  /** Runs `move`, and times it as a step of the enemies. */
  step<Result>(move: () => Result): Result {
    const start = performance.now();
    const result = move();
    this.#record("step", performance.now() - start);
    return result;
  }

  #watch(board: Board): Board {
    board.onChange(() => this.revision++);
    this.revision++;
    return board;
  }

  #explained<Refused extends Refusal>(refusal: Refused): Refused {
    return { ...refusal, message: explain(this.board, refusal, this.closedSpawn?.cell) };
  }

  #record(job: Job, milliseconds: number): void {
    this.timings[this.pathing.backend][job] = milliseconds;
  }
}
