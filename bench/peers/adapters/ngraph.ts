import type { Cell, Point } from "mazefield";
import createGraph, { type Graph, type Node } from "ngraph.graph";
import { nba } from "ngraph.path";
import type { BenchMap } from "../../shared/maps.js";
import type { Contender } from "../contender.js";
import { gameOver } from "./game.js";
import { planeOf } from "./plane.js";

/** A node for each free cell, and a link with its length for each step that cuts no corner. */
function graphOf(map: BenchMap): Graph<Point, number> {
  const { grid, blocked } = map;
  const { xOf, yOf, cellAt } = planeOf(map);
  const graph = createGraph<Point, number>();
  for (let cell = 0; cell < grid.size; cell++) {
    if (blocked[cell]) continue;
    const [x, y] = [xOf(cell), yOf(cell)];
    graph.addNode(cell, { x, y });
    for (const other of grid.neighbors(cell)) {
      if (other > cell || blocked[other] || blocked[cellAt(x, yOf(other))] || blocked[cellAt(xOf(other), y)]) continue;
      graph.addLink(cell, other, x === xOf(other) || y === yOf(other) ? 1 : Math.SQRT2);
    }
  }
  return graph;
}

function octile({ data: a }: Node<Point>, { data: b }: Node<Point>): number {
  const dx = Math.abs(a.x - b.x);
  const dy = Math.abs(a.y - b.y);
  return Math.abs(dx - dy) + Math.SQRT2 * Math.min(dx, dy);
}

/** NBA*, which its README names as the fastest of its optimal searches. Building the graph is not timed. */
export const ngraph: Contender = {
  name: "ngraph.path",
  maxSide: { short: 512, long: 512, tower: 128, hover: 256 },
  load(map) {
    const { cellAt } = planeOf(map);
    const towers = new Set<Cell>();
    const hasTower = (x: number, y: number): boolean => towers.has(cellAt(x, y));
    const finder = nba(graphOf(map), {
      distance: (_from, _to, link) => link.data,
      heuristic: octile,
      blocked: ({ data: a }, { data: b }) =>
        towers.size > 0 && (hasTower(a.x, a.y) || hasTower(b.x, b.y) || hasTower(a.x, b.y) || hasTower(b.x, a.y)),
    });
    return gameOver(
      {
        setWall: (cell, wall) => (wall ? towers.add(cell) : towers.delete(cell)),
        findPath(from, to) {
          const path = finder.find(from, to);
          return path.length > 0 ? () => path.map((node) => node.id as Cell).reverse() : undefined;
        },
      },
      map,
    );
  },
};
