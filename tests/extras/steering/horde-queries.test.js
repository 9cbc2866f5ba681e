import assert from "node:assert/strict";
import { squareGrid } from "mazefield";
import { createHorde } from "mazefield/steering";
import { expect, it } from "vitest";
import { onEachBackend } from "../../support/backends.js";
import { randomGrid } from "../../support/grids.js";
import { level, randomRoutedLevel } from "../../support/levels.js";
import { cellOf, hordeAt, pointIn, randomWorld } from "../../support/positions.js";
import { seeded } from "../../support/random.js";

const SEEDS = Number(process.env.MAZEFIELD_SEEDS ?? 25);

/** The length of a path that takes no portal, whatever its ground costs. An empty one is no way out. */
function lengthOf(grid, path) {
  const isDiagonal = (a, b) =>
    grid.kind === "square" && ["x", "y"].every((axis) => grid.coords(a)[axis] !== grid.coords(b)[axis]);
  const steps = path.slice(1).map((cell, step) => (isDiagonal(path[step], cell) ? grid.diagonalCost : 1));
  return path.length === 0 ? Infinity : steps.reduce((sum, length) => sum + length, 0);
}

/** Compares random queries with a scan of `agents`, whose lengths left are `lengths`. Returns how many found anyone. */
function compareQueries(random, horde, agents, lengths, cellSize, message) {
  let found = 0;
  for (let turn = 0; turn < 30; turn++) {
    const near = random.below(agents.count);
    const [x, y] = [agents.x[near] + random.pick([0, 3 * random.fraction() * cellSize]), agents.y[near]];
    const squared = (agent) =>
      (agents.x[agent] - x) * (agents.x[agent] - x) + (agents.y[agent] - y) * (agents.y[agent] - y);
    const onRim = Math.sqrt(squared(random.below(agents.count)));
    const radius = random.pick([0, cellSize, 2.5 * cellSize, 9 * cellSize, 30 * cellSize, onRim, Infinity]);
    const spared = random.pick([2, 3, 20]);
    const where = random.pick([undefined, (agent) => agent % spared === 0, (agent) => agent % spared !== 0]);
    const keep = random.pick([undefined, undefined, near, random.between(-1, agents.count)]);
    const inRange = lengths
      .map((_, agent) => agent)
      .filter((agent) => squared(agent) <= radius * radius && (where?.(agent) ?? true));
    assert.deepEqual(horde.within(x, y, radius, { where }), inRange, message);
    const scores = { first: (agent) => lengths[agent], last: (agent) => -lengths[agent], nearest: squared };
    for (const [prefer, score] of Object.entries(scores)) {
      const best = inRange.reduce((leader, agent) => (score(agent) < score(leader) ? agent : leader), inRange[0]);
      assert.equal(horde.target(x, y, radius, { prefer, where, keep }), inRange.includes(keep) ? keep : best, message);
      if (where || turn % 5 > 0) continue;
      const asked = [];
      horde.target(x, y, radius, { prefer, where: (agent) => void asked.push(agent) });
      assert.deepEqual(
        asked,
        inRange.toSorted((a, b) => score(a) - score(b) || a - b),
        message,
      );
    }
    found += inRange.length > 0;
  }
  return found;
}

