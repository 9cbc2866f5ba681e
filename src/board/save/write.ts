import { ascending, type Cell } from "../../core/cells.js";
import { sameCosts, sameWalls } from "../../routes/options.js";
import type { RouteState } from "../../routes/solved-route.js";
import { type BoardState, MAX_STRENGTH } from "../state.js";
import type { SavedBoard } from "../types.js";
import { checksumOf, encodeBytes, encodeMask, gridSettings, NEWEST_FORMAT } from "./encoding.js";
import { writeLinks } from "./links.js";

function encodeCells(cells: readonly Cell[], size: number): string {
  const mask = new Uint8Array(size);
  for (const cell of cells) mask[cell] = 1;
  return encodeMask(mask);
}

function writeRules({ checkpoints, bodySize, reach, reachThroughWalls, breach, spread }: RouteState): object {
  const cellsOrAreas = checkpoints.map((area) => (area.length === 1 ? area[0] : [...area]));
  return { checkpoints: cellsOrAreas, bodySize, reach, reachThroughWalls, breach, spread };
}

function writeRoute(route: RouteState, main: RouteState): object {
  const { blocked, costs = blocked.map(() => 1) } = route.terrain;
  return {
    name: route.name,
    spawns: [...route.spawns],
    exits: [...route.exits],
    terrain: sameWalls(route.terrain, main.terrain) ? null : encodeMask(blocked),
    costs: sameCosts(route.terrain, main.terrain) ? null : encodeBytes(costs),
    ...writeRules(route),
  };
}

export function writeSave(state: BoardState): SavedBoard {
  const { grid, crowd } = state;
  const [main, ...others] = state.routes;
  const { blocked, costs } = main.terrain;
  const towers = ascending([...state.towers.keys()]);
  const strengths = Uint8Array.from(towers, (cell) => state.towers.get(cell) as number);
  const content = {
    format: NEWEST_FORMAT,
    grid: gridSettings(grid),
    solver: state.solver,
    spawns: [...main.spawns],
    exits: [...main.exits],
    terrain: encodeMask(blocked),
    towers: encodeCells(towers, grid.size),
    unbuildable: encodeMask(state.unbuildable),
    costs: costs?.some((cost) => cost !== 1) ? encodeBytes(costs) : null,
    lastId: crowd.lastId,
    enemies: crowd.enemies,
    ...writeRules(main),
    highGround: state.highGround.length > 0 ? encodeCells(state.highGround, grid.size) : null,
    strengths: strengths.some((strength) => strength !== MAX_STRENGTH) ? encodeBytes(strengths) : null,
    routes: others.map((route) => writeRoute(route, main)),
    ...writeLinks(state.links),
  };
  return { ...content, checksum: checksumOf(content) };
}
