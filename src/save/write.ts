import type { BoardState } from "../board/setup.js";
import type { SavedBoard } from "../board/types.js";
import type { Grid } from "../grid/types.js";
import { checksumOf, encodeBytes, encodeMask, FORMAT } from "./encoding.js";

function writeGrid(grid: Grid): object {
  const { kind, width, height, cellSize, origin } = grid;
  const own = kind === "hex" ? { layout: grid.layout } : { diagonals: grid.diagonals, diagonalCost: grid.diagonalCost };
  return { kind, width, height, cellSize, origin: { ...origin }, ...own };
}

export function writeSave({ maze, spawns, unbuildable, towers, crowd }: BoardState): SavedBoard {
  const terrain = maze.blocked.slice();
  const built = new Uint8Array(maze.grid.size);
  for (const cell of towers) {
    terrain[cell] = 0;
    built[cell] = 1;
  }
  const content = {
    format: FORMAT,
    grid: writeGrid(maze.grid),
    solver: maze.solver,
    spawns: [...spawns],
    exits: [...maze.exits],
    terrain: encodeMask(terrain),
    towers: encodeMask(built),
    unbuildable: encodeMask(unbuildable),
    costs: maze.costs?.some((cost) => cost !== 1) ? encodeBytes(maze.costs) : null,
    lastId: crowd.lastId,
    enemies: crowd.enemies.map(({ id, from, to, travelled, speed, flying }) => [
      id,
      from,
      to,
      travelled,
      speed,
      flying,
    ]),
  };
  return { ...content, checksum: checksumOf(content) };
}