onEachBackend("a horde's queries", (pathing, firstSeed) => {
  it("equal a scan on random fields, as the horde grows and shrinks and the game reuses its arrays", () => {
    let found = 0;
    for (let seed = firstSeed; seed < firstSeed + SEEDS; seed++) {
      const random = seeded(seed);
      const world = randomWorld(random, { cells: 4000 });
      const { grid } = world;
      const field = pathing.createField(world);
      const horde = createHorde(field);
      for (let frame = 0; frame < 3; frame++) {
        const haunts = Array.from({ length: random.pick([2, 500]) }, () => random.below(grid.size));
        const points = Array.from({ length: random.pick([1, 30, 400, 1200]) }, () =>
          pointIn(random, world, random.pick(haunts)),
        );
        points.push({ x: random.pick([-99, 1e12, 1e30]), y: grid.origin.y - 1 });
        const rest = { speed: 3, radius: random.pick([0, 0.3]) * grid.cellSize };
        const agents = hordeAt(points, rest, random.pick([Float32Array, Float64Array]));
        horde.move(agents, random.pick([0, 0.1, 2]));
        const left = structuredClone(agents);
        agents.x.fill(0);
        for (const exit of [random.below(grid.size), random.below(grid.size)]) {
          const lengths = Array.from(left.x, (x, agent) => lengthOf(grid, field.path(cellOf(world, x, left.y[agent]))));
          found += compareQueries(random, horde, left, lengths, grid.cellSize, `seed ${seed}`);
          field.setExits(exit, [random.pick([0, 7, -500])]);
        }
      }
    }
    expect(found).toBeGreaterThan(60 * SEEDS);
  });

  it("count the length of every leg, on routes that break towers too", () => {
    for (let seed = firstSeed; seed < firstSeed + SEEDS; seed++) {
      const random = seeded(seed);
      const grid = randomGrid(random, random.between(6, 14), random.between(6, 12));
      const board = pathing.createBoard(randomRoutedLevel(random, grid));
      const { routes } = board;
      for (let count = grid.size / 4; count > 0; count--) board.place(random.below(grid.size), { strength: 7 });
      const guide = Uint8Array.from({ length: 50 }, () => random.below(routes.length));
      const worlds = routes.map(({ bodySize }) => ({ grid, bodySize }));
      const points = Array.from(guide, (route) => pointIn(random, worlds[route], random.below(grid.size)));
      const agents = hordeAt(points, {
        speed: 2,
        guide,
        leg: guide.map((route) => random.below(routes[route].fields.length)),
      });
      const horde = createHorde(routes);
      horde.move(agents, 0.3);
      const lengths = points.map((_, agent) => {
        const cell = cellOf(worlds[guide[agent]], agents.x[agent], agents.y[agent]);
        return lengthOf(grid, routes[guide[agent]].laneFrom(cell, agents.leg[agent])?.path ?? []);
      });
      compareQueries(random, horde, agents, lengths, 1, `seed ${seed}`);
    }
  });

  it("keep each horde's own agents, and find none before a move or after an empty one", () => {
    const field = pathing.createField({ grid: squareGrid(9, 1), exits: 8 });
    const [first, second] = [createHorde(field), createHorde(field)];
    expect([first.within(0, 0, Infinity), first.target(0, 0, Infinity, { keep: 0 })]).toEqual([[], undefined]);
    const agents = hordeAt(
      [1, 5].map((x) => ({ x, y: 0.5 })),
      { speed: 0 },
    );
    first.move(agents, 1);
    second.move(hordeAt([{ x: 5, y: 0.5 }], { speed: 0 }), 1);
    expect([first.within(5, 0, 1), second.within(5, 0, 1)]).toEqual([[1], [0]]);
    expect(first.move({ ...agents, count: 0 }, 1)).toEqual({ arrived: [], attacking: new Int32Array(0) });
    expect(first.within(5, 0, 9)).toEqual([]);
  });

  function threeOnABoard() {
    const board = pathing.createBoard(level("S.....E/......."));
    const horde = createHorde(board.route("main"));
    const agents = hordeAt(
      [1.5, 3.5, 2.5].map((x) => ({ x, y: 0.5 })),
      { speed: 1 },
    );
    horde.move(agents, 0);
    return { board, horde, agents };
  }

  it("ask `where` from the best down, once each, and let it query", () => {
    const { horde } = threeOnABoard();
    const asked = [];
    const where = (agent) => asked.push(agent) && horde.within(0, 0, 2).includes(agent);
    expect([horde.target(0, 0, 9, { where, keep: 2 }), asked]).toEqual([0, [2, 1, 0]]);
    expect(horde.within(0, 0, 9, { where })).toEqual([0]);
  });

  it.each(["within", "target"])("refuse a change from inside the `where` of %s, and then work on", (query) => {
    const { board, horde, agents } = threeOnABoard();
    const before = structuredClone(agents);
    expect(() => horde[query](0, 0, 9, { where: () => horde.move(agents, 1) })).toThrow(
      'the horde cannot be changed from inside "where"',
    );
    expect(() => horde[query](0, 0, 9, { where: () => board.place(9) })).toThrow(
      'cannot be changed from inside "where"',
    );
    expect([agents, board.towers]).toEqual([before, []]);
    expect([board.place(9, { enemies: horde }).ok, horde.move(agents, 9).arrived]).toEqual([true, [0, 1, 2]]);
  });

  it.each([
    ["within", [0, 0, -1], "radius must be a number, 0 or more; got -1"],
    ["target", [Number.NaN, 0, 1], "x must be a finite number; got NaN"],
    ["within", [0, 0, 1, { where: true }], "where must be a function; got true"],
    ["target", [0, 0, 1, { where: null }], "where must be a function; got null"],
    ["target", [0, 0, 1, { keep: "1" }], 'keep must be an integer; got "1"'],
    ["target", [0, 0, 1, { prefer: "weakest" }], "prefer must be one of"],
    ["within", [0, 0, 1, { prefer: "last" }], 'each key of options must be one of "where"; got "prefer"'],
    ["target", [0, 0, 1, { flying: true }], 'got "flying"'],
  ])("refuse %s of %j", (query, args, message) => {
    expect(() => threeOnABoard().horde[query](...args)).toThrow(message);
  });
});
