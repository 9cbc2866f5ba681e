import type { Mark } from "./battlefield.js";
import { type Game, type GameState, loadGame, type SavedGame, saveGame } from "./game.js";

const MOST_STEPS = 100;

interface Step {
  readonly mark: Mark;
  readonly state: GameState;
  /** The drag or plan that all of its edits belong to. */
  readonly job: object | undefined;
  /** For a restart, the game that it replaced, in a form that outlasts the page. */
  readonly replaced?: SavedGame;
}

/** What Undo can take back: the edits since the last wave, and a restart. */
export class History {
  readonly #game: Game;
  readonly #freshState: GameState;
  #steps: Step[] = [];

  /** `game` has not begun. */
  constructor(game: Game) {
    this.#game = game;
    this.#freshState = game.saveState();
  }

  get canUndo(): boolean {
    return this.#steps.length > 0;
  }

  /** The games that restarts have replaced and Undo can still bring back, oldest first. */
  get replaced(): SavedGame[] {
    return this.#steps.flatMap(({ replaced }) => replaced ?? []);
  }

  /** Takes up a saved game. If it `replaced` others, Undo leads back to its start, and so on through each of them. */
  load(saved: SavedGame, replaced: readonly SavedGame[]): void {
    const game = this.#game;
    this.clear();
    for (const each of [...replaced, saved]) {
      const start = this.canUndo && this.#now();
      loadGame(game, each);
      if (start && game.isUnderWay) this.#push(start);
      if (each !== saved) this.restart();
    }
  }

  /** Runs `edit`, as a step if it changes the board. Edits in a row with the same `job` are one step. */
  record<Result>(edit: () => Result, job?: object): Result {
    if (this.#game.isInWave || (job && job === this.#steps.at(-1)?.job)) return edit();
    const { battlefield } = this.#game;
    const { revision } = battlefield;
    const before = this.#now(job);
    const result = edit();
    if (battlefield.revision !== revision) this.#push(before);
    return result;
  }

  /** Nothing from before a wave can be taken back, or the wave could be too. */
  clear(): void {
    this.#steps = [];
  }

  restart(): void {
    const game = this.#game;
    if (game.isUnderWay) this.#push({ ...this.#now(), replaced: saveGame(game) });
    game.battlefield.reset();
    game.loadState(this.#freshState);
  }

  undo(): void {
    const step = this.#steps.pop();
    if (!step) return;
    this.#game.battlefield.restore(step.mark);
    this.#game.loadState(step.state);
  }

  #now(job?: object): Step {
    return { mark: this.#game.battlefield.mark(), state: this.#game.saveState(), job };
  }

  /** The oldest edits give way, but a restart never does: its step holds a whole game. */
  #push(step: Step): void {
    const steps = [...this.#steps, step];
    this.#steps = steps.filter(({ replaced }, index) => replaced || index >= steps.length - MOST_STEPS);
  }
}
