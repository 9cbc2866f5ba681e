import { type Cell, NO_CELL, type Point } from "mazefield";
import createGraph from "ngraph.graph";
import { aStar, nba } from "ngraph.path";
import type { BenchMap } from "../../../shared/maps.js";
import type { Contender } from "../contender.js";
import { gameOver } from "./game.js";
import { octile } from "./octile.js";
import { planeOf } from "./plane.js";

/** A node for each free cell, and a link with its length for each step that cuts no corner. */
function graphOf(map: BenchMap) {
  const { grid } = map;
  const { xOf, yOf, cellAt } = planeOf(map);
  const walls = map.blocked.slice();
  const graph = createGraph<Point, number>();

  /** Links go from the higher cell to the lower, and are followed both ways. */
  function link(a: Cell, b: Cell): void {
    if (walls[a] || walls[b] || walls[cellAt(xOf(a), yOf(b))] || walls[cellAt(xOf(b), yOf(a))]) return;
    graph.addLink(Math.max(a, b), Math.min(a, b), xOf(a) === xOf(b) || yOf(a) === yOf(b) ? 1 : Math.SQRT2);
  }

  function unlink(a: Cell, b: Cell): void {
    const found = graph.getLink(Math.max(a, b), Math.min(a, b));
    if (found) graph.removeLink(found);
  }

  /** Editing the graph spares each search a call of `blocked` for every link. */
  function setWall(cell: Cell, wall: boolean): void {
    if (walls[cell] === Number(wall)) return;
    walls[cell] = Number(wall);
    const edit = wall ? unlink : link;
    for (const other of grid.neighbors(cell)) edit(cell, other);
    // The diagonal steps that pass its corners.
    const [x, y] = [xOf(cell), yOf(cell)];
    for (const beside of [grid.cell(x - 1, y), grid.cell(x + 1, y)]) {
      for (const across of [grid.cell(x, y - 1), grid.cell(x, y + 1)]) {
        if (beside !== NO_CELL && across !== NO_CELL) edit(beside, across);
      }
    }
  }

  for (let cell = 0; cell < grid.size; cell++) {
    if (walls[cell]) continue;
    graph.addNode(cell, { x: xOf(cell), y: yOf(cell) });
    for (const other of grid.neighbors(cell)) if (other < cell) link(cell, other);
  }
  return { graph, setWall };
}

/** Building the graph is not timed. */
function contender(name: string, createFinder: typeof aStar): Contender {
  return {
    name,
    maxSide: { short: 512, long: 512, tower: 128, hover: 256 },
    load(map) {
      const { graph, setWall } = graphOf(map);
      const finder = createFinder(graph, {
        distance: (_from, _to, link) => link.data,
        heuristic: ({ data: a }, { data: b }) => octile(Math.abs(a.x - b.x), Math.abs(a.y - b.y)),
      });
      return gameOver(
        {
          setWall,
          findPath(from, to) {
            const path = finder.find(from, to);
            return path.length > 0 ? () => path.map((node) => node.id as Cell).reverse() : undefined;
          },
        },
        map,
      );
    },
  };
}

// Its two optimal searches. Which is quicker depends on the map.
export const ngraphAStar = contender("ngraph.path A*", aStar);
export const ngraphNba = contender("ngraph.path NBA*", nba);
