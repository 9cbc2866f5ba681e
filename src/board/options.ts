import { entries } from "../core/arguments.js";
import { cellsSetIn, readMask } from "../core/cell-arrays.js";
import { readFieldSetup } from "../field/options.js";
import { MAIN, readRoute, readRoutes } from "../routes/options.js";
import type { BoardState } from "./state.js";
import type { BoardOptions } from "./types.js";

export function readBoardOptions(options: BoardOptions): BoardState {
  const { grid, solver, blocked, costs, exits, bodySize, reach, links } = readFieldSetup(options);
  const {
    spawns,
    checkpoints,
    breach,
    spread,
    routes = {},
    highGround,
    unbuildable = new Uint8Array(grid.size),
  } = options;
  const raised = highGround === undefined ? [] : cellsSetIn(readMask("highGround", highGround, grid.size));
  const walls = raised.length > 0 ? new Uint8Array(blocked) : blocked;
  for (const cell of raised) walls[cell] = 1;
  const defaults = { exits, bodySize, reach, terrain: { blocked: walls, costs } };
  const main = readRoute(grid, MAIN, { spawns, checkpoints, breach, spread }, defaults);
  return {
    grid,
    solver,
    routes: readRoutes(grid, main, entries("routes", routes)),
    highGround: raised,
    unbuildable: readMask("unbuildable", unbuildable, grid.size),
    towers: new Map(),
    links,
    crowd: { lastId: 0, enemies: [] },
  };
}
