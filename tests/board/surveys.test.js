// These maps are too large for the oracle, and large enough for `placeable` and `gains` to take their short cuts. So each
// answer is compared with a `check` or a `preview` of that one tower.

import assert from "node:assert/strict";
import { squareGrid } from "mazefield";
import { expect, it, vi } from "vitest";
import { TowerPass } from "../../dist/internals.js";
import { onEachBackend } from "../support/backends.js";
import { GRID_KINDS } from "../support/grids.js";
import { level, randomLevel, randomShape } from "../support/levels.js";
import { lazyGeometry, randomFence, randomLevelWithAreas, randomPortal } from "../support/links.js";
import { seeded } from "../support/random.js";

function footprintsOf(grid, { shape, width, height }) {
  return Array.from({ length: grid.size }, (_, cell) => {
    const { x, y } = grid.coords(cell);
    return shape ? grid.footprint(cell, shape) : grid.rect(x, y, width, height);
  });
}

function randomForm(random, least) {
  return random.chance(0.25)
    ? { shape: randomShape(random, 1) }
    : { width: random.between(least, 3), height: random.between(1, 3) };
}

/** A corridor that winds up the map between walls, fences or ledges, with a few gaps, stray fences and portals. */
function randomSerpentine(random, grid, bodySize) {
  const { width, height, size } = grid;
  const [hasWalls, pitch] = [random.chance(0.4), bodySize + random.between(0, 2)];
  const oneWay = random.chance(0.5);
  const blocked = new Uint8Array(size);
  const fences = [];
  for (let y = pitch, turn = 0; y < height - bodySize - 1; y += pitch + hasWalls, turn++) {
    for (let x = turn % 2 ? pitch : 0; x < (turn % 2 ? width : width - pitch); x++) {
      const to = grid.cell(x, y);
      const above = grid.neighbors(to).filter((cell) => (grid.kind === "hex" ? cell < y * width : cell === to - width));
      if (random.chance(0.02)) continue;
      if (hasWalls) blocked[to] = 1;
      else fences.push(...above.map((from) => ({ from, to, oneWay })));
    }
  }
  const some = (make, count) =>
    Array.from({ length: count }, () => make(random, lazyGeometry(grid), random.below(size))).filter(Boolean);
  fences.push(...some(randomFence, random.between(1, 8)));
  const exits = [grid.cell(1, 0), grid.cell(width - 2, 0)]
    .map((cell) => cell + (bodySize > 1 ? width : 0))
    .slice(0, random.between(1, 2));
  return { grid, blocked, fences, portals: some(randomPortal, random.below(3)), bodySize, exits };
}

function addWalkers(random, board, count) {
  for (let added = 0; added < count; added++) {
    const route = random.pick(board.routes);
    const leg = random.below(route.fields.length);
    const cell = random.below(board.grid.size);
    if (route.fields[leg].distances[cell] < Infinity)
      board.crowd.add({ cell, speed: random.between(1, 9) / 4, route: route.name, leg });
  }
  board.crowd.advance(0.3);
}

onEachBackend("surveys", (pathing, firstSeed) => {
  const isReference = pathing.backend === "reference";

  it.each(Object.keys(GRID_KINDS))("agree with single towers in %s serpentines with fences and portals", (kind) => {
    const add = vi.spyOn(TowerPass.prototype, "add");
    for (let seed = firstSeed; seed < firstSeed + (isReference ? 6 : 20); seed++) {
      const random = seeded(seed);
      const grid = isReference ? GRID_KINDS[kind](14, 13) : GRID_KINDS[kind](26, 24);
      const maze = randomSerpentine(random, grid, random.chance(0.75) ? 1 : grid.kind === "hex" ? 3 : 2);
      const spawns = pathing.createField(maze).distances.findLastIndex(Number.isFinite);
      if (spawns < 0) continue;
      const board = pathing.createBoard({ ...maze, spawns });
      const form = randomForm(random, 2);
      const footprints = footprintsOf(grid, form);
      assert.deepEqual(
        [...board.gains(form)],
        footprints.map((cells) => board.preview(cells).gain),
        `seed ${seed}`,
      );
      addWalkers(random, board, 10);
      assert.deepEqual(
        [...board.placeable(form)],
        footprints.map((cells) => Number(board.check(cells).ok)),
        `seed ${seed}`,
      );
    }
    expect(new Set(add.mock.results.map(({ value }) => value))).toEqual(new Set([true, false]));
    add.mockRestore();
  });

  it("refuse a tower on open ground that covers the only portal, or the goals, or closes round a walker", () => {
    const grid = squareGrid(19, 11);
    const blocked = new Uint8Array(grid.size).map((_, cell) => cell % 19 === 9);
    const [entry, landing] = [grid.cell(4, 5), grid.cell(14, 5)];
    const portals = [{ from: entry, to: landing, oneWay: true }];
    const linked = pathing.createBoard({ grid, blocked, portals, spawns: 0, exits: 18 });
    const allowed = linked.placeable({ width: 2, height: 2 });
    expect([allowed[entry], allowed[landing], allowed[grid.cell(2, 2)]]).toEqual([0, 0, 1]);

    const ring = grid.rect(0, 0, 3, 3).flatMap((cell) => (cell === 20 ? [] : grid.coords(cell)));
    const open = pathing.createBoard({ grid, spawns: 0, exits: landing });
    open.crowd.add({ cell: entry, speed: 0 });
    const rings = open.placeable({ shape: ring });
    expect([rings[grid.cell(3, 4)], rings[grid.cell(13, 4)], rings[grid.cell(8, 4)]]).toEqual([0, 0, 1]);
  });

  it.each(Object.keys(GRID_KINDS))("agree with single towers that displace a throng on %s", (kind) => {
    const seen = new Set();
    for (let seed = firstSeed; seed < firstSeed + 30; seed++) {
      const random = seeded(seed);
      const grid = GRID_KINDS[kind](random.between(5, 12), random.between(4, 9));
      const board = pathing.createBoard(
        seed % 2 ? randomLevelWithAreas(random, grid) : randomLevel(random, grid, 0.25),
      );
      addWalkers(random, board, random.pick([10, 100]));
      for (let built = 0; built < 8; built++) board.place(random.below(grid.size), { displace: true });
      board.crowd.advance(0.3);
      const form = randomForm(random, 1);
      const verdicts = footprintsOf(grid, form).map((cells) => board.check(cells, { displace: true }));
      assert.deepEqual(
        [...board.placeable({ ...form, displace: true })],
        verdicts.map(({ ok }) => Number(ok)),
        `seed ${seed}`,
      );
      for (const { ok, reason } of verdicts) seen.add(ok || reason);
    }
    expect([...seen]).toEqual(expect.arrayContaining([true, "traps-enemy"]));
  });

  it("refuse to displace a walker whom a tower leaves no room, though it cuts nothing off", () => {
    // The walker is in a cell of its own, which is in reach of the exit.
    const board = pathing.createBoard({ ...level("S..E#."), reach: 2, reachThroughWalls: true });
    board.crowd.add({ cell: 5, speed: 0 });
    expect(board.check(5, { displace: true }).reason).toBe("enemy");
    expect([board.placeable({ crowd: false })[5], board.placeable({ displace: true })[5]]).toEqual([1, 0]);
  });
});
