import assert from "node:assert/strict";
import { NO_CELL, parseLevel } from "mazefield";
import { expect, it } from "vitest";
import { onEachBackend } from "../support/backends.js";
import { GRID_KINDS } from "../support/grids.js";
import { cellsWhere, randomWorld } from "../support/positions.js";
import { seeded } from "../support/random.js";

onEachBackend("findPath with closest", (pathing, firstSeed) => {
  it("ends on the nearest cell that can be reached, then the cheapest, then the lowest", () => {
    let [unreachable, tied] = [0, 0];
    for (let seed = firstSeed; seed < firstSeed + 500; seed++) {
      const random = seeded(seed);
      const world = { ...randomWorld(random, { cells: 600 }), reach: 0, maxCost: random.pick([undefined, 3]) };
      const { grid, bodySize = 1 } = world;
      const field = pathing.createField(world);
      const walls = cellsWhere(grid, (cell) => world.blocked[cell]);
      const from = random.below(grid.size);
      const to = walls.length > 0 && random.chance(0.6) ? random.pick(walls) : random.below(grid.size);
      const target = grid.center(to);
      const apart = (cell) => {
        const { x, y } = grid.center(cell);
        return Math.round(((x - target.x) ** 2 + (y - target.y) ** 2) / grid.cellSize ** 2);
      };
      const costTo = (cell) => {
        const path = field.findPath(from, cell);
        const stepCost = (step, index) => {
          const [a, b] = [grid.coords(path[index]), grid.coords(step)];
          const length = grid.kind === "square" && a.x !== b.x && a.y !== b.y ? grid.diagonalCost : 1;
          return length * Math.max(...grid.body(step, bodySize).map((under) => world.costs[under]));
        };
        return path.slice(1).reduce((sum, step, index) => sum + stepCost(step, index), 0);
      };
      const byDistance = cellsWhere(grid, Number.isInteger).sort((a, b) => apart(a) - apart(b));
      const canReach = (cell) => field.findPath(from, cell).length > 0;
      const first = byDistance.find(canReach);
      const nearest = byDistance.filter(
        (cell) => first !== undefined && apart(cell) === apart(first) && canReach(cell),
      );
      const [best = NO_CELL] = nearest.sort((a, b) => costTo(a) - costTo(b) || a - b);
      assert.deepEqual(field.findPath(from, to, { closest: true }), field.findPath(from, best), `seed ${seed}`);
      unreachable += best !== to && best !== NO_CELL;
      tied += nearest.length > 1;
    }
    expect(unreachable).toBeGreaterThan(50);
    expect(tied).toBeGreaterThan(30);
  });

  it.each(Object.keys(GRID_KINDS))("ends as near as it can to a zone that is too far, on %s", (kind) => {
    const random = seeded(firstSeed);
    const grid = GRID_KINDS[kind](24, 20);
    for (let round = 0; round < 30; round++) {
      const field = pathing.createField({
        grid,
        exits: [],
        blocked: new Uint8Array(grid.size).map(() => random.chance(0.15)),
      });
      const from = random.pick(cellsWhere(grid, (cell) => !field.blocked[cell]));
      const { cells } = field.reachable(from, 4);
      const zone = grid
        .rect(random.below(24), random.below(20), 9, 7)
        .filter((cell) => cell !== NO_CELL && !cells.includes(cell));
      if (zone.length === 0) continue;
      const apart = (a, b) => Math.hypot(grid.center(a).x - grid.center(b).x, grid.center(a).y - grid.center(b).y);
      const gapOf = (cell) => Math.min(...zone.map((target) => apart(cell, target)));
      const end = field.findPath(from, zone, { closest: true, maxCost: 4 }).at(-1);
      expect(gapOf(end)).toBeCloseTo(Math.min(...[...cells].map(gapOf)), 9);
    }
  });

  it.each(Object.keys(GRID_KINDS))("stays put when all that is nearer is walled off, on %s", (kind) => {
    const grid = GRID_KINDS[kind](3, 90);
    for (const [from, to] of [
      [grid.cell(1, 30), grid.cell(2, 60)],
      [grid.cell(0, 60), grid.cell(1, 30)],
    ]) {
      const blocked = new Uint8Array(grid.size).map((_, cell) => cell !== from);
      expect(pathing.createField({ grid, blocked, exits: [] }).findPath(from, to, { closest: true })).toEqual([from]);
    }
  });

  it("stops on the shore opposite an island, and only if asked", () => {
    const field = pathing.createField(parseLevel("E...#.\n....#.\n....##"));
    expect(field.findPath(0, 5, { closest: true })).toEqual([0, 1, 2, 3]);
    expect(field.findPath(5, 12, { closest: true })).toEqual([5, 11]);
    for (const options of [undefined, {}, { closest: false }]) expect(field.findPath(0, 5, options)).toEqual([]);
    expect(field.findPath(4, 0, { closest: true })).toEqual([]);
    expect(field.findPath(0, NO_CELL, { closest: true })).toEqual([]);
    expect(() => field.findPath(0, 5, { closest: 1 })).toThrow("closest must be true or false; got 1");
  });
});
