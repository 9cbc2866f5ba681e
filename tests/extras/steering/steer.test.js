import assert from "node:assert/strict";
import { parseLevel, reference, squareGrid, wasm } from "mazefield";
import { describe, expect, it } from "vitest";
import { onEachBackend } from "../../support/backends.js";
import { GRID_KINDS } from "../../support/grids.js";
import { randomCells, randomCost } from "../../support/mazes.js";
import { cellOf, cellsWhere, fitsOn, move, pointIn, randomWorld, steer } from "../../support/positions.js";
import { seeded } from "../../support/random.js";

const SEEDS = Number(process.env.MAZEFIELD_SEEDS ?? 150);

/** The cells under each step of a walk of `step` cells a time, up to where `steer` gives 0, 0. */
function follow(world, field, { x, y }, step) {
  const cells = [];
  const heading = { x: 0, y: 0 };
  const limit = (3 * world.grid.size + 40) / step;
  while (true) {
    cells.push(cellOf(world, x, y));
    steer(field, x, y, { out: heading });
    if (heading.x === 0 && heading.y === 0) return cells;
    assert(Math.abs(Math.hypot(heading.x, heading.y) - 1) < 1e-12, "the heading is no unit vector");
    if (cells.length > limit) assert.fail(`it is still walking, at ${x}, ${y}`);
    x += heading.x * step * world.grid.cellSize;
    y += heading.y * step * world.grid.cellSize;
  }
}

describe("steer on random maps", () => {
  it("arrives from anywhere with a way out, and never enters a wall", () => {
    let walks = 0;
    for (let seed = 0; seed < SEEDS; seed++) {
      const random = seeded(seed);
      const world = randomWorld(random);
      const field = wasm.createField(world);
      const starts = cellsWhere(world.grid, (cell) => field.distances[cell] < Infinity);
      for (let turn = 0; turn < 12 && starts.length > 0; turn++, walks++) {
        const start = pointIn(random, world, random.pick(starts));
        const cells = follow(world, field, start, random.pick([0.03, 0.1, 0.25, 0.45]));
        assert(
          [...new Set(cells)].every((cell) => fitsOn(world, field, cell)),
          `seed ${seed}: it entered a wall`,
        );
        assert.equal(field.distances[cells.at(-1)], 0, `seed ${seed}`);
      }
    }
    expect(walks).toBeGreaterThan(8 * SEEDS);
  });

  it.each(Object.keys(GRID_KINDS))("does so from the very corners and sides of cells, on %s", (kind) => {
    for (let seed = 0; seed < 6; seed++) {
      const random = seeded(seed);
      const grid = GRID_KINDS[kind](12, 10, { cellSize: random.pick([0.1, 1, 7.3]) });
      const blocked = new Uint8Array(grid.size).map(() => random.chance(0.25));
      const field = wasm.createField({ grid, blocked, exits: [30, 100] });
      const starts = [...blocked.keys()].flatMap((cell) =>
        grid.outline(cell).flatMap((corner, side, corners) => {
          const next = corners.at(side - 1);
          return [corner, { x: (corner.x + next.x) / 2, y: (corner.y + next.y) / 2 }];
        }),
      );
      for (const start of starts.filter(({ x, y }) => field.distances[grid.cellAt(x, y)] < Infinity)) {
        const cells = follow({ grid }, field, start, random.pick([0.1, 0.3]));
        assert(
          cells.every((cell) => blocked[cell] === 0),
          `seed ${seed}: it entered a wall from ${start.x}, ${start.y}`,
        );
        assert.equal(field.distances[cells.at(-1)], 0, `seed ${seed}`);
      }
    }
  });

  it("leads back from walls and from off the grid, and then keeps out of them", () => {
    for (let seed = 0; seed < SEEDS; seed++) {
      const random = seeded(seed);
      const world = randomWorld(random);
      const { grid } = world;
      const field = wasm.createField(world);
      const walls = cellsWhere(grid, (cell) => !fitsOn(world, field, cell));
      const starts = walls.length > 0 ? [1, 2, 3].map(() => pointIn(random, world, random.pick(walls))) : [];
      const { x, y } = grid.center(random.below(grid.size));
      const off = 3.3 * grid.cellSize;
      starts.push({ x, y: grid.origin.y - off }, { x: grid.center(grid.size - 1).x + off, y: y + off });
      for (const start of starts) {
        const fits = follow(world, field, start, 0.2).map((cell) => fitsOn(world, field, cell));
        if (walls.length === grid.size) assert.deepEqual(fits, [false]);
        else assert(fits.indexOf(true) === fits.lastIndexOf(false) + 1, `seed ${seed}`);
      }
    }
  });

  it("answers after edits as a new field on the other backend does, whatever was asked before", () => {
    for (let seed = 0; seed < SEEDS / 3; seed++) {
      const random = seeded(seed);
      const world = { ...randomWorld(random, { cells: 3000 }), maxCost: random.pick([undefined, undefined, 15]) };
      const { grid } = world;
      const field = wasm.createField(world);
      const edits = [
        () => field.block(randomCells(random, grid)),
        () => field.unblock(randomCells(random, grid)),
        () => field.setCost(randomCells(random, grid), randomCost(random)),
        () => field.setExits(random.below(grid.size)),
        () => field.blocked.fill(0, 0, random.below(grid.size)) && field.rebuild(),
      ];
      const points = Array.from({ length: 40 }, () => pointIn(random, world, random.below(grid.size)));
      const headings = (from, list) => list.map(({ x, y }) => steer(from, x, y));
      for (let turn = 0; turn < 5; turn++) {
        random.pick(edits)();
        const fresh = reference.createField({
          ...world,
          blocked: field.blocked,
          costs: field.costs,
          exits: field.exits,
        });
        assert.deepEqual(headings(field, points), headings(fresh, points.toReversed()).reverse(), `seed ${seed}`);
      }
    }
  });

  it("goes straight at a goal that is in plain sight among walls", () => {
    let inSight = 0;
    for (let seed = 0; seed < SEEDS; seed++) {
      const random = seeded(seed);
      const grid = random.pick(Object.values(GRID_KINDS))(60, 50);
      const blocked = new Uint8Array(grid.size).map(() => random.chance(0.01));
      const exits = random.below(grid.size);
      const field = wasm.createField({ grid, blocked, exits });
      const goal = grid.center(exits);
      for (let turn = 0; turn < 30; turn++) {
        const from = pointIn(random, { grid }, random.below(grid.size));
        if (grid.cellAt(from.x, from.y) === exits || !field.clearLine(from, goal, 1.5)) continue;
        const { x, y } = steer(field, from.x, from.y);
        assert(Math.abs(Math.atan2(y, x) - Math.atan2(goal.y - from.y, goal.x - from.x)) % (2 * Math.PI) < 1e-9);
        inSight++;
      }
    }
    expect(inSight).toBeGreaterThan(3 * SEEDS);
  });
});

