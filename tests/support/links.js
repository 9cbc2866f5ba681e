import { OracleBoard } from "../oracle/board.js";
import { geometryOf } from "../oracle/geometry.js";
import { randomLevel, randomRoutedLevel, withRandomAreas } from "./levels.js";

/** On a side of `from`. Undefined on a grid of one cell. */
export function randomFence(random, { steps }, from) {
  const side = random.pick(steps[from].filter(({ span }) => span === 1));
  return side && { from, to: side.to, oneWay: random.chance(0.5) };
}

/** Some lead to a neighbour, where they vie with the ordinary step, and some are longer than a queue's buckets span. */
export function randomPortal(random, { cells, steps }, from) {
  const to = random.chance(0.2) ? random.pick(steps[from])?.to : random.pick(cells);
  if (to === undefined || to === from) return undefined;
  return { from, to, length: random.pick([undefined, 1, 1, 2, 3, 255]), oneWay: random.chance(0.5) };
}

export function randomLinks(random, geometry) {
  const some = (make, count) =>
    Array.from({ length: count }, () => make(random, geometry, random.pick(geometry.cells))).filter(Boolean);
  const size = geometry.cells.length;
  return {
    fences: some(randomFence, random.pick([0, 2, Math.ceil(size / 40), Math.ceil(size / 6)])),
    portals: some(randomPortal, random.pick([0, 1, 3, Math.ceil(size / 12)])),
  };
}

/** A board's options, with fences and portals that leave every route walkable. */
export function randomLinkedLevel(random, grid) {
  const level = random.pick([randomLevel, randomRoutedLevel])(random, grid);
  while (true) {
    const linked = { ...level, ...randomLinks(random, geometryOf(grid)) };
    if (new OracleBoard(linked).lanes().every(Boolean)) return linked;
  }
}

/** A board's options with areas and spreading, on plain, routed or linked ground. */
export function randomLevelWithAreas(random, grid) {
  return withRandomAreas(random, random.pick([randomLevel, randomRoutedLevel, randomLinkedLevel])(random, grid));
}

/** What `randomFence` and `randomPortal` need of a geometry, for a grid too large to list. */
export function lazyGeometry(grid) {
  const stepsFrom = (cell) => {
    const { x, y } = grid.coords(cell);
    const isDiagonal = (to) => grid.kind === "square" && grid.coords(to).x !== x && grid.coords(to).y !== y;
    return grid.neighbors(cell).map((to) => ({ to, span: isDiagonal(to) ? Math.SQRT2 : 1 }));
  };
  return { cells: [...Array(grid.size).keys()], steps: new Proxy({}, { get: (_, cell) => stepsFrom(Number(cell)) }) };
}

export function withRandomLinks(random, maze) {
  return { ...maze, ...randomLinks(random, lazyGeometry(maze.grid)) };
}

/** With a fence or a portal between two walls, which changes no answer. Undefined if the map has no two walls that touch. */
export function withIdleLinks(random, maze) {
  const { grid, blocked } = maze;
  const from = blocked.findIndex((wall, cell) => wall && (cell + 1) % grid.width !== 0 && blocked[cell + 1]);
  return from < 0 ? undefined : { ...maze, [random.pick(["fences", "portals"])]: [{ from, to: from + 1 }] };
}
