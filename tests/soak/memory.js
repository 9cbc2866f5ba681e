import assert from "node:assert/strict";
import { setTimeout } from "node:timers/promises";
import { squareGrid } from "mazefield";
import { createHorde } from "mazefield/steering";
import { seeded } from "../support/random.js";

const MIB = 2 ** 20;
const ROUNDS = 5;

/** Runs `round` several times, and fails if what is held after the last exceeds that after the first by `slack`. */
async function assertFlat(measure, slack, round) {
  const held = [];
  for (let count = 0; count < ROUNDS; count++) {
    round();
    // Buffers are released by a background thread, some time after the collection that found them dead.
    for (let pass = 0; pass < 3; pass++) {
      await setTimeout(50);
      globalThis.gc();
    }
    held.push(measure(process.memoryUsage()));
  }
  const report = `${held.map((bytes) => (bytes / MIB).toFixed(1)).join(", ")} MiB`;
  assert.ok(held.at(-1) - held[0] < slack, `memory grows: ${report}`);
  return report;
}

/** Builds, sells, hovers, spawns and advances on one board, frame after frame. */
export function playLongGame(pathing, seed, frames) {
  const random = seeded(seed);
  const grid = squareGrid(64, 36);
  const board = pathing.createBoard({ grid, spawns: grid.cell(0, 18), exits: grid.cell(63, 18) });
  return assertFlat(
    (usage) => usage.heapUsed + usage.external,
    MIB,
    () => {
      for (let frame = 0; frame < frames / ROUNDS; frame++) {
        board.crowd.add({ cell: board.spawns[0], speed: random.between(2, 9), flying: random.chance(0.1) });
        board.preview(random.pick(board.lanes[0].path));
        board.place(random.below(grid.size));
        if (board.towers.length > 500) board.remove(random.pick(board.towers));
        board.crowd.advance(0.1);
      }
    },
  );
}

/** Rolls back and replays ten frames at a time, while it holds on to a snapshot from the start. */
export async function rollBack(pathing, seed, restores) {
  const random = seeded(seed);
  const grid = squareGrid(32, 18);
  const board = pathing.createBoard({ grid, spawns: 0, exits: grid.size - 1 });
  const [first, saved] = [board.snapshot(), JSON.stringify(board)];
  const recent = [board.snapshot()];
  const report = await assertFlat(
    (usage) => usage.heapUsed + usage.external,
    MIB,
    () => {
      for (let count = 0; count < restores / ROUNDS; count++) {
        board.restore(random.pick(recent));
        board.crowd.add({ cell: 0, speed: 5 });
        board.apply({ remove: board.towers.slice(30), place: random.below(grid.size) }, { displace: true });
        board.crowd.advance(0.2);
        if (recent.push(board.snapshot()) > 10) recent.shift();
      }
    },
  );
  board.restore(first);
  assert.equal(JSON.stringify(board), saved);
  return report;
}

/** Two routes whose exits part and meet again. */
export function moveExits(pathing, seed, edits) {
  const random = seeded(seed);
  const grid = squareGrid(64, 64);
  const board = pathing.createBoard({ grid, spawns: 0, exits: 1, routes: { other: {} } });
  return assertFlat(
    (usage) => usage.heapUsed + usage.external,
    MIB,
    () => {
      for (let count = 0; count < edits / ROUNDS; count++) {
        const exits = random.below(grid.size);
        board.crowd.add({ cell: 0, speed: 30, flying: random.chance(0.2) });
        assert.ok(board.apply({ routes: { main: { exits }, other: { exits: random.chance(0.5) ? exits : 1 } } }).ok);
        board.crowd.advance(1);
      }
    },
  );
}

/** As `churnBoards`, for fields that each move a horde. Their caches take more than twice as much as they do. */
export function churnHordes(pathing, fields) {
  const grid = squareGrid(64, 64);
  const x = Float32Array.from({ length: 256 }, (_, agent) => agent % 64);
  const y = Float32Array.from({ length: 256 }, (_, agent) => agent / 4);
  return assertFlat(
    (usage) => usage.rss,
    256 * MIB,
    () => {
      for (let count = 0; count < fields / ROUNDS; count++) {
        const horde = { x: x.slice(), y: y.slice(), speed: 4, radius: 0.3 };
        createHorde(pathing.createField({ grid, exits: count % grid.size })).move(horde, 0.1);
        assert.notDeepEqual(horde.x, x);
      }
    },
  );
}

/** The pool keeps its newest memory, which is anywhere from empty to holding 64 MiB of dropped boards. */
export function churnBoards(pathing, boards) {
  const grid = squareGrid(64, 64);
  return assertFlat(
    (usage) => usage.rss,
    96 * MIB,
    () => {
      for (let count = 0; count < boards / ROUNDS; count++) {
        assert.ok(pathing.createBoard({ grid, spawns: 0, exits: grid.size - 1 }).place(65).ok);
      }
    },
  );
}
