import assert from "node:assert/strict";
import { NO_CELL, squareGrid } from "mazefield";
import { expect, it } from "vitest";
import { costsFrom } from "../oracle/forward.js";
import { onEachBackend } from "../support/backends.js";
import { expectError } from "../support/errors.js";
import { GRID_KINDS } from "../support/grids.js";
import { seeded } from "../support/random.js";
import { oracleOf, randomSmallField } from "../support/small-fields.js";

const listed = ({ cells, costs }) => [[...cells], [...costs]];

onEachBackend("reachable", (pathing, firstSeed) => {
  const swamp = () => pathing.createField({ grid: squareGrid(4, 1), exits: [], costs: [1, 5, 1, 1] });

  it("pays for the cells entered, and not for the first", () => {
    expect(listed(swamp().reachable(0, 3))).toEqual([[0], [0]]);
    expect(swamp().reachable(1, 3)).toEqual({ cells: Int32Array.of(0, 1, 2, 3), costs: Float64Array.of(1, 0, 1, 2) });
  });

  it.each(Object.keys(GRID_KINDS))("agrees with brute force on %s, whatever the field's own limit", (kind) => {
    let reached = 0;
    for (let seed = firstSeed; seed < firstSeed + 25; seed++) {
      const random = seeded(seed);
      const options = randomSmallField(random, kind);
      const field = pathing.createField({ ...options, maxCost: random.pick([1, Infinity]) });
      const oracle = oracleOf(field, options);
      for (const maxCost of [0, 2.5, 7, 300, undefined]) {
        const from = random.below(field.grid.size);
        const spent = oracle.blocked[from] ? [] : costsFrom(oracle, from);
        const cells = [...spent.keys()].filter((cell) => spent[cell] <= (maxCost ?? Number.MAX_VALUE));
        assert.deepEqual(
          listed(field.reachable(from, maxCost)),
          [cells, cells.map((cell) => spent[cell])],
          `seed ${seed}`,
        );
        reached += cells.length;
      }
    }
    expect(reached).toBeGreaterThan(1000);
  });

  it("follows a board's towers, in arrays that are the caller's", () => {
    const board = pathing.createBoard({ grid: squareGrid(4, 1), spawns: 0, exits: 1 });
    const before = board.field.reachable(0);
    board.place(2);
    expect([before, board.field.reachable(0)].map(({ cells }) => cells.join())).toEqual(["0,1,2,3", "0,1"]);
  });

  it("is empty from NO_CELL, and refuses a limit that is no cost", () => {
    expect(listed(swamp().reachable(NO_CELL))).toEqual([[], []]);
    for (const maxCost of [-1, NaN]) expectError(() => swamp().reachable(0, maxCost), RangeError, /maxCost/);
    expectError(() => swamp().reachable(NO_CELL, "3"), TypeError, /maxCost/);
  });
});
