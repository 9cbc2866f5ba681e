// What steering keeps across edits: that it is never stale, and that an edit costs only what it changed.

import assert from "node:assert/strict";
import { reference, squareGrid, wasm } from "mazefield";
import { checked } from "mazefield/checked";
import { afterEach, describe, expect, it, vi } from "vitest";
import { onEachBackend } from "../../support/backends.js";
import { GRID_KINDS } from "../../support/grids.js";
import { lazyGeometry, randomLinks } from "../../support/links.js";
import { cellsWhere, hordeAt, move, pointIn, steer } from "../../support/positions.js";
import { seeded } from "../../support/random.js";

afterEach(() => vi.restoreAllMocks());

const SEEDS = Number(process.env.MAZEFIELD_SEEDS ?? 4);

/** Where a short step takes an agent from each point, which shows every heading. */
function stepsFrom(guide, points) {
  const agents = hordeAt(points, { speed: 1 });
  move(guide, agents, 0.01);
  return [agents.x, agents.y];
}

describe.each(Object.keys(GRID_KINDS))("the cache on %s", (kind) => {
  it("answers after small edits of a large board as a new cache does", () => {
    for (let seed = 0; seed < SEEDS; seed++) {
      const random = seeded(100 * seed + Object.keys(GRID_KINDS).indexOf(kind));
      const grid = GRID_KINDS[kind](random.between(70, 130), random.between(70, 110));
      const bodySize = random.pick([1, 1, grid.kind === "hex" ? 3 : 2]);
      const [wallChance, swampChance] = [random.pick([0, 0.003, 0.03]), random.pick([0, 0, 0.01])];
      const exits = grid.cell(random.between(2, 67), random.between(2, 67));
      const blocked = new Uint8Array(grid.size).map(() => random.chance(wallChance));
      const costs = new Uint8Array(grid.size).map(() => (random.chance(swampChance) ? 2 : 1));
      for (const cell of grid.body(exits, bodySize)) blocked[cell] = 0;
      const breach = random.pick(["never", "when-cheaper"]);
      const links = seed % 4 < 2 ? {} : randomLinks(random, lazyGeometry(grid));
      links.fences &&= links.fences.filter(({ from }) => !grid.body(exits, bodySize).includes(from));
      const ends = links.portals?.flatMap(({ from, to }) => [from, to]) ?? [];
      const options = { grid, blocked, costs, exits, spawns: exits, bodySize, breach, ...links };
      const board = random.pick([wasm, checked]).createBoard(options);
      const cells = cellsWhere(grid, () => random.chance(seed % 2 ? 0.1 : 0.9));
      const points = cells.map((cell) => pointIn(random, { grid, bodySize }, cell));
      stepsFrom(board.field, points);
      for (let turn = 0; turn < 12; turn++) {
        for (let count = random.between(1, 3); count > 0; count--) {
          const cell = ends.length > 0 && random.chance(0.5) ? random.pick(ends) : random.below(grid.size);
          const tower = random.pick(board.towers) ?? [];
          random.pick([
            () => board.place(cell, { strength: random.pick([1, 2, 200]), enemies: [] }),
            () => board.place(cell, { strength: 1, enemies: [] }),
            () => board.remove(tower),
            () => board.setStrength(tower, random.pick([1, 2, 200])),
            () => board.setCost(cell, random.between(1, 3)),
            () => board.preview({ terrain: [{ cells: cell, blocked: true }] }),
          ])();
        }
        const fresh = wasm.loadBoard(board.toJSON());
        assert.deepEqual(stepsFrom(board.field, points), stepsFrom(fresh.field, points), `seed ${seed}, turn ${turn}`);
      }
    }
  });
});

