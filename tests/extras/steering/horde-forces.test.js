// What moves an agent besides its guide, and what does not: shoves, end points, a speed of 0 and long moves.

import assert from "node:assert/strict";
import { parseLevel, squareGrid, wasm } from "mazefield";
import { createHorde } from "mazefield/steering";
import { describe, expect, it } from "vitest";
import { onEachBackend } from "../../support/backends.js";
import { GRID_KINDS } from "../../support/grids.js";
import { level } from "../../support/levels.js";
import { withRandomLinks } from "../../support/links.js";
import { cellOf, cellsWhere, hordeAt, pointIn, randomWorld, removeAll } from "../../support/positions.js";
import { seeded } from "../../support/random.js";

const SEEDS = Number(process.env.MAZEFIELD_SEEDS ?? 20);

onEachBackend("a shove", (pathing, firstSeed) => {
  it("is made whole and once, however short the move, even with a speed of 0", () => {
    const horde = createHorde(pathing.createField({ grid: squareGrid(40, 9, { cellSize: 32 }), exits: 0 }));
    for (const seconds of [0, 1 / 60, 1]) {
      const points = [100, 200].map((y) => ({ x: 100, y }));
      const agents = hordeAt(points, { speed: 0, radius: 8, pushX: [1000, 0], pushY: Float32Array.of(-50, 0) });
      horde.move(agents, seconds);
      expect([agents.x[0], agents.y[0]]).toEqual([expect.closeTo(1100, 9), expect.closeTo(50, 9)]);
      expect([agents.x[1], agents.y[1], agents.pushX]).toEqual([100, 200, [1000, 0]]);
    }
  });

  it.each([
    ["a wall", () => pathing.createField(level("E..#.."))],
    ["a fence", () => pathing.createField({ ...level("E....."), fences: [{ from: 2, to: 3 }] })],
    ["the edge", () => pathing.createField(level("E.."))],
    ...["when-sealed", "when-cheaper"].map((breach) => [
      `a tower, ${breach}`,
      () => {
        const board = pathing.createBoard({ ...level("S....E"), breach });
        return board.place(3) && board.route("main");
      },
    ]),
  ])("is stopped by %s", (_, makeGuide) => {
    for (const push of [2, 40, Number.MAX_VALUE]) {
      const agents = hordeAt([{ x: 1.5, y: 0.5 }], { speed: 1, pushX: [push] });
      createHorde(makeGuide()).move(agents, 0);
      expect([agents.x[0] < 3, agents.x[0] > 2.99, agents.y[0]]).toEqual([true, true, 0.5]);
    }
  });

  it("takes nobody anywhere that they could not walk to without a portal", () => {
    for (let seed = firstSeed; seed < firstSeed + SEEDS; seed++) {
      const random = seeded(seed);
      const world = withRandomLinks(random, randomWorld(random, { cells: 200 }));
      const [field, onFoot] = [world, { ...world, portals: [] }].map((options) => pathing.createField(options));
      const free = cellsWhere(world.grid, (cell) => onFoot.findPath(cell, cell).length > 0);
      const cells = free.length === 0 ? [] : Array.from({ length: 40 }, () => random.pick(free));
      const anyPush = () => (random.fraction() - 0.5) * random.pick([0, 2, 30]) * world.grid.cellSize;
      const points = cells.map((cell) => pointIn(random, world, cell));
      const agents = hordeAt(points, { speed: 0, pushX: cells.map(anyPush), pushY: cells.map(anyPush) });
      createHorde(field).move(agents, 0);
      for (const [agent, from] of cells.entries())
        assert(onFoot.findPath(from, cellOf(world, agents.x[agent], agents.y[agent])).length > 0, `seed ${seed}`);
    }
  });
});

onEachBackend("`toward`", (pathing) => {
  it.each(Object.keys(GRID_KINDS))("brings an agent to a player in any corner of the goal's cell, on %s", (kind) => {
    const grid = GRID_KINDS[kind](9, 9, { cellSize: 32 });
    for (const player of grid.outline(grid.cell(4, 4))) {
      const horde = createHorde(pathing.createField({ grid, exits: grid.cellAt(player.x, player.y) }));
      for (const [seconds, radius] of [
        [1 / 20, 8],
        [4, 0],
      ]) {
        const agents = hordeAt([grid.center(0)], { speed: 3, radius }, Float32Array);
        for (let time = 0; time < 4; time += seconds) horde.move(agents, seconds, { toward: [player] });
        expect(horde.move(agents, seconds, { toward: [player] }).arrived).toEqual([0]);
        expect(Math.hypot(agents.x[0] - player.x, agents.y[0] - player.y)).toBeLessThan(0.05);
      }
    }
  });

  it("leads at the agent's own speed to the nearest point in its cell, and only where its walk ends", () => {
    const horde = createHorde(pathing.createField(parseLevel("..#.EE")));
    const toward = [4.875, 5.875, 0.125, 3.125, -7, 5.125].map((x) => ({ x, y: 0.5, health: 3 }));
    const points = [0.5, 3.5, 4.125, 5.375, 5.75, 5.5].map((x) => ({ x, y: 0.5 }));
    const agents = hordeAt(points, { speed: [1, 1, 1, 1, 9, 0] });
    horde.move(agents, 0.125, { toward });
    expect([...agents.x]).toEqual([0.5, 3.625, 4.25, 5.25, 5.875, 5.5]);
  });

  it.each([
    [{ pushX: 1 }, {}, "pushX must be a list with a number for each agent; got 1"],
    [{ pushY: [1] }, {}, "pushY.length must be at least 2; got 1"],
    [{ pushY: Float32Array.of(1, Number.NaN) }, {}, "pushY[1] must be a finite number; got NaN"],
    [{ pushX: [1, "1"] }, {}, 'pushX[1] must be a finite number; got "1"'],
    [{}, { toward: { x: 1, y: 1 } }, "toward must be a list of points, such as [player]; got an object"],
    [{}, { toward: [3] }, "toward[0] must be an object; got 3"],
    [{}, { toward: [{ x: 1, y: Infinity }] }, "toward[0].y must be a finite number; got Infinity"],
    [{}, { towards: [] }, 'each key of options must be one of "toward"; got "towards"'],
  ])("and shoves refuse %o %o with nothing moved", (change, options, message) => {
    const agents = hordeAt(Array(2).fill({ x: 0.5, y: 0.5 }), { speed: 1, pushX: [1, 1], ...change });
    const before = structuredClone(agents);
    expect(() => createHorde(pathing.createField(level("...E"))).move(agents, 1, options)).toThrow(message);
    expect(agents).toEqual(before);
  });
});

