import { type Cell, NO_CELL } from "mazefield";
import type { Contender, Route } from "../contender.js";
import { gameOver } from "./game.js";
import { HeapAStar } from "./heap-astar.js";
import { HeapDijkstra } from "./heap-dijkstra.js";

function follow(next: Int32Array, from: Cell): Route {
  const path: Cell[] = [];
  for (let cell = from; cell !== NO_CELL; cell = next[cell]) path.push(cell);
  return () => path;
}

/** What a careful programmer writes without a path library: A* and Dijkstra over typed arrays allocated once. */
export const flatQueue: Contender = {
  name: "flatqueue",
  maxSide: { field: Infinity, short: Infinity, long: Infinity, tower: Infinity, hover: Infinity },
  load(map) {
    const walls = map.blocked.slice();
    const aStar = new HeapAStar(walls, map.grid.width);
    const dijkstra = new HeapDijkstra(walls, map.grid.width);
    return gameOver(
      {
        setWall(cell, wall) {
          walls[cell] = Number(wall);
        },
        findPath: (from, to) => (aStar.search(from, to) ? follow(aStar.next, from) : undefined),
        solveField() {
          dijkstra.search(map.exits[0]);
          return (from) => (dijkstra.hasReached(from) ? follow(dijkstra.next, from) : undefined);
        },
      },
      map,
    );
  },
};
