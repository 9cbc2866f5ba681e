// Hordes on a board's routes: checkpoints, sieges and edits.

import assert from "node:assert/strict";
import { NO_CELL, reference, wasm } from "mazefield";
import { checked } from "mazefield/checked";
import { createHorde } from "mazefield/steering";
import { describe, expect, it } from "vitest";
import { onEachBackend } from "../../support/backends.js";
import { GRID_KINDS, randomGrid } from "../../support/grids.js";
import { level, randomRoutedLevel } from "../../support/levels.js";
import { cellOf, cellsWhere, fitsOn, hordeAt, pointIn, removeAll } from "../../support/positions.js";
import { seeded } from "../../support/random.js";

const SEEDS = Number(process.env.MAZEFIELD_SEEDS ?? 60);

/** Boards with the same towers, whose main route mostly breaches, and a horde on free cells that have a way out. */
function randomSiege(random, backends) {
  const grid = randomGrid(random, random.between(6, 18), random.between(6, 14));
  const options = { ...randomRoutedLevel(random, grid), breach: random.pick(["when-sealed", "when-cheaper"]) };
  if (random.chance(0.15)) options.breach = "never";
  const boards = backends.map((pathing) => pathing.createBoard(options));
  const world = { grid, bodySize: options.bodySize };
  const [board] = boards;
  const connected = cellsWhere(grid, (cell) => board.route("main").fields[0].distances[cell] < Infinity);
  for (let count = random.pick([0.1, 0.4]) * grid.size; count > 0; count--) {
    const [cell, strength] = [random.below(grid.size), random.pick([1, 2, 9, 255])];
    for (const each of boards) each.place(cell, { strength });
  }
  const starts = connected.filter((cell) => fitsOn(world, board.field, cell) && board.route("main").laneFrom(cell));
  const points = Array.from({ length: random.pick([1, 9, 60]) }, () =>
    pointIn(random, world, random.chance(0.5) ? options.spawns[0] : random.pick(starts)),
  );
  const anyRadius = () => random.pick([0, 0.1, 0.3, 0.5, 0.8]);
  const rest = {
    speed: points.map(() => 2 + 6 * random.fraction()),
    radius: random.chance(0.6) ? anyRadius() : points.map(anyRadius),
    leg: new Uint8Array(points.length),
  };
  return { world, boards, agents: hordeAt(points, rest, random.pick([Float32Array, Float64Array])) };
}

/** By the route's lane, which the horde does not use. */
function towerAhead({ grid, bodySize }, board, cell, leg) {
  const next = board.route("main").laneFrom(cell, leg)?.path[1];
  if (next === undefined) return NO_CELL;
  return grid.body(next, bodySize).find((under) => board.tile(under).strength > 0) ?? NO_CELL;
}

