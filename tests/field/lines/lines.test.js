import assert from "node:assert/strict";
import { hexGrid, parseLevel, squareGrid, wasm } from "mazefield";
import { describe, expect, it } from "vitest";
import { onEachBackend } from "../../support/backends.js";
import { GRID_KINDS } from "../../support/grids.js";
import { cellsWhere, distanceToOutline, fitsOn, pointIn, randomWorld, surroundings } from "../../support/positions.js";
import { seeded } from "../../support/random.js";

describe("on random maps", () => {
  it("clearLine agrees with the distance to every wall and edge", () => {
    const answers = { true: 0, false: 0 };
    for (let seed = 0; seed < 120; seed++) {
      const random = seeded(seed);
      const world = randomWorld(random, { cells: 300 });
      const { grid } = world;
      const field = wasm.createField(world);
      const walls = cellsWhere(grid, (cell) => field.blocked[cell]).map((cell) => grid.outline(cell));
      const edges = surroundings(grid);
      for (let turn = 0; turn < 20; turn++) {
        const from = random.below(grid.size);
        const to = random.pick([random.below(grid.size), from, ...grid.neighbors(from).slice(0, 1)]);
        const [a, b] = [from, to].map((cell) => pointIn(random, { grid }, cell));
        const radius = random.pick([1e-5, 0.2, 0.45, 2 * random.fraction()]) * grid.cellSize;
        const expected = [...walls, ...edges].every((outline) => distanceToOutline(outline, a, b) > radius);
        assert.equal(field.clearLine(a, b, radius), expected, `seed ${seed}, turn ${turn}`);
        assert.equal(field.clearLine(b, a, radius), expected, `seed ${seed}, turn ${turn}, backwards`);
        answers[expected]++;
      }
    }
    expect(Math.min(answers.true, answers.false)).toBeGreaterThan(400);
  });

  it("smooth keeps cells in order, and its hops touch no wall and nothing dearer than what they replace", () => {
    let longHops = 0;
    for (let seed = 0; seed < 500; seed++) {
      const random = seeded(seed);
      const world = randomWorld(random, { cells: 500 });
      const { grid, bodySize = 1 } = world;
      const field = wasm.createField(world);
      const costOf = (cell) =>
        fitsOn(world, field, cell) ? Math.max(...grid.body(cell, bodySize).map((under) => field.costs[under])) : 256;
      const path = field.path(random.below(grid.size));
      const radius = random.pick([0, 0, 0.3, 0.7]) * grid.cellSize;
      const places = field.smooth(path, radius).map((cell) => path.indexOf(cell));
      assert.deepEqual([places[0], places.at(-1)], path.length > 0 ? [0, path.length - 1] : [undefined, undefined]);
      for (let hop = 1; hop < places.length; hop++) {
        const part = path.slice(places[hop - 1], places[hop] + 1);
        assert(part.length > 1, `seed ${seed}: out of order`);
        if (part.length === 2) continue;
        const [a, b] = [grid.center(part[0]), grid.center(part.at(-1))];
        const touched = cellsWhere(grid, (cell) => distanceToOutline(grid.outline(cell), a, b) <= radius + 1e-9);
        assert(Math.max(...touched.map(costOf)) <= Math.max(...part.map(costOf)), `seed ${seed}`);
        assert(field.clearLine(a, b, radius), `seed ${seed}`);
        longHops++;
      }
    }
    expect(longHops).toBeGreaterThan(100);
  });

  // Its neighbours are in their final places when the last bend is moved.
  it("smooth puts the last bend of a long path where trying every cell would", () => {
    let longSpans = 0;
    for (let seed = 0; seed < 90; seed++) {
      const random = seeded(seed);
      const grid = random.pick(Object.values(GRID_KINDS))(random.between(80, 240), random.between(9, 40));
      const [wall, gap] = [grid.height >> 1, grid.width - random.between(4, 30)];
      const blocked = new Uint8Array(grid.size).map((_, cell) => {
        const { x, y } = grid.coords(cell);
        return (y === wall && x < gap) || (x > 2 && random.chance(0.002));
      });
      const field = wasm.createField({ grid, blocked, exits: grid.cell(1, grid.height - 2) });
      const path = field.path(grid.cell(1, 1));
      const radius = random.pick([0, 0.3, 0.7]);
      const [from, bend, to] = field
        .smooth(path, radius)
        .slice(-3)
        .map((cell) => path.indexOf(cell));
      const centers = path.map((cell) => grid.center(cell));
      const canHop = (a, b) => b === a + 1 || field.clearLine(centers[a], centers[b], radius);
      const length = (a, b) => Math.hypot(centers[a].x - centers[b].x, centers[a].y - centers[b].y);
      assert(canHop(from, bend) && canHop(bend, to), `seed ${seed}`);
      for (let other = from + 1; other < to; other++) {
        const saving = length(from, bend) + length(bend, to) - length(from, other) - length(other, to);
        assert(saving < 2e-6 || !canHop(from, other) || !canHop(other, to), `seed ${seed}: ${other} beats ${bend}`);
      }
      if (to - from > 64) longSpans++;
    }
    expect(longSpans).toBeGreaterThan(30);
  });
});

