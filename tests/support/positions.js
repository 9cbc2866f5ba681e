import { createHorde } from "mazefield/steering";
import { GRID_KINDS } from "./grids.js";
import { randomMaze } from "./mazes.js";

const hordes = new WeakMap();

function hordeOf(guide) {
  if (!hordes.has(guide)) hordes.set(guide, createHorde(guide));
  return hordes.get(guide);
}

export const steer = (guide, x, y, options) => hordeOf(guide).steer(x, y, options);

/** Returns those that have arrived. */
export const move = (guide, agents, seconds) => hordeOf(guide).move(agents, seconds).arrived;

export function hordeAt(points, rest, Floats = Float64Array) {
  return { x: Floats.from(points, ({ x }) => x), y: Floats.from(points, ({ y }) => y), count: points.length, ...rest };
}

/** Takes agents out as a game does, by moving the last into the gap. */
export function removeAll(agents, indexes) {
  const columns = Object.values(agents).filter((column) => typeof column === "object");
  for (const index of indexes.toReversed()) {
    agents.count--;
    for (const column of columns) column[index] = column[agents.count];
  }
}

/** The same grid, somewhere else in the world and at another scale. */
function displaced(random, grid) {
  const kind = grid.layout ?? (grid.diagonals ? "8-way" : "4-way");
  const placing = random.pick([{}, { cellSize: 32 }, { cellSize: 0.37, origin: { x: -51.3, y: 1000 / 3 } }]);
  return GRID_KINDS[kind](grid.width, grid.height, { diagonalCost: grid.diagonalCost, ...placing });
}

/** Options for `createField`, on any kind of grid, and for some of them with a body or a reach. */
export function randomWorld(random, { cells = 900, bodies = true } = {}) {
  const maze = randomMaze(random, cells);
  const world = { ...maze, grid: displaced(random, maze.grid) };
  if (!bodies || random.chance(0.75)) return world;
  return { ...world, bodySize: world.grid.kind === "hex" ? 3 : random.between(2, 3), reach: random.pick([0, 1, 3]) };
}

/** How far the middle of a body is from the centre of its cell, along both axes. */
const middleOf = ({ grid, bodySize = 1 }) => (grid.kind === "square" ? ((bodySize - 1) / 2) * grid.cellSize : 0);

export const cellOf = (world, x, y) => world.grid.cellAt(x - middleOf(world), y - middleOf(world));

export function fitsOn({ grid, bodySize = 1 }, field, cell) {
  if (cell < 0) return false;
  return (bodySize === 1 ? [cell] : grid.body(cell, bodySize))?.every((under) => field.blocked[under] === 0) ?? false;
}

/** A position of a body that is on `cell`: its centre, near a corner, or anywhere. */
export function pointIn(random, world, cell) {
  const center = world.grid.center(cell);
  const corners = world.grid.outline(cell);
  const side = random.below(corners.length);
  const [first, second] = [corners[side], corners[(side + 1) % corners.length]];
  const [outward, along] = random.pick([
    [0, 0],
    [0.999, 0],
    [random.fraction(), random.fraction()],
    [0.99, random.fraction()],
  ]);
  const on = (axis) => first[axis] + along * (second[axis] - first[axis]) - center[axis];
  return { x: center.x + outward * on("x") + middleOf(world), y: center.y + outward * on("y") + middleOf(world) };
}

export const cellsWhere = (grid, test) => Array.from({ length: grid.size }, (_, cell) => cell).filter(test);

/** The outlines of the cells around a grid, each scaled about its centre. They come from a larger grid laid over it. */
export function surroundings(grid, scale = 1) {
  const larger = GRID_KINDS[grid.layout ?? "8-way"](grid.width + 4, grid.height + 4, { cellSize: grid.cellSize });
  const [here, there] = [grid.center(0), larger.center(larger.cell(2, 2))];
  return cellsWhere(larger, (cell) => grid.cell(larger.coords(cell).x - 2, larger.coords(cell).y - 2) < 0).map(
    (cell) => {
      const center = larger.center(cell);
      const on = (axis, corner) => center[axis] + scale * (corner[axis] - center[axis]) + here[axis] - there[axis];
      return larger.outline(cell).map((corner) => ({ x: on("x", corner), y: on("y", corner) }));
    },
  );
}

const turn = (a, b, c) => (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);

function toSegment(point, a, b) {
  const [dx, dy] = [b.x - a.x, b.y - a.y];
  const share = Math.max(0, Math.min(1, ((point.x - a.x) * dx + (point.y - a.y) * dy) / (dx * dx + dy * dy) || 0));
  return Math.hypot(a.x + share * dx - point.x, a.y + share * dy - point.y);
}

/** The distance from a segment to a polygon, edge by edge. */
export function distanceToOutline(outline, a, b) {
  const edges = outline.map((corner, index) => [corner, outline[(index + 1) % outline.length]]);
  if (edges.every(([p, q]) => turn(p, q, a) > 0)) return 0;
  const distances = edges.map(([p, q]) =>
    turn(a, b, p) * turn(a, b, q) < -1e-9 && turn(p, q, a) * turn(p, q, b) < -1e-9
      ? 0
      : Math.min(toSegment(p, a, b), toSegment(q, a, b), toSegment(a, p, q), toSegment(b, p, q)),
  );
  return Math.min(...distances);
}