onEachBackend("an agent with a speed of 0", (pathing, firstSeed) => {
  it.each([
    ["their own radius", 0.3, 0.3],
    ["a radius that fills the corridor", 0.5, 0.5],
    ["a far smaller radius", 0.1, 0.4],
    ["a larger radius", 0.35, 0.25],
  ])("holds its ground in a corridor while eleven get past, with %s", (_, own, others) => {
    const horde = createHorde(pathing.createField({ grid: squareGrid(18, 1), exits: 17 }));
    const points = Array.from({ length: 12 }, (_, agent) => ({ x: 12.5 - agent, y: 0.5 }));
    const agents = hordeAt(points, { speed: [0, ...Array(11).fill(3)], radius: [own, ...Array(11).fill(others)] });
    let nearest = Infinity;
    for (let frame = 0; frame < 8 * 60; frame++) {
      removeAll(agents, horde.move(agents, 1 / 60).arrived);
      for (let agent = 1; agent < agents.count; agent++)
        nearest = Math.min(nearest, Math.hypot(agents.x[agent] - 12.5, agents.y[agent] - 0.5));
    }
    expect([agents.count, agents.x[0], agents.y[0]]).toEqual([1, 12.5, 0.5]);
    expect(nearest).toBeGreaterThan(0.3);
  });

  it.each(["8-way", "odd-r"])("catches nobody, in a knot of them in the open or among walls, on %s", (kind) => {
    const grid = GRID_KINDS[kind](14, 9);
    const [spawn, exit] = [grid.cell(0, 4), grid.cell(11, 4)];
    let played = 0;
    for (let seed = firstSeed; seed < firstSeed + 12; seed++) {
      const random = seeded(seed);
      const walls = seed % 3 ? 0.2 : 0;
      const blocked = new Uint8Array(grid.size).map(
        (_, cell) => cell !== spawn && cell !== exit && random.chance(walls),
      );
      const field = pathing.createField({ grid, blocked, exits: exit });
      const path = field.path(spawn);
      if (path.length === 0) continue;
      const points = Array.from({ length: 9 }, (_, agent) => {
        const { x, y } = grid.center(agent < 6 ? random.pick(path.slice(4, 7)) : spawn);
        return { x: x + 0.7 * random.fraction() - 0.35, y: y + 0.7 * random.fraction() - 0.35 };
      });
      const radius = seed % 2 ? 0.4 : points.map(() => 0.15 + 0.3 * random.fraction());
      const agents = hordeAt(points, { speed: points.map((_, agent) => (agent < 6 ? 0 : 2)), radius });
      const horde = createHorde(field);
      for (let frame = 0; frame < 900 && agents.count > 6; frame++)
        removeAll(agents, horde.move(agents, 1 / 30).arrived);
      expect(agents.count, `seed ${seed}`).toBe(6);
      played++;
    }
    expect(played).toBeGreaterThan(6);
  });
});

describe.each(["8-way", "odd-r"])("long moves on %s", (kind) => {
  it.each([
    [0.25, () => 0.3],
    [1, () => 0.3],
    [1, (agent) => (agent % 2 ? 0.2 : 0.3)],
  ])("keep a crush apart at %f s", (seconds, radiusOf) => {
    const grid = GRID_KINDS[kind](41, 41);
    const horde = createHorde(wasm.createField({ grid, exits: grid.cell(30, 20) }));
    const points = grid.rect(3, 10, 10, 20).map((cell) => grid.center(cell));
    const agents = hordeAt(points, { speed: 4, radius: points.map((_, agent) => radiusOf(agent)) });
    for (let time = 0; time < 10; time += seconds) horde.move(agents, seconds);
    const { x, y, radius } = agents;
    const gap = (a, b) => (a === b ? Infinity : Math.hypot(x[a] - x[b], y[a] - y[b]) / (radius[a] + radius[b]));
    const nearest = x.map((_, a) => Math.min(...x.map((_, b) => gap(a, b)))).sort();
    expect(nearest[10]).toBeGreaterThan(0.5);
    expect(nearest[100]).toBeLessThan(1);
  });
});
