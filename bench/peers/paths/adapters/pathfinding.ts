import PF from "pathfinding";
import type { Contender } from "../contender.js";
import { gameOver } from "./game.js";
import { octile } from "./octile.js";
import { planeOf } from "./plane.js";

// Jump point search defaults to the Manhattan distance, which overestimates with diagonals and so gives longer paths.
const OPTIONS = { diagonalMovement: PF.DiagonalMovement.OnlyWhenNoObstacles, heuristic: octile };

const openedNodes: ReusableNode[] = [];

/**
 * A search leaves its state in the grid's nodes, so the README says to clone the grid for each one, which takes far
 * longer than a short search. These nodes note when they are opened, and only those are wiped.
 */
class ReusableNode {
  readonly x: number;
  readonly y: number;
  walkable: boolean;
  f = Infinity;
  g = Infinity;
  /** The finders work it out if it is falsy. */
  h = NaN;
  closed = false;
  parent: ReusableNode | undefined;
  #opened = false;

  constructor(x: number, y: number, walkable: boolean) {
    this.x = x;
    this.y = y;
    this.walkable = walkable;
  }

  get opened(): boolean {
    return this.#opened;
  }

  set opened(value: boolean) {
    this.#opened = value;
    openedNodes.push(this);
  }

  wipe(): void {
    this.#opened = this.closed = false;
    this.h = NaN;
    this.parent = undefined;
  }
}

function contender(name: string, createFinder: () => PF.Finder): Contender {
  return {
    name,
    maxSide: { short: Infinity, long: 512, tower: 128, hover: 256 },
    load(map) {
      const { xOf, yOf, cellAt, wallRows } = planeOf(map);
      const { width, height } = map.grid;
      const nodes = wallRows().map((row, y) => row.map((wall, x) => new ReusableNode(x, y, !wall)));
      const grid = Object.assign(new PF.Grid(0, 0), { width, height, nodes });
      const finder = createFinder();
      return gameOver(
        {
          setWall: (cell, wall) => grid.setWalkableAt(xOf(cell), yOf(cell), !wall),
          findPath(from, to) {
            const path = finder.findPath(xOf(from), yOf(from), xOf(to), yOf(to), grid);
            while (openedNodes.length > 0) openedNodes.pop()?.wipe();
            return path.length > 0 ? () => path.map(([x, y]) => cellAt(x, y)) : undefined;
          },
        },
        map,
      );
    },
  };
}

export const pathFindingAStar = contender("PathFinding.js A*", () => new PF.AStarFinder(OPTIONS));
export const pathFindingJumpPoint = contender("PathFinding.js JPS", () => PF.JumpPointFinder(OPTIONS));
