import type { Grid, Pathing, SavedBoard } from "mazefield";
import type { Scenario } from "../levels/scenario.js";
import { Battlefield } from "./battlefield.js";
import { Defense, type DefenseState } from "./defense.js";
import { Swarm, type SwarmState } from "./swarm.js";

export type Game = Defense | Swarm;
/** All that a game knows and its board does not, as plain JSON. */
export type GameState = DefenseState | SwarmState;

export interface SavedGame {
  readonly board: SavedBoard;
  readonly state: GameState;
}

export function saveGame(game: Game): SavedGame {
  return { board: game.battlefield.board.toJSON(), state: game.saveState() };
}

export function loadGame(game: Game, { board, state }: SavedGame): void {
  game.battlefield.load(board);
  game.loadState(state);
}

/** Whether cells are too small on a screen to hold a tower that one can see. */
export function isLarge(grid: Grid): boolean {
  return Math.max(grid.width, grid.height) > 64;
}

export function startGame(scenario: Scenario, pathing: Pathing): Game {
  const battlefield = new Battlefield(scenario, pathing);
  return isLarge(scenario.level.grid) ? new Swarm(battlefield) : new Defense(battlefield);
}
