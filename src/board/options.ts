import { entries } from "../core/arguments.js";
import { readMask } from "../core/cell-arrays.js";
import { readFieldSetup } from "../field/options.js";
import { MAIN, readRoute, readRoutes } from "../routes/options.js";
import type { BoardState } from "./state.js";
import type { BoardOptions } from "./types.js";

export function readBoardOptions(options: BoardOptions): BoardState {
  const { grid, solver, blocked, costs, exits, bodySize, reach, reachThroughWalls, highGround, links } =
    readFieldSetup(options);
  const { spawns, checkpoints, breach, spread, routes = {}, unbuildable = new Uint8Array(grid.size) } = options;
  const defaults = { exits, bodySize, reach, reachThroughWalls, terrain: { blocked, costs } };
  const main = readRoute(grid, MAIN, { spawns, checkpoints, breach, spread }, defaults);
  return {
    grid,
    solver,
    routes: readRoutes(grid, main, entries("routes", routes)),
    highGround,
    unbuildable: readMask("unbuildable", unbuildable, grid.size),
    towers: new Map(),
    links,
    crowd: { lastId: 0, enemies: [] },
  };
}
