import type { Cell, Lane, Pathing, SavedBoard } from "mazefield";
import { totalLength } from "../game/aim.js";
import { PRICES } from "../game/catalog.js";
import type { Defense } from "../game/defense.js";
import type { History } from "../game/history.js";
import { announce, showToast, tell } from "../panels/announcer.js";

export interface PlanQuestion {
  readonly save: SavedBoard;
  readonly backend: Pathing["backend"];
  readonly towers: number;
  /** A spawn that has yet to open. The maze must leave it a way too. */
  readonly closedSpawn: Cell | undefined;
}

/** The best maze so far, a barrier on each cell. The last report has a `progress` of 1. */
export interface PlanReport {
  readonly cells: readonly Cell[];
  readonly score: number;
  readonly progress: number;
}

/** Barriers that are planned but not built, and the lanes that they would make. */
export interface Draft {
  readonly cells: readonly Cell[];
  readonly lanes: readonly Lane[];
}

const BARRIERS_A_SECOND = 90;

/** Has the planner search in a worker for the longest maze that the cash buys, then builds it a barrier at a time. */
export class Architect {
  /** A new one whenever it changes. Undefined while there is no job. */
  draft: Draft | undefined;
  /** What it is doing. */
  note = "";
  /** What came of its last job. */
  outcome = "";
  readonly #game: Defense;
  readonly #history: History;
  /** Stands for the maze in hand, which one Undo takes down whole. */
  #job = {};
  #worker: Worker | undefined;
  /** The game's count of edits after the last one made here. Any other edit outdates the plan. */
  #edits = 0;
  #built = 0;

  constructor(game: Defense, history: History) {
    this.#game = game;
    this.#history = history;
  }

  /** How much of a maze stands, in words. Undefined unless one is being built. */
  get builtSoFar(): string | undefined {
    if (!this.draft || this.#worker) return undefined;
    return `${this.#built} of ${this.#built + this.draft.cells.length} barriers`;
  }

  start(): void {
    const { battlefield, cash, edits, isOver } = this.#game;
    const towers = Math.floor(cash / PRICES.barrier);
    if (this.draft || isOver) return;
    if (towers === 0) {
      this.#finish("You have no cash for a barrier.");
      return;
    }
    this.#edits = edits;
    this.#built = 0;
    this.#job = {};
    this.draft = { cells: [], lanes: [] };
    this.note = `Planning a maze of up to ${towers} barriers…`;
    showToast("");
    announce(this.note);
    this.#worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    this.#worker.onmessage = ({ data }) => this.#hear(data);
    this.#worker.onerror = () => this.#finish("The planner could not be run.");
    const { board, pathing, closedSpawn } = battlefield;
    const question: PlanQuestion = {
      save: board.toJSON(),
      backend: pathing.backend,
      towers,
      closedSpawn: closedSpawn?.cell,
    };
    this.#worker.postMessage(question);
  }

  /** Ends a search early, so that its best maze so far is built. A second press must not lose that maze. */
  cutShort(): void {
    if (this.#worker && this.draft?.cells.length) this.#endSearch();
    else this.wrapUp();
  }

  /** Drops a search. Of a maze that is being built, it puts up at once all that enemies leave room for. */
  wrapUp(): void {
    this.#advance(Infinity);
    this.stop(this.#worker ? undefined : "The planner was stopped with enemies in its way.");
  }

  /** What is built already stays. */
  stop(why = "The planner was stopped."): void {
    if (!this.draft) return;
    this.#finish(this.builtSoFar ? `${why} It built ${this.builtSoFar}.` : why);
  }

  /** `seconds` are the clock's, not the game's: a paused game can be built on too. */
  update(seconds: number): void {
    this.#advance(Math.ceil(seconds * BARRIERS_A_SECOND));
  }

  /** Builds up to `most` barriers, if the search is over and its maze still fits the game. */
  #advance(most: number): void {
    if (!this.draft) return;
    if (this.#game.isOver) this.stop();
    else if (this.#game.edits !== this.#edits) this.stop("The maze changed, so the planner stopped.");
    else if (!this.#worker) this.#buildSome(this.draft, most);
  }

  #hear({ cells, score, progress }: PlanReport): void {
    const { board } = this.#game.battlefield;
    const { lanes } = cells.length > 0 ? board.preview(cells) : board;
    if (cells.length > 0) this.draft = { cells, lanes };
    this.note = `Planning, ${Math.round(100 * progress)}% · best route ${totalLength(lanes).toFixed(1)}`;
    if (progress < 1) return;
    this.#endSearch();
    if (score === Infinity) this.#finish("The way is sealed, so there is no route to lengthen.");
    else if (cells.length === 0) this.#finish("The planner found no barrier that makes the route longer.");
  }

  /** Part of a maze seals nothing that the whole leaves open, so a barrier that enemies hold up can wait its turn. */
  #buildSome({ cells, lanes }: Draft, most: number): void {
    const game = this.#game;
    const { board } = game.battlefield;
    const left: Cell[] = [];
    this.#history.record(() => {
      for (const [tried, cell] of cells.entries()) {
        if (tried - left.length >= most || !game.build("barrier", [cell]).ok) left.push(cell);
      }
    }, this.#job);
    this.#edits = game.edits;
    this.#built += cells.length - left.length;
    this.note = left.length < cells.length || most === 0 ? "Building…" : "Waiting for enemies to get out of the way…";
    if (left.length < cells.length) this.draft = { cells: left, lanes };
    if (left.length > 0) return;
    const barriers = this.#built === 1 ? "barrier" : "barriers";
    this.#finish(`The planner built ${this.#built} ${barriers}. Route ${totalLength(board.lanes).toFixed(1)}.`);
  }

  #endSearch(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
  }

  #finish(outcome: string): void {
    this.#endSearch();
    this.draft = undefined;
    this.note = "";
    this.outcome = outcome;
    tell(outcome);
  }
}
