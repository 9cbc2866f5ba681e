import assert from "node:assert/strict";
import { NO_CELL } from "mazefield";
import { expect, it } from "vitest";
import { onEachBackend } from "../support/backends.js";
import { GRID_KINDS } from "../support/grids.js";
import { level } from "../support/levels.js";
import { seeded } from "../support/random.js";
import { oracleOf, randomExits, randomSmallField } from "../support/small-fields.js";

onEachBackend("paths", (pathing, firstSeed) => {
  it.each(Object.keys(GRID_KINDS))("are the oracle's on %s, from more starts than there are cells", (kind) => {
    for (let seed = firstSeed; seed < firstSeed + 16; seed++) {
      const random = seeded(seed);
      const options = randomSmallField(random, kind);
      const { exits, exitCosts } = randomExits(random, options.grid);
      Object.assign(options, seed % 2 ? { exits } : { exits, exitCosts });
      const field = pathing.createField(options);
      const oracle = oracleOf(field, options);
      const starts = Array.from({ length: 2 * field.grid.size + 1 }, () =>
        random.between(NO_CELL, field.grid.size - 1),
      );
      const expected = starts.map((start) => (start === NO_CELL ? [] : oracle.path(start)));
      assert.deepEqual({ seed, paths: field.paths(starts) }, { seed, paths: expected });
    }
  });

  it("take one cell or none, and give a repeated start an array of its own", () => {
    const field = pathing.createField(level("S.E"));
    expect([field.paths(1), field.paths([])]).toEqual([[[1, 2]], []]);
    const [first, second] = field.paths([0, 0]);
    first.pop();
    expect(second).toEqual([0, 1, 2]);
  });
});
