import type { Cell } from "mazefield";
import { Path } from "rot-js";
import type { Contender, Route } from "../contender.js";
import { gameOver } from "./game.js";
import { planeOf } from "./plane.js";

/** A* for one path, and Dijkstra for a field. It has no setting against cutting corners, and counts a diagonal step as 1. */
export const rot: Contender = {
  name: "rot.js",
  maxSide: { field: 256, short: Infinity, long: 256, tower: 256, hover: 128 },
  flaw: "cuts corners",
  load(map) {
    const { xOf, yOf, cellAt } = planeOf(map);
    const { width, height } = map.grid;
    const walls = map.blocked.slice();
    const passable = (x: number, y: number): boolean =>
      x >= 0 && x < width && y >= 0 && y < height && walls[cellAt(x, y)] === 0;
    const searchTo = (to: Cell, Search: typeof Path.AStar | typeof Path.Dijkstra) =>
      new Search(xOf(to), yOf(to), passable, { topology: 8 });

    function follow(search: ReturnType<typeof searchTo>, from: Cell): Route | undefined {
      const path: Cell[] = [];
      search.compute(xOf(from), yOf(from), (x, y) => path.push(cellAt(x, y)));
      return path.length > 0 ? () => path : undefined;
    }

    return gameOver(
      {
        setWall(cell, wall) {
          walls[cell] = Number(wall);
        },
        findPath: (from, to) => follow(searchTo(to, Path.AStar), from),
        solveField() {
          const search = searchTo(map.exits[0], Path.Dijkstra);
          // It searches only as far as it is asked to, so ask for a cell that it will never find.
          search.compute(-1, -1, () => {});
          return (from) => follow(search, from);
        },
      },
      map,
    );
  },
};
