import type { Mark } from "./battlefield.js";
import type { Game, GameState } from "./game.js";

const MOST_STEPS = 100;

interface Step {
  readonly mark: Mark;
  readonly state: GameState;
  /** The drag or plan that all of its edits belong to. */
  readonly job: object | undefined;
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
    if (game.isUnderWay) this.#push(this.#now());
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

  #push(step: Step): void {
    this.#steps = [...this.#steps, step].slice(-MOST_STEPS);
  }
}
