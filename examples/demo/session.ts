import type { Pathing } from "mazefield";
import { Renderer } from "./draw/renderer.js";
import { View } from "./draw/view.js";
import { type Game, startGame } from "./game/game.js";
import { History } from "./game/history.js";
import { Hand } from "./input/hand.js";
import type { LevelFile, ReadOptions } from "./levels/files.js";
import type { MapName } from "./levels/maps.js";
import type { Scenario } from "./levels/scenario.js";
import { Architect } from "./planner/architect.js";
import { SaveSlot } from "./saves/save-slot.js";

/** Where a scenario came from, which the controls show. */
export type Source = { readonly map: MapName } | { readonly file: LevelFile; readonly options: ReadOptions };

/** One game with all that the page keeps about it. */
export class Session {
  /** A file that is opened again replaces these two, if it still makes the same level. */
  source: Source;
  scenario: Scenario;
  readonly game: Game;
  readonly history: History;
  readonly slot: SaveSlot;
  readonly view: View;
  readonly hand: Hand;
  readonly renderer: Renderer;
  /** Only for a game with cash to spend. */
  readonly architect: Architect | undefined;

  constructor(source: Source, scenario: Scenario, pathing: Pathing) {
    this.source = source;
    this.scenario = scenario;
    this.game = startGame(scenario, pathing);
    this.history = new History(this.game);
    this.architect = this.game.mode === "defense" ? new Architect(this.game, this.history) : undefined;
    this.slot = new SaveSlot(source, this.game, this.history, this.architect);
    this.view = new View(scenario.level.grid);
    this.hand = new Hand(this);
    this.renderer = new Renderer(this.game);
  }

  /** Ends whatever the player or the planner is in the middle of. Returns the planner's outcome, if it had a job. */
  putDown(): string | undefined {
    this.hand.forget();
    this.hand.withdraw();
    if (!this.architect?.draft) return undefined;
    this.architect.wrapUp();
    return this.architect.outcome;
  }
}
