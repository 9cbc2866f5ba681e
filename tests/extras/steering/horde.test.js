import assert from "node:assert/strict";
import { parseLevel, reference, squareGrid, wasm } from "mazefield";
import { checked } from "mazefield/checked";
import { describe, expect, it } from "vitest";
import { onEachBackend } from "../../support/backends.js";
import { GRID_KINDS } from "../../support/grids.js";
import { randomCells } from "../../support/mazes.js";
import {
  cellOf,
  cellsWhere,
  fitsOn,
  hordeAt,
  move,
  pointIn,
  randomWorld,
  removeAll,
  steer,
} from "../../support/positions.js";
import { seeded } from "../../support/random.js";

const SEEDS = Number(process.env.MAZEFIELD_SEEDS ?? 60);

/** Some on a few points, some crowded and some scattered. */
function randomHorde(random, world, cells) {
  const haunts = Array.from({ length: random.pick([1, 5, 500]) }, () => random.pick(cells));
  const points = Array.from({ length: random.pick([1, 3, 40, 200]) }, () =>
    pointIn(random, world, random.pick(haunts)),
  );
  const speed = random.chance(0.5) ? 4 : points.map(() => 2 + 6 * random.fraction());
  const anyRadius = () => random.pick([0, 1e-30, 0.1, 0.3, 0.5, 1]) * world.grid.cellSize;
  const radius = random.chance(0.6) ? anyRadius() : points.map(anyRadius);
  return hordeAt(points, { speed, radius }, random.pick([Float32Array, Float64Array]));
}

/** For each agent, the distance to its nearest neighbour; ascending. */
function gaps({ x, y, count }) {
  const nearest = new Float64Array(count).fill(Infinity);
  for (let a = 0; a < count; a++) {
    for (let b = 0; b < count; b++) {
      if (a !== b) nearest[a] = Math.min(nearest[a], (x[a] - x[b]) ** 2 + (y[a] - y[b]) ** 2);
    }
  }
  return nearest.map(Math.sqrt).sort();
}

