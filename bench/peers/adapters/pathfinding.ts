import PF from "pathfinding";
import type { Contender } from "../contender.js";
import { gameOver } from "./game.js";
import { planeOf } from "./plane.js";

// Jump point search defaults to the Manhattan distance, which overestimates with diagonals and so gives longer paths.
const OPTIONS = { diagonalMovement: PF.DiagonalMovement.OnlyWhenNoObstacles, heuristic: PF.Heuristic.octile };

function contender(name: string, finder: PF.Finder): Contender {
  return {
    name,
    maxSide: { short: 512, long: 512, tower: 128, hover: 256 },
    load(map) {
      const { xOf, yOf, cellAt, wallRows } = planeOf(map);
      const grid = new PF.Grid(wallRows());
      return gameOver(
        {
          setWall: (cell, wall) => grid.setWalkableAt(xOf(cell), yOf(cell), !wall),
          findPath(from, to) {
            // A search spoils its grid, so the README says to give each one a clone.
            const path = finder.findPath(xOf(from), yOf(from), xOf(to), yOf(to), grid.clone());
            return path.length > 0 ? () => path.map(([x, y]) => cellAt(x, y)) : undefined;
          },
        },
        map,
      );
    },
  };
}

export const pathFindingAStar = contender("PathFinding.js A*", new PF.AStarFinder(OPTIONS));
export const pathFindingJumpPoint = contender("PathFinding.js JPS", PF.JumpPointFinder(OPTIONS));
