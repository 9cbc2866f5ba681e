import type { Pathing } from "mazefield";
import { Renderer } from "./draw/renderer.js";
import { View } from "./draw/view.js";
import { type Game, startGame } from "./game/game.js";
import { Hand } from "./input/hand.js";
import type { LevelFile, ReadOptions } from "./levels/files.js";
import type { MapName } from "./levels/maps.js";
import type { Scenario } from "./levels/scenario.js";
import { Architect } from "./planner/architect.js";

/** Where a scenario came from, which the controls show. */
export type Source = { readonly map: MapName } | { readonly file: LevelFile; readonly options: ReadOptions };

/** One game with all that the page keeps about it, so that it can be put aside and taken up again whole. */
export class Session {
  readonly source: Source;
  readonly scenario: Scenario;
  readonly game: Game;
  readonly view: View;
  readonly hand: Hand;
  readonly renderer: Renderer;
  /** Only for a game with cash to spend. */
  readonly architect: Architect | undefined;

  constructor(source: Source, scenario: Scenario, pathing: Pathing) {
    this.source = source;
    this.scenario = scenario;
    this.game = startGame(scenario, pathing);
    this.view = new View(scenario.level.grid);
    this.hand = new Hand(this);
    this.renderer = new Renderer(this.game);
    this.architect = this.game.mode === "defense" ? new Architect(this.game) : undefined;
  }
}
