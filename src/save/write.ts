import type { BoardState } from "../board/setup.js";
import type { SavedBoard } from "../board/types.js";
import { checksumOf, encodeBytes, encodeMask, FORMAT, KEYS } from "./encoding.js";

export function writeSave({ maze, spawns, unbuildable, towers, crowd }: BoardState): SavedBoard {
  const terrain = maze.blocked.slice();
  const built = new Uint8Array(maze.grid.size);
  for (const cell of towers) {
    terrain[cell] = 0;
    built[cell] = 1;
  }
  const content = {
    format: FORMAT,
    grid: JSON.parse(JSON.stringify(maze.grid, KEYS)),
    solver: maze.solver,
    spawns: [...spawns],
    exits: [...maze.exits],
    terrain: encodeMask(terrain),
    towers: encodeMask(built),
    unbuildable: encodeMask(unbuildable),
    costs: maze.costs?.some((cost) => cost !== 1) ? encodeBytes(maze.costs) : null,
    lastId: crowd.lastId,
    enemies: crowd.enemies,
  };
  return { ...content, checksum: checksumOf(content) };
}
