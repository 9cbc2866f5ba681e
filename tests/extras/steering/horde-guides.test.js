// One horde with several guides.

import assert from "node:assert/strict";
import { hexGrid, NO_CELL, reference, squareGrid, wasm } from "mazefield";
import { checked } from "mazefield/checked";
import { createHorde } from "mazefield/steering";
import { describe, expect, it } from "vitest";
import { compareArmies, placesOf, randomArmy, randomArmyLevel } from "../../support/armies.js";
import { onEachBackend } from "../../support/backends.js";
import { wasmBuild } from "../../support/builds.js";
import { expectError } from "../../support/errors.js";
import { GRID_KINDS } from "../../support/grids.js";
import { level, randomRoutedLevel } from "../../support/levels.js";
import { randomLinkedLevel } from "../../support/links.js";
import { hordeAt, pointIn, removeAll } from "../../support/positions.js";
import { seeded } from "../../support/random.js";

const SEEDS = Number(process.env.MAZEFIELD_SEEDS ?? 40);

/** For each agent that overlaps one of another guide, the gap to the nearest such, over the sum of their radii. */
function gapsBetweenGuides({ x, y, guide, radius, count }) {
  const agents = [...Array(count).keys()];
  const gap = (a, b) => Math.hypot(x[a] - x[b], y[a] - y[b]) / (radius[a] + radius[b]);
  const gaps = agents.map((a) => Math.min(...agents.filter((b) => guide[a] !== guide[b]).map((b) => gap(a, b))));
  return gaps.filter((nearest) => nearest < 1);
}

const lowestTwentieth = (values) => values.sort((a, b) => a - b)[Math.floor(values.length / 20)];

/** An agent on the centre of each cell, with a list of cells for each guide. */
function armyOn(grid, cellsByGuide, radiusOf) {
  const points = cellsByGuide.flat().map((cell) => grid.center(cell));
  const guide = Uint8Array.from(cellsByGuide.flatMap((cells, index) => cells.map(() => index)));
  return hordeAt(points, { speed: 3, guide, radius: points.map((_, agent) => radiusOf(agent)) });
}

describe("an army on random boards", () => {
  it.each([
    ["routes", randomRoutedLevel],
    ["fences and portals", randomLinkedLevel],
  ])("moves to the same bits on every backend, with %s", (_, makeLevel) => {
    for (let seed = 0; seed < SEEDS; seed++) compareArmies([wasm, checked, reference], seed, makeLevel);
  });

  it("moves each agent that has no radius as a horde of its guide alone would", () => {
    for (let seed = 0; seed < SEEDS; seed++) {
      const random = seeded(seed);
      const board = wasm.createBoard(randomArmyLevel(random));
      for (let count = 0; count < 20; count++) board.place(random.below(board.grid.size), { strength: 2 });
      const army = { ...randomArmy(random, board, 30), radius: 0 };
      const alone = board.routes.map((route, index) => {
        const agents = structuredClone({ ...army, guide: undefined });
        agents.leg = agents.leg.map((leg, agent) => (army.guide[agent] === index ? leg : 0));
        return { ...agents, ...createHorde(route).move(agents, 0.7) };
      });
      const together = { ...army, ...createHorde(board.routes).move(army, 0.7) };
      const agents = [...army.guide.keys()];
      for (const key of ["x", "y", "leg", "attacking"]) {
        const expected = agents.map((agent) => alone[army.guide[agent]][key][agent]);
        assert.deepEqual([...together[key]], expected, `seed ${seed}: ${key}`);
      }
      const arrived = agents.filter((agent) => alone[army.guide[agent]].arrived.includes(agent));
      assert.deepEqual(together.arrived, arrived, `seed ${seed}`);
    }
  });

  it("ends every siege, with nobody ever in a wall or a tower", () => {
    let broken = 0;
    for (let seed = 0; seed < 2 * SEEDS; seed++) {
      const random = seeded(seed);
      const board = wasm.createBoard(randomArmyLevel(random));
      for (let count = board.grid.size / 3; count > 0; count--) board.place(random.below(board.grid.size));
      const army = randomArmy(random, board, random.pick([9, 60]));
      const horde = createHorde(board.routes);
      const seconds = random.pick([1 / 30, 1 / 30, 0.3]);
      for (let frame = 0; army.count > 0 && frame * seconds < 600; frame++) {
        const { arrived, attacking } = horde.move(army, seconds);
        assert(
          placesOf(board, army).every(({ isFree }) => isFree),
          `seed ${seed}`,
        );
        if (random.chance(0.1)) broken += board.remove(attacking.find((cell) => cell !== NO_CELL) ?? []);
        removeAll(army, arrived);
      }
      assert.equal(army.count, 0, `seed ${seed}`);
    }
    expect(broken).toBeGreaterThan(SEEDS);
  });
});

