import { reference, wasm } from "mazefield";
import { checked } from "mazefield/checked";
import { expect, it } from "vitest";
import { COLUMNS } from "../support/enemies.js";
import { GRID_KINDS } from "../support/grids.js";
import { seeded } from "../support/random.js";

const bytesOf = ({ buffer, byteOffset, byteLength }) => Buffer.from(buffer, byteOffset, byteLength).toString("base64");

/** All that a game sees of a crowd that spans several of a frame's blocks. */
function play(pathing, grid) {
  const random = seeded(grid.size);
  const { crowd } = pathing.createBoard({ grid, spawns: 0, exits: [grid.size - 1, 7] });
  const seen = [];
  for (let turn = 0, lastId = 0; turn < 8; turn++) {
    for (let count = turn % 4 === 0 ? 8191 : turn; count > 0; count--) {
      lastId = crowd.add({ cell: random.below(grid.size), speed: 9 * random.fraction(), flying: random.chance(0.2) });
    }
    for (let count = random.pick([0, 1, 3000]); count > 0; count--) crowd.remove(random.between(1, lastId));
    const frame = crowd.advance(random.pick([1 / 60, 0.7]));
    const { x, y } = grid.center(random.below(grid.size));
    seen.push(JSON.stringify(frame.arrived), ...Object.keys(COLUMNS).map((name) => bytesOf(frame[name])));
    seen.push(String(crowd.within(x, y, 150)), crowd.target(x, y, 150));
    // `get` works a position out apart from the kernels.
    const row = random.below(frame.ids.length);
    expect(crowd.get(frame.ids[row])).toMatchObject({ x: frame.x[row], y: frame.y[row] });
  }
  return seen;
}

it.each(Object.entries(GRID_KINDS))("the crowd's kernels give the same bits on %s", (_, makeGrid) => {
  const grid = makeGrid(63, 41, { cellSize: 37.3, origin: { x: -0.1, y: 1e6 / 3 } });
  const expected = play(reference, grid);
  for (const pathing of [wasm, checked]) {
    expect(play(pathing, grid).findIndex((item, index) => item !== expected[index])).toBe(-1);
  }
});

it.each(Object.entries(GRID_KINDS))(
  "an enemy is exactly on its cell's centre on %s, one line wide too",
  (_, makeGrid) => {
    for (const [width, height] of [
      [1, 5],
      [5, 1],
      [3, 4],
      [1, 1],
    ]) {
      const grid = makeGrid(width, height, { cellSize: 0.7, origin: { x: 0.1, y: -3 } });
      const { crowd } = wasm.createBoard({ grid, spawns: 0, exits: 0 });
      for (let cell = 0; cell < grid.size; cell++) {
        expect(crowd.get(crowd.add({ cell, speed: 1 }))).toMatchObject({ cell, ...grid.center(cell) });
      }
    }
  },
);
