import { type Board, type Cell, pathing } from "mazefield";

const SAVE_KEY = "mazefield-phaser";

/** What the board does not know. It is plain JSON, to be saved beside the board. */
export interface State {
  cash: number;
  lives: number;
  wave: number;
  /** By enemy id. */
  health: Record<number, number>;
  /** Seconds to the next shot, by tower cell. */
  reload: Record<Cell, number>;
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
  const saved = JSON.parse(text);
  const board = pathing.loadBoard(saved.board);
  const { cash, lives, wave, health, reload } = saved.state;
  if (!health || !reload) throw new RangeError("the save lacks a part");
  const healths = Array.from(board.crowd.advance(0).ids, (id) => health[id]);
  const numbers = [cash, lives, wave, ...healths, ...board.towers.map((cell) => reload[cell])];
  if (!numbers.every(Number.isFinite)) throw new RangeError("the save lacks a number");
  return { board, state: saved.state };
}
