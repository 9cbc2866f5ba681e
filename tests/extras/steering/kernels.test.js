// The steering module against the reference, where its memory and its layout could make them differ.

import assert from "node:assert/strict";
import { reference, squareGrid, wasm } from "mazefield";
import { afterEach, expect, it, vi } from "vitest";
import { wasmBuild } from "../../support/builds.js";
import { GRID_KINDS, randomGrid } from "../../support/grids.js";
import { randomRoutedLevel } from "../../support/levels.js";
import { move, pointIn, steer } from "../../support/positions.js";
import { seeded } from "../../support/random.js";

afterEach(() => vi.restoreAllMocks());

const SEEDS = Number(process.env.MAZEFIELD_SEEDS ?? 60);

function scattered(random, grid, count, radius) {
  const points = Array.from({ length: count }, () => pointIn(random, { grid }, random.below(grid.size)));
  return { x: Float64Array.from(points, ({ x }) => x), y: Float32Array.from(points, ({ y }) => y), speed: 5, radius };
}

function assertSameFrame(fields, horde, seconds, message) {
  const [first, second] = fields.map((field) => {
    const moved = structuredClone(horde);
    return { arrivals: move(field, moved, seconds), moved };
  });
  assert.deepEqual(first, second, message);
  Object.assign(horde, first.moved);
}

it("agree on every route of a board, as towers are built and sold", () => {
  let breaching = 0;
  for (let seed = 0; seed < SEEDS; seed++) {
    const random = seeded(seed);
    const grid = randomGrid(random, random.between(6, 16), random.between(6, 14));
    const level = randomRoutedLevel(random, grid);
    const boards = [wasm, reference].map((pathing) => pathing.createBoard(level));
    const horde = scattered(random, grid, 41, 0.3 * grid.cellSize);
    breaching += level.breach === "when-cheaper";
    for (let turn = 0; turn < 12; turn++) {
      const [cell, strength] = [random.below(grid.size), random.pick([1, 2, 200])];
      for (const board of boards) {
        if (board.towers.includes(cell)) board.remove(cell);
        else board.place(cell, { strength, enemies: [] });
      }
      for (const [index, route] of boards[0].routes.entries()) {
        for (const leg of route.fields.keys()) {
          horde.leg = new Uint8Array(horde.x.length).fill(leg);
          assertSameFrame([route, boards[1].routes[index]], horde, 0.05, `seed ${seed}`);
        }
      }
    }
  }
  expect(breaching).toBeGreaterThan(SEEDS / 20);
});

it.each(Object.keys(GRID_KINDS))("agree on the very sides and corners of cells, on %s", (kind) => {
  const random = seeded(4);
  const grid = GRID_KINDS[kind](13, 11, { cellSize: 0.37, origin: { x: -1.3, y: 1 / 3 } });
  const blocked = new Uint8Array(grid.size).map(() => random.chance(0.2));
  const fields = [wasm, reference].map((pathing) => pathing.createField({ grid, blocked, exits: [5, 70] }));
  const points = [...blocked.keys()].flatMap((cell) =>
    grid.outline(cell).flatMap((corner, side, corners) => {
      const next = corners.at(side - 1);
      return [corner, { x: (corner.x + next.x) / 2, y: (corner.y + next.y) / 2 }];
    }),
  );
  assert.deepEqual(...fields.map((field) => points.map(({ x, y }) => steer(field, x, y))));
  const [x, y] = ["x", "y"].map((axis) => Float64Array.from(points, (point) => point[axis]));
  assertSameFrame(fields, { x, y, speed: 3, radius: 0.1 }, 1 / 60);
});

it.each([
  [1, 1],
  [1, 300],
  [300, 1],
  [64, 3],
  [65, 3],
  [130, 90],
])("agree on grids of %i x %i", (width, height) => {
  for (const makeGrid of Object.values(GRID_KINDS)) {
    const random = seeded(width);
    const grid = makeGrid(width, height);
    const blocked = new Uint8Array(grid.size).map(() => random.chance(0.004));
    const options = { grid, blocked, exits: grid.size - 1 };
    const fields = [wasm, reference].map((pathing) => pathing.createField(options));
    assertSameFrame(fields, scattered(random, grid, 300, 0.4), 0.2);
  }
});

