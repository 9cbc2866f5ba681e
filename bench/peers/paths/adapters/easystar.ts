import EasyStar from "easystarjs";
import type { Contender, Route } from "../contender.js";
import { gameOver } from "./game.js";
import { planeOf } from "./plane.js";

/** With diagonals its estimate is too high and cannot be replaced, so its paths are often not the shortest. */
export const easyStar: Contender = {
  name: "EasyStar.js",
  maxSide: { short: Infinity, long: 512, tower: 128, hover: 512 },
  flaw: "overestimates",
  load(map) {
    const { xOf, yOf, cellAt, wallRows } = planeOf(map);
    const rows = wallRows();
    const finder = new EasyStar.js();
    finder.setGrid(rows);
    finder.setAcceptableTiles([0]);
    finder.enableDiagonals();
    finder.disableCornerCutting();
    finder.enableSync();
    return gameOver(
      {
        setWall(cell, wall) {
          rows[yOf(cell)][xOf(cell)] = Number(wall);
        },
        findPath(from, to) {
          let route: Route | undefined;
          finder.findPath(xOf(from), yOf(from), xOf(to), yOf(to), (path) => {
            if (path) route = () => path.map(({ x, y }) => cellAt(x, y));
          });
          finder.calculate();
          return route;
        },
      },
      map,
    );
  },
};
