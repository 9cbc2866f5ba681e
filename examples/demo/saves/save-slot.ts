import { type Game, type SavedGame, saveGame } from "../game/game.js";
import type { History } from "../game/history.js";
import { tell } from "../panels/announcer.js";
import type { Architect } from "../planner/architect.js";
import type { Source } from "../session.js";
import { FILE_KEYS, keyOf } from "./sources.js";
import { erase, read, stampOf, storedKeys, write } from "./storage.js";

interface StoredGame extends SavedGame {
  /** The checksum of the board before the game began. A save is no use once its map has been redrawn. */
  readonly level: number;
  readonly replaced: readonly SavedGame[];
  /** How far the planner had got with a maze, since its plan is not saved. */
  readonly builtSoFar?: string;
}

/** Keeps one game in the browser's storage, for as long as it is under way or Undo can bring another back. */
export class SaveSlot {
  readonly key: string;
  readonly #game: Game;
  readonly #history: History;
  readonly #architect: Architect | undefined;
  readonly #level: number;
  /** The game's progress when it was last read or written. */
  #stored: string;
  /** The stamp of the save that this tab last read or wrote. */
  #stamp: string | undefined;

  /** `game` has not begun. */
  constructor(source: Source, game: Game, history: History, architect: Architect | undefined) {
    this.#level = game.battlefield.board.toJSON().checksum;
    this.key = keyOf(source, this.#level);
    this.#game = game;
    this.#history = history;
    this.#architect = architect;
    this.#stored = this.#progress();
  }

  /** Whether the storage holds a game that this tab has not seen, from an earlier visit or from another tab. */
  get isBehind(): boolean {
    const stamp = stampOf(this.key);
    return stamp !== undefined && stamp !== this.#stamp;
  }

  /** Takes up the saved game, if there is one. False if it cannot be read: it is then dropped. */
  load(): boolean {
    const game = this.#game;
    this.#stamp = stampOf(this.key);
    try {
      const saved = read<StoredGame>(this.key);
      if (!saved) return true;
      if (saved.level !== this.#level) throw new RangeError("the map has changed");
      this.#history.load(saved, saved.replaced);
      if (saved.builtSoFar) tell(`When this game was saved, the planner had built ${saved.builtSoFar}.`);
    } catch {
      erase(this.key);
      return false;
    }
    if (game.mode === "swarm") game.horde.scatter(game.battlefield.board);
    this.#stored = this.#progress();
    return true;
  }

  /** Leaves another tab's newer game alone. False if the browser will not keep the game. */
  save(): boolean {
    if (this.isBehind || this.#progress() === this.#stored) return true;
    this.#stored = this.#progress();
    const { replaced } = this.#history;
    if (!this.#game.isUnderWay && replaced.length === 0) {
      erase(this.key);
      return true;
    }
    const builtSoFar = this.#architect?.builtSoFar;
    const saved: StoredGame = { ...saveGame(this.#game), level: this.#level, replaced, builtSoFar };
    // When the storage is full, the games that restarts replaced give way, and then the games on other files.
    const others = storedKeys().filter((key) => key.startsWith(FILE_KEYS) && key !== this.key);
    while (!write(this.key, saved)) {
      if (replaced.shift()) continue;
      const other = others.pop();
      if (other === undefined) return false;
      erase(other);
    }
    this.#stamp = stampOf(this.key);
    return true;
  }

  /** Changes whenever there is something new to save. */
  #progress(): string {
    const game = this.#game;
    const play = game.mode === "swarm" ? [game.kills] : [game.wave, game.isInWave && game.time];
    return `${game.battlefield.revision},${play},${this.#architect?.builtSoFar}`;
  }
}