describe("a horde on random routes", () => {
  it("ends every siege, with nobody ever in a tower, and each attacking the tower on its next step", () => {
    let broken = 0;
    for (let seed = 0; seed < SEEDS; seed++) {
      const random = seeded(seed);
      const { world, boards, agents } = randomSiege(random, [wasm]);
      const [board] = boards;
      const route = board.route("main");
      const horde = createHorde(route);
      const seconds = random.pick([1 / 30, 1 / 30, 0.3]);
      for (let frame = 0; agents.count > 0 && frame * seconds < 1000; frame++) {
        const { arrived, attacking } = horde.move(agents, seconds);
        for (let agent = 0; agent < agents.count; agent++) {
          const cell = cellOf(world, agents.x[agent], agents.y[agent]);
          const leg = agents.leg[agent];
          assert(fitsOn(world, board.field, cell), `seed ${seed}: an agent is in a wall or a tower`);
          const isHome = leg === route.checkpoints.length && route.fields[leg].distances[cell] === 0;
          assert.equal(arrived.includes(agent), isHome, `seed ${seed}`);
          if (frame % 16 === 0) assert.equal(attacking[agent], towerAhead(world, board, cell, leg), `seed ${seed}`);
        }
        // Towers hold out for a while, so that a crush builds up against them.
        const tower = random.chance(0.1) ? attacking.find((cell) => cell !== NO_CELL) : undefined;
        if (tower !== undefined && random.chance(0.5)) {
          board.remove(tower);
          broken++;
        } else if (tower !== undefined) board.setStrength(tower, Math.ceil(board.tile(tower).strength / 2));
        removeAll(agents, arrived);
      }
      assert.equal(agents.count, 0, `seed ${seed}`);
    }
    expect(broken).toBeGreaterThan(SEEDS);
  });

  it("moves and steers to the same bits on every backend, as towers come and go and the exits move", () => {
    for (let seed = 0; seed < SEEDS; seed++) {
      const random = seeded(1000 + seed);
      const { world, boards, agents } = randomSiege(random, [wasm, checked, reference]);
      const { grid } = world;
      const hordes = boards.map((board) => createHorde(board.route("main")));
      const legCount = boards[0].route("main").fields.length;
      agents.leg = agents.leg.map(() => random.below(legCount));
      const copies = boards.map(() => structuredClone(agents));
      for (let frame = 0; frame < 16; frame++) {
        const cell = random.below(grid.size);
        const edit = random.pick([{ place: cell, strength: 3 }, { remove: cell }, { exits: cell }, {}]);
        const seconds = random.pick([0, 1 / 60, 1 / 60, 0.1, 0.1, 0.7, frame > 12 ? 1e308 : 0.02]);
        const [{ x, y }, leg] = [pointIn(random, world, cell), random.below(legCount)];
        const [first, ...others] = boards.map((board, index) => {
          board.apply(edit, { enemies: [] });
          return [hordes[index].move(copies[index], seconds), copies[index], hordes[index].steer(x, y, { leg })];
        });
        for (const other of others) assert.deepEqual(other, first, `seed ${seed}, frame ${frame}`);
      }
    }
  });
});

describe.each(["8-way", "4-way", "odd-r", "even-q"])("a horde on %s", (kind) => {
  it.each([
    ["one radius", () => 0.3],
    ["mixed radii", (agent) => (agent % 20 === 0 ? 0.7 : 0.15 + (agent % 3) / 20)],
  ])("leaves a checkpoint in a dead end against those still coming, with %s", (_, radiusOf) => {
    const grid = GRID_KINDS[kind](22, 11);
    const blocked = [...grid.rect(14, 0, 8, 5), ...grid.rect(14, 6, 8, 5)];
    const board = wasm.createBoard({ grid, spawns: 0, checkpoints: [grid.cell(21, 5)], exits: grid.cell(0, 10) });
    expect(board.apply({ terrain: [{ cells: blocked, blocked: true }] }).ok).toBe(true);
    const points = grid.rect(1, 0, 12, 10).map((cell) => grid.center(cell));
    const radius = points.map((_, agent) => radiusOf(agent));
    const agents = hordeAt(points, { speed: 3, radius, leg: new Uint8Array(points.length) });
    const horde = createHorde(board.route("main"));
    for (let frame = 0; frame < 30 * 120 && agents.count > 0; frame++)
      removeAll(agents, horde.move(agents, 1 / 30).arrived);
    expect(agents.count).toBe(0);
  });
});

