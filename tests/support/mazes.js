import { randomGrid } from "./grids.js";

/** The kernels work 16 and 64 cells at a time. */
const AWKWARD_SIDES = [1, 1, 2, 3, 7, 8, 9, 15, 16, 17, 31, 32, 33, 47, 48, 49, 63, 64, 65, 127, 128, 129];

function randomSide(random, longest) {
  return random.chance(0.5) ? random.between(1, longest) : random.pick(AWKWARD_SIDES.filter((side) => side <= longest));
}

/** A few cells: one, a block, a line, or some scattered ones with repeats. */
export function randomCells(random, grid) {
  const [x, y] = [random.below(grid.width), random.below(grid.height)];
  const shape = random.pick([
    () => grid.rect(x, y, 1, 1),
    () => grid.rect(x, y, 1, 1),
    () => grid.rect(x, y, random.between(1, 3), random.between(1, 3)),
    () => grid.rect(x, y, random.between(1, 12), 1),
    () => grid.rect(x, y, 1, random.between(1, 12)),
    () => Array.from({ length: random.between(1, 5) }, () => random.below(grid.size)),
  ]);
  return shape().filter((cell) => cell >= 0);
}

export function randomCost(random) {
  return random.pick([1, 1, 2, 3, 255, random.between(1, 255)]);
}

function randomWalls(random, grid) {
  const density = random.pick([0, 0, 0.02, 0.1, 0.25, 0.4]);
  const blocked = new Uint8Array(grid.size).map(() => random.chance(density));
  // Long walls with a door make the chokepoints behind which one edit changes much.
  for (let walls = random.pick([0, 2, 8]); walls > 0; walls--) {
    const wall = random.chance(0.5)
      ? grid.rect(random.below(grid.width), 0, 1, grid.height)
      : grid.rect(0, random.below(grid.height), grid.width, 1);
    for (const cell of wall) blocked[cell] = 1;
    for (let doors = random.between(1, 3); doors > 0; doors--) blocked[random.pick(wall)] = 0;
  }
  return blocked;
}

function randomCosts(random, grid) {
  const costs = new Uint8Array(grid.size).fill(random.pick([1, 1, 1, 1, 2, 10, 11]));
  const style = random.pick(["none", "none", "patches", "noise"]);
  if (style === "noise") return costs.map(() => randomCost(random));
  for (let patches = style === "patches" ? random.between(1, 12) : 0; patches > 0; patches--) {
    const cost = randomCost(random);
    const [x, y] = [random.below(grid.width), random.below(grid.height)];
    for (const cell of grid.rect(x, y, random.between(1, 12), random.between(1, 12))) costs[cell] = cost;
  }
  return costs;
}

/** Options for `createField`, on a grid of any kind with at most about `cells` cells. */
export function randomMaze(random, cells = 3000) {
  const first = randomSide(random, Math.min(cells, 260));
  const second = randomSide(random, Math.min(Math.ceil(cells / first), 260));
  const grid = random.chance(0.7) ? randomGrid(random, first, second) : randomGrid(random, second, first);
  const exits = Array.from({ length: random.pick([1, 1, 1, 2, 5]) }, () => random.below(grid.size));
  const blocked = randomWalls(random, grid);
  if (random.chance(0.9)) blocked[exits[0]] = 0;
  return { grid, blocked, costs: randomCosts(random, grid), exits };
}

/** The same, with a body, a reach and sometimes a limit. */
export function randomMoverMaze(random, cells) {
  const maze = randomMaze(random, cells);
  const bodySize = random.pick(maze.grid.kind === "hex" ? [1, 3] : [1, 2, 2, 3]);
  return { ...maze, bodySize, reach: random.pick([0, 1, 4]), maxCost: random.pick([Infinity, Infinity, 6, 40]) };
}
