import assert from "node:assert/strict";
import { squareGrid, wasm } from "mazefield";
import { describe, expect, it } from "vitest";
import { GRID_KINDS } from "../../support/grids.js";
import { hordeAt, move } from "../../support/positions.js";
import { seeded } from "../../support/random.js";

describe.each(["8-way", "odd-r"])("small agents on %s", (kind) => {
  it.each([
    [1, 0.15, 0],
    [1, 0.03, 0],
    [1, 0, 0],
    [0.5, 0.1, 1],
  ])("flow round one of radius %f, and not through it, with a radius of %f", (big, small, bigSpeed) => {
    const random = seeded(1);
    const grid = GRID_KINDS[kind](60, 15);
    const field = wasm.createField({ grid, exits: grid.cell(59, 7) });
    const ahead = grid.center(grid.cell(14, 7));
    const behind = Array.from({ length: 150 }, () => ({
      x: 2 + 8 * random.fraction(),
      y: ahead.y - 1.5 + 3 * random.fraction(),
    }));
    const agents = hordeAt([ahead, ...behind], {
      speed: [bigSpeed, ...behind.map(() => 4)],
      radius: [big, ...behind.map(() => small)],
    });
    const { x, y } = agents;
    let nearest = Infinity;
    for (let frame = 0; frame < 600; frame++) {
      move(field, agents, 1 / 60);
      for (let agent = 1; agent < agents.count; agent++)
        nearest = Math.min(nearest, Math.hypot(x[agent] - x[0], y[agent] - y[0]));
    }
    expect(nearest / (big + small)).toBeGreaterThan(0.75);
    expect(nearest / (big + small)).toBeLessThan(1);
    expect(Math.min(...x)).toBe(x[0]);
  });
});

it("pushes agents of mixed radii that have nowhere to go as comparing every pair would", () => {
  const random = seeded(3);
  const field = wasm.createField({ grid: squareGrid(200, 200), exits: [] });
  let pairs = 0;
  for (const [count, side] of [
    [2, 1],
    [40, 5],
    [64, 190],
    [1000, 30],
  ]) {
    const place = () => 5 + side * random.fraction();
    const points = Array.from({ length: count }, () => ({ x: place(), y: place() }));
    const radius = points.map(() => (random.chance(0.1) ? 0 : 0.01 + 0.99 * random.fraction() ** 3));
    const agents = hordeAt(points, { speed: 1, radius });
    move(field, agents, 1 / 60);
    points.forEach(({ x, y }, agent) => {
      const push = { x: 0, y: 0 };
      let longest = 2 * radius[agent];
      points.forEach((other, index) => {
        const apart = Math.hypot(x - other.x, y - other.y);
        const reach = radius[agent] + radius[index];
        if (index === agent || radius[index] === 0 || apart >= reach) return;
        const share = (2 * radius[index] ** 2) / (radius[agent] ** 2 + radius[index] ** 2);
        push.x += (x - other.x) * (reach / apart - 1) * share;
        push.y += (y - other.y) * (reach / apart - 1) * share;
        longest = Math.max(longest, reach);
        pairs++;
      });
      const scale = 0.25 / Math.max(1, Math.hypot(push.x, push.y) / longest || 0);
      assert(Math.hypot(x + scale * push.x - agents.x[agent], y + scale * push.y - agents.y[agent]) < 1e-3);
    });
  }
  expect(pairs).toBeGreaterThan(500);
});

it("moves a list of equal radii as that one radius", () => {
  const field = wasm.createField({ grid: squareGrid(9, 9), exits: 80 });
  const [one, list] = [0.3, Array(30).fill(0.3)].map((radius) => {
    const agents = hordeAt(Array(30).fill({ x: 2, y: 2 }), { speed: 2, radius });
    for (let frame = 0; frame < 20; frame++) move(field, agents, 1 / 60);
    return [agents.x, agents.y];
  });
  expect(list).toEqual(one);
});