onEachBackend("a horde on a route", (pathing) => {
  const onCenter = (x, rest) => hordeAt([{ x, y: 0.5 }], { speed: 1, ...rest });

  it.each(["when-sealed", "when-cheaper"])("presses on a tower until it falls: %s", (breach) => {
    const board = pathing.createBoard({ ...level("S....E"), breach });
    const horde = createHorde(board.route("main"));
    const agents = hordeAt(Array(200).fill({ x: 0.5, y: 0.5 }), { speed: 50, radius: 0.5 }, Float32Array);
    board.place(3);
    for (const seconds of [...Array(60).fill(1 / 60), 1e308]) {
      const { arrived, attacking } = horde.move(agents, seconds);
      expect([arrived, Math.max(...agents.x) < 3]).toEqual([[], true]);
      expect([...attacking]).toEqual([...agents.x].map((x) => (x >= 2 ? 3 : NO_CELL)));
    }
    expect(Math.min(...agents.x)).toBeGreaterThan(2.9);
    expect(horde.steer(0.5, 0.5)).toEqual({ x: 1, y: 0 });
    board.remove(3);
    const { arrived, attacking } = horde.move(agents, 1);
    expect([arrived.length, new Set(attacking)]).toEqual([200, new Set([NO_CELL])]);
  });

  it.each(["when-sealed", "when-cheaper"])("walks out of a tower that is built on it: %s", (breach) => {
    const board = pathing.createBoard({ ...level("S....E/......"), breach });
    const horde = createHorde(board.route("main"));
    const agents = onCenter(2.1, { speed: 0 });
    horde.move(agents, 0);
    board.place(2, { strength: 1 });
    for (let frame = 0; frame < 10; frame++) horde.move(agents, 1 / 60);
    expect(board.grid.cellAt(agents.x[0], agents.y[0])).toBe(1);
  });

  it("visits the checkpoints in order, also within one frame, and crosses the exit on the way", () => {
    const board = pathing.createBoard({ ...level("S.E...."), checkpoints: [0, 5, 5, 1, 6] });
    const horde = createHorde(board.route("main"));
    const agents = onCenter(0.5, { leg: new Uint8Array(1) });
    const after = (seconds) => [horde.move(agents, seconds).arrived, agents.leg[0], Math.floor(agents.x[0])];
    expect([after(0), after(2), after(2.6), after(5), after(99)]).toEqual([
      [[], 1, 0],
      [[], 1, 2],
      [[], 3, 4],
      [[], 4, 3],
      [[0], 5, 2],
    ]);
    expect([1, 3].map((leg) => horde.steer(3.5, 0.5, { leg }).x)).toEqual([1, -1]);
  });

  it("passes a checkpoint in a frame that ends exactly where it began", () => {
    const board = pathing.createBoard({ ...level(".S.E"), checkpoints: [0] });
    const agents = onCenter(1.25, { leg: new Uint8Array(1) });
    createHorde(board.route("main")).move(agents, 1);
    expect([agents.x[0], agents.leg[0]]).toEqual([1.25, 1]);
  });

  it("follows a route and a field through edits that give them other layers, and through a restore", () => {
    const board = pathing.createBoard({ ...level("...S..E"), routes: { other: {} } });
    const route = board.route("other");
    const hordes = [route, route.fields[0], board.field].map((guide) => createHorde(guide));
    const moves = () =>
      hordes.map((horde) => {
        const agents = hordeAt(
          [2.5, 4.5].map((x) => ({ x, y: 0.5 })),
          { speed: 1 },
        );
        horde.move(agents, 0.25);
        return [agents.x[0] - 2.5, horde.steer(3.5, 0.5).x, horde.target(3.5, 0.5, 9)];
      });
    const [left, right] = [
      [-0.25, -1, 0],
      [0.25, 1, 1],
    ];
    const before = board.snapshot();
    expect(moves()).toEqual([right, right, right]);
    board.apply({ routes: { other: { exits: 0 } } }, { enemies: [] });
    expect(hordes.map((horde) => horde.target(3.5, 0.5, 9))).toEqual([0, 0, 1]);
    expect(moves()).toEqual([left, left, right]);
    board.restore(before);
    expect(moves()).toEqual([right, right, right]);
  });

  it.each([
    [undefined, "leg must be a Uint8Array on a route with checkpoints; got undefined"],
    [[0, 0], "leg must be a Uint8Array on a route with checkpoints; got an Array"],
    [new Uint8Array(1), "leg.length must be at least 2; got 1"],
    [Uint8Array.of(0, 2), "leg[1] must be an integer from 0 to 1; got 2"],
  ])("refuses a leg of %o with nothing moved", (leg, message) => {
    const route = pathing.createBoard({ ...level("S...E"), checkpoints: [0] }).route("main");
    const agents = hordeAt(Array(2).fill({ x: 0.5, y: 0.5 }), { speed: 1, leg });
    const before = structuredClone(agents);
    expect(() => createHorde(route).move(agents, 1)).toThrow(message);
    expect(agents).toEqual(before);
  });

  it("refuses legs that lie in the positions' memory", () => {
    const agents = onCenter(0);
    const horde = createHorde(pathing.createField(level("..E")));
    expect(() => horde.move({ ...agents, leg: new Uint8Array(agents.x.buffer) }, 1)).toThrow("must not share memory");
  });

  it("refuses to follow anything but a field or a route", () => {
    const board = pathing.createBoard(level("S.E"));
    for (const guide of [board, "main", undefined, { ...board.route("main") }]) {
      expect(() => createHorde(guide)).toThrow('guide must be a field, or a route such as board.route("main"); got');
    }
  });
});
