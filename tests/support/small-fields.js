import { geometryOf } from "../oracle/geometry.js";
import { OracleRoute } from "../oracle/route.js";
import { GRID_KINDS } from "./grids.js";
import { randomLinks } from "./links.js";
import { randomCost } from "./mazes.js";

/** Options for `createField` that the oracle can afford, with any of walls, costs, a body, a reach, fences and portals. */
export function randomSmallField(random, kind) {
  const diagonalCost = random.pick([1, 1.41, 1.5, 2]);
  const grid = GRID_KINDS[kind](random.between(2, 14), random.between(2, 10), { diagonalCost });
  const [walls, dear] = [random.pick([0, 0.05, 0.2]), random.pick([0, 0, 0.1, 1])];
  return {
    grid,
    blocked: new Uint8Array(grid.size).map(() => random.chance(walls)),
    costs: new Uint8Array(grid.size).map(() => (random.chance(dear) ? randomCost(random) : 1)),
    exits: [random.below(grid.size)],
    bodySize: random.pick([1, 1, 1, grid.kind === "hex" ? 3 : 2]),
    reach: random.pick([0, 0, 1, 2.3]),
    ...(random.chance(0.6) ? randomLinks(random, geometryOf(grid)) : {}),
  };
}

/** The oracle's field for a field as it is now, which has these exits, body and reach. */
export function oracleOf(
  { grid, blocked, costs, fences, portals },
  { exits, exitCosts, bodySize, reach, reachThroughWalls },
) {
  const options = { spawns: [], exits, exitCosts, blocked, costs, fences, portals, bodySize, reach, reachThroughWalls };
  const route = new OracleRoute(geometryOf(grid), "", options);
  const { field } = route.legsWith(new Map())[0];
  return {
    ...field,
    exitOf: (cell) => (field.distances[cell] < Infinity ? route.arrivalsAt(field.path(cell).at(-1))[0].exit : -1),
  };
}

/** A few exits, with repeats, or every cell. Their costs tie often, or have fractions, or span the whole range. */
export function randomExits(random, grid) {
  const exits = random.chance(0.3)
    ? [...Array(grid.size).keys()]
    : Array.from({ length: random.pick([1, 2, 3, 12]) }, () => random.below(grid.size));
  const anyCost = random.pick([
    () => random.between(-4, 4),
    () => random.between(-160, 40) / 8,
    () => random.between(-3000, 3000),
    () => random.pick([-1, 1]) * (2 ** 24 - random.below(9) / 4),
  ]);
  return { exits, exitCosts: exits.map(anyCost) };
}
