// Boards with many exits, where one that comes or goes is a repair, and regions say whether it cuts anything off.

import assert from "node:assert/strict";
import { reference } from "mazefield";
import { expect, it } from "vitest";
import { onEachBackend } from "../../support/backends.js";
import { GRID_KINDS } from "../../support/grids.js";
import { withRandomLinks } from "../../support/links.js";
import { seeded } from "../../support/random.js";
import { assertSameBytes } from "../../support/validate.js";

onEachBackend("one of many exits", (pathing, firstSeed) => {
  it.each(Object.keys(GRID_KINDS))("comes or goes as it would on a fresh field, on %s", (kind) => {
    const verdicts = new Set();
    for (let seed = firstSeed; seed < firstSeed + 4; seed++) {
      const random = seeded(seed);
      const grid = GRID_KINDS[kind](40, 30);
      const anyCell = () => random.below(grid.size);
      const blocked = new Uint8Array(grid.size).map(() => random.chance(grid.kind === "hex" ? 0.5 : 0.4));
      const plain = { grid, blocked, reach: random.pick([0, 0, 1, 2]) };
      const maze = seed % 2 ? withRandomLinks(random, plain) : plain;
      let exits = [...new Set(Array.from({ length: 40 }, anyCell))];
      let { distances } = reference.createField({ ...maze, exits });
      const open = () => [...distances.keys()].filter((cell) => distances[cell] < Infinity);
      const spawn = random.pick(open());
      const board = pathing.createBoard({ ...maze, exits, spawns: spawn });
      for (let turn = 0; turn < 30; turn++) {
        const gone = random.pick(exits);
        const next = random.chance(0.6) ? exits.filter((exit) => exit !== gone) : [...new Set([...exits, anyCell()])];
        const after = reference.createField({ ...maze, exits: next }).distances;
        const trapped = open().some((cell) => after[cell] === Infinity);
        const reason = after[spawn] === Infinity ? "seals-route" : trapped ? "traps-enemy" : undefined;
        assert.equal(board.apply({ exits: next }, { enemies: open() }).reason, reason, `seed ${seed}`);
        if (!reason) [exits, distances] = [next, after];
        assertSameBytes(board.field.distances, distances, `seed ${seed}`);
        verdicts.add(reason);
      }
    }
    expect([...verdicts]).toEqual(expect.arrayContaining([undefined, "traps-enemy"]));
  });
});
