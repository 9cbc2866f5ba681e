import { type Board, pathing } from "mazefield";

const SAVE_KEY = "mazefield-phaser";

/** What the board does not know. It is plain JSON, to be saved beside the board. */
export interface State {
  cash: number;
  lives: number;
  wave: number;
}

/** False if the browser's storage is full or turned off. */
export function writeSave(board: Board, state: State): boolean {
  try {
    localStorage.setItem(SAVE_KEY, JSON.stringify({ board, state }));
    return true;
  } catch {
    return false;
  }
}

/** Undefined if there is no save. Throws if the save is damaged. */
export function readSave(): { board: Board; state: State } | undefined {
  const text = localStorage.getItem(SAVE_KEY);
  if (text === null) return undefined;
  const { board, state } = JSON.parse(text);
  const { cash, lives, wave } = state;
  if (![cash, lives, wave].every(Number.isFinite)) throw new RangeError("the save lacks a number");
  return { board: pathing.loadBoard(board), state: { cash, lives, wave } };
}

/** Calls `listener` when another tab has saved, or may have while this page was left and then brought back. */
export function onSaveElsewhere(listener: () => void): void {
  addEventListener("storage", ({ key, newValue }) => key === SAVE_KEY && newValue && listener());
  addEventListener("pageshow", ({ persisted }) => persisted && listener());
}
