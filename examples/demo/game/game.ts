import type { Grid, Level, Pathing } from "mazefield";
import { Battlefield } from "./battlefield.js";
import { Defense } from "./defense.js";
import { Swarm } from "./swarm.js";

export type Game = Defense | Swarm;

/** Whether cells are too small on a screen to hold a tower that one can see. */
export function isLarge(grid: Grid): boolean {
  return Math.max(grid.width, grid.height) > 64;
}

/** Throws, with a message fit to show, if a spawn has no way out. */
export function startGame(level: Level, pathing: Pathing): Game {
  const battlefield = new Battlefield(level, pathing);
  return isLarge(level.grid) ? new Swarm(battlefield) : new Defense(battlefield);
}
