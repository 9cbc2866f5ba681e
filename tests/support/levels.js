import { parseLevel } from "mazefield";
import { solve } from "../oracle/field.js";
import { geometryOf } from "../oracle/geometry.js";

/** A level from one line, in which `/` parts the rows. */
export function level(rows, options) {
  return parseLevel(rows.replaceAll("/", "\n"), options);
}

export function randomCells(random, size, count) {
  return Array.from({ length: count }, () => random.below(size));
}

/** A level that a board accepts. Some exits may be closed, and some areas cut off or with an exit of their own. */
export function randomLevel(random, grid, wallChance = random.pick([0, 0.1, 0.2, 0.35])) {
  const layer = (value) => Uint8Array.from({ length: grid.size }, value);
  const highestCost = random.pick([1, 1, 3, 255]);
  const blocked = layer(() => random.chance(wallChance));
  const costs = layer(() => (random.chance(0.3) ? random.between(1, highestCost) : 1));
  const unbuildable = layer(() => random.chance(0.04));
  const exits = [...new Set(randomCells(random, grid.size, random.pick([1, 1, 2, 3, 6])))];
  blocked[random.pick(exits)] = 0;
  const geometry = geometryOf(grid);
  const { distances } = solve(geometry, blocked, costs, exits);
  const connected = geometry.cells.filter((cell) => distances[cell] !== Infinity);
  const farthest = connected.reduce((a, b) => (distances[b] > distances[a] ? b : a));
  const others = Array.from({ length: random.below(4) }, () => random.pick(connected));
  const spawns = [...new Set([...others, farthest])];
  return { grid, blocked, costs, unbuildable, exits, spawns };
}
