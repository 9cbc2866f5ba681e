import { type Board, pathing } from "mazefield";

const KEY_PREFIX = "mazefield-phaser/";

/** What the board does not know. It is plain JSON, to be saved beside the board. */
export interface State {
  cash: number;
  lives: number;
  wave: number;
}

/** The saved game of one level. A saved board brings its own walls, so an edited map must not resume it. */
export class SaveSlot {
  readonly #key: string;
  /** The save as this tab last read or wrote it. */
  #text: string | null = null;

  /** The checksum of a board on which nothing has been played names its level. */
  constructor(freshBoard: Board) {
    this.#key = KEY_PREFIX + freshBoard.checksum();
  }

  /** False if the browser's storage is full or turned off. */
  write(board: Board, state: State): boolean {
    const text = JSON.stringify({ board, state });
    try {
      localStorage.setItem(this.#key, text);
      this.#text = text;
      return true;
    } catch {
      return false;
    }
  }

  /** Undefined if there is no save. Throws if the save is damaged. */
  read(): { board: Board; state: State } | undefined {
    this.#text = localStorage.getItem(this.#key);
    if (this.#text === null) return undefined;
    const { board, state } = JSON.parse(this.#text);
    const { cash, lives, wave } = state;
    if (![cash, lives, wave].every(Number.isFinite)) throw new RangeError("the save lacks a number");
    return { board: pathing.loadBoard(board), state: { cash, lives, wave } };
  }

  /** Undefined unless another tab has saved since this one last read or wrote. */
  stateFromOtherTab(): State | undefined {
    try {
      const text = localStorage.getItem(this.#key);
      return text === null || text === this.#text ? undefined : JSON.parse(text).state;
    } catch {
      return undefined;
    }
  }
}

export const isAnyLevelSaved = () => Object.keys(localStorage).some((key) => key.startsWith(KEY_PREFIX));
