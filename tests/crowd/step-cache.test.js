// These boards are large enough for most repairs to stay local, after which the crowd keeps its steps from all other cells.

import assert from "node:assert/strict";
import { squareGrid, wasm } from "mazefield";
import { expect, it } from "vitest";
import { GRID_KINDS } from "../support/grids.js";
import { lazyGeometry, randomFence, randomPortal } from "../support/links.js";
import { seeded } from "../support/random.js";

function headingsOf({ crowd }) {
  const { dx, dy, attacking, remainingLength } = crowd.advance(0);
  return [dx, dy, attacking, remainingLength];
}

it.each(Object.keys(GRID_KINDS))("heads the same way after each edit as on a board loaded afresh, on %s", (kind) => {
  let turned = 0;
  for (let seed = 0; seed < 4; seed++) {
    const random = seeded(seed);
    const grid = GRID_KINDS[kind](64, 48);
    const geometry = lazyGeometry(grid);
    const nearTheWalkers = () => grid.cell(random.between(4, 16), random.between(4, 16));
    const [bodySize, breach] = [seed === 1 ? 3 : 1, seed === 2 ? "when-cheaper" : "never"];
    const board = wasm.createBoard({ grid, spawns: grid.cell(40, 4), exits: grid.cell(60, 44), bodySize, breach });
    for (const cell of grid.rect(2, 2, 18, 18)) if (random.chance(0.4)) board.crowd.add({ cell, speed: 1 });
    const start = board.snapshot();
    let before = headingsOf(board);
    for (let turn = 0; turn < 25; turn++) {
      const cell = nearTheWalkers();
      const portal = { ...randomPortal(random, geometry, cell), to: nearTheWalkers() };
      random.pick([
        () => board.place(cell, { strength: 2, displace: true }),
        () => board.remove(board.towers.slice(0, 1)),
        () => board.setCost(cell, random.between(1, 4)),
        () => board.preview({ terrain: [{ cells: cell, cost: 9 }] }),
        () => board.apply({ addFences: [randomFence(random, geometry, cell)] }),
        () => seed === 3 && portal.to !== cell && board.apply({ addPortals: [portal] }),
        () => turn % 5 === 0 && board.restore(start),
      ])();
      const after = headingsOf(board);
      assert.deepEqual(after, headingsOf(wasm.loadBoard(board.toJSON())), `seed ${seed}, turn ${turn}`);
      turned += String(after[0]) !== String(before[0]);
      before = after;
    }
  }
  expect(turned).toBeGreaterThan(15);
});

it("leaves a portal alone once its far end has become the dearer way", () => {
  const grid = squareGrid(64, 48);
  const [from, to] = [grid.cell(20, 0), grid.cell(0, 10)];
  const board = wasm.createBoard({ grid, spawns: from, exits: 0, portals: [{ from, to, oneWay: true }] });
  board.crowd.add({ cell: from, speed: 1 });
  expect(board.crowd.advance(0).dx[0]).toBe(0);
  board.setCost(to, 50);
  expect(board.crowd.advance(0).dx[0]).toBe(-1);
});
