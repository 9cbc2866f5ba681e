import { ascending, type Cell } from "../../core/cells.js";
import { sameCosts, sameWalls } from "../../routes/options.js";
import { isPlain, type RouteState } from "../../routes/solved-route.js";
import { type BoardState, MAX_STRENGTH } from "../state.js";
import type { SavedBoard } from "../types.js";
import { checksumOf, encodeBytes, encodeMask, format3Part, gridSettings } from "./encoding.js";
import { needsFormat2 } from "./enemies.js";
import { writeLinks } from "./links.js";

function encodeCells(cells: readonly Cell[], size: number): string {
  const mask = new Uint8Array(size);
  for (const cell of cells) mask[cell] = 1;
  return encodeMask(mask);
}

function writeRules({ checkpoints, bodySize, reach, breach }: RouteState): object {
  return { checkpoints: [...checkpoints], bodySize, reach, breach };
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

function fitsFormat1({ routes, highGround, towers, crowd }: BoardState): boolean {
  const hasOnePlainRoute = routes.length === 1 && isPlain(routes[0]) && routes[0].breach === "never";
  const hasPlainTowers = highGround.length === 0 && [...towers.values()].every((strength) => strength === MAX_STRENGTH);
  return hasOnePlainRoute && hasPlainTowers && !needsFormat2(crowd);
}

/** So that a game that uses nothing newer can go back to an earlier release. */
function lowestFormat(state: BoardState): number {
  const { routes, towers, unbuildable, crowd, links } = state;
  const hasLinks = links.addFences.length > 0 || links.addPortals.length > 0;
  const hasTowerOnUnbuildable = [...towers.keys()].some((cell) => unbuildable[cell] !== 0);
  if (hasLinks || routes.some(format3Part) || hasTowerOnUnbuildable || crowd.hasOldFlights) return 3;
  return fitsFormat1(state) ? 1 : 2;
}

export function writeSave(state: BoardState): SavedBoard {
  const { grid, crowd } = state;
  const [main, ...others] = state.routes;
  const { blocked, costs } = main.terrain;
  const towers = ascending([...state.towers.keys()]);
  const format = lowestFormat(state);
  const content = {
    format,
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
    ...(format >= 2 && {
      ...writeRules(main),
      highGround: encodeCells(state.highGround, grid.size),
      strengths: encodeBytes(Uint8Array.from(towers, (cell) => state.towers.get(cell) as number)),
      routes: others.map((route) => writeRoute(route, main)),
    }),
    ...(format >= 3 && writeLinks(state.links)),
  };
  return { ...content, checksum: checksumOf(content) };
}
