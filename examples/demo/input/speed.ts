import { Choice } from "./choice.js";

type Setting = `${number}`;

const PAUSED = "0";
const NORMAL = "1";

/** The speed buttons. A pause that the page makes is for one game, and must not freeze the next. */
export class Speed {
  readonly #choice = new Choice<Setting>("speed");
  /** What the player chose last. */
  #chosen = this.#choice.value;

  constructor() {
    this.#choice.onChange((setting) => {
      this.#chosen = setting;
    });
  }

  /** Seconds of the game for each second of the clock. */
  get factor(): number {
    return Number(this.#choice.value);
  }

  /** Pauses for the page, or goes back to the player's choice. */
  hold(isHeld: boolean): void {
    this.#choice.select(isHeld ? PAUSED : this.#chosen);
  }

  /** Ends the player's own pause too. */
  resume(): void {
    if (this.#chosen === PAUSED) this.#chosen = NORMAL;
    this.hold(false);
  }
}
