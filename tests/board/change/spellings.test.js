// A tower may be given as its cells, or as an edit that only builds. No caller can tell the two apart.

import assert from "node:assert/strict";
import { NO_CELL } from "mazefield";
import { expect, it } from "vitest";
import { onEachBackend } from "../../support/backends.js";
import { randomGrid } from "../../support/grids.js";
import { randomCells, randomLevel, randomRoutedLevel } from "../../support/levels.js";
import { randomLinkedLevel } from "../../support/links.js";
import { seeded } from "../../support/random.js";

/** The last has a part that changes nothing, so that it is judged as any other edit is. */
const SPELLINGS = [
  (board, cells, options) => [cells, () => board.place(cells, options)],
  (board, place, { strength, ...options }) => [{ place, strength }, () => board.apply({ place, strength }, options)],
  (board, place, { strength, ...options }) => {
    const edit = { place, strength, terrain: [{ cells: 0 }] };
    return [edit, () => board.apply(edit, options)];
  },
];

function answersOf(board, spell, cells, options) {
  const events = [];
  const stop = board.onChange((change) => events.push(change));
  const [change, build] = spell(board, cells, options);
  const answers = [board.check(change, options), board.preview(change, options), build()];
  stop();
  return { answers, events, lanes: board.lanes, save: board.toJSON() };
}

onEachBackend("a tower", (pathing, firstSeed) => {
  it("gives the same verdict, lanes and events however it is spelt", () => {
    const reasons = new Set();
    for (let seed = firstSeed; seed < firstSeed + 60; seed++) {
      const random = seeded(seed);
      const grid = randomGrid(random, random.between(4, 10), random.between(3, 8));
      const level = random.pick([randomLevel, randomRoutedLevel, randomLinkedLevel])(random, grid);
      const boards = SPELLINGS.map(() => pathing.createBoard(level));
      for (let turn = 0; turn < 25; turn++) {
        const { route, spawn, path } = random.pick(boards[0].lanes);
        for (const { crowd } of turn % 4 === 0 ? boards : []) {
          crowd.add({ cell: spawn, route, speed: 1 });
          crowd.advance(1.3);
        }
        const [enemy] = randomCells(random, grid.size, 1);
        const cells = random.pick([[random.pick(path)], randomCells(random, grid.size, 2), grid.neighbors(enemy)]);
        if (random.chance(0.03)) cells.push(NO_CELL);
        const options = {
          enemiesByRoute: { [route]: random.pick([[], [enemy]]) },
          displace: random.chance(0.5),
          strength: random.pick([undefined, 2]),
        };
        const [first, ...others] = SPELLINGS.map((spell, index) => answersOf(boards[index], spell, cells, options));
        for (const other of others) assert.deepEqual(other, first, `seed ${seed}, turn ${turn}`);
        reasons.add(first.answers[0].reason);
      }
    }
    expect(reasons.size, "the eight reasons, and acceptance").toBe(9);
  });
});