describe("a horde on random maps", () => {
  it("moves to the same bits on every backend, and nobody into or through a wall, in frames of any length", () => {
    for (let seed = 0; seed < SEEDS; seed++) {
      const random = seeded(seed);
      const world = randomWorld(random);
      const fields = [wasm, checked, reference].map((pathing) => pathing.createField(world));
      const [field] = fields;
      const horde = randomHorde(random, world, cellsWhere(world.grid, Number.isInteger));
      const hordes = fields.map(() => structuredClone(horde));
      const cellsNow = () => Array.from(hordes[0].x, (x, agent) => cellOf(world, x, hordes[0].y[agent]));
      for (let frame = 0; frame < 12; frame++) {
        const walls = random.chance(0.2) ? randomCells(random, world.grid) : [];
        for (const each of fields) each.block(walls);
        const before = cellsNow();
        const seconds = random.pick([0, 1 / 60, 1 / 60, 1 / 60, 0.1, 0.1, 0.7, frame > 8 ? 1e308 : 0.02]);
        const arrivals = fields.map((each, index) => move(each, hordes[index], seconds));
        const after = cellsNow();
        for (const index of [1, 2]) assert.deepEqual([hordes[index], arrivals[index]], [hordes[0], arrivals[0]]);
        const onGoals = after.flatMap((cell, agent) => (field.distances[cell] === 0 ? [agent] : []));
        assert.deepEqual(arrivals[0], onGoals, `seed ${seed}`);
        before.forEach((cell, agent) => {
          if (!fitsOn(world, field, cell)) return;
          assert(field.findPath(cell, after[agent]).length > 0, `seed ${seed}: it went into or through a wall`);
          if (seconds > 1 && field.distances[cell] < Infinity) assert(onGoals.includes(agent), `seed ${seed}`);
        });
      }
    }
  });

  it("moves each by `steer` times its speed while it stays in its cell, whatever the types of x and y", () => {
    let compared = 0;
    for (let seed = 0; seed < SEEDS; seed++) {
      const random = seeded(seed);
      const world = randomWorld(random);
      const field = wasm.createField(world);
      const free = cellsWhere(world.grid, (cell) => fitsOn(world, field, cell));
      if (free.length === 0) continue;
      const points = Array.from({ length: random.pick([1, 255, 257]) }, () =>
        pointIn(random, world, random.pick(free)),
      );
      const [x, y] = ["x", "y"].map((axis) =>
        random.pick([Float32Array, Float64Array]).from(points, (point) => point[axis]),
      );
      const speed = points.map(() => random.fraction());
      const expected = structuredClone({ x, y });
      const cells = points.map((_, agent) => cellOf(world, x[agent], y[agent]));
      cells.forEach((_, agent) => {
        const heading = steer(field, x[agent], y[agent]);
        for (const axis of "xy") expected[axis][agent] += heading[axis] * speed[agent] * 0.1 * world.grid.cellSize;
      });
      move(field, { x, y, speed }, 0.1);
      cells.forEach((cell, agent) => {
        // One that ends on the very side of a cell is drawn in from it.
        const near = [-0.001, 0.001].map((share) => share * world.grid.cellSize);
        const ends = near.flatMap((dx) =>
          near.map((dy) => cellOf(world, expected.x[agent] + dx, expected.y[agent] + dy)),
        );
        if (!fitsOn(world, field, cell) || ends.some((end) => end !== cell)) return;
        for (const [axis, actual] of Object.entries({ x, y })) {
          const rounding = (actual.BYTES_PER_ELEMENT === 4 ? 2 ** -22 : 2 ** -40) * (Math.abs(actual[agent]) + 1);
          assert(Math.abs(actual[agent] - expected[axis][agent]) <= rounding, `seed ${seed}`);
        }
        compared++;
      });
    }
    expect(compared).toBeGreaterThan(50 * SEEDS);
  });

  it("brings everyone home", () => {
    for (let seed = 0; seed < SEEDS; seed++) {
      const random = seeded(seed);
      const world = randomWorld(random, { cells: 500 });
      const field = wasm.createField(world);
      const starts = cellsWhere(world.grid, (cell) => field.distances[cell] < Infinity);
      if (starts.length === 0) continue;
      const horde = randomHorde(random, world, starts);
      const seconds = random.pick([1 / 60, 1 / 20]);
      for (let time = 0; horde.count > 0 && time < 600; time += seconds) removeAll(horde, move(field, horde, seconds));
      assert.equal(horde.count, 0, `seed ${seed}`);
    }
  });

  it("pushes those that have nowhere to go as comparing every pair would", () => {
    const random = seeded(3);
    const field = wasm.createField({ grid: squareGrid(200, 200), exits: [] });
    for (const [count, side] of [
      [2, 1],
      [30, 6],
      [64, 190],
      [1000, 36],
    ]) {
      const place = () => 5 + side * random.fraction();
      const points = Array.from({ length: count }, () => ({ x: place(), y: place() }));
      const horde = hordeAt(points, { speed: 1, radius: 0.5 });
      move(field, horde, 1 / 60);
      points.forEach(({ x, y }, agent) => {
        const push = { x: 0, y: 0 };
        for (const other of points) {
          const apart = Math.hypot(x - other.x, y - other.y);
          if (apart === 0 || apart >= 1) continue;
          push.x += (x - other.x) * (1 / apart - 1);
          push.y += (y - other.y) * (1 / apart - 1);
        }
        const share = 0.25 / Math.max(1, Math.hypot(push.x, push.y));
        assert(Math.hypot(x + share * push.x - horde.x[agent], y + share * push.y - horde.y[agent]) < 1e-3);
      });
    }
  });
});

describe.each(Object.keys(GRID_KINDS))("a horde on %s", (kind) => {
  it.each([1 / 60, 1 / 20])("presses through a gap of three cells without piling up, at %f s", (seconds) => {
    const grid = GRID_KINDS[kind](50, 31);
    const field = wasm.createField({ grid, exits: grid.rect(49, 0, 1, 31) });
    field.block([...grid.rect(35, 0, 1, 14), ...grid.rect(35, 17, 1, 14)]);
    const points = grid.rect(5, 3, 24, 25).map((cell) => grid.center(cell));
    const horde = hordeAt(points, { speed: 4, radius: 0.3 });
    for (let second = 0; second < 60 && horde.count > 0; second++) {
      for (let time = 0; time < 1; time += seconds) removeAll(horde, move(field, horde, seconds));
      if (horde.count > 50) expect(gaps(horde)[horde.count >> 4]).toBeGreaterThan(horde.radius);
    }
    expect(horde.count).toBe(0);
  });

  it("catches a goal that moves on every frame, while those beyond maxCost stand still", () => {
    const random = seeded(2);
    const grid = GRID_KINDS[kind](90, 40, { cellSize: 16 });
    const field = wasm.createField({ grid, exits: [], maxCost: 40 });
    field.block(grid.rect(14, 12, 2, 14));
    const cells = [grid.cell(88, 20), ...grid.rect(18, 16, 6, 6)];
    const points = cells.map((cell) => pointIn(random, { grid }, cell));
    const horde = hordeAt(points, { speed: 6, radius: 5 }, Float32Array);
    const far = [horde.x[0], horde.y[0]];
    for (let frame = 0; frame < 900 && horde.count > 1; frame++) {
      field.setExits(grid.cell(5 + (frame % 2), 10 + Math.abs(((frame >> 4) % 40) - 20)));
      removeAll(horde, move(field, horde, 1 / 60));
      for (let agent = 0; agent < horde.count; agent++) {
        assert.equal(field.blocked[grid.cellAt(horde.x[agent], horde.y[agent])], 0);
      }
    }
    expect([horde.count, horde.x[0], horde.y[0]]).toEqual([1, ...far]);
  });

  it("comes apart from one point, and keeps its room round a goal that it cannot all enter", () => {
    const grid = GRID_KINDS[kind](41, 41);
    const field = wasm.createField({ grid, exits: grid.cell(25, 20) });
    const horde = hordeAt(Array(500).fill(grid.center(grid.cell(15, 20))), { speed: 3, radius: 0.3 }, Float32Array);
    for (let frame = 0; frame < 600; frame++) move(field, horde, 1 / 60);
    expect(gaps(horde)[0]).toBeGreaterThan(horde.radius);
  });
});