onEachBackend("straight lines", (pathing) => {
  const at = (x, y) => ({ x, y });

  it("cross an open 9 x 4 grid in one hop", () => {
    const field = pathing.createField({ grid: squareGrid(9, 4), exits: 35 });
    for (const radius of [0, 0.5]) expect(field.smooth(field.path(0), radius)).toEqual([0, 35]);
    expect([[], [7], [7, 8]].map((path) => field.smooth(path))).toEqual([[], [7], [7, 8]]);
  });

  it("bend where the way is shortest, and wider for a radius", () => {
    const field = pathing.createField(parseLevel(".........\n.........\n....#....\n....#...E"));
    const path = field.path(27);
    expect(field.smooth(path)).toEqual([27, 13, 35]);
    expect(field.smooth(path, 0.4)).toEqual([27, 12, 14, 35]);
  });

  it("go round a U-turn of 8,000 cells with two bends", () => {
    const grid = squareGrid(4000, 3);
    const blocked = new Uint8Array(grid.size).fill(1, 4000, 7999);
    const field = pathing.createField({ grid, blocked, exits: 8000 });
    expect(field.smooth(field.path(0))).toEqual([0, 3999, 11_999, 8000]);
  });

  it("do not pass between diagonal walls, at any scale, or graze one", () => {
    for (const cellSize of [1, 0.1, 37.3]) {
      const grid = squareGrid(2, 2, { cellSize, origin: at(0.7, -1e4 / 3) });
      const field = pathing.createField({ grid, exits: 0, blocked: [0, 1, 1, 0] });
      expect(field.clearLine(grid.center(0), grid.center(3))).toBe(false);
      field.unblock(1);
      expect(field.clearLine(grid.center(0), grid.center(3))).toBe(false);
      field.unblock(2);
      expect(field.clearLine(grid.center(0), grid.center(3))).toBe(true);
    }
  });

  it("may run along the edge of the grid, but not past it", () => {
    const grid = hexGrid(3, 5);
    const field = pathing.createField({ grid, exits: 0 });
    const [top, bottom] = [grid.center(0), grid.center(12)];
    expect(field.clearLine(top, bottom)).toBe(true);
    expect(field.clearLine(at(top.x - 0.1, top.y), bottom)).toBe(false);
    expect(field.clearLine(top, at(-50, -50))).toBe(false);
    expect(field.clearLine(top, top, 1e300)).toBe(false);
  });

  it("refuse bad arguments", () => {
    const field = pathing.createField(parseLevel("..E"));
    expect(() => field.clearLine(0, at(1, 0))).toThrow("a must be an object; got 0");
    expect(() => field.clearLine(at(-9, 0), at(1, Number.NaN))).toThrow("b.y must be a finite number");
    expect(() => field.clearLine(at(0, 0), at(1, 0), -1)).toThrow("radius must be a finite number, 0 or more");
    expect(() => field.smooth([0, 3])).toThrow("path[1] must be a cell");
  });
});
