// The search by jump points must give the walk down a field, bit for bit, whatever its cache has seen.

import assert from "node:assert/strict";
import { squareGrid, wasm } from "mazefield";
import { checked } from "mazefield/checked";
import { afterEach, describe, expect, it, vi } from "vitest";
import { JumpGraph } from "../../dist/internals.js";
import { randomCells, randomCost } from "../support/mazes.js";
import { seeded } from "../support/random.js";

const SEEDS = Number(process.env.MAZEFIELD_SEEDS ?? 60);

/** A map of the kind that suits jump points: scattered walls, blocks, and long walls with doors, and a few costly cells. */
function randomMap(random) {
  const shape = random.pick([{ diagonals: false }, {}, { diagonalCost: random.pick([1, 1.5, 1 + random.fraction()]) }]);
  const grid = squareGrid(random.pick([54, 55, 56, 57, 64, 130]), random.pick([78, 110, 111, 112]), shape);
  const density = random.pick([0, 0.005, 0.03, 0.1, 0.25]);
  const blocked = new Uint8Array(grid.size).map(() => random.chance(density));
  const paint = (layer, value, longest) => {
    const [x, y] = [random.below(grid.width), random.below(grid.height)];
    for (const cell of grid.rect(x, y, random.between(1, longest), random.between(1, longest))) layer[cell] = value;
  };
  for (let blocks = random.pick([0, 5, 20]); blocks > 0; blocks--) paint(blocked, 1, 9);
  for (let walls = random.pick([0, 3, 8]); walls > 0; walls--) {
    const wall = random.chance(0.5)
      ? grid.rect(random.below(grid.width), 0, 1, grid.height)
      : grid.rect(0, random.below(grid.height), grid.width, 1);
    for (const cell of wall) blocked[cell] = random.chance(0.85);
  }
  const costs = new Uint8Array(grid.size).fill(1);
  for (let patches = random.pick([0, 0, 1, grid.size >> 8]); patches > 0; patches--)
    paint(costs, randomCost(random), 2);
  return { grid, blocked, costs, exits: [], bodySize: random.pick([1, 1, 1, 2, 3]) };
}

function editAtRandom(random, field, lastPath) {
  const cells = lastPath.length > 0 && random.chance(0.5) ? [random.pick(lastPath)] : randomCells(random, field.grid);
  random.pick([
    () => field.block(cells),
    () => field.unblock(cells),
    () => field.setCost(cells[0], randomCost(random)),
    () => {
      for (const cell of cells) field.blocked[cell] ^= 1;
      field.rebuild();
    },
  ])();
}

afterEach(() => vi.restoreAllMocks());

describe.each([
  ["wasm", wasm, 0],
  ["checked wasm", checked, 100_000],
])("findPath by jump points on %s", (_, pathing, firstSeed) => {
  it("gives the walk down a field, between edits", () => {
    const searches = vi.spyOn(JumpGraph.prototype, "findPath");
    // A search that seems to take no work is used on every map, even where it does not pay.
    vi.spyOn(JumpGraph.prototype, "work", "get").mockReturnValue(0);
    for (let seed = firstSeed; seed < firstSeed + SEEDS; seed++) {
      const random = seeded(seed);
      const map = randomMap(random);
      const field = pathing.createField(map);
      const solved = pathing.createField(map);
      const anyCell = () => random.below(map.grid.size);
      const editChance = random.pick([0, 0.1, 0.7]);
      for (let query = 0, path = []; query < 120; query++) {
        if (random.chance(editChance)) editAtRandom(random, field, path);
        const [from, to] = [anyCell(), Array.from({ length: random.pick([1, 1, 1, 4]) }, anyCell)];
        const maxCost = random.pick([Infinity, Infinity, 40]);
        solved.blocked.set(field.blocked);
        solved.costs.set(field.costs);
        solved.setExits(to);
        path = field.findPath(from, to, { maxCost });
        assert.deepEqual(
          path,
          solved.distances[from] <= maxCost ? solved.path(from) : [],
          `seed ${seed}, query ${query}`,
        );
      }
    }
    const found = searches.mock.results.filter(({ value }) => value?.length > 0);
    expect(found.length).toBeGreaterThan(20 * SEEDS);
  });
});