onEachBackend("a horde", (pathing) => {
  const corridor = () => pathing.createField(parseLevel("..........\n.........E\n..........", { cellSize: 10 }));

  it("moves each at its own speed in cells a second, up to `count`, and lists the arrivals", () => {
    const horde = { x: Float64Array.of(5, 35, 75, 55), y: Float64Array.of(15, 15, 15, 15), speed: [2, 0, 9], count: 3 };
    expect(move(corridor(), { ...horde, radius: 5 }, 0.5)).toEqual([2]);
    // The third stops where the step that takes it into the goal ends.
    expect([...horde.x]).toEqual([15, 35, 75 + 6 * (90 / 32), 55]);
  });

  it("counts one as arrived that stops on the very edge of the goal", () => {
    const field = pathing.createField(parseLevel("E.."));
    const horde = hordeAt([{ x: 1.5, y: 0.5 }], { speed: 1 });
    expect(move(field, horde, 0.5)).toEqual([0]);
    expect(field.grid.cellAt(horde.x[0], horde.y[0])).toBe(0);
  });

  it.each([1, 3])("gets agents that are two cells wide through a door of %i", (width) => {
    const grid = squareGrid(30, 21);
    const field = pathing.createField({ grid, exits: grid.cell(29, 10) });
    field.block([...grid.rect(20, 0, 1, 9), ...grid.rect(20, 9 + width, 1, 12 - width)]);
    const points = grid.rect(5, 5, 6, 11).map((cell) => grid.center(cell));
    const horde = hordeAt(points, { speed: 2, radius: 1 });
    for (let frame = 0; frame < 4000 && horde.count > 0; frame++) removeAll(horde, move(field, horde, 1 / 30));
    expect(horde.count).toBe(0);
  });

  it.each([1e-9, 4])("parts any two that are on one point in a corner, at a speed of %f", (speed) => {
    const field = pathing.createField(parseLevel("....\n....\n...E"));
    // Which way an agent is nudged depends on its index.
    for (let second = 1; second < 16; second++) {
      for (let first = 0; first < second; first++) {
        const points = Array(16).fill({ x: -9, y: -9 });
        points[first] = points[second] = { x: 2 ** -10, y: 2 ** -10 };
        const horde = hordeAt(points, { speed, radius: 1 });
        move(field, horde, 1 / 60);
        expect(Math.hypot(horde.x[first] - horde.x[second], horde.y[first] - horde.y[second])).toBeGreaterThan(1e-3);
      }
    }
  });

  it("refuses x and y that share memory, but not two parts of one buffer", () => {
    const both = Float32Array.of(5, 5, 15, 15);
    expect(() => move(corridor(), { x: both.subarray(0, 2), y: both.subarray(1), speed: 1 }, 1)).toThrow(
      "x and y must not share memory",
    );
    move(corridor(), { x: both, y: both.subarray(2), speed: 1, count: 2 }, 1);
    expect([...both]).toEqual([15, 15, 15, 15]);
  });

  it("finds a position that is not finite wherever it is, and takes huge ones", () => {
    for (let agent = 0; agent < 11; agent++) {
      const horde = hordeAt(Array(11).fill({ x: 1.7e308, y: 5 }), { speed: 1 });
      horde.y[agent] = -Infinity;
      expect(() => move(corridor(), horde, 1)).toThrow(`y[${agent}] must be a finite number; got -Infinity`);
    }
  });

  it("moves nobody in no time", () => {
    const horde = hordeAt(
      [
        { x: 5, y: 5 },
        { x: 5, y: 5 },
        { x: -9, y: 0.1 },
      ],
      { speed: 3, radius: 4 },
    );
    const before = structuredClone(horde);
    move(corridor(), horde, 0);
    expect(horde).toEqual(before);
  });

  it("slides along a wall that it is pushed against", () => {
    const field = pathing.createField({ ...parseLevel("....\n####"), exits: [] });
    const horde = hordeAt(
      [
        { x: 2, y: 0.99 },
        { x: 1.8, y: 0.7 },
      ],
      { speed: 1, radius: 0.5 },
    );
    move(field, horde, 1 / 60);
    expect(horde.x[0]).toBeGreaterThan(2.08);
    expect(horde.y[0]).toBeCloseTo(0.999, 3);
  });

  it("pushes even one that stands still out of a wall that is built on it", () => {
    const field = corridor();
    const horde = hordeAt([{ x: 42, y: 15 }], { speed: 0 });
    field.block(14);
    for (let frame = 0; frame < 30; frame++) move(field, horde, 1 / 60);
    expect(field.grid.cellAt(horde.x[0], horde.y[0])).toBe(13);
  });

  it("keeps out of walls where a Float32Array rounds to a sixteenth of a cell", () => {
    const field = pathing.createField(parseLevel("..#E\n..#.\n....", { origin: { x: 1e6, y: 1e6 } }));
    const horde = hordeAt(Array(30).fill(field.grid.center(1)), { speed: 5, radius: 0.5 }, Float32Array);
    for (let frame = 0; frame < 100; frame++) {
      move(field, horde, 1 / 30);
      assert(horde.x.every((x, agent) => field.blocked[field.grid.cellAt(x, horde.y[agent])] === 0));
    }
  });

  it("takes a horde far larger than the grid, and leaves the field's arrays valid", () => {
    const field = corridor();
    const horde = hordeAt(Array(30_000).fill({ x: 15, y: 15 }), { speed: 1, radius: 1 });
    move(field, horde, 1 / 60);
    expect(new Set(horde.x).size).toBe(30_000);
    expect(field.distances[10]).toBe(9);
  });

  it.each([
    [{ y: Float64Array.of(5, Number.NaN) }, "y[1] must be a finite number; got NaN"],
    [{ x: [5, 5] }, "x must be a Float32Array or a Float64Array; got an Array"],
    [{ x: new Int32Array(2) }, "x must be a Float32Array or a Float64Array; got an Int32Array"],
    [{ y: new Float32Array(1) }, "y.length must be at least 2; got 1"],
    [{ count: 3 }, "count must be an integer from 0 to 2; got 3"],
    [{ speed: [1] }, "speed.length must be at least 2; got 1"],
    [{ speed: [1, -1] }, "speed[1] must be a finite number, 0 or more; got -1"],
    [{ speed: undefined }, "speed must be a number or a list of numbers; got undefined"],
    [{ radius: 11 }, "radius must be at most a cell (10); got 11"],
    [{ radius: [1] }, "radius.length must be at least 2; got 1"],
    [{ radius: Float32Array.of(1, 11) }, "radius[1] must be at most a cell (10); got 11"],
    [{ radius: [1, Number.NaN] }, "radius[1] must be a finite number, 0 or more; got NaN"],
    [{ radius: ["1", 1] }, 'radius[0] must be a finite number, 0 or more; got "1"'],
    [{ radius: null }, "radius must be a number or a list of numbers; got null"],
    [{ leg: Uint8Array.of(0, 1) }, "leg[1] must be an integer from 0 to 0; got 1"],
    [
      { radii: [1, 2] },
      'each key of agents must be one of "x", "y", "speed", "count", "radius", "leg", "guide", "pushX", "pushY"; got "radii"',
    ],
    [{ seconds: -1 }, "seconds must be a finite number, 0 or more; got -1"],
  ])("refuses %o with nothing moved", ({ seconds = 1, ...change }, message) => {
    const horde = { x: Float64Array.of(5, 25), y: Float64Array.of(5, 5), speed: 1, ...change };
    const before = structuredClone(horde);
    expect(() => move(corridor(), horde, seconds)).toThrow(message);
    expect(horde).toEqual(before);
  });
});