it("traces few lines again after an edit that changes little, or that is undone", () => {
  const { Instance } = WebAssembly;
  let traces = 0;
  vi.spyOn(WebAssembly, "Instance").mockImplementation(function instantiate(module, imports) {
    if (!imports?.host) return new Instance(module, imports);
    const traceLine = (...args) => ++traces && imports.host.traceLine(...args);
    return new Instance(module, { ...imports, host: { ...imports.host, traceLine } });
  });
  const random = seeded(1);
  const grid = squareGrid(200, 200);
  const blocked = new Uint8Array(grid.size).map((_, cell) => cell > 0 && random.chance(0.05));
  const portals = [{ from: blocked.indexOf(0, grid.cell(20, 180)), to: blocked.indexOf(0, grid.cell(9, 9)) }];
  const board = wasm.createBoard({ grid, blocked, exits: 0, spawns: 0, breach: "when-cheaper", portals });
  const points = cellsWhere(grid, (cell) => !blocked[cell]).map((cell) => grid.center(cell));
  const tracesAfter = (edit) => {
    edit();
    traces = 0;
    stepsFrom(board.field, points);
    return traces;
  };
  const [tower, other] = [grid.cell(100, 60), grid.cell(170, 190)].map((cell) => blocked.indexOf(0, cell));
  const afresh = tracesAfter(() => expect(board.place(tower).ok).toBe(true));
  expect(tracesAfter(() => {})).toBe(0);
  expect(tracesAfter(() => board.setStrength(tower, 200))).toBeLessThan(afresh / 100);
  expect(tracesAfter(() => board.preview({ remove: tower }))).toBeLessThan(afresh / 50);
  expect(tracesAfter(() => expect(board.place(other).ok).toBe(true))).toBeLessThan(afresh / 50);
});

onEachBackend("agents deep in a wall", (pathing, firstSeed) => {
  /** A field that is all wall but for a square in its middle, and points in that wall and off the grid. */
  function walledIn(random, kind, options) {
    const grid = GRID_KINDS[kind](60, 60);
    const blocked = new Uint8Array(grid.size).fill(1);
    const room = grid.rect(24, 24, 12, 12);
    for (const cell of room) blocked[cell] = 0;
    const field = pathing.createField({ grid, blocked, exits: room[0], ...options });
    const points = Array.from({ length: 30 }, () => ({ x: 70 * random.fraction() - 5, y: 20 * random.fraction() - 5 }));
    return { grid, room, field, points };
  }

  it.each([{}, { maxCost: 5 }])("do not search again when the exits move, or a far wall does: %o", (options) => {
    const { grid, room, field, points } = walledIn(seeded(1), "8-way", options);
    const lookUp = vi.spyOn(grid.geometry, "cell");
    const lookUpsAfter = (edit) => {
      edit();
      lookUp.mockClear();
      for (const { x, y } of points.slice(0, 8)) steer(field, x, y);
      return lookUp.mock.calls.length;
    };
    expect(lookUpsAfter(() => {})).toBeGreaterThan(5000);
    expect(lookUpsAfter(() => field.setExits(room[50]))).toBeLessThan(50);
    expect(lookUpsAfter(() => field.unblock(grid.size - 1))).toBeLessThan(50);
  });

  it.each(["8-way", "odd-r", "even-q"])("head where they would on a new field, after any edit on %s", (kind) => {
    const random = seeded(firstSeed);
    const shape = { bodySize: random.pick([1, 3]), maxCost: random.pick([undefined, 6]) };
    const { grid, room, field, points } = walledIn(random, kind, shape);
    const anyRect = () => grid.rect(random.below(57), random.below(57), 3, 3);
    for (let turn = 0; turn < 25; turn++) {
      random.pick([
        () => field.setExits(random.pick(room)),
        () => field.unblock(anyRect()),
        () => field.block(grid.rect(random.below(57), 0, 3, 30)),
        () => field.blocked.fill(0, 60 * turn, 60 * turn + 3) && field.rebuild(),
      ])();
      const fresh = reference.createField({ grid, blocked: field.blocked, exits: field.exits, ...shape });
      assert.deepEqual(...[field, fresh].map((guide) => points.map(({ x, y }) => steer(guide, x, y))), `turn ${turn}`);
    }
  });
});
