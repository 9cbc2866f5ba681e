import type { SavedBoard } from "mazefield";
import type { Game, GameState } from "../game/game.js";
import { FILE_KEYS } from "./sources.js";
import { checksum, erase, read, storedKeys, write } from "./storage.js";

interface SavedGame {
  /** The checksum of the board before the game began. A save is no use once its map has been redrawn. */
  readonly level: string;
  readonly board: SavedBoard;
  readonly state: GameState;
}

/** Keeps one game in the browser's storage, for as long as it is under way. */
export class SaveSlot {
  readonly #key: string;
  readonly #game: Game;
  readonly #level: string;
  /** The game's progress when it was last read or written. An idle tab must not overwrite another tab's game. */
  #stored: string;

  /** `game` has not begun. */
  constructor(key: string, game: Game) {
    this.#key = key;
    this.#game = game;
    this.#level = checksum(JSON.stringify(game.battlefield.board));
    this.#stored = this.#progress();
  }

  /** Takes up the saved game, if there is one. False if it cannot be read: it is then dropped. */
  load(): boolean {
    const game = this.#game;
    try {
      const saved = read<SavedGame>(this.#key);
      if (!saved) return true;
      if (saved.level !== this.#level) throw new RangeError("the map has changed");
      game.battlefield.load(saved.board);
      game.loadState(saved.state);
    } catch {
      erase(this.#key);
      return false;
    }
    if (game.mode === "swarm") game.horde.scatter(game.battlefield.board);
    this.#stored = this.#progress();
    return true;
  }

  /** False if the browser will not keep the game. */
  save(): boolean {
    const game = this.#game;
    if (this.#progress() === this.#stored) return true;
    this.#stored = this.#progress();
    if (!game.isUnderWay) {
      erase(this.#key);
      return true;
    }
    const saved: SavedGame = { level: this.#level, board: game.battlefield.board.toJSON(), state: game.saveState() };
    // There is no end to files, so games on other files give way when the storage is full.
    const others = storedKeys().filter((key) => key.startsWith(FILE_KEYS) && key !== this.#key);
    while (!write(this.#key, saved)) {
      const other = others.pop();
      if (other === undefined) return false;
      erase(other);
    }
    return true;
  }

  /** Changes whenever there is something new to save. */
  #progress(): string {
    const game = this.#game;
    const play = game.mode === "swarm" ? [game.kills] : [game.wave, game.isInWave && game.time];
    return `${game.battlefield.revision},${play}`;
  }
}