onEachBackend("two agents that meet at a corner", (pathing) => {
  it.each([[0.3], [0.4], [[0.3, 0.4]], [[0.45, 0.4]]])("get past each other, with a radius of %j", (radius) => {
    const { spawns, exits, ...map } = level("S..###/##...E");
    const horde = createHorde([exits, spawns].map((exits) => pathing.createField({ ...map, exits })));
    for (const speed of [0.5, 1, 2]) {
      const army = { ...armyOn(map.grid, [spawns, exits], () => 0), speed, radius };
      let arrived = [];
      for (let frame = 0; frame < 20 * 60 && arrived.length < 2; frame++) arrived = horde.move(army, 1 / 60).arrived;
      expect(arrived, `at a speed of ${speed}`).toEqual([0, 1]);
    }
  });
});

describe.each(["8-way", "odd-r", "even-q"])("an army on %s", (kind) => {
  const RADII = { "one radius": () => 0.3, "mixed radii": (agent) => [0.2, 0.3, 0.4][agent % 3] };
  const CASES = [1, 3].flatMap((width) => Object.keys(RADII).map((radii) => [width, radii]));

  it.each(CASES)("gets head-on columns past each other in a corridor of %i, with %s", (width, radii) => {
    const grid = GRID_KINDS[kind](40, width);
    const fields = [39, 0].map((column) => wasm.createField({ grid, exits: grid.rect(column, 0, 1, width) }));
    const army = armyOn(grid, [grid.rect(2, 0, 12, width), grid.rect(26, 0, 12, width)], RADII[radii]);
    const horde = createHorde(fields);
    const gaps = [];
    // Unhindered, the last would take 12.3 seconds.
    for (let frame = 0; frame < 16 * 60; frame++) {
      removeAll(army, horde.move(army, 1 / 60).arrived);
      if (frame % 4 === 0) gaps.push(...gapsBetweenGuides(army));
    }
    expect(army.count).toBe(0);
    expect(lowestTwentieth(gaps)).toBeGreaterThan(0.5);
  });

  it.each(CASES)("gets melee through the archers who rest in a corridor of %i, with %s", (width, radii) => {
    const grid = GRID_KINDS[kind](40, width);
    const fields = [5, 0].map((reach) => wasm.createField({ grid, exits: grid.cell(39, width >> 1), reach }));
    const army = armyOn(grid, [grid.rect(14, 0, 12, width), grid.rect(2, 0, 12, width)], RADII[radii]);
    const horde = createHorde(fields);
    for (let frame = 0; frame < 30 * 60; frame++) {
      const melee = horde.move(army, 1 / 60).arrived.filter((agent) => army.guide[agent] === 1);
      removeAll(army, melee);
    }
    expect([...army.guide.subarray(0, army.count)]).toEqual(Array(12 * width).fill(0));
  });

  it.each(Object.keys(RADII))("keeps two guides apart in a crush round one player, with %s", (radii) => {
    const grid = GRID_KINDS[kind](21, 21);
    const exits = grid.cell(10, 10);
    const horde = createHorde([1, 2].map(() => wasm.createField({ grid, exits })));
    const army = armyOn(grid, [grid.rect(0, 5, 4, 10), grid.rect(17, 5, 4, 10)], RADII[radii]);
    const toward = grid
      .outline(exits)
      .slice(0, 1)
      .map(({ x, y }) => ({ x, y: y + 0.01 }));
    const gaps = [];
    for (let frame = 0; frame < 400; frame++) {
      horde.move(army, 1 / 60, { toward });
      if (frame > 300) gaps.push(...gapsBetweenGuides(army));
    }
    expect(lowestTwentieth(gaps)).toBeGreaterThan(0.5);
  });
});