onEachBackend("steer", (pathing) => {
  it("heads straight for the goal across a large open map, from its very edge", () => {
    const grid = squareGrid(400, 301);
    const { x, y } = steer(pathing.createField({ grid, exits: grid.cell(399, 300) }), 0, 0.875);
    expect([x, y].map((part) => part.toFixed(12))).toEqual([(0.8).toFixed(12), (0.6).toFixed(12)]);
  });

  it("gives 0, 0 in the goal's cell, when shut in and beyond maxCost, and fills `out`", () => {
    const field = pathing.createField({ ...parseLevel(".#E....."), maxCost: 3 });
    for (const x of [2.9, 0.5, 7.5]) expect(steer(field, x, 0.2)).toEqual({ x: 0, y: 0 });
    const out = { x: 9, y: 9 };
    expect(steer(field, 4.2, 0.5, { out })).toBe(out);
    expect(out).toEqual({ x: -1, y: 0 });
  });

  it("leaves a wall by the nearer side, unless that is shut in", () => {
    const field = pathing.createField(parseLevel(".#.#.\n.#...\n.#..E"));
    expect([3.2, 3.8].map((x) => steer(field, x, 0.5).x)).toEqual([-1, 1]);
    expect(steer(field, 1.1, 0.5).x).toBe(1);
  });

  it.each(Object.keys(GRID_KINDS))("goes round a swamp that the field goes round, on %s", (kind) => {
    const grid = GRID_KINDS[kind](30, 20);
    const costs = new Uint8Array(grid.size).fill(1);
    for (const cell of grid.rect(10, 4, 8, 12)) costs[cell] = 9;
    const field = pathing.createField({ grid, costs, exits: grid.cell(27, 10) });
    const random = seeded(1);
    for (const start of grid.rect(1, 1, 9, 18)) {
      const cells = follow({ grid }, field, pointIn(random, { grid }, start), 0.1);
      expect(cells.filter((cell) => costs[cell] > 1)).toEqual([]);
    }
  });

  it("follows a board's towers as they are built and sold, but not as they are previewed", () => {
    const board = pathing.createBoard(parseLevel("S....E\n......"));
    const heading = () => steer(board.field, 1.5, 0.5);
    board.preview(2);
    expect(heading()).toEqual({ x: 1, y: 0 });
    board.place(2, { enemies: [] });
    expect(heading()).toEqual({ x: 0, y: 1 });
    board.remove(2);
    expect(heading()).toEqual({ x: 1, y: 0 });
  });

  it("goes through the tower that a breaching route breaks, and past one that it does not", () => {
    const board = pathing.createBoard({ ...parseLevel("S.......\n........\n.......E"), breach: "when-cheaper" });
    const { grid, field } = board;
    board.place([3, 11], { strength: 200 });
    board.place(19, { strength: 2 });
    board.place(9, { strength: 1 });
    const entered = new Set(follow({ grid }, field, grid.center(0), 0.1));
    expect([3, 11, 19, 23].map((cell) => entered.has(cell))).toEqual([false, false, true, true]);
    expect(field.smooth([8, 9, 10])).toEqual([8, 9, 10]);
  });

  it("is safe to call between a direct write and a rebuild", () => {
    for (let seed = 0; seed < 40; seed++) {
      const random = seeded(seed);
      const world = randomWorld(random, { cells: 300 });
      const field = pathing.createField(world);
      const points = Array.from({ length: 30 }, () => pointIn(random, world, random.below(world.grid.size)));
      const [x, y] = ["x", "y"].map((axis) => Float64Array.from(points, (point) => point[axis]));
      for (let turn = 0; turn < 3; turn++) {
        move(field, { x: x.slice(), y: y.slice(), speed: 1, count: 10 * turn }, 0.1);
        for (const layer of [field.blocked, field.costs]) layer.set(layer.map(() => random.pick([0, 0, 0, 1, 200])));
        const moved = { x: x.slice(), y: y.slice(), speed: 1, radius: world.grid.cellSize / 2 };
        move(field, moved, 1e9);
        expect([...moved.x, ...moved.y].every(Number.isFinite)).toBe(true);
      }
    }
  });

  it("refuses what is no position", () => {
    const field = pathing.createField(parseLevel("..E"));
    expect(() => steer(field, Number.NaN, 0)).toThrow("x must be a finite number; got NaN");
    expect(() => steer(field, 0, "1")).toThrow(TypeError);
    expect(() => steer(field, 0, 0, { out: null })).toThrow("out must be an object");
    expect(() => steer(field, 0, 0, { x: 0, y: 0 })).toThrow(
      'each key of options must be one of "guide", "leg", "out"; got "x"',
    );
    expect(() => steer(field, 0, 0, { leg: 1 })).toThrow("leg must be an integer from 0 to 0; got 1");
    expect(steer(field, -1e308, 0.5)).toEqual({ x: 1, y: 0 });
  });
});

describe.each(Object.keys(GRID_KINDS))("steer on a large map of %s", (kind) => {
  it("sees a far goal among walls, though each look is handed from cell to cell", () => {
    const random = seeded(5);
    const grid = GRID_KINDS[kind](300, 260);
    const blocked = new Uint8Array(grid.size).map(() => random.chance(0.001));
    const field = wasm.createField({ grid, blocked, exits: [] });
    let inSight = 0;
    for (let turn = 0; turn < 6; turn++) {
      const exit = random.below(grid.size);
      field.setExits(exit);
      const goal = grid.center(exit);
      for (let ask = 0; ask < 40; ask++) {
        const from = grid.center(random.below(grid.size));
        if (!field.clearLine(from, goal, 1.5)) continue;
        const { x, y } = steer(field, from.x, from.y);
        const range = Math.hypot(goal.x - from.x, goal.y - from.y);
        assert(Math.hypot(from.x + x * range - goal.x, from.y + y * range - goal.y) < 1e-9);
        inSight++;
      }
    }
    expect(inSight).toBeGreaterThan(60);
  });
});