it("agree on two whose gap is too small to square, across the edge of the grid", () => {
  const fields = [wasm, reference].map((pathing) => pathing.createField({ grid: squareGrid(9, 9), exits: 80 }));
  const horde = { x: Float64Array.of(2.5, 2.5), y: Float64Array.of(0, -1e-30), speed: 1, radius: 0.3 };
  assertSameFrame(fields, horde, 1 / 60);
});

it.each(["release", "checked"])(
  "keep each field's cache whole while hordes fill the room between them: %s",
  (build) => {
    const random = seeded(6);
    const backends = [wasmBuild(build), reference];
    const grid = squareGrid(30, 20);
    const pairs = [];
    // At a power of two, a horde takes all of its room.
    for (const count of [256, 1, 512, 300, 2048, 2047, 8192]) {
      const options = {
        grid,
        blocked: new Uint8Array(grid.size).map(() => random.chance(0.1)),
        exits: random.below(grid.size),
      };
      pairs.push(backends.map((pathing) => pathing.createField(options)));
      for (const fields of pairs.slice(-2).toReversed())
        assertSameFrame(fields, scattered(random, grid, 256, 0.1), 0.05);
      assertSameFrame(pairs[0], scattered(random, grid, count, 0.1), 0.05);
    }
    // Mixed radii take the most room when nearly all are of one size class.
    const radii = Array.from({ length: 8192 }, (_, agent) => (agent > 0 ? 0.1 : 0.3));
    assertSameFrame(pairs[0], scattered(random, grid, 8192, radii), 0.05);
    for (const fields of pairs) assertSameFrame(fields, scattered(random, grid, 8192, 0.1), 0.05);
  },
);

it("are not set up until a field steers, and then only on wasm", () => {
  const fields = [reference, wasmBuild("release")].map((pathing) =>
    pathing.createField({ grid: squareGrid(9, 9), exits: 0 }),
  );
  const { Instance } = WebAssembly;
  const made = [];
  vi.spyOn(WebAssembly, "Instance").mockImplementation(function instantiate(module, imports) {
    made.push(module);
    return new Instance(module, imports);
  });
  const counts = [...fields, fields[1]].map((field) => steer(field, 5, 5) && made.length);
  expect(counts).toEqual([0, 1, 1]);
});

it("give way to the reference when no memory is left", () => {
  const fields = [wasmBuild("release"), reference].map((pathing) =>
    pathing.createField({ grid: squareGrid(9, 9), exits: 0 }),
  );
  const refuse = vi.spyOn(WebAssembly, "Memory").mockImplementation(function allocate() {
    throw new RangeError("out of memory");
  });
  assertSameFrame(fields, scattered(seeded(1), fields[0].grid, 50, 0.3), 0.1);
  expect(refuse).toHaveBeenCalledOnce();
});

it("keep their assertions on the checked backend", () => {
  const { Instance } = WebAssembly;
  // Gives the module less room for a horde than it needs, which only an assertion can notice.
  vi.spyOn(WebAssembly, "Instance").mockImplementation(function instantiate(module, imports) {
    const { exports } = new Instance(module, imports);
    return { exports: { ...exports, moveAgents: (room, _bytes, ...rest) => exports.moveAgents(room, 64, ...rest) } };
  });
  const moveOn = (build) => {
    const field = wasmBuild(build).createField({ grid: squareGrid(9, 9), exits: 0 });
    return move(field, { x: Float64Array.of(0.5), y: Float64Array.of(0.5), speed: 1 }, 0.1);
  };
  expect(moveOn("release")).toEqual([0]);
  expect(() => moveOn("checked")).toThrow(/the stack overflows at assembly\/memory\/stack\.ts/);
});