it("gives the same bits whichever memory or backend each of its fields is on", () => {
  const random = seeded(5);
  const grid = squareGrid(20, 14);
  const blocked = new Uint8Array(grid.size).map(() => random.chance(0.1));
  const points = Array.from({ length: 301 }, () => pointIn(random, { grid }, random.below(grid.size)));
  const guide = Uint8Array.from(points, () => random.below(3));
  for (const radius of [0.3, points.map(() => random.pick([0.1, 0.3, 0.7]))]) {
    const [first, ...others] = [
      [reference, reference, reference],
      [checked, wasmBuild("checked"), wasmBuild("release")],
      [reference, checked, checked],
      [checked, reference, wasm],
    ].map((backends) => {
      const fields = backends.map((pathing, index) =>
        pathing.createField({ grid, blocked, exits: 45 + 83 * index, bodySize: index === 1 ? 2 : 1 }),
      );
      const [horde, agents] = [createHorde(fields), hordeAt(points, { speed: 4, radius, guide })];
      return [Array.from({ length: 8 }, () => horde.move(agents, 0.05)), agents];
    });
    for (const other of others) assert.deepEqual(other, first);
  }
});

onEachBackend("a horde with several guides", (pathing) => {
  const twoRoutes = () =>
    pathing.createBoard({ ...level("..S...E"), routes: { back: { exits: 0, checkpoints: [4] } } });
  const pair = (rest) => hordeAt(Array(2).fill({ x: 2.5, y: 0.5 }), { speed: 1, ...rest });

  it("parts two of different guides that are on one point and go one way", () => {
    const field = pathing.createField(level("......E"));
    const agents = pair({ radius: 0.3, guide: Uint8Array.of(0, 1) });
    createHorde([field, field]).move(agents, 1);
    expect(Math.hypot(agents.x[0] - agents.x[1], agents.y[0] - agents.y[1])).toBeGreaterThan(0.45);
  });

  it("follows each agent's guide as the game changes it and the count, and after a refusal", () => {
    const random = seeded(7);
    const horde = createHorde(["E..", "..E"].map((row) => pathing.createField(level(row))));
    const guide = new Uint8Array(11);
    for (let turn = 0, count = 0; turn < 200; turn++) {
      if (random.chance(0.3)) count = random.below(12);
      if (random.chance(0.5)) guide[random.below(11)] ^= 1;
      const agents = hordeAt(Array(count).fill({ x: 1.5, y: 0.5 }), { speed: 1, guide });
      if (count > 0 && random.chance(0.2))
        expect(() => horde.move({ ...agents, guide: guide.map((index) => index + 2) }, 0)).toThrow("guide[");
      horde.move(agents, 0.25);
      expect([...agents.x]).toEqual([...guide.subarray(0, count)].map((index) => (index ? 1.75 : 1.25)));
    }
  });

  it("keeps bodies of different sizes apart by their middles", () => {
    const grid = squareGrid(9, 9);
    const horde = createHorde([1, 3].map((bodySize) => pathing.createField({ grid, exits: [], bodySize })));
    const points = [4, 4.4].map((x) => ({ x, y: 4.5 }));
    const agents = hordeAt(points, { speed: 1, radius: 0.4, guide: Uint8Array.of(0, 1) });
    horde.move(agents, 2);
    expect(agents.x[1] - agents.x[0]).toBeCloseTo(0.8, 3);
  });

  it("steers by the guide and the leg that it is given", () => {
    const horde = createHorde(twoRoutes().routes);
    const options = [undefined, { guide: 1 }, { guide: 1, leg: 1 }];
    expect(options.map((given) => horde.steer(5.5, 0.5, given).x)).toEqual([1, -1, -1]);
    expect(options.map((given) => horde.steer(2.5, 0.5, given).x)).toEqual([1, 1, -1]);
    expect(() => horde.steer(0, 0, { guide: 2 })).toThrow("guide must be an integer from 0 to 1; got 2");
    expect(() => horde.steer(0, 0, { leg: 1 })).toThrow("leg must be an integer from 0 to 0; got 1");
  });

  it("refuses a change to any of its fields from inside `where`", () => {
    const fields = [1, 2].map(() => pathing.createField(level("......E")));
    const horde = createHorde(fields);
    horde.move(pair({ guide: Uint8Array.of(0, 1) }), 0);
    for (const field of fields) {
      expect(() => horde.within(0, 0, 9, { where: () => field.block(0) })).toThrow('from inside "where"');
    }
  });

  it.each([
    [{ guide: undefined }, "guide must be a Uint8Array in a horde with several guides; got undefined"],
    [{ guide: [0, 1] }, "guide must be a Uint8Array in a horde with several guides; got an Array"],
    [{ guide: Uint8Array.of(0) }, "guide.length must be at least 2; got 1"],
    [{ guide: Uint8Array.of(0, 2) }, "guide[1] must be an integer from 0 to 1; got 2"],
    [{ leg: undefined }, "leg must be a Uint8Array on a route with checkpoints; got undefined"],
    [{ leg: Uint8Array.of(1, 1) }, "leg[0] must be an integer from 0 to 0; got 1"],
    [{ y: Float64Array.of(0.5, Number.NaN) }, "y[1] must be a finite number; got NaN"],
  ])("refuses %o with nothing moved", (change, message) => {
    const agents = { ...pair({ guide: Uint8Array.of(0, 1), leg: new Uint8Array(2), pushX: [1, 1] }), ...change };
    const before = structuredClone(agents);
    expect(() => createHorde(twoRoutes().routes).move(agents, 1)).toThrow(message);
    expect(agents).toEqual(before);
  });

  it("refuses one array as both guide and leg", () => {
    const both = new Uint8Array(2);
    expect(() => createHorde(twoRoutes().routes).move(pair({ guide: both, leg: both }), 1)).toThrow("share memory");
  });

  it("refuses guides that do not belong together", () => {
    const { grid, field, routes } = twoRoutes();
    const on = (other) => pathing.createField({ grid: other, exits: 0 });
    expectError(() => createHorde([]), RangeError, /^guides.length must be from 1 to 256; got 0$/);
    expectError(() => createHorde(Array(257).fill(field)), RangeError, /got 257$/);
    expectError(() => createHorde([field, "main"]), TypeError, /^guides\[1\] must be a field, or a route/);
    expectError(() => createHorde([routes[0], twoRoutes().routes[0]]), RangeError, /^guides\[1\] .* same board/);
    for (const other of [squareGrid(8, 1), hexGrid(7, 1), squareGrid(7, 1, { cellSize: 2 })])
      expectError(() => createHorde([field, on(other)]), RangeError, /^guides\[1\] must be on the grid of guides\[0\]/);
    expect(createHorde([...routes, on(grid), on(squareGrid(7, 1))]).steer(2.5, 0.5, { guide: 3 }).x).toBe(-1);
  });

  it("refuses a board's field that would skip checkpoints or not breach, and names the route to give", () => {
    const boardWith = (options) => pathing.createBoard({ ...level("S...E"), ...options });
    const advice = /Give board.route\("main"\) in its place\.$/;
    for (const options of [{ checkpoints: [2] }, { breach: "when-sealed" }])
      expectError(() => createHorde(boardWith(options).field), RangeError, advice);
    const toCheckpoint = boardWith({ checkpoints: [2] }).routes[0].fields[0];
    const allowed = [boardWith({ breach: "when-cheaper" }).field, toCheckpoint];
    expect(allowed.map((field) => createHorde(field).steer(3.5, 0.5).x)).toEqual([1, -1]);
  });
});
